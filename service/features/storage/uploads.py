"""Stores an uploaded card set, and counts it against its uploader."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from service.eventsourcing.chain import canonical
from service.eventsourcing.ids import is_id
from service.eventsourcing.read_models import Difference, ReadModel
from service.features.players.limits import NEW_SETS, Limits
from service.features.quotas.quotas import Quotas
from service.features.tables.access import people_concerned
from service.features.tables.aggregate import TableAggregate
from service.games.card_sets import UPLOADS, CardSets
from service.games.mei import library
from service.games.saved_decks import SavedDecks


class SetUploads:
    def __init__(self, card_sets: CardSets, limits: Limits, quotas: Quotas) -> None:
        self.card_sets = card_sets
        self.limits = limits
        self.quotas = quotas

    def upload(self, player: str, card_set: library.KnownSet) -> None:
        id, text = card_set.id, canonical(card_set.stored)
        with self.limits.room_for(UPLOADS, player, id):
            if id != library.starter().id:
                if not self.card_sets.read(id):
                    self.limits.spend(NEW_SETS, player)
                paid_for = id in self.card_sets.held_by(player)
                with self.quotas.storing_a_set(self.quotas.payer(player), 0 if paid_for else len(text)):
                    self.card_sets.hold(player, id, text)
            self.card_sets.note_upload(player, id, card_set.stored["name"])


class CountedSets(ReadModel):
    """`mazzo rebuild` finds the users of an earlier release's sets, and counts each against those who list it."""

    of = "table"

    def __init__(self, card_sets: CardSets, decks: SavedDecks, quotas: Quotas) -> None:
        self.card_sets = card_sets
        self.decks = decks
        self.quotas = quotas
        self.users: dict[str, set[str]] = defaultdict(set)  # by set

    def differences(self, aggregate: TableAggregate) -> tuple[()]:
        instance, table, _ = aggregate.state
        if id := instance.game.uploaded_set(table.terms.options):
            self.users[id].update(filter(is_id, people_concerned(table)))
        return ()

    def leftovers(self) -> Iterator[Difference]:
        listed = [
            (player, id)
            for player in self.card_sets.store.owners(UPLOADS)
            for id in self.card_sets.uploads(player)
            if id != library.starter().id
        ]
        earlier = [(player, id) for player, id in listed if not self.card_sets.is_tracked(id)]
        in_decks = ((player, deck["card_set"]) for player in self.decks.owners() for deck in self.decks.all(player))
        for player, id in (*earlier, *in_decks) if earlier else ():
            self.users[id].add(player)
        for id in sorted({id for _, id in earlier}):
            uploaders = [player for player, each in earlier if each == id]
            yield Difference(f"card set {id}: who uses it", partial(self._count, id, uploaders))

    def _count(self, id: str, uploaders: list[str]) -> None:
        text = self.card_sets.read(id)
        for player in uploaders:
            if text and id not in self.card_sets.held_by(player):
                self.card_sets.hold(player, id, text)
                self.quotas.charge(self.quotas.payer(player), {"card_sets": len(text)}, 0)
        self.card_sets.track(id, self.users[id])
