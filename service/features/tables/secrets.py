"""What a table keeps outside its stream: the end of its seed chain, its invite and unopened decks."""

import secrets
from collections.abc import Mapping
from functools import lru_cache, partial

import orjson

from domain.fairness import SealedDeck, seed_of_round
from domain.table.rounds import Secrets
from domain.units import Seat
from service.eventsourcing.aggregates import MissingSecret

# A flag among the secrets of a table that has a name or metadata. It saves other tables a read of their labels.
LABELLED = "labelled"
# Marks a rematch. It holds the players who walked away from the table before, who may see it while it waits.
REMATCH = "rematch"

_seed = lru_cache(maxsize=4096)(seed_of_round)


def new_secrets() -> dict[str, str]:
    return {"seed": secrets.token_hex(32), "invite": secrets.token_urlsafe(16)}


def deck_secret(seat: Seat, deck: SealedDeck) -> dict[str, str]:
    return {f"deck:{seat}": orjson.dumps([deck.salt, deck.deck]).decode()}


def seed_of(kept: Mapping[str, str], round: int) -> bytes:
    """A round's seed. Round 0 gives the table's public commitment."""
    return _seed(bytes.fromhex(kept["seed"]), round)


def secrets_for_the_rules(kept: Mapping[str, str]) -> Secrets:
    return Secrets(partial(seed_of, kept), _Decks(kept))


class _Decks(dict[str, SealedDeck]):
    def __init__(self, kept: Mapping[str, str]) -> None:
        self.kept = kept

    def __missing__(self, hash: str) -> SealedDeck:
        for name, text in self.kept.items():
            if name.startswith("deck:") and (sealed := SealedDeck(*orjson.loads(text))).hash == hash:
                return sealed
        raise MissingSecret  # another process has seated that player
