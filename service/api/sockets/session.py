"""Answers one socket's messages. Each becomes a `Call` to its route, and so has that route's checks and limits."""

import socket
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import gevent
import msgspec
from websockets.frames import CloseCode

from domain.phrases import Phrase
from domain.rejections import Invalid, Rejection, Unauthenticated
from domain.units import Json
from service.api.admission import Admission
from service.api.call import Call, Expects
from service.api.following import Follower
from service.api.observing import observe
from service.api.problems import answer_error
from service.api.sockets import sources
from service.api.sockets.connection import PAUSE_SECONDS, Connection
from service.api.sockets.messages import (
    FollowMessage,
    HelloMessage,
    Message,
    MoveMessage,
    UnfollowMessage,
    id_in,
    read_message,
)
from service.api.sockets.writer import Writer
from service.common import metrics
from service.common.languages import language_named
from service.eventsourcing.subscriptions import Subscriptions
from service.eventsourcing.watching import Watcher
from service.features.feeds.reading import FeedReader
from service.features.notices.player_stream import PlayerStreams
from service.features.players.limits import RateLimited
from service.features.tables.access import Access
from service.features.tables.aggregate import TableState
from service.features.tables.commands import TableCommands
from service.features.tables.queries import require_version
from service.features.tables.updates import TableUpdates


class Features(NamedTuple):
    """What the messages run, with what their routes expect of a caller."""

    access: Access
    commands: TableCommands
    updates: TableUpdates
    subscriptions: Subscriptions[TableState]
    player_streams: PlayerStreams
    feed: FeedReader
    admission: Admission
    follow: Expects
    move: Expects


