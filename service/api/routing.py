"""Declares a route once, for Flask to serve and for flask-smorest to put in the spec."""

from collections.abc import Callable, Mapping
from functools import wraps
from http import HTTPStatus
from typing import Any, TypeAlias, TypeVar
from wsgiref.types import WSGIEnvironment

import orjson
from flask import Response, current_app, request
from flask_smorest import Blueprint
from marshmallow import Schema

from domain.units import Json
from service.api.call import MAX_BODY, Auth, Call, Expects
from service.bootstrap import Application

# A schema, the name of a union in schemas/unions.py, or plain JSON Schema.
Shape: TypeAlias = type[Schema] | str | Json
Handler = TypeVar("Handler", bound=Callable[..., Any])

TEXT: Json = {"type": "string"}

_SECURITY: dict[Auth, list[Json]] = {
    "none": [],
    "optional": [{"token": []}, {}],
    "reader": [{"token": []}],
    "player": [{"token": []}],
    "operator": [{"token": []}],
}


class Routes:
    def __init__(self, tag: str, description: str) -> None:
        self.blueprint = Blueprint(tag, __name__, description=description)
        self.operations: dict[str, Callable[..., Any]] = {}

    def __call__(
        self,
        route: str,
        operation: str,
        *,
        auth: Auth,
        reply: Shape | None,
        status: int = 200,
        body: Shape | None = None,
        example: Json | None = None,
        query: type[Schema] | None = None,
        headers: tuple[str, ...] = (),
        errors: tuple[int, ...] = (),
        also_takes: Mapping[str, Shape] = {},
        also_gives: Mapping[str, Shape] = {},
        max_body: int = MAX_BODY,
        repeatable: bool = True,
    ) -> Callable[[Handler], Handler]:
        """`route` is a method and a path, and `operation` its stable id in the spec.

        The handler takes a `Call` and the path's parameters, and returns JSON, a `Response` or None. Its
        docstring goes in the spec. `also_takes` and `also_gives` name other media types, `headers` names
        parameters in spec.py, and `errors` the statuses that cannot be told from the other arguments.
        """
        method, path = route.split()
        expects = Expects(auth, body if isinstance(body, type) else None, query, max_body, tuple(also_takes))
        if method == "POST" and auth != "none" and repeatable:
            headers = (*headers, "Idempotency-Key")
        problems = {*errors, 429, 503}
        problems |= {401, 403} if auth != "none" else set()
        problems |= {404} if "<" in path else set()
        problems |= {422} if query or headers else set()
        problems |= {400, 413} if method != "GET" else set()
        problems |= {415, 422} if method in ("POST", "PUT", "PATCH") else set()
        doc: Json = {
            "operationId": operation,
            "security": _SECURITY[auth],
            "parameters": [*([{"in": "query", "schema": query}] if query else []), *headers],
            "responses": {
                str(status): {"description": HTTPStatus(status).phrase, **_content(reply, also_gives)},
                **{str(problem): f"Problem{problem}" for problem in sorted(problems)},
            },
        }
        if body is not None or also_takes:
            doc["requestBody"] = {"required": True, **_content(body, also_takes, example)}

        def register(handler: Handler) -> Handler:
            def perform(mazzo: Application, environ: WSGIEnvironment, **parameters: str) -> Any:
                environ["mazzo.operation"] = operation
                call = Call(mazzo, environ, expects)
                call.authenticate()
                if method != "GET":
                    call.receive()
                return handler(call, **parameters)

            @wraps(handler)
            def view(**parameters: str) -> Response:
                return _respond(perform(current_app.extensions["mazzo"], request.environ, **parameters), status)

            self.operations[operation] = perform
            view._apidoc = {"manual_doc": doc}  # type: ignore[attr-defined]
            self.blueprint.add_url_rule(path, operation, view, methods=[method])
            return handler

        return register


def _content(json: Shape | None, others: Mapping[str, Shape], example: Json | None = None) -> Json:
    content: Json = {} if json is None else {"application/json": {"schema": json}}
    if example is not None:
        content["application/json"]["example"] = example
    content.update({media_type: {"schema": shape} for media_type, shape in others.items()})
    return {"content": content} if content else {}


def _respond(result: Any, status: int) -> Response:
    # Replies skip marshmallow's dump, which costs a third of a move. Tests hold them to their schemas.
    if isinstance(result, Response):
        return result
    if result is None:
        return Response(status=status)
    return Response(orjson.dumps(result), status, content_type="application/json")
