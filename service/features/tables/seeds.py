"""A table's revealed seeds, checked against its commitment."""

import re
from collections.abc import Sequence
from hashlib import sha256

from domain.fairness import MAX_ROUNDS
from domain.phrases import Phrase, Text
from domain.units import Json
from service.eventsourcing.report import Unsound

_SEED = re.compile(r"[0-9a-f]{64}")


class SeedMissing(Exception):
    pass


class Seeds:
    def __init__(self, events: Sequence[Json], commitment: str) -> None:
        self.revealed = [
            (version, event["data"] if isinstance(event.get("data"), dict) else {})
            for version, event in enumerate(events, 1)
            if event.get("type") == "seed_revealed"
        ]
        # A valid seed hashes to all earlier ones. Deals are checked against those, so a forged seed fails no fair deal.
        chains = (_chain(data.get("seed"), commitment) for _, data in reversed(self.revealed[-MAX_ROUNDS:]))
        self.true = next(filter(None, chains), [])

    def of_round(self, round: int) -> bytes:
        if round >= len(self.true):
            raise SeedMissing
        return self.true[round]

    def check(self) -> Text:
        for round, (version, data) in enumerate(self.revealed, 1):
            true = self.true[round].hex() if round < len(self.true) else None
            if true is None or data.get("seed") != true:
                detail = Phrase("seed_false", round=round)
                raise Unsound(version, detail, true, str(data.get("seed"))[:80])
        return Phrase("seeds_checked", count=len(self.revealed))


def _chain(seed: object, commitment: str) -> list[bytes]:
    """The seeds by round, from the commitment up to this seed. Empty if the seed does not hash to the commitment."""
    if not isinstance(seed, str) or not _SEED.fullmatch(seed):
        return []
    chain = [bytes.fromhex(seed)]
    for _ in range(MAX_ROUNDS):
        chain.append(sha256(chain[-1]).digest())
        if chain[-1].hex() == commitment:
            return chain[::-1]
    return []
