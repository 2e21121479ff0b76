"""Declares a route once, for Flask to serve and for the spec."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any, NamedTuple, TypeAlias, TypeVar

import orjson
from flask import Flask, Response, request
from marshmallow import Schema

from domain.account.scopes import scope_to_read
from domain.units import Json
from service.api.admission import Admission
from service.api.call import MAX_BODY, Auth, Call, Expects, Gate
from service.api.effects import RouteEffect, usual_effect
from service.api.problems import MEDIA_TYPE
from service.api.query_strings import ignored_names
from service.common.fields import Problem
from service.eventsourcing.container import Container

# A schema, the name of a union in schemas/unions.py, or plain JSON Schema.
Shape: TypeAlias = type[Schema] | str | Json
Handler = TypeVar("Handler", bound=Callable[..., Any])

INVITE = ("Invite",)
SIGNED = ("Mazzo-Signature",)
BY_STAKE = "play money"  # either scope passes here; a staked table then needs `money`, and any other `play`
TEXT: Json = {"type": "string"}
BYTES: Json = {"type": "string", "format": "binary"}


class Route(NamedTuple):
    method: str
    path: str
    operation: str
    handler: Callable[..., Any]
    expects: Expects
    status: int
    doc: Json

    def add_to(self, app: Flask, container: Container) -> None:
        gate, handler = container.inject(Gate)(), container.inject(self.handler)
        admission = container[Admission]

        def view(**parameters: str) -> Response:
            environ = request.environ
            environ["mazzo.operation"] = self.operation
            if "<text:" in self.path:
                environ["mazzo.logged_path"] = self.path  # such a parameter is the sender's private text
            if query := environ.get("QUERY_STRING"):
                environ["mazzo.ignored"] = ignored_names(self.expects.query, query)
            call = Call(gate, environ, self.expects)
            call.authenticate()
            if self.method != "GET":
                call.receive()
                if call.operator and self.expects.query:
                    _ = call.query  # a faulty reason is refused before the act, and not when the act is recorded
            with admission.admitted(call, parameters), call.held:
                call.lock_account()
                response = _respond(handler(call, **parameters), self.status)
            if language := environ.get("mazzo.language"):
                response.headers.update({"Content-Language": language, "Vary": "Accept-Language"})
            return response

        app.add_url_rule(self.path, self.operation, view, methods=[self.method])
        if self.status == HTTPStatus.SWITCHING_PROTOCOLS:  # Werkzeug matches an upgrade only to a rule that asks for it
            app.add_url_rule(self.path, self.operation, view, methods=[self.method], websocket=True)


class Routes:
    def __init__(self, tag: str, description: str = "") -> None:
        """Generated clients name their modules after tags, so several files may share a tag.

        The first file with a tag gives its description.
        """
        self.tag = tag
        self.description = description
        self.all: list[Route] = []

    def expects(self, operation: str) -> Expects:
        return next(route.expects for route in self.all if route.operation == operation)

    def __call__(
        self,
        route: str,
        operation: str,
        *,
        auth: Auth,
        reply: Shape | None,
        scope: str = "",
        reads: str = "",
        status: int = 200,
        other_status: int | None = None,
        body: Shape | None = None,
        example: Json | None = None,
        query: type[Schema] | None = None,
        headers: tuple[str, ...] = (),
        errors: tuple[int, ...] = (),
        own_errors: Mapping[int, Shape] = {},
        also_takes: Mapping[str, Shape] = {},
        also_gives: Mapping[str, Shape] = {},
        max_body: int = MAX_BODY,
        repeatable: bool = True,
        locks_account: bool = True,
        effect: RouteEffect | None = None,
    ) -> Callable[[Handler], Handler]:
        """`route` is a method and a path, and `operation` its stable id in the spec.

        A token needs one of `scope`, and all of `reads`.

        The handler takes a `Call`, the path's parameters and its dependencies. It returns JSON, a `Response`
        or None, and its docstring goes in the spec. `also_takes` and `also_gives` name other media types, `headers`
        names parameters in spec.py, `other_status` a second kind of success, and `errors` the statuses that do not
        follow from the other arguments. `own_errors` are those that can also come as plain JSON.

        Any route but a GET keeps its sender's account from being deleted while it runs. `locks_account=False` is for
        a route that stores nothing of the player, or whose aggregate takes the lock.

        `effect` is needed where it differs from the method's usual one: see effects.py.
        """
        method, path = route.split()
        scopes = tuple(scope.split())
        schema = body if isinstance(body, type) else None
        locks = locks_account and method != "GET"
        effect = effect or usual_effect(method)
        expects = Expects(auth, scopes, tuple(reads.split()), schema, query, max_body, tuple(also_takes), locks, effect)
        if method == "POST" and auth != "none" and repeatable:
            headers = (*headers, "Idempotency-Key")
        if auth in ("optional", "reader", "player", "owner"):
            headers = (*headers, "Mazzo-Player")
        security = [{"token": [each]} for each in scopes] or [{"token": []}]
        if auth in ("optional", "reader", "player", "owner") and "account" not in (*scopes, *expects.reads):
            security += [{"oauth": [each]} for each in scopes] or [{"oauth": [*map(scope_to_read, expects.reads)]}]
        problems = {*errors, 429, 503}
        problems |= {409} if effect == "starts" and auth not in ("none", "operator") else set()
        problems |= {401, 403} if auth != "none" else set()
        problems |= {404} if "<" in path else set()
        problems |= {422} if query or set(headers) - {"Mazzo-Player"} else set()
        problems |= {400, 413} if method != "GET" else set()
        problems |= {415, 422} if method in ("POST", "PUT", "PATCH") else set()
        doc: Json = {
            "operationId": operation,
            "security": {"none": [], "optional": [*security, {}]}.get(auth, security),
            "parameters": [*([{"in": "query", "schema": query}] if query else []), *headers],
            "responses": {
                str(status): {"description": HTTPStatus(status).phrase, **_content(reply, also_gives)},
                **{str(problem): f"Problem{problem}" for problem in sorted(problems)},
            },
        }
        for error, shape in own_errors.items():
            content = _content(shape, {MEDIA_TYPE: Problem} if error in problems else {})
            doc["responses"][str(error)] = {"description": HTTPStatus(error).phrase, **content}
        if other_status:
            doc["responses"][str(other_status)] = {
                "description": HTTPStatus(other_status).phrase,
                **_content(reply, {}),
            }
        if body is not None or also_takes:
            doc["requestBody"] = {"required": True, **_content(body, also_takes, example)}

        def register(handler: Handler) -> Handler:
            self.all.append(Route(method, path, operation, handler, expects, status, doc))
            return handler

        return register


def _content(json: Shape | None, others: Mapping[str, Shape], example: Json | None = None) -> Json:
    content: Json = {} if json is None else {"application/json": {"schema": json}}
    if example is not None:
        content["application/json"]["example"] = example
    content.update({media_type: {"schema": shape} for media_type, shape in others.items()})
    return {"content": content} if content else {}


def _respond(result: Any, status: int) -> Response:
    # Replies skip marshmallow's dump, which costs a third of a move. Tests check them against their schemas.
    if isinstance(result, Response):
        return result
    if result is None:
        return Response(status=status)
    return Response(orjson.dumps(result), status, content_type="application/json")
