"""One request, as a route sees it: who sent it and what it says. Each part is read when first asked for."""

import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar
from wsgiref.types import WSGIEnvironment

from flask import request
from gevent import spawn_later
from gunicorn.http.errors import ParseException
from marshmallow import Schema

# functools.cached_property holds one lock for all instances on Python 3.11, so one slow upload would stall the rest.
from werkzeug.utils import cached_property

from domain.account.scopes import EVERYTHING, require_reads, require_scope
from domain.phrases import Phrase, one_of
from domain.rejections import Forbidden, Invalid, InvalidToken, Unauthenticated
from domain.signatures import Via
from domain.units import Json
from service.api.bodies import json_of
from service.api.effects import RouteEffect
from service.api.fork_server import ForkServer
from service.api.languages import language_of
from service.api.problems import Malformed, TooLarge, UnsupportedMediaType
from service.api.query_strings import load_query
from service.common.settings import Settings
from service.common.text import same_secret
from service.common.validation import load
from service.eventsourcing.chain import canonical
from service.eventsourcing.idempotency import RequestKey
from service.eventsourcing.signed_commands import Origin
from service.eventsourcing.watching import Topic, Waker, Watcher, Watchers
from service.features.players.authentication import Authenticator, Sender
from service.features.players.limits import ANONYMOUS, PER_PLAYER, Limits, Rate
from service.features.players.locks import AccountLocks
from service.features.tables.access import Viewer

# `reader` is a player or the operator, `owner` a player or an application, and `optional` any of them or anybody.
Auth: TypeAlias = Literal["none", "optional", "reader", "player", "owner", "application", "operator"]

T = TypeVar("T")

MAX_BODY = 64 * 1024
MAX_KEY_LENGTH = 255

_JSON_TYPE = re.compile(r"application/([\w.-]+\+)?json")


class Expects(NamedTuple):
    auth: Auth
    scopes: tuple[str, ...]  # the token needs any one of these
    reads: tuple[str, ...]  # and all of these
    body: type[Schema] | None
    query: type[Schema] | None
    max_body: int
    also_takes: tuple[str, ...]
    locks_account: bool
    effect: RouteEffect


class Gate(NamedTuple):
    """The objects that every request uses for authentication, limits and waiting."""

    authenticator: Authenticator
    limits: Limits
    settings: Settings
    fork_server: ForkServer
    watchers: Watchers
    locks: AccountLocks


