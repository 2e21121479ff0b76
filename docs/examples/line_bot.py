"""A bot for both games, which runs unchanged in the arena and on a server:

mazzo arena "python line_bot.py" random
mazzo play mei --bot "python line_bot.py"
"""

import json
import os
import random
import sys
from pathlib import Path
from typing import Any

card_set = os.environ.get("MAZZO_CARD_SET")
CARDS = {card["id"]: card for card in json.loads(Path(card_set).read_bytes())["cards"]} if card_set else {}


def worth(move: dict[str, Any], table: dict[str, Any]) -> float:
    """Your strategy goes here. This one seldom bids, summons its strongest Mei, and attacks when it would win."""
    if move["type"] == "summon":
        return 2 + float(CARDS[move["card"]]["attack"])
    if move["type"] == "attack" and move["target"] is not None:
        mine, theirs = (table["field"]["sides"][seat]["mei"] for seat in (table["you"], 1 - table["you"]))
        return 1 if mine[move["slot"]]["attack"] > theirs[move["target"]]["defense"] else -1
    return {"pass": 0.7, "attack": 1}.get(move["type"], 0) + random.random()


for line in sys.stdin:
    table = json.loads(line)
    print(json.dumps(max(table["legal_moves"], key=lambda move: worth(move, table))), flush=True)
