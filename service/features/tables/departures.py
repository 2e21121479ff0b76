"""Takes a deleted or suspended account out of its tables."""

from collections.abc import Iterable
from contextlib import suppress

from domain.rejections import AlreadyStarted, NotSeated, PlayerInRound, TableNotPlaying
from domain.table.requests import CancelTable, LeaveSeat
from service.features.players.accounts import Accounts
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.label_erasure import LabelErasure
from service.features.tables.listing import TableLists, created_scope, invited_scope, seated_scope
from service.features.tables.secrets import LABELLED


class TableDepartures:
    def __init__(self, tables: Tables, lists: TableLists, labels: LabelErasure, accounts: Accounts) -> None:
        self.tables = tables
        self.lists = lists
        self.labels = labels
        self.accounts = accounts

    def require_deletable(self, player: str) -> None:
        for aggregate in map(self.tables.load, self.lists.open_tables(seated_scope(player))):
            if aggregate.state.table.is_dealt_in(player):
                raise PlayerInRound("in_a_round", table=aggregate.id)
            if aggregate.state.table.may_owe_a_forfeit(player):
                raise PlayerInRound("forfeit_pending", table=aggregate.id)

    def remove(self, player: str) -> None:
        for table in self.lists.open_tables(seated_scope(player), invited_scope(player), created_scope(player)):
            self._remove_from(table, player)

    def remove_if_barred(self, aggregate: TableAggregate, players: Iterable[str]) -> None:
        """Removes any of these players who has been deleted or suspended.

        They have only just been listed at this table, so an earlier deletion or suspension could not find it.
        """
        for player in set(players):
            if (account := self.accounts.read(player)) and not account.may_play:
                self._remove_from(aggregate.id, player)
                if (
                    not account.active
                    and player == aggregate.state.table.terms.creator
                    and LABELLED in aggregate.secrets
                ):
                    self.labels.erase(aggregate.id)

    def _remove_from(self, id: str, player: str) -> None:
        """Unseats the player.

        A waiting table that they created is cancelled if it invites anybody, or if no person is left at it.
        """
        with suppress(NotSeated, TableNotPlaying):
            self.tables.execute(id, LeaveSeat(player))
        table = self.tables.load(id).state.table
        others_wait = any(seated and not seated.bot for seated in table.seats)
        if table.terms.creator == player and table.status == "waiting" and (table.invited or not others_wait):
            with suppress(AlreadyStarted, TableNotPlaying):
                self.tables.execute(id, CancelTable(player))
