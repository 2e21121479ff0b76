import random

import pytest

from service.common.text import decode
from service.games.mei.library import describe, starter
from service.games.mei.set_checking import checked_set
from tests.support.english import read_deck_list


def read(text, card_set=None):
    return read_deck_list(text, card_set or starter().card_set)[:2]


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


BOTH = {"lovemei": 3, "spa-day": 2}
LAYOUTS = [
    *("{n} {name} (Core Set)", "{n} {name} (LOB-EN101)", "{n} {name} BT1-101", "{n} [MEI#1] {name} $0.25"),
    *("- **{name}** x{n}", "*{n} {name}", "+{n} {name}", "• {n} {name}", "> {n} {name}", ">> - _{name}_ ×{n}"),
    *("- [ ] {n} {name}", "- [x] {n}x {name}", "☐ {n} {name}", "`{n} {name}`", "**{n} {name}**", "**{n}** {name}"),
    *("{i}. {name} x{n}", "{i}) {n} {name}", "{i}. **{name}** ({n})", "({n}) {name}", "[{n}] {name}", "{name}×{n}"),
    *(
        "{n} [{name}](https://cards.example/a_(b)#c)",
        "{n} [[{name}]]",
        "{n}x [[{name}|MEI]]",
        "{n} {name} https://x.example",
    ),
    *(
        "[*]{n} [card]{name}[/card]",
        "[b]{n}x[/b] [url=http://x.example]{name}[/url]",
        "<li>{n}&nbsp;<b>{name}</b></li>",
    ),
    *("{n} {name} (MEI) 14", "{n} {name} (MEI) 14a *F*", "{n} [MEI:7] {name}", "{n} {name} <MEI> [M21] (F)"),
    *(
        "{n} {name} MEI 14",
        "{n} {name} (MEI-014) (foil)",
        "{n}x {name} (mei) 14 [Ramp] ^Have,#37d67a^",
        "{name} (MEI) x{n}",
    ),
    *(
        "{name} [MEI] 014/120 x{n}",
        "{n} {name} #14",
        "| {n} | {name} |",
        '"{n}","{name}"',
        '"{name}";"{n}"',
        "{n} {name},",
    ),
    *(
        "=== {n} {name} ===",
        "[{n} {name}]",
        "{n} {name}:",
        "Spells: {n} {name}",
        "{n} copies of {name}",
        "{name} – {n}",
    ),
    *("{name} ({n} copies)", "\u200b- {n}\u3000{name}", "{n} {name} # maybe too many"),
]
TABLES = [
    ("| Qty | Card |\n|---:|:--|", "| {n} | **{name}** |"),
    ("Card | Type | Copies\n--|--|--", "[{name}](https://x.example) | Mei | x{n}"),
    ("| # | Card | Qty |", "| {i} | {name} | {n} |"),
    ('"Quantity","Name"', '"{n}","{name}"'),
    ("Count,Tradelist Count,Name,Edition,Card Number", '{n},9,{name},"Mei, the set",14'),
    ("Name;Collector number;Quantity", "{name};14;{n}.0"),
    ("Name\tATK\tCount", "{name}\t600\t{n}"),
    ("Qty   Card", "{n}     {name}"),
]
SIDE_BOARDS = [
    *("// Cards I am considering", "Cuts:", "SB vs Wall:"),
    *(
        "Sideboard",
        "Sideboard:",
        "SIDEBOARD (15)",
        "//Sideboard",
        "# Maybeboard",
        "## My sideboard ideas",
        "**Side Deck**",
    ),
    *("!side", "#extra", "[Sideboard]", "--- Maybe ---", "Considering:", "[b]Side board[/b]", "// 15 Sideboard"),
    *(
        "Sideboard against Rush",
        "Sideboard - 15 cards",
        "Sideboard: 1 Paper Cut",
        "<h3>Sideboard</h3>",
        "Sideboard\nSpells (2)",
    ),
]


def in_layout(layout):
    cards = ((3, "Lovemei"), (2, "Spa Day"))
    return "\n".join(layout.format(i=i, n=n, name=name) for i, (n, name) in enumerate(cards, 1))


def read_fully(text):
    """The cards, and the numbers of the lines with a fault and with a notice."""
    cards, faults, notices = read_deck_list(text, starter().card_set)
    numbers = lambda places: sorted({int(place.split()[1]) for place in places if place.startswith("line ")})
    return cards, numbers(faults), numbers(place for place, _ in notices)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_card_is_seen_through_its_markup_and_a_misspelt_one_is_refused(layout):
    assert read_fully(in_layout(layout)) == (BOTH, [], [])
    cards, faults, notices = read_fully(in_layout(layout).replace("Spa Day", "Spa Dya"))
    assert cards == {"lovemei": 3} and faults + notices == [2]


@pytest.mark.parametrize(("header", "layout"), TABLES)
def test_columns_go_by_their_header(header, layout):
    assert read_fully(f"{header}\n{in_layout(layout)}")[:2] == (BOTH, [])