class Session:
    def __init__(self, opening: Call, features: Features, client: socket.socket) -> None:
        self.gate, self.address, self.request_id = opening.gate, opening.address, opening.environ["mazzo.request_id"]
        self.features = features
        watcher = Watcher(self.gate.watchers)
        self.connection = Connection(client, watcher.wake)
        self.writer = Writer(self.connection, watcher)
        self.hello: Call | None = None
        self.token: str | None = None
        self.player: str | None = None  # whom an application's messages act as, unless they name another
        self.language = opening.language
        self.limited = False  # whether a message has just been refused for its rate

    def run(self) -> None:
        writing = gevent.spawn(self.writer.run)
        try:
            self.writer.add("hello", sources.HelloDeadline(self.writer, self._anonymous()))
            with metrics.SOCKETS.track_inprogress():
                for raw in self.connection.messages():
                    self.writer.expect_answer()
                    self._take(raw)
        except RateLimited:
            self.connection.close(CloseCode.TRY_AGAIN_LATER, "This address has too many streams and sockets open.")
        finally:
            self.connection.close(CloseCode.INTERNAL_ERROR)
            writing.join()
            self.writer.remove_all()
        self.connection.linger()

    def _take(self, raw: bytes) -> None:
        """Messages run in order, but an application's moves run side by side, so that its players do not queue."""
        if self.limited:
            self.limited = False
            time.sleep(PAUSE_SECONDS)
        try:
            message = read_message(raw)
        except Rejection as fault:
            self._answer("socketOther", partial(self._refuse, refusal=fault), Message(id=id_in(raw)))
            time.sleep(PAUSE_SECONDS)
            return
        match message:
            case HelloMessage():
                self._answer("socketHello", self._greet, message)
            case _ if not self.hello:
                self._answer("socketOther", self._refuse_before_hello, message)
            case MoveMessage() if self.hello.sender and self.hello.sender.by_key:
                gevent.spawn_raw(self._answer, "socketMove", self._move, message)
            case MoveMessage():
                self._answer("socketMove", self._move, message)
            case FollowMessage():
                self._answer("socketFollow", self._follow, message)
            case UnfollowMessage():
                self._answer("socketUnfollow", self._unfollow, message)
            case _:
                self._answer("socketPing", self._ping, message)

    def _answer(self, operation: str, handle: Callable[[Any], Json], message: Message) -> None:
        started = time.perf_counter()
        try:
            status, body = 200, msgspec.json.encode(handle(message))
        except Exception as error:
            status, body = (problem := answer_error(error, self.language)).status_code, problem.data
            self.limited |= status == 429
        self.writer.answer(b'{"id":%b,"status":%d,"body":%b}' % (msgspec.json.encode(message.id), status, body))
        seconds, path = (
            time.perf_counter() - started,
            f"/v1/tables/{message.table}" if hasattr(message, "table") else "",
        )
        observe(self.request_id, operation, operation, path, status, seconds, access_log=self.gate.settings.access_log)

    def _greet(self, message: HelloMessage) -> Json:
        if self.hello:
            self._refuse(message, Invalid({"type": [Phrase("hello_repeated")]}))
        self.language = language_named(message.lang or "") or self.language
        call, features = self._call(self.features.follow, message.token, message.player), self.features
        sender, writer = call.sender, self.writer
        withheld = message.notices and "games" not in call.reads
        try:
            writer.add("token", sources.TokenCheck(writer, call))
            if sender and message.notices and sender.is_player and not withheld:
                writer.add("notices", sources.PlayersNotices(writer, call, message.player, features.player_streams))
            elif sender and message.notices and not sender.is_player:
                writer.add("notices", sources.ApplicationsNotices(writer, call, features.feed))
        except Exception:
            writer.remove("token")
            raise
        writer.remove("hello")
        self.hello, self.token, self.player = call, message.token, message.player
        return {
            "player": sender.id if sender and sender.is_player else None,
            **({"notices": False} if withheld else {}),
        }

    def _follow(self, message: FollowMessage) -> Json:
        assert self.hello
        features, table, player = self.features, message.table, message.player or self.player
        call = self._call(features.follow, self.token, player, HTTP_INVITE=message.invite)
        require_version(features.access.visible_table(table, call.viewer), message.after)
        follower = Follower(
            call,
            features.access,
            features.updates,
            message.after,
            language=self.language if message.text else None,
            on_turn_only=message.views == "turn",
        )
        self.writer.remove((table, player))
        followed = sources.FollowedTable(self.writer, self.hello, table, player, follower, features.subscriptions)
        self.writer.add((table, player), followed)
        return {}

    def _unfollow(self, message: UnfollowMessage) -> Json:
        self._call(self.features.follow, self.token, player := message.player or self.player)
        self.writer.remove((message.table, player))
        return {}

    def _move(self, message: MoveMessage) -> Json:
        table, key = message.table, message.key and message.key.encode().decode("latin-1")  # as WSGI gives a header
        call = self._call(
            self.features.move,
            self.token,
            message.player or self.player,
            PATH_INFO=f"/v1/tables/{table}/moves",
            CONTENT_TYPE="application/json",
            HTTP_IDEMPOTENCY_KEY=key,
            HTTP_MAZZO_SIGNATURE=message.signature,
        )
        call.raw = msgspec.json.encode(message.move)
        with (
            self.features.admission.admitted(call, {"table": table}),
            self.features.access.refusals_as_404(table, viewer := call.viewer),
        ):
            committed = self.features.commands.play(table, viewer, call.json, message.decision, call.key, call.origin)
        return {"version": committed.aggregate.version}

    def _ping(self, message: Message) -> Json:
        self._call(self.features.follow, self.token, message.player or self.player)
        return {}

    def _refuse_before_hello(self, message: Message) -> Json:
        return self._refuse(message, Unauthenticated("hello_needed"))

    def _refuse(self, message: Message, refusal: Rejection) -> Json:
        self._ping(message)  # so that it counts against the sender's rate
        raise refusal

    def _call(self, expects: Expects, token: str | None, player: str | None, **environ: str | None) -> Call:
        """The request that a message stands for, once it has been let in."""
        environ["HTTP_AUTHORIZATION"] = None if token is None else f"Bearer {token}"
        call = Call(self.gate, {"REMOTE_ADDR": self.address, "HTTP_MAZZO_PLAYER": player, **environ}, expects)
        call.authenticate()
        return call

    def _anonymous(self) -> Call:
        return Call(self.gate, {"REMOTE_ADDR": self.address}, self.features.follow)
