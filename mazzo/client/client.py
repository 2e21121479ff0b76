"""Following and playing tables, on top of the generated operations."""

import copy
import math
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import cached_property
from typing import Any, Generic, Literal, ParamSpec, Self, TypedDict, TypeVar, cast, overload
from weakref import WeakSet

from mazzo.client.errors import MovedOn, NoAnswer, Refused
from mazzo.client.operations import Operations
from mazzo.client.schemas import Event, FeedPage, FollowedUpdate, Move, PlayersNotice, Table, Update
from mazzo.client.sockets import SharedSocket, Socket, SocketLost
from mazzo.client.transport import new_key

P = ParamSpec("P")
T = TypeVar("T")

POLL_SECONDS = 25
QUIET_SECONDS = 0.25  # after an empty poll, because a server that is stopping answers each one at once


class _Page(TypedDict, Generic[T]):
    items: list[T]
    next: str | None


class Client(Operations):
    """It has a method for every operation in the spec, and may be shared by threads."""

    @cached_property
    def _socket(self) -> SharedSocket:
        return SharedSocket(self.url, self.lang)

    @cached_property
    def _notices_sockets(self) -> WeakSet[Socket]:
        return WeakSet()

    def close(self) -> None:
        """Whatever is still following or listening raises `closed`. A client from `acting_as` has nothing to close."""
        if not self._player:
            super().close()
            self._socket.close()
            for socket in [*self._notices_sockets]:
                socket.close()

    def acting_as(self, player: str) -> Self:
        """With an application's key: a client for one of its players. It shares this one's connections."""
        other = copy.copy(self)
        other._player, other._socket, other._notices_sockets = player, self._socket, self._notices_sockets
        return other

    def items(self, operation: Callable[P, _Page[T]], *arguments: P.args, **options: P.kwargs) -> Iterator[T]:
        """Every item of a list, whose pages are read as they are needed: `client.items(client.list_books)`."""
        while True:
            page = operation(*arguments, **options)
            yield from page["items"]
            if page["next"] is None:
                return
            options["cursor"] = page["next"]

    @overload
    def follow(
        self,
        table: str,
        *,
        after: int = 0,
        invite: str | None = None,
        text: bool = False,
        views: Literal["whole"] = ...,
    ) -> Iterator[Update]: ...

    @overload
    def follow(
        self, table: str, *, after: int = 0, invite: str | None = None, text: bool = False, views: Literal["turn"]
    ) -> Iterator[FollowedUpdate]: ...

    def follow(
        self, table: str, *, after: int = 0, invite: str | None = None, text: bool = False, views: str = "whole"
    ) -> Iterator[Any]:
        """Yields an update at once, and then every later event once and in order, until the table finishes.

        It waits out any outage.
        """
        for number, update in enumerate(self._updates(table, after, invite, text, views)):
            if update["events"] or not number:
                yield update
            if update["table"] and update["table"]["status"] == "finished":
                return

    def make_move(self, table: Table, move: Move, *, key: str | None = None) -> int:
        """Makes the move that this view of the table asks for. Returns the table's version once it is on disk."""
        id, decision, key = table["id"], table["decision"] or 0, key or new_key()
        message = {"type": "move", "table": id, "move": move, "decision": decision, "key": key, "player": self._player}
        with suppress(SocketLost), self._socket.using(self.token, may_open=False) as socket:
            return int(socket.ask(message)["version"])
        return self.move(id, move, decision=decision, key=key)["table"]["version"]

    def play(
        self,
        table: str,
        choose: Callable[[Table], Move | None],
        *,
        on_events: Callable[[list[Event]], object] | None = None,
    ) -> Table:
        """Plays until the table finishes, and returns it. `choose` is called once for each move that you owe.

        It may return None, to make no move. `on_events` is given every event, with its `text`.
        """
        answered = None
        while True:
            try:
                for update in self.follow(table, text=bool(on_events), views="turn"):
                    if on_events:
                        on_events(update["events"])
                    if (view := update["table"]) and view["status"] == "finished":
                        return view
                    if view and view["legal_moves"] and view["decision"] != answered:
                        answered = view["decision"]
                        if move := choose(view):
                            self._insist(view, move)
            except Refused as refusal:
                if refusal.code != "unknown_version":  # a failover took back some moves, so start again
                    raise
                answered = None

    def notices(self) -> Iterator[PlayersNotice]:
        """Yields a player's notices, such as `turn`, for ever. After an outage, some may come again."""
        while True:
            self._require_open()
            try:
                yield from self._notices_on_a_socket()
            except SocketLost:
                with suppress(NoAnswer):
                    for event, _, data in self.stream_my_tables():
                        yield cast("PlayersNotice", {"type": event, **data})
            time.sleep(1)

    def feed(self, cursor: str | None = None, *, wait: float = POLL_SECONDS) -> Iterator[FeedPage]:
        """Yields an application's feed for ever, through any outage. A page is empty after `wait` quiet seconds."""
        while True:
            try:
                page = self.get_feed(cursor=cursor, wait=wait, limit=500)
            except NoAnswer:
                time.sleep(1)
                continue
            if wait and not page["items"]:
                time.sleep(QUIET_SECONDS)
            cursor = page["next"]
            yield page

    def _notices_on_a_socket(self) -> Iterator[PlayersNotice]:
        with closing(Socket(self.url, {"token": self.token, "player": self._player})) as socket:
            if not socket.has_notices:
                raise SocketLost  # only a player whose token reads `games` has notices, and REST says so
            self._notices_sockets.add(socket)
            while message := socket.notices.get():
                yield message["body"]

    def _insist(self, table: Table, move: Move) -> None:
        while True:
            try:
                with suppress(MovedOn):
                    self.make_move(table, move)  # its `decision` makes a repeat harmless
                return
            except NoAnswer:
                time.sleep(1)

    def _updates(self, table: str, after: int, invite: str | None, text: bool, views: str) -> Iterator[Any]:
        """Whenever the socket fails, REST gives the next update, or says why there is none."""
        options, wait = {"table": table, "invite": invite, "text": text, "views": views, "player": self._player}, 0
        while True:
            self._require_open()
            with (
                suppress(SocketLost),
                self._socket.using(self.token, may_open=True) as socket,
                closing(socket.follow({**options, "after": after})) as updates,
            ):
                for update in updates:
                    after, wait = update["events"][-1]["version"] if update["events"] else after, 0
                    yield update
            wait = min(wait, math.ceil(self._socket.seconds_to_next_attempt) or wait)
            try:
                polled = self.get_events(table, after=after, wait=wait, invite=invite, text=text)
            except NoAnswer:
                time.sleep(1)
                continue
            if wait and not polled["events"]:
                time.sleep(QUIET_SECONDS)
            after, wait = polled["table"]["version"], POLL_SECONDS
            wanted = views == "whole" or polled["table"]["decision"] or polled["table"]["status"] == "finished"
            yield polled if wanted else {**polled, "table": None}
