"""What a table keeps outside its stream: the end of its seed chain, its invite and unopened decks."""

import secrets
from functools import lru_cache

import orjson

from domain.fairness import SealedDeck, seed_of_round
from domain.table.rounds import Secrets
from domain.units import Seat
from service.adapters.redis.event_store import Conflict

_seed = lru_cache(maxsize=4096)(seed_of_round)


class TableSecrets(dict[str, str]):
    @classmethod
    def new(cls) -> "TableSecrets":
        return cls(seed=secrets.token_hex(32), invite=secrets.token_urlsafe(16))

    @classmethod
    def of_deck(cls, seat: Seat, deck: SealedDeck) -> "TableSecrets":
        return cls({f"deck:{seat}": orjson.dumps([deck.salt, deck.deck]).decode()})

    @property
    def invite(self) -> str:
        return self["invite"]

    def seed(self, round: int) -> bytes:
        return _seed(bytes.fromhex(self["seed"]), round)

    def secrets(self) -> Secrets:
        return Secrets(self.seed, _Decks(self))


class _Decks(dict[str, SealedDeck]):
    def __init__(self, vault: TableSecrets) -> None:
        self.vault = vault

    def __missing__(self, hash: str) -> SealedDeck:
        for name, text in self.vault.items():
            if name.startswith("deck:") and (sealed := SealedDeck(*orjson.loads(text))).hash == hash:
                return sealed
        raise Conflict  # the seat has changed hands since the table was read
