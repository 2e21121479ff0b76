"""Duels of Mei with chosen hands, on a set that has one card for each effect."""

from collections import Counter

import pytest

from domain.rejections import IllegalMove
from service.games.mei.set_sheets import read_csv
from tests.support.tabletop import Tabletop

CARDS = read_csv(
    """id,name,kind,attack,defense,continuous,effect1,effect2
lovemei,Lovemei,mei,600,300
moneymei,Moneymei,mei,400,500
wall,Wall,mei,0,600
giant,Giant,mei,2500,2500
sword,Sword,buff,200,0
shield,Shield,buff,0,300
zap,Zap,spell,,,,damage 200
doom,Doom,spell,,,,damage 5000,heal 100
mend,Mend,spell,,,,heal 300
study,Study,spell,,,,draw 2
binge,Binge,spell,,,,draw 100
rage,Rage,spell,,,,modify own 300 0
sap,Sap,trap,,,,modify opponent -1000 -100
kill,Kill,trap,,,,destroy mei
strip,Strip,spell,,,,destroy buff
dispel,Dispel,spell,,,,destroy spell
shoo,Shoo,trap,,,,bounce opponent
hide,Hide,trap,,,,bounce own
raise,Raise,trap,,,,revive
fetch,Fetch,spell,,,,recover
nope,Nope,trap,,,,negate_attack
banner,Banner,spell,,,yes,aura own 100 50
gloom,Gloom,spell,,,yes,aura opponent -100 0
drip,Drip,spell,,,yes,upkeep damage 100
spring,Spring,spell,,,yes,upkeep heal 50
filler,Filler,buff,1,0
""",
    "Examples",
).card_set


def drawn(first, second, **options):
    """Each deck starts with these cards, and is filled up to 36."""
    piles = [(cards.split() + ["filler"] * 36)[:36] for cards in (first, second)]
    return Tabletop(
        "mei",
        card_set=CARDS,
        decks=[dict(Counter(pile)) for pile in piles],
        order=lambda label, cards: piles[int(label.split("/")[1])],
        **options,
    )


def started(first="lovemei", second="moneymei", **options):
    """A duel at the start of seat 0's first turn."""
    top = drawn(first, second, **options)
    top.move("throw", by=0, shape="rock")
    top.move("throw", by=1, shape="scissors")
    return top


def facing(first="lovemei", second="moneymei", *, prepare=(), **options):
    """Turn 3. Each has summoned their first card into slot 0, and seat 1 has made the moves in `prepare`."""
    top = started(first, second, **options)
    top.move("summon", card=first.split()[0], slot=0)
    top.move("end_turn")
    top.move("summon", card=second.split()[0], slot=0)
    for move in prepare:
        top.move(**move)
    top.move("end_turn")
    return top


def set_down(card, slot=0):
    return {"type": "set", "card": card, "slot": slot}


def side(top, seat, viewer=None):
    return top.view(viewer)["field"]["sides"][seat]


def life(top):
    return top.view(None)["score"]["life"]


def broken_rule(top, type, **members):
    with pytest.raises(IllegalMove) as refusal:
        top.move(type, **members)
    return refusal.value.rule
