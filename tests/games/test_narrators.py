import re
from collections import Counter

import pytest

from tests.support.tabletop import Tabletop

CARDS = [
    {"id": "pup", "name": "Pup", "kind": "mei", "attack": 600, "defense": 500},
    {"id": "rot", "name": "Rot", "kind": "spell", "continuous": True, "effects": [{"do": "upkeep", "damage": 10}]},
    {"id": "tea", "name": "שי", "kind": "spell", "continuous": True, "effects": [{"do": "upkeep", "heal": 1}]},
]


def test_a_duel_says_who_attacks_what_and_what_changed_whose_life_points():
    pile = ["pup", "rot", "tea", *["pup"] * 33]
    card_set = {"name": "Few", "max_copies": None, "cards": CARDS, "decks": []}
    top = Tabletop("mei", card_set=card_set, decks=[dict(Counter(pile))] * 2, order=lambda *_: pile)
    top.move("throw", by=0, shape="paper")
    top.move("throw", by=1, shape="rock")
    top.move("cast", card="tea", slot=0)
    top.move("cast", card="rot", slot=1)
    for _ in range(2):
        top.move("summon", card="pup", slot=0)
        top.move("end_turn")
    top.move("attack", slot=0, target=0)
    told = [*filter(None, top.told(None))]
    assert told[told.index("Turn 3: p0.") :] == [
        "Turn 3: p0.",
        "p0 gains 1 life point from \u2068שי\u2069, and has 2001.",
        "p1 loses 10 life points to Rot, and has 1990.",
        "p0 draws a card.",
        "p0's Pup (600 ATK) attacks p1's Pup (500 DEF).",
        "Pup's 600 ATK beats Pup's 500 DEF.",
        "p1's Pup goes to the graveyard.",
        "p1 loses 100 life points to the battle, and has 1890.",
        "Turn 4: p1.",
        "p1 draws a card.",
    ]


@pytest.mark.parametrize("game", ["mediatore", "mei"])
def test_a_timeout_says_whose_time_ran_out_what_was_played_and_why_the_table_ended(game):
    top = Tabletop(game, turn_seconds=5)
    while top.table.status == "playing":
        top.time_out()
    told = top.told(None)
    timeouts = [told[event["version"] - 1] for event in top.events if event.get("cause", {}).get("by") == "clock"]
    played = r"(p\d) runs out of time, so this is played for them: \1 (cuts at|passes|chooses|summons|ends the turn)"
    leavers = [f"p{seat}" for seat in top.table.gone]
    assert len(timeouts) > 3 and [text for text in timeouts if not re.match(played, text)] == [
        f"{leaver} runs out of time, and loses the seat." for leaver in leavers
    ]
    assert told[-1] == f"The table finishes: {' and '.join(f'{each} ran out of time' for each in sorted(leavers))}."


def test_the_called_card_shows_the_partner():
    top = Tabletop(seed=1)
    top.move("cut", at=20)
    bidder = top.to_act[0]
    top.move("bid", contract="chiamo")
    for _ in range(3):
        top.move("pass")
    partner = (bidder + 1) % 4
    top.move("call", card=top.state.hands[partner][0])
    told = " ".join(filter(None, top.play(lambda top: top.table.revealed).told(None)))
    assert told.count("That is the called card") == told.count(f"so p{partner} is p{bidder}'s partner.") == 1
