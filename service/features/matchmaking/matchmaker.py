"""Takes a seek from waiting to its end. Every step is safe to repeat, in any process.

One script claims all of a table's seeks and records the table's id. So each seek gives exactly one seat, whichever
process finishes the work.
"""

import secrets
from contextlib import suppress
from functools import cache
from random import SystemRandom
from weakref import WeakValueDictionary

from domain.fairness import SealedDeck
from domain.matching import Seek, SeekStatus, SeekTerms, choose
from domain.messages import Cause
from domain.rejections import Rejection
from domain.table.commands import MATCHMAKER, Create, SeatSeekers, Seeker
from domain.units import Seat
from service.common.times import LATEST
from service.eventsourcing.chain import canonical
from service.eventsourcing.clock import Clock
from service.eventsourcing.event_store import Conflict, StoreErrors
from service.eventsourcing.fail_fast_lock import FailFastLock
from service.eventsourcing.ids import new_id
from service.features.matchmaking.ports import Seeks
from service.features.players.blocks import Blocks
from service.features.players.grants import Grants
from service.features.tables.aggregate import Tables
from service.features.tables.secrets import deck_secret, new_secrets, seed_of
from service.games import GAMES

LOOKED_AT = 50  # how many of a pool's oldest seeks are read at first


class Matchmaker:
    def __init__(
        self, seeks: Seeks, tables: Tables, grants: Grants, blocks: Blocks, clock: Clock, store_errors: StoreErrors
    ) -> None:
        self.blocks = blocks
        self.grants = grants
        self.seeks = seeks
        self.tables = tables
        self.clock = clock
        self.store_errors = store_errors
        self._locks: WeakValueDictionary[bytes, FailFastLock] = WeakValueDictionary()

    def claim_next(self, terms: SeekTerms) -> tuple[list[Seek], bool]:
        """Claims and returns the seeks for a pool's next table, if there is a match.

        It also returns whether the pool has enough players, who are only waiting for closer ratings.
        """
        seats, most, blocked_by = GAMES[terms.game].seats, LOOKED_AT, cache(self.blocks.of)
        with self._locks.setdefault(canonical(terms._asdict()), FailFastLock(self.store_errors)):
            while True:
                waiting = self.seeks.oldest(terms, most)
                if abandoned := self.seeks.abandoned(waiting) or [*filter(self._has_lost_its_right, waiting)]:
                    self.seeks.change(*((each, closed(each, "expired")) for each in abandoned))
                    continue
                if not (party := choose(waiting, seats, self.clock.now(), blocked_by)):
                    if len(waiting) < most:
                        return [], bool(choose(waiting, seats, LATEST, blocked_by))
                    most *= 2  # the seeks read so far may all be one player's
                    continue
                SystemRandom().shuffle(party)
                table, ids = new_id(), tuple(each.id for each in party)
                claimed = [each._replace(status="claimed", table=table, party=ids) for each in party]
                if self.seeks.change(*zip(party, claimed, strict=True)):
                    return claimed, False

    def seat(self, claimed: Seek) -> None:
        """Creates the table of a claimed seek, and seats everybody who was matched for it."""
        party = self.seeks.all(claimed.party)
        if not party or any(each.status != "claimed" for each in party):
            return
        assert claimed.table
        with suppress(Rejection):  # another process has come first, or the table has closed for lack of players
            self._create(claimed.table, claimed.terms)
        with suppress(Rejection):
            self._fill(claimed.table, party)
        if not (table := self.tables.find(claimed.table)) or table.state.table.status == "waiting":
            raise Conflict
        status: SeekStatus = "matched" if any(table.state.table.seats) else "expired"
        self.seeks.change(*((each, closed(each, status)) for each in party))

    def _has_lost_its_right(self, seek: Seek) -> bool:
        """Whether its player has been suspended, or the grant that it was made with has ended."""
        account = self.grants.accounts.read(seek.player) if seek.grant else self.grants.accounts.get(seek.player)
        if not account or account.suspension is not None:
            return bool(account)
        return bool(seek.grant) and not ((grant := account.grant(seek.grant)) and self.grants.holds(grant))

    def _create(self, id: str, terms: SeekTerms) -> None:
        game, kept = GAMES[terms.game], new_secrets()
        command = Create(
            table=id,
            game=game.name,
            rules_version=game.newest_rules,
            options=terms.options,
            stake=None,
            book=None,
            own_book=False,
            turn_seconds=terms.turn_seconds,
            visibility="public" if is_public(terms) else "private",
            creator=MATCHMAKER,
            commitment=seed_of(kept, 0).hex(),
            rated=terms.rated,
            sealed=terms.sealed,
        )
        self.tables.execute(id, command, None, kept)

    def _fill(self, id: str, party: list[Seek]) -> None:
        decks = [None if each.deck is None else SealedDeck(secrets.token_hex(16), each.deck) for each in party]
        seekers = (
            Seeker(each.player, each.entropy, deck and deck.hash, each.entropy_hash)
            for each, deck in zip(party, decks, strict=True)
        )
        kept = {
            name: text
            for seat, deck in enumerate(decks)
            if deck
            for name, text in deck_secret(Seat(seat), deck).items()
        }
        self.tables.execute(id, Cause(MATCHMAKER, None, SeatSeekers(tuple(seekers))), None, kept)


def is_public(terms: SeekTerms) -> bool:
    return GAMES[terms.game].is_public(terms.options)


def closed(seek: Seek, status: SeekStatus) -> Seek:
    """A closed seek is kept for a day, even if its player is deleted, so its entropy and deck are dropped."""
    table = seek.table if status == "matched" else None
    return seek._replace(status=status, table=table, entropy="", deck=None, party=(), entropy_hash=None)
