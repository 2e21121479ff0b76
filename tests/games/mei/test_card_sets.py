import csv
import io

import pytest

from domain.mei.effects import EFFECTS
from domain.rejections import Invalid
from service.common.languages import worded
from service.common.text import decode
from service.games.mei.library import describe, starter
from service.games.mei.set_checking import checked_set
from service.games.mei.set_downloads import set_as_csv
from service.games.mei.set_sheets import read_csv, read_workbook
from tests.support.spreadsheets import downloaded_workbook

ROWS = [
    ["id", "name", "kind", "attack", "defense", "continuous", "effect1", "effect2"],
    ["big", "Big, Bad Città", "mei", "1200", "300", "", "", ""],
    ["sun", "Sun", "spell", "", "", "yes", "aura own attack=-100", "upkeep heal 50"],
]
CLEAN = {
    "name": "Untitled",
    "max_copies": None,
    "cards": [
        {"id": "big", "name": "Big, Bad Città", "kind": "mei", "attack": 1200, "defense": 300},
        {
            "id": "sun",
            "name": "Sun",
            "kind": "spell",
            "continuous": True,
            "effects": [{"do": "aura", "side": "own", "attack": -100, "defense": 0}, {"do": "upkeep", "heal": 50}],
        },
    ],
    "decks": [],
}


def sheet(rows=ROWS, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def read_set_csv(text):
    card_set, faults, _ = read_csv(text)
    if faults:
        raise Invalid(faults)
    return card_set


def faults_of(check, *given):
    with pytest.raises(Invalid) as refusal:
        check(*given)
    return worded(refusal.value.errors)


@pytest.mark.parametrize(
    "saved",
    [
        sheet().encode("utf-8-sig"),
        sheet(delimiter=";").encode("cp1252"),
        sheet(delimiter="\t").encode("utf-16"),
        sheet(delimiter="|", lineterminator="\r").encode("utf-16-be"),
        ("sep=;\n" + sheet(delimiter=";", quoting=csv.QUOTE_ALL)).encode(),
        sheet([["My cards"], [], ROWS[0], [""] * 8, *ROWS[1:], ["# the end"]]).encode(),
        sheet([[" ID", "Name", "KIND", "ATK", "DEF", "Continuous", "Effect 1", "Effect_2"], *ROWS[1:]]).encode(),
        sheet([["", *row[::-1], ""] for row in ROWS]).encode(),
        sheet([ROWS[0], ["Big", " Big, Bad Città\xa0", "MEI", "1,200", "300.0", "FALSE"], ROWS[0], ROWS[2]]).encode(),
        sheet().replace("1200", "1.20E+03").replace("à", "a\u0300").replace("Bad ", "Bad\xa0").encode(),
        sheet().replace("attack=-100", "−100 0").encode(),
    ],
)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(saved):
    assert read_set_csv(decode(saved)) == CLEAN


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("a,b\n1,2", "body"),
        ('id,name,kind,notes\na,A,mei,"never closed\nb,B,mei,', "body"),
        (sheet().replace("attack,", "atack,", 1), "header"),
        (sheet().replace("1200", "1.5"), "cards.big.attack"),
        (sheet().replace("1200", "n/a"), "cards.big.attack"),
        (sheet().replace('"Big, Bad Città"', "Big, Bad Città") + "a,A,mei,1,1,,,,x", "row 4"),
        (sheet().replace('big,"Big, Bad Città"', ","), "cards.(row 2).name"),
        (sheet().replace("upkeep heal 50", "upkeep 50"), "cards.sun.effects.1.50"),
    ],
)
def test_what_is_unclear_in_a_sheet_is_named(text, place):
    assert place in faults_of(read_set_csv, text)


def test_a_bad_set_gets_every_fault_at_once_by_card_and_field():
    spell = lambda id, *effects, **more: {"id": id, "name": id, "kind": "spell", "effects": [*effects], **more}
    cards = [
        {"id": "Bad Id", "name": " ", "kind": "mei", "attack": 100_001, "defense": True},
        {"id": "both", "name": "B", "kind": "buff", "attack": 1, "defense": 1, "effects": [{"do": "revive"}]},
        spell("empty", attack=5),
        spell("many", *[{"do": "heal", "amount": 1}] * 4),
        spell("aims", {"do": "revive"}, {"do": "destroy", "zone": "hand"}),
        spell("mixed", {"do": "damage", "amount": 1}, {"do": "upkeep"}, {"do": "fly"}, continuous=True),
        spell("snare", {"do": "aura", "side": "own"}, kind="trap", continuous=True),
        *[{"id": "twin", "name": "T", "kind": "mei"}] * 2,
        7,
    ]
    decks = [{"id": "d", "name": "D", "cards": {"twin": 4, "ghost": 1}}]
    assert set(faults_of(checked_set, {"name": "Bad", "max_copies": 3, "cards": cards, "decks": decks})) == {
        *(f"cards.Bad Id.{field}" for field in ("id", "name", "attack", "defense")),
        *("cards.both.attack", "cards.both.effects", "cards.empty.attack", "cards.empty.effects", "cards.many.effects"),
        *("cards.aims.effects", "cards.aims.effects.1.zone", "cards.mixed.effects.0.do", "cards.mixed.effects.1"),
        *("cards.mixed.effects.2.do", "cards.snare.continuous", "cards.snare.effects.0", "cards.twin.id", "cards.9"),
        *("decks.d.cards", "decks.d.cards.twin", "decks.d.cards.ghost"),
    }


def test_2000_cards_are_the_limit():
    cards = [{"id": f"c{number}", "name": "C", "kind": "mei"} for number in range(2001)]
    assert len(checked_set({"name": "Big", "cards": cards[1:]})["cards"]) == 2000
    assert "has 2001" in faults_of(checked_set, {"name": "Big", "cards": cards})["cards"][0]


def test_the_id_ignores_order_and_defaults_but_no_figure():
    id = lambda cards: describe(checked_set({"name": "Untitled", "cards": cards})).id
    big, sun = CLEAN["cards"]
    assert id([sun, {**big, "continuous": False}]) == describe(CLEAN).id != id([sun, {**big, "attack": 1201}])


@pytest.mark.parametrize(
    "name", ["=SUM(A1)", "'=x", "'Tis", '-"a";b', "#1", "name", "n/a", "007", "<r>x</r>", "Total", "Type"]
)
def test_any_name_survives_the_way_through_a_sheet(name):
    cards = [{"id": "none", "name": name, "kind": "mei"}]
    stored = checked_set({"name": name, "cards": cards, "decks": [{"id": "d", "name": name, "cards": {"none": 40}}]})
    assert read_csv(set_as_csv(stored)) == read_workbook(downloaded_workbook(stored)) == (stored, {}, [])


def test_the_starter_set():
    known = starter()
    cards = known.card_set.cards
    assert (cards["lovemei"].attack, cards["moneymei"].defense, known.card_set.max_copies) == (600, 500, 3)
    assert len(cards) >= 48 and list(known.card_set.decks) == ["rush", "wall", "haunt"]
    assert {effect.do for card in cards.values() for effect in card.effects} == set(EFFECTS)
