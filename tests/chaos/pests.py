"""Players whom the operator suspends and purges during the faults."""

import time
from dataclasses import dataclass, field

from tests.support.client import Client
from tests.support.server import OPERATOR_TOKEN


@dataclass
class Pest:
    began: float = field(default_factory=time.time)
    ended: float = float("inf")
    dealt_with: bool = False

    def be_dealt_with(self, call):
        """The pest makes a table alone, and plays a duel with somebody else."""
        registered = [call(Client(""), "POST", "/v1/players", {"name": "pest"}) for _ in range(2)]
        pest, victim = self.pest, _ = [Client("", each["token"], each["id"]) for each in registered]
        self.alone, self.duel = (
            "/v1/tables/" + call(pest, "POST", "/v1/tables", {"game": "mei"})["id"] for _ in range(2)
        )
        for player in (pest, victim):
            call(player, "POST", f"{self.duel}/seats", {"deck": "rush"})
        operator, path = Client("", OPERATOR_TOKEN), f"/v1/operator/players/{pest.id}"
        call(operator, "PATCH", path, {"suspended": True, "reason": "pestering"})
        call(operator, "DELETE", f"{path}/storage")
        self.dealt_with = True

    def problem(self, server):
        operator = server.operator()
        record = operator.send("GET", f"/v1/operator/players/{self.pest.id}").json()
        actions = [each["action"] for each in record.get("history", ())]
        if not record.get("suspended") or actions.count("suspend") != 1 or "purge" not in actions:
            return "a suspension or a purge is lost, or is not in the log once"
        if operator.send("GET", self.alone).ok:
            return "a purged table is still there"
        if operator.send("GET", self.duel).json().get("status") != "finished":
            return "a suspended player's duel goes on, or was purged"
        return None
