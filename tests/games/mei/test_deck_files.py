"""Deck lists as other games' programs export them."""

import pytest

from service.games.mei.library import describe, starter
from tests.support.english import read_csv, read_deck_list

BOTH = {"lovemei": 3, "spa-day": 2}


def read(text, sheet=None):
    """The cards, the text of the faults other than the deck's size, and the places with a notice."""
    card_set = describe(read_csv(f"id,name,kind,atk,def\n{sheet}").card_set) if sheet else starter()
    cards, faults, notices = read_deck_list(text, card_set.card_set)
    return cards, [" ".join(faults[place]) for place in faults if place != "cards"], [place for place, _ in notices]


EXPORTS = {
    "Forge": "[metadata]\nName=Rush 2\nDeck Type=constructed\n[Main]\n3 Lovemei+|MEI|2\n2 Spa Day|10E|[14]\n"
    "[Sideboard]\n1 Paper Cut|MEI\n[Planes]\n1 Lip Gloss|MEI",
    "Forge, with no counts": "Lovemei|MEI\n2 Lovemei | MEI\n2x Spa Day|mei|1",
    "XMage": "NAME:Rush\n3 [MEI:1] Lovemei\n2 [M21:14*] Spa Day\nSB: 1 [MEI:9] Paper Cut\n"
    f"LAYOUT MAIN:(1,1)(NONE,false,50)|({'[MEI:1],' * 80})\nLAYOUT SIDEBOARD:(1,1)(NONE,false,50)|([MEI:9])",
    "Arena": "About\nName Rush\n\nCompanion\n1 Paper Cut (MEI) 3\n\nDeck\n3 Lovemei (MEI) 1\n2 Spa Day (MEI) 9",
    "Moxfield": "3 Lovemei (PLST) MEI-14 *F* #!Ramp\n2 Spa Day (MEI) 9 #Draw\n1 Paper Cut (MEI) 3 #!Token",
    "Archidekt": "3x Lovemei (mei) 1 [Commander{top}]\n2x Spa Day (mei) 9 [Draw]\n"
    "1x Paper Cut (mei) 3 [Tokens & Extras]",
    "Cockatrice": "// 5 Maindeck\n// 3 Creature\n3 Lovemei\n\n// 2 Instant\n2 Spa Day\n\n// 1 Tokens\n1 Paper Cut",
    "Cockatrice, with tokens by type": "3 Lovemei\n2 Spa Day\n\n// 2 Tokens\n// 1 Creature\n1 Paper Cut\n\n"
    "// 1 Artifact\n1 Lip Gloss",
    "Arena in French": "Deck\n3 Lovemei (MEI) 1\n2 Spa Day (MEI) 9\n\nRéserve\n1 Paper Cut (MEI) 3",
    "reprints": "3 [PLST:M21-9] Lovemei\n1 Spa Day (PLST) 2XM-9 *E*\n1 [] Spa Day",
    "Archidekt, by category": "Ramp\n3x Lovemei (mei) 1 [2 drops]\n\nRemoval\n2x Spa Day (mei) 9 [+1/+1 Counters]",
    "Scryfall": "// Nonlands\n3 Lovemei\n2 Spa Day\n\n// Outside the Game\n1 Paper Cut",
    "MTGO's CSV": "Card Name,Quantity,Premium,Sideboarded\nLovemei,3,Yes,No\nSpa Day,2,No,No\nPaper Cut,1,No,Yes",
    "Hearthstone, with a sideboard": "# 3x (1) Lovemei\n#   1x (2) Paper Cut\n# 2x (4) Spa Day",
    "Pokémon": "Pokémon: 1\n3 Lovemei PR-SV 18 PH\n\nTrainer: 1\n2 Spa Day CRZ GG70\n\nTotal Cards: 5",
    "counted headings": "Early game: 3\n3 Lovemei\nRemoval (2)\n1 Spa Day\n1 Spa Day",
    "Hearthstone": "### Rush\n# Class: Mage\n#\n# 3x (1) Lovemei\n# 2x (10) Spa Day\n#\n"
    "AAECAf0EAA==\n# To use it, copy it",
    "all in comments": "// Deck\n// Lovemei x3\n// 2 Spa Day\n// Sideboard\n// 1 Paper Cut",
    "a table": "Qty,Name,Type\n3,Lovemei,Mei\n2,Spa Day,Spell\n1,Paper Cut,Token",
    "Cockatrice's XML": '<?xml version="1.0"?>\n<cockatrice_deck><deckname>Sideboard</deckname>'
    '<bannerCard>Lovemei</bannerCard><zone name="main"><card number="3" name="Lovemei"/>'
    '<card name=\'Spa&#32;Day\' number="2"/><!-- <card name="Lovemei"/> --></zone>'
    '<zone name="side"><card number="1" name="Paper Cut"/></zone><zone name="tokens"><card name="Elf"/></zone>'
    "</cockatrice_deck>",
    "MTGO's XML": '<Deck xmlns:xsi="x"><NetDeckID>0</NetDeckID><Cards CatID="1" Quantity="3" Sideboard="false" '
    'Name="Lovemei"/><Cards Quantity="2" Name="Spa Day"/><Cards Quantity="1" Sideboard="true" Name="Lovemei"/></Deck>',
    "OCTGN's XML": '<deck game="a">\n<section name="Main"><card qty="3" id="b">Lovemei</card>'
    '<card qty="2">Spa Day</card></section>'
    '<section name="Sideboard"><card qty="1">Paper Cut</card></section><notes/></deck>',
    "LackeyCCG's XML": '<deck><superzone name="Deck">'
    + "".join(f'<card><name id="a">{name}</name><set>MEI</set></card>' for name in ["Lovemei"] * 3 + ["Spa Day"] * 2)
    + "</superzone></deck>",
    "XML with a prefix": '<d:deck xmlns:d="x"><d:cards><d:card name="Lovemei" count="3"/><d:card name="Spa Day" '
    'count="2"/></d:cards><d:sideboard><d:card name="Paper Cut"/></d:sideboard></d:deck>',
    "HTML": "<ul>\n<li>3 Lovemei</li>\n<li>2 Spa Day</li>\n</ul>",
    "a forum's tag": "<deck>\n3 Lovemei\n2 Spa Day\n</deck>",
}


