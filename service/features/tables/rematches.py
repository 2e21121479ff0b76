"""A finished table's one rematch: the same terms and bots, with each player's seat kept for them."""

import secrets
from contextlib import suppress
from dataclasses import asdict

from domain.fairness import SealedDeck
from domain.rejections import NotFound, Rejection, SeatTaken, TableFull, TableNotFinished, TableNotPlaying
from domain.table.requests import TakeSeat, own_seat
from domain.units import Json
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.players.players import Players
from service.features.tables.access import Access, Viewer
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.commands import TableCommands
from service.features.tables.label_erasure import LabelErasure, rematch_id
from service.features.tables.labels import Labels, TableLabels
from service.features.tables.secrets import LABELLED, secrets_for_the_rules


class Rematches:
    def __init__(
        self,
        tables: Tables,
        access: Access,
        commands: TableCommands,
        responses: IdempotentResponses,
        players: Players,
        labels: TableLabels,
        erasure: LabelErasure,
    ) -> None:
        self.tables = tables
        self.access = access
        self.commands = commands
        self.responses = responses
        self.players = players
        self.labels = labels
        self.erasure = erasure

    def rematch(self, id: str, viewer: Viewer) -> TableAggregate:
        """Returns the rematch, which the first request creates.

        It seats no person, so nobody plays or owes without a request of their own.
        """
        assert viewer.player
        self.access.changeable_table(id, viewer)
        old = self.tables.read(id)  # a cached one may lack the deck of a bot that another process seated
        assert old
        own_seat(old.state.table, viewer.player)
        if old.state.table.status != "finished":
            raise TableNotFinished("rematch_too_early")
        new_id = rematch_id(id, self.responses)
        if not self.tables.find(new_id):
            try:
                self.commands.create(new_id, viewer, self._request(old), None)
            except Rejection:
                if not self.tables.find(new_id):  # or else another player came first
                    raise
        new = self.tables.load(new_id)
        if LABELLED in new.secrets and not (self.labels.read(id) or Labels()).name:
            self.erasure.erase(new_id)  # the name was erased while this request copied it
        self._seat_bots(old, new)
        return self.access.visible_table(new_id, viewer)

    def existing(self, id: str, viewer: Viewer) -> TableAggregate:
        """Returns the rematch if a player has asked for it."""
        assert viewer.player
        own_seat(self.access.visible_table(id, viewer).state.table, viewer.player)
        if not self.tables.find(new_id := rematch_id(id, self.responses)):
            raise NotFound("no_rematch")
        return self.access.visible_table(new_id, viewer)

    def _request(self, old: TableAggregate) -> Json:
        table, terms = old.state.table, old.state.table.terms
        players = [seated.player if seated else kept for seated, kept in zip(table.seats, table.reserved, strict=True)]
        book = None if terms.own_book else terms.book

        def may_sit(player: str) -> bool:
            return self.players.exists(player) and (not book or self.access.membership.has_member(book, player))

        return {
            "game": terms.game,
            "options": terms.options,
            "stake": terms.stake and asdict(terms.stake),
            "book": book,
            "turn_seconds": terms.turn_seconds,
            "rated": terms.rated,
            "visibility": terms.visibility,
            "reserved": [player if player and may_sit(player) else None for player in players],
            "name": ((LABELLED in old.secrets and self.labels.get(old.id)) or Labels()).name,
        }

    def _seat_bots(self, old: TableAggregate, new: TableAggregate) -> None:
        """Every caller does this, in case the first one died half way."""
        decks, creator = secrets_for_the_rules(old.secrets).decks, new.state.table.terms.creator
        for bot in old.state.table.seats:
            if bot and bot.bot and not new.state.table.seats[bot.seat]:
                deck = SealedDeck(secrets.token_hex(16), decks[bot.deck_hash].deck) if bot.deck_hash else None
                with suppress(SeatTaken, TableFull, TableNotPlaying):
                    self.tables.execute(new.id, TakeSeat(creator, bot.seat, "", bot.bot, deck))
