"""How the fault run's clients send requests."""

import http.client
import time
from contextlib import suppress
from itertools import count

import orjson

GIVE_UP_SECONDS = 120
LOST = (OSError, http.client.HTTPException)


class Refused(Exception):
    pass


def credentials(player):
    acting_as = {"Mazzo-Player": player.id} if "Mazzo-Player" in player.session.headers else {}
    return {"Authorization": f"Bearer {player.token}", **acting_as} if player.token else {}


class Caller:
    """Repeats a request, with its key, until it has an answer. Now and then it hangs up on one itself."""

    def __init__(self, load, chance):
        self.load, self.chance, self.keys, self.connection = load, chance, count(), None
        self.name = chance.randbytes(8).hex()

    def __call__(self, player, method, path, body=None):
        headers = {**credentials(player), "Content-Type": "application/json"}
        if method == "POST" and self.load.idempotency:
            headers["Idempotency-Key"] = f"{self.name}-{next(self.keys)}"
        until = time.monotonic() + GIVE_UP_SECONDS
        while time.monotonic() < until:
            self.connection = self.connection or self.load.connect(self.chance)
            with suppress(*LOST):
                self.connection.request(method, path, None if body is None else orjson.dumps(body), headers)
                reply = self.connection.getresponse()
                content = orjson.loads(reply.read() or (b"{}" if reply.status == 204 else b""))
                if method == "POST" and self.chance.random() < 0.01:
                    self.load.lost_replies += 1
                elif reply.status < 300:
                    return content
                elif reply.status != 503:
                    raise Refused(f"{method} {path}: {content['code']}")
            self.connection.close()
            self.connection = None
            time.sleep(0.03)
        raise Refused(f"{method} {path}: no answer")
