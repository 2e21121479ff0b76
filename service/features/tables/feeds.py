"""Follows tables for one client: a long poll, a table's stream, or the turns of one player.

Each waits on an event that the caller gives. Setting it from outside makes it look again, and yield a heartbeat.
"""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from functools import partial

from gevent.event import Event

from domain.units import Json
from service.eventsourcing.subscriptions import HEARTBEAT_SECONDS, Subscriptions
from service.features.tables.aggregate import TableAggregate, TableState
from service.features.tables.listing import TableLists, invited_scope, seated_scope
from service.features.tables.ports import Lobby
from service.features.tables.queries import require_version
from service.features.tables.views import summary


class Feeds:
    def __init__(self, subscriptions: Subscriptions[TableState], lists: TableLists, lobby: Lobby) -> None:
        self.subscriptions = subscriptions
        self.lists = lists
        self.lobby = lobby

    def follow_turns(self, player: str, woken: Event) -> Generator[tuple[str, Json] | None, None, None]:
        """Pairs of topic and notice. None is a heartbeat."""
        return _Turns(self, player, woken).follow()

    def wait_for(
        self, id: str, has_news: Callable[[TableAggregate], bool], seconds: float, woken: Event
    ) -> TableAggregate:
        """The table once it has news, or as it stands when time is up."""
        until = time.monotonic() + seconds
        with self.subscriptions.watch(id, woken.set):
            heard = True
            while True:
                aggregate = self.subscriptions.latest(id, check=not heard)
                left = until - time.monotonic()
                if has_news(aggregate) or left <= 0 or self.subscriptions.closing:
                    return aggregate
                heard = woken.wait(left)
                woken.clear()

    def follow_table(
        self, id: str, after: int, update: Callable[[TableAggregate, int], Json], woken: Event
    ) -> Generator[Json | None, None, None]:
        """Updates, the first at once, holding every event once and in order. None is a heartbeat."""
        head = None
        with self.subscriptions.watch(id, woken.set):
            while not self.subscriptions.closing:
                woken.clear()
                aggregate = self.subscriptions.latest(id)
                require_version(aggregate, after)
                if aggregate.head != head:
                    news = update(aggregate, after)
                    after, head = news["table"]["version"], news["table"]["head"]
                    yield news
                    if after < aggregate.version:
                        continue
                else:
                    yield None
                woken.wait()


class _Turns:
    """Tells one player when any of their tables waits for them or finishes, and when they are invited."""

    def __init__(self, feeds: Feeds, player: str, woken: Event) -> None:
        self.subscriptions, self.lists, self.lobby = feeds.subscriptions, feeds.lists, feeds.lobby
        self.player = player
        self.woken = woken
        self.watching: dict[str, ExitStack] = {}
        self.announced: dict[str, int | None] = {}
        self.changed: set[str] = set()
        self.needs_check = True

    def follow(self) -> Generator[tuple[str, Json] | None, None, None]:
        beat_at = time.monotonic() + HEARTBEAT_SECONDS
        try:
            with (
                self.lobby.announcements(self.player, self._hear_of_seat),
                self.subscriptions.until_closing(self.woken.set),
            ):
                while not self.subscriptions.closing:
                    self.woken.clear()
                    check, self.needs_check = self.needs_check, False
                    if check:
                        mine = (seated_scope(self.player), invited_scope(self.player))
                        self.changed.update(self.watching, self.lists.open_tables(*mine))
                    while self.changed:
                        yield from self._look(self.changed.pop(), check)
                    self.woken.wait(max(0.0, beat_at - time.monotonic()))
                    if time.monotonic() >= beat_at:
                        self.needs_check, beat_at = True, time.monotonic() + HEARTBEAT_SECONDS
                        yield None
                    elif not self.changed:
                        yield None
        finally:
            for watch in self.watching.values():
                watch.close()

    def _hear_of_seat(self, table: bytes | None) -> None:
        self.needs_check = self.needs_check or table is None
        self._mark(table and table.decode())

    def _mark(self, id: str | bytes | None) -> None:
        if isinstance(id, str):
            self.changed.add(id)
        self.woken.set()

    def _look(self, id: str, check: bool) -> Iterator[tuple[str, Json]]:
        if id not in self.watching:
            self.watching[id] = ExitStack()
            self.watching[id].enter_context(self.subscriptions.watch(id, partial(self._mark, id)))
        aggregate = self.subscriptions.latest(id, check=check)
        table, seat = aggregate.state.table, aggregate.state.table.seat_of(self.player)
        decision = None if seat is None else table.decisions[seat]
        notice = {"table": id, "game": table.terms.game, "version": table.version, "seat": seat}
        if (kept := table.reserved_for(self.player)) in table.invited:
            if id not in self.announced:
                self.announced[id] = None
                yield "invited", {**notice, "seat": kept}
        elif seat is None or table.status == "finished":
            self.watching.pop(id).close()
            self.announced.pop(id, None)
            if seat is not None:
                yield "finished", notice
        elif decision is not None and decision != self.announced.get(id):
            self.announced[id] = decision
            yield "turn", {**notice, "decision": decision, "deadline": summary(aggregate)["deadline"]}