@pytest.mark.parametrize("program", EXPORTS)
def test_an_export_gives_its_main_deck_and_a_misspelt_card_in_it_is_refused(program):
    assert read(EXPORTS[program])[:2] == (BOTH, [])
    cards, faults, _ = read(EXPORTS[program].replace("Day", "Dya"))
    assert cards == {"lovemei": 3} and any("Did you mean Spa Day?" in each for each in faults)


@pytest.mark.parametrize(
    "heading",
    [
        *("// Tokens", "//Tokens (1)", "#tokens", "## Token cards", "/* Tokens */", "<!-- tokens -->", "; Tokens"),
        *("% Tokens", "-- Tokens", "Tokens & Emblems:", "Tokens needed", "[Tokens]", "// Extra Deck", "Tokens: 1"),
        "// Tokens this deck makes",
    ],
)
@pytest.mark.parametrize("end", ["// Spells", "\n// Removal", "Deck"])
def test_tokens_are_left_out_up_to_the_next_heading(heading, end):
    cards, faults, notices = read(f"3 Lovemei\n{heading}\n1 Paper Cut\n1 Goblin\n{end}\n2 Spa Day")
    assert (cards, faults) == (BOTH, []) and {"line 2", "line 3", "line 4"} <= {*notices}


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"1 Paper Cut {tag}"
            for tag in ("[token]", "(Token)", "{token}", "<token>", "*TOKEN*", "// token", "#token")
        ),
        *("1 [MEI:9] Paper Cut [token]", "Token: 1 Paper Cut", "1 Goblin (token)", "1 Paper Cut|Token"),
        *("1 Goblin Token", "1 Paper Cut - token"),
        *("; 1 Paper Cut", "% 1 Paper Cut", "/* 1 Paper Cut */", "<!-- 1 Paper Cut -->", "# 1x (2) Paper Cut"),
    ],
)
def test_a_token_or_a_card_in_a_comment_is_left_out_with_a_notice(line):
    assert read(f"3 Lovemei\n{line}\n2 Spa Day /* good */") == (BOTH, [], ["line 2"])


