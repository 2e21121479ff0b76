"""Players who delete their accounts during the faults, each in a race with another request about them."""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field

from service.adapters.redis.client import RedisClient
from tests.chaos.caller import Refused
from tests.support.client import Client
from tests.support.erasure import contents

ME = "/v1/players/me"


@dataclass
class Leaver:
    """`answer` is what the deletion got: "deleted", "refused", or "cut off" if its token had ended at a second try."""

    marker: str  # is in all that the player types
    began: float = field(default_factory=time.time)
    ended: float = float("inf")
    answer: str = ""

    def leave(self, call, rival_call):
        rival = call.chance.choice(self._settle_in(call))

        def race():
            time.sleep(rival_call.chance.uniform(0, 0.05))
            with suppress(Refused):
                rival_call(*rival)

        (racing := threading.Thread(target=race, daemon=True)).start()
        time.sleep(call.chance.uniform(0, 0.05))
        try:
            call(self.player, "DELETE", ME)
            self.answer = "deleted"
        except Refused as refusal:
            if not str(refusal).endswith(("unauthenticated", "balance_outstanding", "player_in_round")):
                raise
            self.answer = "cut off" if str(refusal).endswith("unauthenticated") else "refused"
        finally:
            racing.join()

    def _settle_in(self, call):
        """Gives the player something to erase and something to leave. Returns requests that can race the deletion."""
        registered = [call(Client(""), "POST", "/v1/players", {"name": "leaver"}) for _ in range(2)]
        player, friend = self.player, self.friend = [Client("", each["token"], each["id"]) for each in registered]
        call(player, "PATCH", ME, {"name": self.marker})
        book = call(friend, "POST", "/v1/books", {"name": "Leavers", "currency": "EUR", "needs_consent": True})
        self.book = f"/v1/books/{book['id']}"
        call(player, "POST", f"{self.book}/members", {"invite": book["invite"]})
        result = {"kind": "result", "amounts": {player.id: 5, friend.id: -5}, "reason": "at home"}
        proposal = call(player, "POST", f"{self.book}/proposals", result)["id"]
        duel = {"game": "mei", "name": self.marker}
        self.table = "/v1/tables/" + call(player, "POST", "/v1/tables", duel)["id"]
        call(player, "POST", f"{self.table}/seats", {"deck": "rush"})
        return [
            (friend, "POST", f"{self.book}/proposals/{proposal}/approval"),
            (friend, "POST", f"{self.table}/seats", {"deck": "rush"}),
            (player, "POST", "/v1/tables", duel),
        ]


def check_leavers(leavers, server):
    """Yields each problem, with its leaver. An account is either whole, or gone from everywhere."""
    stored = "".join(contents(server.container[RedisClient].redis).values())
    for leaver in leavers:
        for problem in _problems(leaver, server, stored) if leaver.answer else ():
            yield leaver, f"{leaver.player.id}: {problem}"


def _problems(leaver, server, stored):
    me, friend = server.client(leaver.player.token).send("GET", ME), server.client(leaver.friend.token)
    book, table = (friend.send("GET", path).json() for path in (leaver.book, leaver.table))
    if leaver.answer == "refused":
        if me.json().get("name") != leaver.marker or table.get("name") != leaver.marker:
            yield "a deletion that was refused erased something"
        return
    if me.ok:
        yield "a deleted account's token works"
    if leaver.marker in stored or table.get("name"):
        yield "a deleted account's text is left"
    if any(
        each["outstanding"] or (each["player"] == leaver.player.id and not each["former"])
        for each in book.get("balances", ())
    ):
        yield "a deleted account is still in its book"
    if table.get("status") != "finished" and any(
        seat and seat["player"] == leaver.player.id for seat in table.get("seats", ())
    ):
        yield "a deleted account still has a seat"
