import pytest

from service.common.text import decode
from service.games.mei.deck_list import read_deck_list
from service.games.mei.library import describe, starter
from service.games.mei.set_checking import checked_set


def read(text, card_set=None):
    return read_deck_list(text, card_set or starter().card_set)


@pytest.mark.parametrize(
    "typed",
    [
        *("3 Lip Gloss", "3x Lip Gloss", "3 x Lip Gloss", "3×Lip Gloss", "x3 Lip Gloss", "3xlip-gloss"),
        *("Lip Gloss x3", "Lip Gloss ×3", "Lip Gloss (3)", "Lip Gloss: 3", "Lip Gloss\t3", '"Lip Gloss",3'),
        *("3\tLIP GLOSS", "3\xa0Lip\xa0Gloss", "  - 3 lip  gloss  # the pink one", "3 Lip Gloss // pink"),
        "Lip Gloss\nLip Gloss\r\nlip-gloss",
        "2 Lip Gloss\n\n1 Lip Gloss\n0 Lovemei",
        "# My deck\nBuffs (3)\n3 Lip Gloss\n--- Spells & Traps ---\nOther things:\n[Side]\nTotal: 3 cards",
    ],
)
def test_a_list_as_people_type_it(typed):
    deck, faults = read(typed)
    assert (deck, list(faults)) == ({"lip-gloss": 3}, ["cards"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_list_as_people_save_it(encoding):
    assert read(decode("3\xa0Lovemei\r\n".encode(encoding)))[0] == {"lovemei": 3}


def test_an_unknown_name_gets_its_line_and_the_nearest_match():
    assert read("3 Lovemei\n\n2x Papper cut")[1]["line 3"] == [
        'No card is called "Papper cut". Did you mean Paper Cut?'
    ]


@pytest.mark.parametrize("name", ["NO Such Card", "Straße  d’İzmir", "ＷＩＤＥ—ﬁsh", "X"])
@pytest.mark.parametrize("line", ["{}", "3 {}", "  - 3×\xa0{}  # Note", "{} (2)"])
def test_an_unknown_name_is_quoted_as_it_was_typed(name, line):
    assert f'No card is called "{name}".' in read(line.format(name))[1]["line 1"][0]


def test_a_deck_of_the_wrong_size_gets_its_count():
    assert read("3 Lovemei\n2 Paper Cut")[1] == {"cards": ["A deck has 36 to 55 cards, and this one has 5."]}


@pytest.mark.parametrize("count", ["1000000000", "-1", "9" * 200])
def test_an_impossible_count_is_refused(count):
    deck, faults = read(f"{count} Lovemei")
    assert deck == {} and f"cannot be {count}" in faults["line 1"][0]


def test_a_list_has_at_most_2000_lines():
    assert "has 2001" in read("Lovemei\n" * 2001)[1]["body"][0]


def test_names_that_look_like_counts_headings_or_each_other():
    names = {"a": "2 Fast", "b": "Agent 47", "c": "Traps", "d": "Twin", "e": "twin", "f": "Fan #1"}
    cards = [{"id": id, "name": name, "kind": "mei"} for id, name in names.items()]
    card_set = describe(checked_set({"name": "Odd", "cards": cards})).card_set
    deck, faults = read("2 Fast\n3 2 Fast\nAgent 47\nAgent 47 x2\nTraps\nTwin\n2 Fan #1", card_set)
    assert deck == {"a": 4, "b": 3, "c": 1, "f": 2} and "ids: d, e" in faults["line 6"][0]