class Call:
    def __init__(self, gate: Gate, environ: WSGIEnvironment, expects: Expects) -> None:
        self.gate = gate
        self.environ = environ
        self.expects = expects
        self.sender: Sender | None = None
        self.bearer = ""
        self.operator = False
        self.raw = b""
        self.held = ExitStack()  # is closed when the handler returns

    def authenticate(self) -> None:
        auth, header, (authenticator, limits, settings, *_) = self.expects.auth, self.header("Authorization"), self.gate
        if auth == "none":
            return
        scheme, _, token = (header or "").partition(" ")
        if scheme.lower() == "bearer" and (token := token.strip()):
            self.bearer, self.operator = token, same_secret(token, settings.operator_token)
            self.sender = None if self.operator else authenticator.sender_of(token)
        if self.sender:
            try:
                if (player := self.header("Mazzo-Player")) is not None:
                    self.sender = authenticator.acting_as(self.sender, player)
            finally:
                limits.spend_for(PER_PLAYER, self.sender)
        elif not self.operator:
            limits.spend(ANONYMOUS, self.address)
            if header is not None:
                refusal = InvalidToken if scheme.lower() == "bearer" else Unauthenticated
                raise refusal("token_not_valid")
            if auth != "optional" or (settings.private and not self._brings_a_ticket):
                raise Unauthenticated("token_needed")
        self._authorize(auth)

    @property
    def _brings_a_ticket(self) -> bool:
        """The route redeems the ticket before it reads anything. A socket's message has no query."""
        return bool(self.expects.query and self.environ.get("QUERY_STRING") and "ticket" in self.query)

    def _authorize(self, auth: Auth) -> None:
        sender = self.sender
        if auth == "operator" and not self.operator:
            raise Forbidden("operator_only")
        if auth == "application" and not (sender and sender.by_key):
            raise Forbidden("application_only")
        if auth in ("player", "owner") and self.operator:
            raise Forbidden("operator_is_no_player")
        if auth in ("player", "reader") and sender and not sender.is_player:
            raise _not_a_player()
        if sender and self.expects.scopes:
            require_scope(sender.token.scopes, *self.expects.scopes)
        if self.expects.reads:
            self.require_reads(*self.expects.reads)

    @property
    def reads(self) -> tuple[str, ...]:
        """What the sender's token reads. The operator and callers with no token have no such limit."""
        return self.sender.token.reads if self.sender else EVERYTHING

    def require_reads(self, *needed: str) -> None:
        require_reads(self.reads, *needed)

    def require_not_suspended(self) -> None:
        """For the part of a route that settles nothing, when the rest is open to a suspended player."""
        if self.sender:
            self.gate.authenticator.require_not_suspended(self.sender)

    def lock_account(self) -> None:
        """Keeps the sender's account from being deleted until the handler returns, if the route changes anything."""
        player = self.sender and self.sender.is_player and self.sender.id
        if player and self.expects.locks_account and self.held.enter_context(self.gate.locks.shared([player])):
            raise InvalidToken("account_deleted")

    def spend(self, rate: Rate) -> None:
        if self.sender:
            self.gate.limits.spend_for(rate, self.sender)
        else:
            self.gate.limits.spend(rate, self.address)

    @contextmanager
    def watcher(self) -> Iterator[Watcher]:
        with self.listening((watcher := Watcher(self.gate.watchers)).wake):
            yield watcher

    def listening(self, wake: Waker) -> ExitStack:
        """Counts a stream, a socket or a long poll against the sender's limit, until the result is closed.

        Meanwhile it calls `wake` whenever their token may have ended.
        """
        (authenticator, limits, *_), sender = self.gate, self.sender
        with ExitStack() as stack:
            if sender is None or sender.is_player:
                stack.enter_context(limits.open_stream(sender.id if sender else self.address))
            if sender and sender.by_key:
                stack.enter_context(limits.open_stream(sender.application, "streams as an application"))
            if sender:
                ids = filter(None, (sender.id, sender.application, sender.grant.application if sender.grant else None))
                stack.enter_context(authenticator.revocations.watching(ids, wake))
            if sender and (expiry := sender.token.expires_at):
                stack.callback(spawn_later(max(0, expiry + 10 - authenticator.clock.now()) / 1000, wake).kill)
            return stack.pop_all()

    def long_poll(self, topic: Topic, read: Callable[[bool], T], is_news: Callable[[T], object]) -> T:
        """Returns the first result of `read` that passes `is_news`, or the last result once the query's `wait` ends."""
        deadline = time.monotonic() + self.query["wait"]
        with self.watcher() as watcher, closing(watcher.watch(topic, read, deadline)) as results:
            for result in results:
                self.require_still_valid()
                if is_news(result):
                    break
        return result

    def fair_queue(self) -> AbstractContextManager[None]:
        """Runs a sender's costly reads one at a time, such as those that fold or encode hundreds of events.

        Code inside the block must not wait for a client.
        """
        return self.gate.limits.queue_for_reads(self._sharer)

    def in_another_process(self, function: Callable[..., T], *arguments: object) -> T:
        """Runs long work in a forked process, so that it does not block other requests. See fork_server.py."""
        with self.gate.limits.queue_for_long_work(self._sharer):
            result = self.gate.fork_server.run(self.language, function, *arguments)
        self.held.close()
        self.lock_account()  # afresh, because a lock lapses after a minute
        return result

    @property
    def _sharer(self) -> str:
        if self.sender is None:
            return "operator" if self.operator else self.address
        return self.sender.application if self.sender.by_key else self.sender.id

    def require_still_valid(self) -> None:
        if self.sender and not self.gate.authenticator.still_valid(self.sender):
            raise InvalidToken("token_ended_meanwhile")

    def header(self, name: str) -> str | None:
        value: str | None = self.environ.get("HTTP_" + name.upper().replace("-", "_"))
        return value

    @property
    def signed_in(self) -> Sender:
        if self.sender is None:
            raise Unauthenticated("player_needed")
        return self.sender

    @property
    def owner(self) -> str:
        """The id of the player, or of the application that acts for itself."""
        return self.signed_in.id

    @property
    def player(self) -> str:
        if not self.signed_in.is_player:
            raise _not_a_player()
        return self.owner

    @property
    def origin(self) -> Origin:
        """What the cause of this request's command records of how it came."""
        if self.operator:
            return Origin("operator")
        via: Via | None = "operator_token" if self.gate.authenticator.stems_from_the_operator(self.signed_in) else None
        return Origin(self.owner, self.header("Mazzo-Signature"), via)

    @property
    def reader(self) -> str | None:
        """In a route for readers: the player, or None for the operator."""
        return None if self.operator else self.player

    @property
    def viewer(self) -> Viewer:
        """A token that does not read `games` sees tables as a stranger does."""
        if (sender := self.sender) is None or "games" not in (token := sender.token).reads:
            return Viewer(None, self.header("Invite"), self.operator)
        return Viewer(sender.id, self.header("Invite"), False, token.scopes, not sender.is_player, token.reads)

    @cached_property
    def language(self) -> str:
        return language_of(self.environ)

    @property
    def address(self) -> str:
        return str(self.environ.get("REMOTE_ADDR", ""))

    @property
    def media_type(self) -> str:
        return str(self.environ.get("CONTENT_TYPE", "")).partition(";")[0].strip().lower()

    def receive(self) -> None:
        """Reads the body, even if the route has no use for it: a request that was cut short must do nothing."""
        most, declared = self.expects.max_body, int(self.environ.get("CONTENT_LENGTH") or 0)
        if declared <= most:
            try:
                self.raw = self.environ["wsgi.input"].read(most + 1)
            except (OSError, ParseException):
                raise Malformed("body_chunks_broken") from None
        if max(declared, len(self.raw)) > most:
            raise TooLarge("body_too_large", kib=most // 1024)
        if len(self.raw) < declared:
            raise Malformed("body_cut_short", arrived=len(self.raw), declared=declared)

    @cached_property
    def json(self) -> Any:
        """The body, parsed and not yet validated."""
        self.require_json()
        return json_of(self.raw)

    def require_json(self) -> None:
        if self.raw and not self.sends_json:
            types = one_of(["application/json", *self.expects.also_takes])
            raise UnsupportedMediaType("json_expected", types=types)

    @property
    def sends_text(self) -> bool:
        # Browsers on Windows give a .csv file Excel's media type.
        return self.media_type.startswith("text/") or self.media_type in ("application/csv", "application/vnd.ms-excel")

    @property
    def sends_json(self) -> bool:
        return bool(_JSON_TYPE.fullmatch(self.media_type))

    @property
    def sends_a_workbook(self) -> bool:
        """Both kinds of workbook are zips, and programs label them in many ways, even as JSON."""
        return self.raw.startswith(b"PK\x03\x04")

    @property
    def charset(self) -> str:
        return request.mimetype_params.get("charset", "")

    def format(self, others: Mapping[str, str]) -> str:
        """The reply's format, from the query's `format` or else from the Accept header.

        It is `json` or a value of `others`, which maps media types to formats.
        """
        accepted = request.accept_mimetypes.best_match(["application/json", *others], "application/json")
        return str(self.query.get("format", others.get(accepted, "json")))

    @cached_property
    def body(self) -> Json:
        assert self.expects.body
        return load(self.expects.body, self.json)

    @cached_property
    def query(self) -> Json:
        assert self.expects.query
        return load_query(self.expects.query, self.environ["QUERY_STRING"])

    @property
    def reason(self) -> str | None:
        """Why the operator does this, from the query or else from the body."""
        given = self.query if self.expects.query else self.body
        return given.get("reason")

    @cached_property
    def key(self) -> RequestKey | None:
        key = self.header("Idempotency-Key")
        if key is None:
            return None
        if len(key) > 1 and key[0] == key[-1] == '"':
            key = key[1:-1]
        if not 0 < len(key) <= MAX_KEY_LENGTH:
            raise Invalid({"Idempotency-Key": [Phrase("wrong_length", most=MAX_KEY_LENGTH)]})
        is_json = not self.raw or (self.sends_json and not self.sends_a_workbook)
        body = canonical(self.json) if is_json else request.query_string + b"\n" + self.raw
        return RequestKey.of(
            "operator" if self.operator else self.owner, self.environ["PATH_INFO"].rstrip("/"), key, body
        )


def _not_a_player() -> Forbidden:
    return Forbidden("name_a_player")
