"""Making, reading and cancelling a seek."""

from functools import partial

from domain.matching import LIVES_FOR, AlreadyMatched, Seek, SeekTerms
from domain.rejections import NotFound
from domain.table.decide import require_clock_for_rating
from domain.table.seating import require_sealed_for
from domain.units import Json, Millis
from service.common.validation import load
from service.eventsourcing.clock import Clock
from service.eventsourcing.reactors import BACKSTOP, Reactors
from service.eventsourcing.watching import Topic
from service.features.matchmaking.matchmaker import Matchmaker, closed, is_public
from service.features.matchmaking.ports import Seeks
from service.features.matchmaking.reactors import task_of
from service.features.players.authentication import Sender
from service.features.players.limits import Limits
from service.features.ratings.queries import Ratings
from service.features.tables.listing import TableLists, seated_scope
from service.games import GAMES
from service.games.card_sets import CardSets
from service.games.saved_decks import SavedDecks

BETWEEN_POLLS: Millis = 10_000
TURN_SECONDS = 60  # the default, since a stranger may walk away


class SeekCommands:
    def __init__(
        self,
        seeks: Seeks,
        matchmaker: Matchmaker,
        reactors: Reactors,
        ratings: Ratings,
        lists: TableLists,
        limits: Limits,
        card_sets: CardSets,
        saved_decks: SavedDecks,
        clock: Clock,
    ) -> None:
        self.seeks = seeks
        self.matchmaker = matchmaker
        self.reactors = reactors
        self.ratings = ratings
        self.lists = lists
        self.limits = limits
        self.card_sets = card_sets
        self.saved_decks = saved_decks
        self.clock = clock

    def seek(self, id: str, sender: Sender, request: Json) -> None:
        """Stores a seek, and matches it at once if it can be matched."""
        if not (seek := self.seeks.get(id)):
            seek, player = self._checked(id, sender, request), sender.id
            with (
                self.limits.room("seeks", player, id, partial(self.seeks.open_of, player)),
                self.limits.room("seats at open tables", player, id, partial(self._seats_and_seeks, player)),
            ):
                # The task is written first, so that no seek is stored without one. This request then runs the task.
                self.reactors.outbox.add(task_of(seek)._replace(delay=BACKSTOP))
                self.seeks.keep_alive(id, _lifetime(request.get("keep_for")))
                self.seeks.add(seek, listed=is_public(seek.terms))
        if not self.reactors.outbox.holds(task_of(seek)):  # a worker ran the task before the seek was stored
            self.reactors.outbox.add(task_of(seek)._replace(delay=BACKSTOP))
        self.reactors.run(task_of(seek))

    def read(self, id: str, player: str, waits: Millis = 0, keep_for: int | None = None) -> Seek:
        """Returns the seek, and keeps it from expiring, unless it has already gone unread for too long.

        A long poll counts once, as it starts, because nobody can tell whether its client is still there.
        """
        while True:
            seek = self.own(id, player)
            if seek.status != "waiting":
                return seek
            if not self.seeks.abandoned([seek]):
                self.seeks.keep_alive(id, max(_lifetime(keep_for), waits + BETWEEN_POLLS))
                return seek
            self.seeks.change((seek, closed(seek, "expired")))

    def cancel(self, id: str, player: str) -> Seek:
        while not (seek := self.own(id, player)).closed:
            if seek.status == "claimed":
                self.matchmaker.seat(seek)
            else:
                self.seeks.change((seek, closed(seek, "cancelled")))
        if seek.status == "matched":
            raise AlreadyMatched("already_matched", table=seek.table)
        return seek

    def cancel_all(self, player: str) -> list[str]:
        """Returns the tables of the seeks that were matched before they could be cancelled."""
        matched = []
        for id in self.seeks.open_of(player):
            try:
                self.cancel(id, player)
            except AlreadyMatched:
                matched.append(str(self.own(id, player).table))
        return matched

    def own(self, id: str, player: str) -> Seek:
        if (seek := self.seeks.get(id)) and seek.player == player:
            return seek
        raise NotFound("no_such_seek")

    def topic(self, id: str) -> Topic:
        """Wakes a watcher when the seek closes."""
        return partial(self.seeks.listening, id)

    def _seats_and_seeks(self, player: str) -> list[str]:
        return [*self.seeks.open_of(player), *self.lists.open_tables(seated_scope(player))]

    def _checked(self, id: str, sender: Sender, request: Json) -> Seek:
        game, given = GAMES[request["game"]], request.get("options", {})
        options = load(
            game.options, {**game.seek_options, **given} if isinstance(given, dict) else given, within="options"
        )
        version, options = game.rules_for(game.pin_options(options, self.card_sets, sender.id), game.newest_rules)
        seconds, entropy_hash = request.get("turn_seconds", TURN_SECONDS), request.get("entropy_hash")
        terms = SeekTerms(game.name, options, seconds, request.get("rated", False), request.get("sealed", False))
        require_sealed_for(terms.sealed, entropy_hash=entropy_hash)
        if terms.rated:
            game.require_ratable(options)
            require_clock_for_rating(terms.turn_seconds)
        instance = game.host(version, options, game.attachments(options, self.card_sets))
        deck = game.choose_deck(instance, request.get("deck"), sender.id, self.saved_decks, bot=False)
        rating, entropy = self.ratings.points_of(sender.id, game.name), request.get("entropy", "")
        seek = Seek(
            id, sender.id, sender.application, terms, rating, entropy, dict(deck) if deck else None, self.clock.now()
        )
        return seek._replace(grant=sender.grant.id if sender.grant else "", entropy_hash=entropy_hash)


def _lifetime(seconds: int | None) -> Millis:
    return 1000 * seconds if seconds else LIVES_FOR
