"""Reads a deck list one line at a time, and knows which part of the list it is in."""

import re
from typing import NamedTuple

from domain.mei.decks import LARGEST_DECK
from domain.phrases import Phrase, Text, one_of, sentences
from service.common.text import plain
from service.games.mei import headings
from service.games.mei.deck_comments import COMMENT
from service.games.mei.deck_lines import CardNames, Reading, has_a_count
from service.games.mei.deck_markup import bare, without_bullets, without_comment, without_tags
from service.games.mei.deck_tables import Columns, columns_of
from service.games.mei.deck_xml import XmlCard
from service.games.mei.findings import Faults, Notices, quoted

LONGEST_LINE = 500
MOST_SUGGESTIONS = 10  # each one compares a line with every name in the set

_LABEL = re.compile(r"([^:]{1,40}):\s*(\S.*)")
_TAG = re.compile(r"[(\[{<*|]([^()\[\]<>*|]+)(?:[)\]}>*]|(?=\|)|$)")
_METADATA = re.compile(r"(?:[A-Z][A-Za-z ]{1,30}=(?! ?\d{1,2}$)|LAYOUT (?:MAIN|SIDEBOARD):).*")  # of Forge and XMage
_NUMERIC_ID = re.compile(r"(?:\d{1,2} ?x? |\d{1,2}x)?(\d+)(?: x ?\d{1,2})?")
_DECK_CODE = re.compile(r"(?:AAE|[A-Za-z0-9+/]{30})[A-Za-z0-9+/]+={0,2}|ydke://\S+")
_EMPHASISED = re.compile(r"[*_`]([^*_`]+)[*_`]")
_STRUCK_OUT = re.compile(r"~~[^~\s].*~~|<(s|del|strike)>|\[s\]", re.I)
_STRUCK_OUT_MARKS = re.compile(r"~~|</?(s|del|strike)>|\[/?s\]", re.I)
_DECORATED = re.compile(r"[=*~_`!\[<]|--|.*:\W*$|(?i:(deck ?)?name\b|(deck|author|format|created by|title):)")
ON_THE_SIDE = Phrase("on_the_side")
_KEPT_APART = Phrase("kept_apart")


class Entry(NamedTuple):
    line: int  # the line's number, or in XML the card's place in the file
    card: str
    copies: int


