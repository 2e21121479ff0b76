"""Erases what Mazzo keeps of a player outside the streams. Games and books keep the id."""

from contextlib import suppress

from domain.account.commands import BeginDeletion, FinishDeletion
from domain.matching import AlreadyMatched
from domain.rejections import NotSeated, PlayerInRound, TableNotPlaying
from domain.table.requests import LeaveSeat
from service.features.books.departures import Departures
from service.features.matchmaking.commands import SeekCommands
from service.features.players.accounts import Accounts
from service.features.players.revocations import Revocations
from service.features.tables.aggregate import Tables
from service.features.tables.labels import TableLabels
from service.features.tables.listing import TableLists, created_scope, invited_scope, seated_scope
from service.features.webhooks.removal import WebhookRemoval
from service.games.card_sets import UPLOADS, CardSets
from service.games.saved_decks import DECKS, SavedDecks


class AccountDeletion:
    def __init__(
        self,
        accounts: Accounts,
        tables: Tables,
        lists: TableLists,
        labels: TableLabels,
        departures: Departures,
        decks: SavedDecks,
        card_sets: CardSets,
        webhooks: WebhookRemoval,
        seeking: SeekCommands,
        revocations: Revocations,
    ) -> None:
        self.revocations = revocations
        self.seeking = seeking
        self.accounts = accounts
        self.tables = tables
        self.lists = lists
        self.labels = labels
        self.departures = departures
        self.decks = decks
        self.card_sets = card_sets
        self.webhooks = webhooks

    def delete(self, id: str) -> None:
        """The tokens go last, so that a try that fails half way can be repeated."""
        self._require_free(id)
        for seek in self.seeking.seeks.open_of(id):
            try:
                self.seeking.cancel(seek, id)
            except AlreadyMatched:
                self._require_free(id)
        for table in self.lists.open_tables(seated_scope(id), invited_scope(id)):
            with suppress(NotSeated, TableNotPlaying):
                self.tables.execute(table, LeaveSeat(id))
        self.departures.remove_deleted(id)
        for table in self.lists.labelled_tables(created_scope(id)):
            self.labels.erase(table)
        for webhook in self.webhooks.webhooks.ids(id):
            self.webhooks.remove(id, webhook)
        self.decks.store.erase(DECKS, id)
        self.card_sets.store.erase(UPLOADS, id)
        self.accounts.execute(id, BeginDeletion())
        self.accounts.players.erase(id)
        self.accounts.execute(id, FinishDeletion())
        self.revocations.announce(id)

    def _require_free(self, id: str) -> None:
        open_tables = [*map(self.tables.load, self.lists.open_tables(seated_scope(id)))]
        for aggregate in open_tables:
            if aggregate.state.table.in_round:
                raise PlayerInRound(f"You are in a round at table {aggregate.id}. Finish it, or leave the table.")
        self.departures.require_deletable(id)
