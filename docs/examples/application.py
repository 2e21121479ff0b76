"""A server with its own users, who play Mediatore: MAZZO_KEY=... python application.py URL TABLES CURSOR_FILE

It stores only its key and its cursor. Kill it at any moment and start it again: it goes on where it was.
"""

import json
import os
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from hmac import digest
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

URL, TABLES, CURSOR, KEY = sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]), os.environ["MAZZO_KEY"]


def call(method: str, path: str, body: object = None, *, player: str = "", once: str = "") -> Any:
    """Repeats a request until it has an answer. With the same `once` it takes effect once, after a restart too."""
    headers = {"Authorization": f"Bearer {KEY}", "Content-Type": "application/json"}
    headers |= {name: value for name, value in (("Mazzo-Player", player), ("Idempotency-Key", once)) if value}
    request = Request(URL + path, None if body is None else json.dumps(body).encode(), headers, method=method)
    for _ in range(120):
        try:
            with urlopen(request, timeout=40) as reply:
                return json.load(reply)
        except HTTPError as error:
            if error.code == 409:  # the table has moved on, and the feed will say how
                return None
            if error.code != 429 and error.code < 500:
                sys.exit(json.load(error)["detail"])
            time.sleep(int(error.headers.get("Retry-After", 1)))
        except (OSError, HTTPException):
            time.sleep(1)
    sys.exit(f"No answer from {URL}.")


def player_for(user: str) -> str:
    """Mazzo remembers which player each of our users is."""
    return str(call("PUT", f"/v1/application/players/{quote(user, safe='')}", {"name": user})["id"])


def open_table(number: int) -> str:
    players = [player_for(f"user {4 * number + seat}") for seat in range(4)]
    terms = {"game": "mediatore", "options": {"deals": 1}, "reserved": players, "metadata": {"match": str(number)}}
    return str(call("POST", "/v1/tables", terms, once=f"match {number}")["id"])


def handle(item: dict[str, Any]) -> None:
    """An item can be handled twice, if we die before the cursor is saved, so each step is safe to repeat."""
    player, data = item["player"], item["data"]
    path = f"/v1/tables/{data.get('table')}"
    if item["type"] == "invited":
        entropy = digest(KEY.encode(), f"{path} {player}".encode(), "sha256").hex()  # the same in a repeat
        call("POST", f"{path}/seats", {"entropy": entropy}, player=player, once="sit")
    elif item["type"] == "turn":
        table = call("GET", path, player=player)
        if table["decision"] == data["decision"]:
            move = random.choice(table["legal_moves"])  # ask your user, item["external_id"], here
            call("POST", f"{path}/moves?decision={data['decision']}", move, player=player)
    elif item["type"] == "table_finished" and player is None:
        print(f"Table {data['table']} finished with {data['totals']}.", flush=True)


def any_table_open() -> bool:
    return any(call("GET", f"/v1/tables?creator=me&status={each}&limit=1")["items"] for each in ("waiting", "playing"))


with ThreadPoolExecutor(8) as pool:
    tables = list(pool.map(open_table, range(TABLES)))
    link = call("POST", "/v1/sign-in-codes", {"table": tables[0], "scopes": ["play"]}, player=player_for("user 0"))
    print(f"Send this to user 0, and to nobody else: {URL}{link['path']}", flush=True)

    while True:
        cursor = f"&cursor={CURSOR.read_text()}" if CURSOR.exists() else ""
        page = call("GET", f"/v1/feed?wait=2&limit=500{cursor}")
        list(pool.map(handle, page["items"]))
        CURSOR.with_suffix(".new").write_text(page["next"])
        CURSOR.with_suffix(".new").replace(CURSOR)  # in one step, so that a kill leaves no half of it
        if not page["items"] and not any_table_open():
            break
print("Every table has finished.")