class Reader:
    def __init__(self, names: CardNames, *, numbered: bool = False, unit: str = "line") -> None:
        self.names = names
        self.unit = unit
        self.numbered = numbered
        self.entries: list[Entry] = []
        self.faults = Faults()
        self.notices = Notices()
        self.columns: Columns | None = None
        self.why_left_out: Phrase | None = None  # in a part of the list that is not the deck
        self.any_heading_ends_it = False
        self.cards_due_at = 0  # the line below a heading such as `2 Tokens`
        self.after_a_blank = False
        self.commented_cards = False
        self.number = 0

    def read(self, number: int, line: str) -> None:
        self.number, comment = number, COMMENT.fullmatch(line.strip())
        if _METADATA.fullmatch(line) and not self._readings(line[:LONGEST_LINE]):
            self._notice(Phrase("describes_the_deck", line=quoted(line)))
        elif len(line) > LONGEST_LINE:
            if not comment:
                self._fault(Phrase("line_too_long", most=LONGEST_LINE))
        elif line.strip():
            steps = (self._header, self._table_row, self._card, self._comment, self._labelled, self._heading)
            if not any(step(line) for step in steps):
                self._unknown(line)
        self.after_a_blank = not line.strip()

    def read_xml_card(self, number: int, card: XmlCard) -> None:
        self.number, name = number, card.name[:LONGEST_LINE]
        if any(map(headings.mentions_a_side_board, card.zones)):
            self._notice(sentences(f"{quoted(name)}:", ON_THE_SIDE))
        elif any(map(headings.names_cards_kept_apart, card.zones)):
            self._notice(sentences(f"{quoted(name)}:", _KEPT_APART))
        elif not re.fullmatch("[0-9]{1,9}", card.copies):
            self._fault(Phrase("count_of_a_card_not_whole", count=quoted(card.copies), card=quoted(name)))
        elif plain(name) in self.names.ids:
            self._take([Reading(plain(name), int(card.copies))], name)
        else:
            self._fault(self.names.no_card_called(name, suggest=len(self.faults) < MOST_SUGGESTIONS))

    def _header(self, line: str) -> bool:
        if not (columns := columns_of(line)) or self._readings(line):
            return False
        if not self.columns and not self.entries:
            for place in [*self.faults]:
                del self.faults[place]
                self.notices.note(place, Phrase("above_the_list"))
        self.columns = columns
        if columns.unused:
            self._notice(Phrase("columns_without_cards", columns=quoted(", ".join(columns.unused))))
        if columns.titles[columns.copies] == "#":
            self._notice(Phrase("number_column_is_copies"))
        return True

    def _table_row(self, line: str) -> bool:
        row = self.columns and self.columns.row(line)
        if not row or not re.search(r"[^\W_]", row.name) or headings.only_heading_words(line):
            return False
        count = re.fullmatch(r"[x×]? ?(\d{1,9})(?:[.,]0+)? ?[x×]?", plain(bare(row.copies)))
        readings = self.names.readings(f"{count[1] if count else 1} {row.name}")
        if not readings and (COMMENT.match(line.strip()) or self._readings(line)):
            return False
        if row.on_the_side or self.why_left_out:
            self._notice(Phrase("not_in_the_main_deck"))
        elif not readings:
            self._unknown(f"1 {row.name}")
        elif count:
            self._take(readings, row.name)
        elif row.copies:
            self._fault(Phrase("count_not_whole", count=quoted(row.copies)))
        else:
            self._notice(Phrase("no_count"))
        return True

    def _card(self, line: str) -> bool:
        if readings := self._readings(line):
            self._take(readings, line)
        return bool(readings)

    def _comment(self, line: str) -> bool:
        if not (comment := COMMENT.fullmatch(line.strip())):
            return False
        mark, text = comment.groups()
        if readings := self._readings(text.rstrip("#")):
            card, self.commented_cards = self.names.describe(readings[0]), True
            if mark.startswith("##") and not self.why_left_out:
                self._fault(Phrase("heading_or_card", card=card))
            else:
                self._notice(Phrase("card_in_a_comment", card=card))
        elif headings.names_a_side_board(text) or (mark.startswith("##") and headings.mentions_a_side_board(text)):
            self._start_side_board()
        elif headings.names_cards_kept_apart(text):
            self._start_cards_kept_apart(text)
        elif headings.names_the_main_deck(text):
            self.why_left_out = None
        elif re.search(r"[^\W\d_]", text) and (self.after_a_blank or headings.only_heading_words(text)):
            self._pass_a_heading(text)
        return True

    def _labelled(self, line: str) -> bool:
        """Reads a line that starts with a label, and returns whether it had one.

        `SB: 2 Spa Day` applies to its own line, and `Sideboard: 2 Spa Day` to the lines below it too.
        """
        match = _LABEL.fullmatch(without_bullets(line))
        if not match or not re.search(r"[^\W\d_]", match[1]) or not headings.only_heading_words(match[1]):
            return False
        label, rest = match.groups()
        readings = self._readings(rest)
        if headings.names_a_side_board(label):
            if plain(label) != "sb":
                self.why_left_out, self.any_heading_ends_it = ON_THE_SIDE, False
            self._notice(ON_THE_SIDE)
        elif headings.names_cards_kept_apart(label) and not rest.isdecimal():
            self._notice(_KEPT_APART)
        elif readings and readings[0].copies is not None:
            if headings.names_the_main_deck(label):
                self.why_left_out = None
            self._take(readings, rest)
        elif has_a_count(rest) and not headings.only_heading_words(rest):
            self._unknown(rest)
        else:
            return False
        return True

    def _heading(self, line: str) -> bool:
        text = without_comment(without_tags(line))
        if (number := _NUMERIC_ID.fullmatch(plain(bare(line)))) and (self.names.numbers or len(number[1]) > 2):
            return False
        if _DECK_CODE.fullmatch(line.strip()):
            self._notice(Phrase("deck_code"))
            return True
        looks_like_one = _DECORATED.match(without_bullets(line)) or headings.mentions_a_side_board(text)
        holds_a_card = has_a_count(line) or any(plain(each) in self.names.ids for each in _EMPHASISED.findall(line))
        known_words = headings.only_heading_words(text) or (headings.names_tokens(text) and not holds_a_card)
        if not (known_words or (looks_like_one and not holds_a_card)):
            return False
        if headings.mentions_a_side_board(text):
            self._start_side_board()
        elif headings.names_cards_kept_apart(text):
            self._start_cards_kept_apart(text)
        else:
            self._pass_a_heading(text)
            self._notice(Phrase("read_as_a_heading", line=quoted(line.strip())))
        return True

    def _unknown(self, line: str) -> None:
        if why := self._why_left_out(plain(without_tags(line))):
            self._notice(why)
        else:
            self._fault(self.names.unknown(line, suggest=len(self.faults) < MOST_SUGGESTIONS))

    def _take(self, readings: list[Reading], line: str) -> None:
        name, copies = readings[0]
        if why := self._why_left_out(plain(without_tags(line)).replace(name, " ")):
            self._notice(why)
        elif _STRUCK_OUT.search(line.casefold().replace(name, "_")):
            self._notice(Phrase("struck_out"))
        elif len(readings) > 1:
            either = one_of(map(self.names.describe, readings))
            self._fault(Phrase("line_ambiguous", readings=either))
        elif len(ids := self.names.meant(name, line)) > 1:
            self._fault(self.names.several(ids))
        elif copies is not None and copies < 0:
            self._fault(Phrase("count_negative", copies=copies, positive=-copies))
        elif copies is not None and copies > LARGEST_DECK:
            self._fault(Phrase("count_too_large", most=LARGEST_DECK, copies=copies))
        else:
            self.entries.append(Entry(self.number, ids[0], 1 if copies is None else copies))
            if ids[0] not in (named := self.names.ids[name]):
                card = quoted(self.names.cards[ids[0]].name)
                self._notice(Phrase("id_of_another_card", id=name, card=card, other=named[0]))

    def _why_left_out(self, around: str) -> Phrase | None:
        """Why the card is not in the deck, or None if it is.

        `around` is the line without the card's name, since a name may look like a tag.
        """
        tags = [each for tag in _TAG.findall(around) for each in re.split("[,{]", tag)]
        comment = around.removeprefix(without_comment(around))
        labels = re.split("#|//", comment)
        tags += [each for each in labels if re.search("board|side|sb", each) or headings.names_tokens(each)]
        if any(map(headings.names_cards_kept_apart, tags)) or without_comment(around).endswith(" token"):
            return _KEPT_APART
        if "{nodeck}" in around or any(map(headings.names_a_side_board, tags)):
            return ON_THE_SIDE
        return self.why_left_out

    def _readings(self, line: str) -> list[Reading]:
        return self.names.readings(_STRUCK_OUT_MARKS.sub("", line), numbered=self.numbered)

    def _start_side_board(self) -> None:
        self.why_left_out, self.any_heading_ends_it = ON_THE_SIDE, False
        self._notice(Phrase("side_board_starts"))

    def _start_cards_kept_apart(self, heading: str) -> None:
        self.any_heading_ends_it |= not self.why_left_out
        self.why_left_out = _KEPT_APART
        self.cards_due_at = self.number + 1 if re.search("[1-9]", heading) else 0
        self._notice(Phrase("tokens_start"))

    def _pass_a_heading(self, text: str) -> None:
        # Cockatrice divides its tokens by type, under headings of their own.
        if self.number == self.cards_due_at:
            self.any_heading_ends_it = False
        if self.any_heading_ends_it or headings.names_the_main_deck(text):
            self.why_left_out = None

    def _notice(self, reason: Text) -> None:
        self.notices.note(f"{self.unit} {self.number}", reason)

    def _fault(self, message: Phrase) -> None:
        self.faults.note(f"{self.unit} {self.number}", message)
