"""A bot that plays one table against house bots: python bot.py http://127.0.0.1:8000 mediatore|mei"""

import json
import random
import sys
import time
import uuid
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL, GAME = sys.argv[1:3]


def call(path: str, body: object = None, token: str = "") -> Any:
    """Repeats a request until it has an answer. The key makes sure that it takes effect once."""
    headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    request = Request(URL + path, None if body is None else json.dumps(body).encode(), headers)
    for _ in range(120):
        try:
            with urlopen(request, timeout=40) as reply:
                return json.load(reply)
        except HTTPError as error:
            if error.code == 409:  # the table has moved on: the next update says how
                return None
            if error.code != 429 and error.code < 500:
                sys.exit(json.load(error)["detail"])
            time.sleep(int(error.headers.get("Retry-After", 1)))
        except (OSError, HTTPException):
            time.sleep(1)
    sys.exit(f"No answer from {URL}.")


token = call("/v1/players", {"name": "my bot"})["token"]
options, deck = ({"deals": 3}, {}) if GAME == "mediatore" else ({}, {"deck": "rush"})
table = call("/v1/tables", {"game": GAME, "options": options}, token)
path = f"/v1/tables/{table['id']}"
print("Playing at", path, flush=True)
table = call(f"{path}/seats", {**deck, "entropy": uuid.uuid4().hex}, token)
while None in table["seats"]:
    table = call(f"{path}/seats", {"bot": "strong"}, token)

while table["status"] != "finished":
    if table["legal_moves"]:
        move = random.choice(table["legal_moves"])  # your strategy goes here: see table["hand"] and table["field"]
        call(f"{path}/moves?decision={table['decision']}", move, token)
    # The version is all that is needed to resume, even after a restart.
    table = call(f"{path}/events?after={table['version']}&wait=30", None, token)["table"]
print("Finished with stakes", table["score"]["totals"])