def test_a_comment_may_span_lines():
    assert read("3 Lovemei\n/*\n * 1 Paper Cut\n*/\n2 Spa Day") == (BOTH, [], ["line 3"])


def test_a_misspelt_card_with_its_count_last_is_no_heading():
    assert "Did you mean" in read("Spa Dya: 3\nLovemei: 3")[1][0]


@pytest.mark.parametrize("text", ["Spa Dya\n3 Lovemei", "Spa\n3 Lovemei", "Goblin\n3 Lovemei\nSpa Day"])
def test_what_may_be_a_card_with_no_count_is_no_heading(text):
    assert "No card is called" in read(text)[1][0]


@pytest.mark.parametrize("top", ["sep=,", "Rush export,\nPrinted on 3 May 2026,\n,", "Stock,Item"])
def test_what_stands_above_a_header_is_left_out_with_a_notice(top):
    cards, faults, notices = read(f"{top}\nQty,Card\n3,Lovemei")
    assert (cards, faults) == ({"lovemei": 3}, []) and "line 1" in notices


def test_cards_with_no_counts_that_are_all_in_comments_get_one_error():
    cards, (fault,), _ = read("# Lovemei\n// Spa Day")
    assert not cards and "Every card of this list is in a comment" in fault


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('<?xml version="1.0"?><list><item>Lovemei</item></list>', "XML, with no card"),
        ('<?xml version="1.0"?><deck><card name="Lovemei">', "XML, and it cannot be read"),
        ('<!DOCTYPE d [<!ENTITY a "Lovemei">]><deck><card name="&a;"/></deck>', "declares entities"),
        ("<deck>" * 2000 + "</deck>" * 2000, "nested more than"),
        ('{\n"cards": {"lovemei": 3}\n}', "JSON"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_list_gets_one_error_that_says_what_to_paste(text, why):
    cards, (fault,), notices = read(text)
    assert (cards, notices) == ({}, []) and why in fault and "Paste a list" in fault


@pytest.mark.parametrize(
    "text",
    [
        "#created by me\n#main\n501\n501\n502\n#extra\n501\n!side\n502",
        "2 501\n00502",
        "501 x2\n1x 502",
        "501 --Pup\n00000501\n502--Cat",
    ],
)
def test_a_numeric_id_gives_the_card_that_had_it_in_the_sheet(text):
    assert read(text, "501,Pup,mei,1,1\n00502,Cat,mei,1,1")[:2] == ({"card-501": 2, "card-00502": 1}, [])


@pytest.mark.parametrize("line", ["999", "7", "2 999"])
def test_an_unknown_numeric_id_is_refused(line):
    assert "No card has the id" in read(f"#main\n501\n{line}", "501,Pup,mei,1,1")[1][0]


def test_a_name_that_is_another_cards_id():
    sheet = "cat,Lion,mei,1,1\npup,Cat,mei,1,1\ntwin,Twin,mei,1,1\ntwin-2,Twin,mei,1,1"
    for line in ("20 Cat", "20xCat", "- **Cat** x20 # my cat", "Qty,Name\n20,Cat", "20 pup"):
        assert read(line, sheet)[:2] == ({"pup": 20}, [])
    assert read("20 cat\n2 twin", sheet) == ({"cat": 20, "twin": 2}, [], ["line 1"])
    cards, (either, twins), _ = read("20 CAT\n2 Twin", sheet)
    assert not cards and '"Cat" (id pup) or "Lion" (id cat)' in either and "twin, twin-2" in twins