@pytest.mark.parametrize("heading", SIDE_BOARDS)
def test_a_side_board_is_left_out_up_to_the_main_deck(heading):
    cards, faults, notices = read_fully(f"3 Lovemei\n{heading}\n1 Lip Gloss\n9 Unknown\n\nMain deck\n2 Spa Day")
    assert (cards, faults) == (BOTH, []) and {2, 3, 4} <= set(notices)


@pytest.mark.parametrize(
    "line",
    [
        *("SB: 1 Lip Gloss", "1 Lip Gloss (sideboard)", "1x Lip Gloss (mei) 3 [Maybeboard{noDeck},Ramp]"),
        *("1 Lip Gloss // Sideboard", "~~1 Lip Gloss~~", "1 <s>Lip Gloss</s>", "# 1 Lip Gloss", "Deck: Lip Gloss"),
        *("1 Lip Gloss [Removal,Sideboard]", "1 Lip Gloss [Old{noDeck}{noPrice}]"),
    ],
)
def test_one_line_is_left_out_with_a_notice(line):
    assert read_fully(f"3 Lovemei\n{line}\n2 Spa Day") == (BOTH, [], [2])


@pytest.mark.parametrize(
    "line",
    [
        "# extra cards",
        "# token makers",
        "# sideboard is still to do",
        "Pink Rush (no sideboard):",
        "Extra Deck:\nSpells:",
    ],
)
def test_what_only_mentions_a_side_board_leaves_nothing_out(line):
    assert read_fully(f"3 Lovemei # sideboard this out vs Wall\n{line}\n2 Spa Day # extra")[:2] == (BOTH, [])


def test_a_board_column_and_a_blank_line_below_a_whole_deck_mark_a_side_board():
    assert read_fully("Board,Name,Qty\nmain,Lovemei,3\nside,Lip Gloss,1\nmain,Spa Day,2") == (BOTH, [], [1, 3])
    assert read_fully("50 Lovemei\n\n15 Spa Day") == ({"lovemei": 50}, [], [3])
    assert read_fully("40 Lovemei\n\n2 Spa Day") == ({"lovemei": 40, "spa-day": 2}, [], [3])


@pytest.mark.parametrize("line", ["2. Spa Day", "2 Spa Day x3", "3 Spa Day 2", "Spa Day (MEI) 2", "## 2 Spa Day"])
def test_a_line_that_could_mean_two_things_is_refused_with_both(line):
    deck, faults = read(line)
    assert deck == {} and '2 of "Spa Day"' in faults["line 1"][0] and " or " in faults["line 1"][0]


def test_a_line_that_looks_like_a_heading_and_holds_a_card_is_not_passed_over():
    assert read_fully("**Spa Day** (2), for the mirror\n== 2 Spa Days ==\nLovemei combo:") == ({}, [1, 2], [3])


def test_a_list_that_is_numbered_throughout_gives_one_of_each():
    assert read("1. Lovemei\n2. Spa Day\n3. Lovemei\n4. Lip Gloss")[0] == {"lovemei": 2, "spa-day": 1, "lip-gloss": 1}


def test_a_name_that_holds_a_count_or_markup():
    names = {"a": "Agent", "b": "Agent 47", "c": "*Star* (MEI)", "d": "Sideboard", "e": "Mole (side)"}
    cards = [{"id": id, "name": name, "kind": "mei"} for id, name in names.items()]
    card_set = describe(checked_set({"name": "Odd", "cards": cards})).card_set
    deck, faults = read("Agent 47\n1 Agent 47\n- 2 *Star* (MEI)\nSideboard\n3 Mole (side)", card_set)
    assert deck == {"b": 1, "c": 2, "d": 1, "e": 3} and '1 of "Agent 47" or 47 of "Agent"' in faults["line 1"][0]


@pytest.mark.parametrize("seed", range(4))
def test_every_line_is_used_or_named_or_a_plain_comment(seed):
    """Each line of a list names another card, amid random markup, so the deck shows which were used."""
    chance, cards = random.Random(seed), list(starter().card_set.cards.values())
    pieces = [
        *'*_-+>#|[]():,;.=~!"x×\t12',
        "  ",
        "//",
        "(MEI)",
        "SB:",
        "Deck",
        "side",
        "<b>",
        "Qty",
        "Name",
        "\\",
        "**",
    ]
    noise = lambda: "".join(
        chance.choice(["", " "]) + each for each in chance.choices(pieces, k=chance.choice([0, 0, 1, 3]))
    )
    for _ in range(150):
        chosen = chance.sample(cards, 8)
        lines = [noise() + chance.choice(LAYOUTS).format(i=1, n=2, name=card.name) + noise() for card in chosen]
        lines[0] = chance.choice([lines[0], *(header.split("\n")[0] for header, _ in TABLES)])
        deck, faults, notices = read_fully("\n".join(lines))
        assert deck.keys() <= {card.id for card in chosen}
        for number, (card, line) in enumerate(zip(chosen, lines, strict=True), 1):
            is_comment = line.strip().startswith(("#", "//", ";")) or card.name not in line
            assert card.id in deck or number in faults + notices or is_comment, line
