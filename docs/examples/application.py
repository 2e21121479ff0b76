"""A server whose own users play Mediatore: MAZZO_KEY=... python application.py URL TABLES CURSOR_FILE"""

import hmac
import os
import random
import sys
from contextlib import suppress
from pathlib import Path

from mazzo.client import Client, MovedOn

app, cursor = Client(sys.argv[1], os.environ["MAZZO_KEY"]), Path(sys.argv[3])
# Kill it at any moment, and it goes on where it was. It stores only its cursor, so each step is safe to repeat.
for match in range(int(sys.argv[2])):
    users = [f"user {4 * match + seat}" for seat in range(4)]
    players = [app.get_or_create_player(user, {"name": user})["id"] for user in users]
    table = app.create_table(
        {"game": "mediatore", "options": {"deals": 1}, "reserved": [*players]}, key=f"match {match}"
    )
    if match == 0:
        link = app.acting_as(players[0]).create_sign_in_code({"table": table["id"], "scopes": ["play"]})
        print(f"Send this to user 0, and to nobody else: {app.url}{link['path']}", flush=True)
for page in app.feed(cursor.read_text() if cursor.exists() else None, wait=2):
    for item in page["items"]:
        id = item["data"].get("table", "")
        if item["player"] and item["type"] == "invited":
            entropy = hmac.digest(os.environb[b"MAZZO_KEY"], item["id"].encode(), "sha256").hex()
            app.acting_as(item["player"]).sit(id, {"entropy": entropy}, key="sit")
        elif item["player"] and item["type"] == "turn":
            table = (player := app.acting_as(item["player"])).get_table(id)
            with suppress(MovedOn):
                if table["decision"] == item["data"]["decision"]:  # ask your user, item["external_id"], here
                    player.make_move(table, random.choice(table["legal_moves"]))
        elif item["type"] == "table_finished" and not item["player"]:
            print(f"Table {id} finished with {item['data']['totals']}.", flush=True)
    cursor.with_suffix(".new").write_text(page["next"])
    cursor.with_suffix(".new").replace(cursor)  # in one step, so that a kill leaves no half of it
    if not page["items"] and all(each["status"] == "finished" for each in app.items(app.list_tables, creator="me")):
        break
print("Every table has finished.")
