"""Deck lists as people type and paste them. Each line is used, or gets a notice or a fault, or is a plain comment."""

import re
from collections import Counter
from itertools import count, pairwise, takewhile
from typing import NamedTuple

from domain.mei.cards import CardSet
from domain.mei.decks import LARGEST_DECK, SMALLEST_DECK, deck_faults
from domain.phrases import Phrase
from service.common.text import INVISIBLE
from service.common.xml_elements import NotXml
from service.games.mei.deck_comments import with_usual_comments
from service.games.mei.deck_lines import CardNames, is_numbered
from service.games.mei.deck_markup import bare
from service.games.mei.deck_reader import LONGEST_LINE, ON_THE_SIDE, Entry, Reader
from service.games.mei.deck_xml import is_xml, xml_cards
from service.games.mei.findings import Faults, Notices, quoted

MOST_LINES = 2000

_COUNTED_HEADING = re.compile(r"\D+?\s*(?:[:(]|\s-)\s*(\d{1,2})\)?")
_COMMENTED_CARD = re.compile(r"\s*(?:#|//+)(\s*)(\d{1,2}[x×]? .*|.* [x×]\d{1,2})")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_PASTE = Phrase("paste_a_list")


class DeckList(NamedTuple):
    cards: dict[str, int]  # the cards that could be read
    faults: Faults  # everything that keeps the list from being a legal deck
    notices: Notices


def read_deck_list(text: str, card_set: CardSet) -> DeckList:
    if len(lines := text.rstrip().splitlines()) > MOST_LINES:
        return _refused(Phrase("too_many_lines", most=MOST_LINES, count=len(lines)))
    if _JSON.match(text):
        return _refused(Phrase("list_is_json", advice=_PASTE))
    names = CardNames(card_set)
    if is_xml(text):
        return _read_xml(text, names, card_set)
    lines = with_usual_comments([re.sub(r"[^\S\t]{3,}", "  ", line.translate(INVISIBLE)).rstrip() for line in lines])
    reader = _read_lines(lines, names)
    if reader.commented_cards and not reader.entries:
        # Hearthstone's lists have their cards in comments, above a code that means nothing here.
        uncommented = _uncommented(lines)
        if (second := _read_lines(uncommented, names)).entries:
            lines, reader = uncommented, second
            reader.notices.insert(0, ("body", Phrase("comments_are_read")))
        else:
            reader.faults.note("body", Phrase("only_comments"))
    return _judged(_main_deck(reader.entries, lines, reader.notices), reader, card_set)


def _uncommented(lines: list[str]) -> list[str]:
    """Turns Hearthstone's commented cards into plain lines.

    Hearthstone indents the cards of a sideboard, below the card that they go with.
    """
    cards = [*map(_COMMENTED_CARD.fullmatch, lines)]
    margin = next((len(card[1]) for card in cards if card), 0)
    return [
        "SB: " * (len(card[1]) > max(margin, 1)) + card[2] if card else line
        for line, card in zip(lines, cards, strict=True)
    ]


def _read_lines(lines: list[str], names: CardNames) -> Reader:
    reader = Reader(names, numbered=is_numbered([line[:LONGEST_LINE] for line in lines]))
    for number, line in enumerate(lines, 1):
        reader.read(number, line)
    _find_headings(reader, lines)
    return reader


def _read_xml(text: str, names: CardNames, card_set: CardSet) -> DeckList:
    try:
        cards = xml_cards(text)
    except NotXml as error:
        return _refused(Phrase("list_is_bad_xml", why=error.why, advice=_PASTE))
    if not cards:
        return _refused(Phrase("xml_without_cards", advice=_PASTE))
    reader = Reader(names, unit="card")
    reader.notices.note("body", Phrase("list_is_xml"))
    for number, card in enumerate(cards, 1):
        reader.read_xml_card(number, card)
    return _judged(reader.entries, reader, card_set)


def _refused(why: Phrase) -> DeckList:
    return DeckList({}, Faults(body=[why]), Notices())


def _judged(entries: list[Entry], reader: Reader, card_set: CardSet) -> DeckList:
    deck: Counter[str] = Counter()
    for entry in entries:
        deck[entry.card] += entry.copies
    cards, faults, unread = dict(+deck), reader.faults, bool(reader.faults)
    faults.update(deck_faults(cards, card_set, "cards"))
    if unread and "cards" in faults:
        faults["cards"] = [Phrase("fault_without_unread_lines", fault=fault) for fault in faults["cards"]]
    return DeckList(cards, faults, reader.notices)


def _find_headings(reader: Reader, lines: list[str]) -> None:
    """`Removal: 5` is a heading, and no unknown card, if the lines below it start with counts that add up to 5.

    So is `Removal` at the top of a paragraph, if it is like no card's name and every card of the list has a count.
    """
    copies = {entry.line: entry.copies for entry in reader.entries if bare(lines[entry.line - 1])[:1].isdecimal()}
    for place in [*reader.faults]:
        line = lines[(number := int(place.removeprefix("line "))) - 1]
        if number + 1 not in copies or len(line) > LONGEST_LINE or reader.names.readings(line):
            continue
        if heading := _COUNTED_HEADING.fullmatch(bare(line)):
            is_a_heading = int(heading[1]) == sum(
                map(copies.__getitem__, takewhile(copies.__contains__, count(number + 1)))
            )
        else:
            is_on_top = (number == 1 or not lines[number - 2]) and len(copies) == len(reader.entries)
            is_a_heading = is_on_top and not re.search(r"\d", line) and not reader.names.is_nearly_a_name(bare(line))
        if is_a_heading:
            del reader.faults[place]
            reader.notices.note(place, Phrase("read_as_a_heading", line=quoted(line.strip())))
    reader.notices.sort(key=lambda notice: int(notice[0].removeprefix("line ")))


def _main_deck(entries: list[Entry], lines: list[str], notices: Notices) -> list[Entry]:
    """The entries without an unlabelled sideboard.

    Some exporters mark a sideboard only by one blank line, below a whole deck.
    """
    gaps = [below.line for above, below in pairwise(entries) if below.line > above.line + 1]
    if len(gaps) != 1 or lines[gaps[0] - 2]:
        return entries
    above = [entry for entry in entries if entry.line < gaps[0]]
    if sum(entry.copies for entry in above) < SMALLEST_DECK:
        return entries
    if sum(entry.copies for entry in entries) <= LARGEST_DECK:
        notices.note(f"line {gaps[0]}", Phrase("cards_after_a_gap"))
        return entries
    for entry in entries[len(above) :]:
        notices.note(f"line {entry.line}", Phrase("below_a_whole_deck", outcome=ON_THE_SIDE))
    return above
