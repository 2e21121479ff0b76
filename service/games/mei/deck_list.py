"""Deck lists as people type and paste them. Each line is used, or gets a notice or a fault, or is a plain comment."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from domain.mei.cards import CardSet
from domain.mei.decks import LARGEST_DECK, SMALLEST_DECK, deck_faults
from service.common.text import INVISIBLE, plain
from service.games.mei import headings
from service.games.mei.deck_lines import CardNames, Reading, has_a_count, is_numbered
from service.games.mei.deck_markup import bare, without_bullets, without_comment, without_tags
from service.games.mei.deck_tables import Columns, columns_of
from service.games.mei.findings import Faults, Notices, quoted

MOST_LINES = 2000
LONGEST_LINE = 500
MOST_SUGGESTIONS = 10  # each one compares a line with every name in the set

_COMMENT = re.compile(r"(#+|//+)(.*)")
_LABEL = re.compile(r"([^:]{1,40}):\s*(\S.*)")
_TAG = re.compile(r"[(\[]([^()\[\]]+)[)\]]")
_EMPHASISED = re.compile(r"[*_`]([^*_`]+)[*_`]")
_STRUCK_OUT = re.compile(r"~~[^~\s].*~~|<(s|del|strike)>|\[s\]", re.I)
_STRUCK_OUT_MARKS = re.compile(r"~~|</?(s|del|strike)>|\[/?s\]", re.I)
_DECORATED = re.compile(r"[=*~_`!\[<]|--|.*:\W*$|(?i:(deck ?)?name\b|(deck|author|format|created by|title):)")
_ON_THE_SIDE = "It belongs to a sideboard or a maybeboard, so it is left out of the deck."


class DeckList(NamedTuple):
    cards: dict[str, int]  # those that could be read
    faults: Faults  # all that stops them from being a legal deck
    notices: Notices


class _Entry(NamedTuple):
    line: int
    card: str
    copies: int


def read_deck_list(text: str, card_set: CardSet) -> DeckList:
    if len(lines := text.rstrip().splitlines()) > MOST_LINES:
        too_long = f"A list has at most {MOST_LINES} lines, and this one has {len(lines)}."
        return DeckList({}, Faults(body=[too_long]), Notices())
    lines = [re.sub(r"[^\S\t]{3,}", "  ", line.translate(INVISIBLE)).rstrip() for line in lines]
    reader = _Reader(CardNames(card_set), numbered=is_numbered([line[:LONGEST_LINE] for line in lines]))
    for number, line in enumerate(lines, 1):
        reader.read(number, line)

    deck: Counter[str] = Counter()
    for entry in _main_deck(reader.entries, lines, reader.notices):
        deck[entry.card] += entry.copies
    cards, faults, unread = dict(+deck), reader.faults, bool(reader.faults)
    faults.update(deck_faults(cards, card_set, "cards"))
    if unread and "cards" in faults:
        faults["cards"] = [f"{fault} That leaves out the lines named above." for fault in faults["cards"]]
    return DeckList(cards, faults, reader.notices)


class _Reader:
    def __init__(self, names: CardNames, *, numbered: bool) -> None:
        self.names = names
        self.numbered = numbered
        self.entries: list[_Entry] = []
        self.faults = Faults()
        self.notices = Notices()
        self.columns: Columns | None = None
        self.in_side_board = False
        self.any_heading_ends_it = False
        self.number = 0

    def read(self, number: int, line: str) -> None:
        self.number, comment = number, _COMMENT.fullmatch(line.strip())
        if len(line) > LONGEST_LINE:
            if not comment:
                self._fault(f"A line has at most {LONGEST_LINE} characters. Put each card on a line of its own.")
        elif line.strip():
            steps = (self._header, self._table_row, self._card, self._comment, self._labelled, self._heading)
            if not any(step(line) for step in steps):
                self._unknown(line)

    def _header(self, line: str) -> bool:
        if not (columns := columns_of(line)) or self._readings(line):
            return False
        self.columns = columns
        if columns.unused:
            self._notice(f"These columns give no cards, and are left out: {quoted(', '.join(columns.unused))}.")
        if columns.titles[columns.copies] == "#":
            self._notice("The column # is read as the number of copies.")
        return True

    def _table_row(self, line: str) -> bool:
        row = self.columns and self.columns.row(line)
        if not row or not re.search(r"[^\W_]", row.name) or headings.only_heading_words(line):
            return False
        count = re.fullmatch(r"[x×]? ?(\d{1,9})(?:[.,]0+)? ?[x×]?", plain(bare(row.copies)))
        readings = self.names.readings(f"{count[1] if count else 1} {row.name}")
        if not readings and (_COMMENT.match(line.strip()) or self._readings(line)):
            return False
        if row.on_the_side or self.in_side_board:
            self._notice(_ON_THE_SIDE)
        elif not readings:
            self._unknown(f"1 {row.name}")
        elif count:
            self._take(readings, row.name)
        elif row.copies:
            self._fault(f"The count {quoted(row.copies)} is not a whole number.")
        else:
            self._notice("It has no count, so it is left out.")
        return True

    def _card(self, line: str) -> bool:
        if readings := self._readings(line):
            self._take(readings, line)
        return bool(readings)

    def _comment(self, line: str) -> bool:
        if not (comment := _COMMENT.fullmatch(line.strip())):
            return False
        mark, text = comment.groups()
        if readings := self._readings(text.rstrip("#")):
            card = self.names.describe(readings[0])
            if mark.startswith("##") and not self.in_side_board:
                self._fault(f"It could be a heading, or {card}. Start it with a single #, or with none.")
            else:
                self._notice(f"It is a comment, so {card} is left out.")
        elif headings.names_a_side_board(text) or (mark.startswith("##") and headings.mentions_a_side_board(text)):
            self._start_side_board()
        elif line.strip() == "#extra":  # as Yu-Gi-Oh!'s exporters write it
            self._start_side_board(any_heading_ends_it=True)
        elif headings.names_the_main_deck(text):
            self.in_side_board = False
        return True

    def _labelled(self, line: str) -> bool:
        """`SB: 2 Spa Day` is for its line alone, and `Sideboard: 2 Spa Day` for those below it too."""
        match = _LABEL.fullmatch(without_bullets(line))
        if not match or not re.search(r"[^\W\d_]", match[1]) or not headings.only_heading_words(match[1]):
            return False
        label, rest = match.groups()
        readings = self._readings(rest)
        if headings.names_a_side_board(label):
            self.in_side_board |= plain(label) != "sb"
            self._notice(_ON_THE_SIDE)
        elif readings and readings[0].copies is not None:
            self.in_side_board &= not headings.names_the_main_deck(label)
            self._take(readings, rest)
        elif has_a_count(rest) and not headings.only_heading_words(rest):
            self._unknown(rest)
        else:
            return False
        return True

    def _heading(self, line: str) -> bool:
        text = without_comment(without_tags(line))
        looks_like_one = _DECORATED.match(without_bullets(line)) or headings.mentions_a_side_board(text)
        holds_a_card = has_a_count(line) or any(plain(each) in self.names.ids for each in _EMPHASISED.findall(line))
        if not (headings.only_heading_words(text) or (looks_like_one and not holds_a_card)):
            return False
        if headings.mentions_a_side_board(text):
            self._start_side_board()
        elif headings.names_cards_kept_apart(text):
            self._start_side_board(any_heading_ends_it=True)
        else:
            self.in_side_board &= not (self.any_heading_ends_it or headings.names_the_main_deck(text))
            self._notice(f"{quoted(line.strip())} names no card, and is read as a heading.")
        return True

    def _unknown(self, line: str) -> None:
        if self.in_side_board:
            self._notice(_ON_THE_SIDE)
        else:
            self._fault(self.names.unknown(line, suggest=len(self.faults) < MOST_SUGGESTIONS))

    def _take(self, readings: list[Reading], line: str) -> None:
        name, copies = readings[0]
        around = plain(without_tags(line)).replace(name, " ")
        tags = [each for tag in _TAG.findall(around) for each in re.split("[,{]", tag)]
        comment = around.removeprefix(without_comment(around))
        tags += [comment] if re.search("board|side|sb", comment) else []
        if self.in_side_board or "{nodeck}" in around or any(map(headings.names_a_side_board, tags)):
            self._notice(_ON_THE_SIDE)
        elif _STRUCK_OUT.search(line.casefold().replace(name, "_")):
            self._notice("It is struck out, so it is left out.")
        elif len(readings) > 1:
            either = " or ".join(map(self.names.describe, readings))
            self._fault(f"It could mean {either}. Write one count, and then the card's name or id.")
        elif len(ids := self.names.ids[name]) > 1:
            self._fault(f"Several cards have that name. Use one of their ids: {', '.join(ids[:10])}.")
        elif copies is not None and copies < 0:
            self._fault(f"A count cannot be {copies}. If the dash is a bullet, for {-copies}, put a space after it.")
        elif copies is not None and copies > LARGEST_DECK:
            self._fault(f"A deck has at most {LARGEST_DECK} cards, so a count cannot be {copies}.")
        else:
            self.entries.append(_Entry(self.number, ids[0], 1 if copies is None else copies))

    def _readings(self, line: str) -> list[Reading]:
        return self.names.readings(_STRUCK_OUT_MARKS.sub("", line), numbered=self.numbered)

    def _start_side_board(self, *, any_heading_ends_it: bool = False) -> None:
        self.any_heading_ends_it = any_heading_ends_it and (self.any_heading_ends_it or not self.in_side_board)
        self.in_side_board = True
        self._notice("A sideboard or a maybeboard starts here. It is left out, up to a heading such as Deck.")

    def _notice(self, reason: str) -> None:
        self.notices.note(f"line {self.number}", reason)

    def _fault(self, message: str) -> None:
        self.faults.note(f"line {self.number}", message)


def _main_deck(entries: list[_Entry], lines: list[str], notices: Notices) -> list[_Entry]:
    """Some exporters mark a sideboard only by one blank line, below a whole deck."""
    gaps = [below.line for above, below in pairwise(entries) if below.line > above.line + 1]
    if len(gaps) != 1 or lines[gaps[0] - 2]:
        return entries
    above = [entry for entry in entries if entry.line < gaps[0]]
    if sum(entry.copies for entry in above) < SMALLEST_DECK:
        return entries
    if sum(entry.copies for entry in entries) <= LARGEST_DECK:
        notices.note(f"line {gaps[0]}", "The cards from here on are in the deck. If not, write Sideboard above them.")
        return entries
    for entry in entries[len(above) :]:
        notices.note(f"line {entry.line}", f"It is below a whole deck and a blank line. {_ON_THE_SIDE}")
    return above
