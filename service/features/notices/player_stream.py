"""A player's own stream, which says when one of their tables invites them, waits for them or finishes.

It tells how the tables stand and not of every commit, so a client that reconnects needs no cursor.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TypeAlias

from domain.units import Json
from service.eventsourcing.subscriptions import Subscriptions
from service.eventsourcing.watching import Waker
from service.features.notices.notices import Notice, current_notice, table_data
from service.features.players.blocks import Blocks
from service.features.tables.aggregate import TableState
from service.features.tables.listing import TableLists, invited_scope, seated_scope
from service.features.tables.ports import Lobby

Announcement: TypeAlias = tuple[str, Json] | None  # a name and its data, or None for a heartbeat

NAMES = {"invited": "invited", "turn": "turn", "table_finished": "finished", "unseated": "unseated"}  # by topic


class PlayerStreams:
    def __init__(
        self, subscriptions: Subscriptions[TableState], lists: TableLists, lobby: Lobby, blocks: Blocks
    ) -> None:
        self.blocks = blocks
        self.subscriptions = subscriptions
        self.lists = lists
        self.lobby = lobby

    def open(self, player: str, wake: Waker) -> "PlayerStream":
        return PlayerStream(self, player, wake)


class PlayerStream:
    """It calls `wake` when `read` may have something new."""

    def __init__(self, streams: PlayerStreams, player: str, wake: Waker) -> None:
        self.subscriptions, self.lists, self.lobby = streams.subscriptions, streams.lists, streams.lobby
        self.blocks = streams.blocks
        self.player = player
        self.wake = wake
        self.subscribed: dict[str, ExitStack] = {}  # by table
        self.announced: dict[str, Notice] = {}  # by table
        self.changed: set[str] = set()
        self.may_lack_tables = True

    @contextmanager
    def topic(self, _: Waker) -> Iterator[None]:
        """The lobby tells of the player's new tables, and `read` subscribes to each of them."""
        try:
            with self.lobby.announcements(self.player, self._hear_from_lobby):
                yield
        finally:
            for subscription in self.subscribed.values():
                subscription.close()

    def read(self, recheck: bool) -> Iterator[Announcement]:
        if recheck or not (self.changed or self.may_lack_tables):
            yield None
        recheck, self.may_lack_tables = recheck or self.may_lack_tables, False
        if recheck:
            open_tables = self.lists.open_tables(seated_scope(self.player), invited_scope(self.player))
            self.changed.update(self.subscribed, open_tables)
        while self.changed:
            yield from self._read_table(self.changed.pop(), recheck)

    def _hear_from_lobby(self, table: bytes | None) -> None:
        if table:
            self.changed.add(table.decode())
        else:
            self.may_lack_tables = True
        self.wake()

    def _hear_from_table(self, id: str) -> None:
        """Most commits ask another player to move, and waking for each of them would cost a tenth of a move."""
        if newest := self.subscriptions.peek(id):
            table = newest.state.table
            seat = table.seat_of(self.player)
            if table.status == "playing" and seat is not None and table.decisions[seat] is None:
                return
        self.changed.add(id)
        self.wake()

    def _read_table(self, id: str, recheck: bool) -> Iterator[Announcement]:
        if id not in self.subscribed:
            self.subscribed[id] = ExitStack()
            self.subscribed[id].enter_context(self.subscriptions.listening(id, partial(self._hear_from_table, id)))
        aggregate = self.subscriptions.latest(id, recheck)
        table, notice = aggregate.state.table, current_notice(aggregate, self.player)
        if notice and notice != self.announced.get(id) and not self.blocks.keeps_from(self.player, table):
            self.announced[id] = notice
            yield NAMES[notice.topic], {**table_data(notice, aggregate), "version": table.version}
        if table.status == "finished" or (
            table.seat_of(self.player) is None and self.player not in table.invited.values()
        ):
            self.subscribed.pop(id).close()
            self.announced.pop(id, None)
