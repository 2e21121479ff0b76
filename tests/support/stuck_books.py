"""The books of `tests/golden/store-2-deleted.backup`. In each, Anna has deleted her account and is still a member.

owed       It needs consent, and Carla is its treasurer. Bruno owes Anna 500, and a proposal of 70 more is open.
owing      Carla is its treasurer. She reversed a payment of Anna's and fined her, so Anna owes Bruno 500.
treasurer  Anna is its treasurer, and its invite was never withdrawn. Everybody is square.
"""

import json
from pathlib import Path

BACKUP = Path(__file__).parents[1] / "golden/store-2-deleted.backup"
FACTS = json.loads(BACKUP.with_suffix(".facts.json").read_text())


class StuckBook:
    """One of them, on a service that has restored the backup. `anna` is an id, and `bruno` and `carla` are clients."""

    def __init__(self, service, name):
        self.facts = FACTS[name]
        self.path, self.anna = self.facts["path"], self.facts["anna"]
        self.id = self.path.rpartition("/")[2]
        self.bruno, self.carla = (service.client(*self.facts[each]) for each in ("bruno", "carla"))

    def read(self):
        return self.carla.get(self.path)

    def debt(self, **changes):
        (transfer,) = self.read()["transfers"]
        return transfer | changes
