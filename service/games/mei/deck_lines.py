"""Finds the card and the count that one line of a deck list gives."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from domain.mei.cards import CardSet
from domain.phrases import Phrase, one_of
from service.common.text import plain
from service.games.mei.deck_markup import bare, forms, without_comment, without_tags
from service.games.mei.findings import quoted

_BETWEEN = r"(?:\s*[,;:]\s*|\s+[-–—]\s+|\s+)"
_COUNT = r'"?(?P<count>-?\d+)"?'
_COUNT_FIRST = (
    re.compile(rf"[(\[]?[x×]?{_COUNT}[x×]?[)\]]?(?:\s*[x×*]\s+|\s+copies(?: of)?\s+|{_BETWEEN})(?P<name>.+)", re.I),
    re.compile(r"(?P<count>\d+)\s?[x×](?P<name>.+)", re.I),
)
_COUNT_LAST = re.compile(
    rf"(?P<name>.*?\S)(?:{_BETWEEN}|(?=[×(]))[(\[]?(?:[x×*]\s?)?{_COUNT}(?:[x×]| cop\w+)?[)\]]?", re.I
)
_NUMBERED = re.compile(r"(?P<number>\d{1,4})[.)]\s*(?P<rest>\D.*|\d+\D.*)")
SHORTEST_NUMBERED_LIST = 4


class Reading(NamedTuple):
    name: str
    copies: int | None  # None if the line gives no count


class CardNames:
    def __init__(self, card_set: CardSet) -> None:
        self.cards = card_set.cards
        self.ids: dict[str, list[str]] = {}
        for card in self.cards.values():
            self.ids.setdefault(plain(card.name), []).append(card.id)
        for id in self.cards:
            self.ids.setdefault(id, [id])
        # A sheet's id 501 is stored as card-501, and other programs' lists give the number alone.
        self.numbers: dict[str, list[str]] = {}
        for id in self.cards:
            if number := re.fullmatch(r"card-(0*(\d+))", id):
                for spelling in {*number.groups(), number[2].zfill(8)}:  # some .ydk files pad ids to eight digits
                    self.numbers.setdefault(spelling, []).append(id)
        self.ids = self.numbers | self.ids

    def meant(self, name: str, line: str) -> list[str]:
        """The ids of the cards that `name` could mean, as `line` spells it.

        One card's name may be another card's id. An exact spelling of the id means the id, so that every card can be
        named.
        """
        named = self.ids[name]
        by_id = [name] if name in self.cards else self.numbers.get(name, [])
        if not by_id or named == by_id:
            return named
        if name in self.cards and _has_exact_word(line, name):
            return by_id
        exactly_named = name in self.cards and any(_has_exact_word(line, self.cards[id].name) for id in named)
        return named if exactly_named else [*dict.fromkeys([*named, *by_id])]

    def readings(self, line: str, *, numbered: bool = False) -> list[Reading]:
        """The readings of the line that name a card, with as little markup removed as possible.

        `numbered` says that a leading number is the item's place in the list, and not a count.
        """
        for form in forms(line):
            text = plain(form)
            for candidates in (_readings(text, numbered), _with_two_counts(text)):
                if known := {(each.name, each.copies or 1): each for each in candidates if each.name in self.ids}:
                    return list(known.values())
        return []

    def is_nearly_a_name(self, text: str) -> bool:
        name = plain(text)[:80]
        return any(name in each for each in self.ids) or bool(get_close_matches(name, self.ids, n=1, cutoff=0.7))

    def describe(self, reading: Reading) -> Phrase:
        card = quoted(self.cards[self.ids[reading.name][0]].name)
        return Phrase("copies_of_a_card", copies=1 if reading.copies is None else reading.copies, card=card)

    def unknown(self, line: str, *, suggest: bool) -> Phrase:
        name = [*_readings(bare(line), numbered=True)][:2][-1].name
        return self.no_card_called(name, suggest=suggest)

    def several(self, ids: list[str]) -> Phrase:
        if len({plain(self.cards[id].name) for id in ids}) == 1:
            return Phrase("name_of_several_cards", ids=", ".join(ids[:10]))
        either = one_of(f"{quoted(self.cards[id].name)} (id {id})" for id in ids[:10])
        return Phrase("name_or_id", cards=either)

    def no_card_called(self, name: str, *, suggest: bool) -> Phrase:
        if name.isdecimal():
            return Phrase("no_card_with_the_id", id=quoted(name))
        near = get_close_matches(plain(name)[:80], self.ids, n=1, cutoff=0.5) if suggest else []
        if near:
            return Phrase("card_misspelt", name=quoted(name), meant=self.cards[self.ids[near[0]][0]].name)
        return Phrase("no_card_with_the_name", name=quoted(name))


def has_a_count(line: str) -> bool:
    """Whether the line has a count that no heading would have. `Spells (12)` has none."""
    text = plain(bare(line))
    return bool(_COUNT_FIRST[0].fullmatch(text) or re.search(r"\s[x×] ?\d+$|\d ?[x×]$", text))


def _has_exact_word(line: str, text: str) -> bool:
    """Whether the line holds `text` as a whole word, in the same letter case. The x of a count may touch it."""
    word = rf"(?<![^\W\dx_]){re.escape(text)}(?![^\W\dx_])"
    return bool(re.search(word, without_comment(without_tags(line))))


def is_numbered(lines: list[str]) -> bool:
    """Whether `2. Spa Day` is the second item, and not two copies. Each part of a list may start again from 1."""
    numbers = [int(match["number"]) for line in lines if (match := _NUMBERED.fullmatch(bare(line)))]
    in_order = all(number in (1, before + 1) for before, number in zip([0, *numbers], numbers, strict=False))
    return in_order and max(numbers, default=0) >= SHORTEST_NUMBERED_LIST


def _readings(text: str, numbered: bool) -> Iterator[Reading]:
    """The whole line comes first, since a name may start or end with a number."""
    yield Reading(text, None)
    if item := _NUMBERED.fullmatch(text):
        yield from _counted(item["rest"])
        yield Reading(item["rest"], None)
        if not numbered:
            yield Reading(item["rest"], int(item["number"]))
    else:
        yield from _counted(text)


def _counted(text: str) -> Iterator[Reading]:
    for pattern in (*_COUNT_FIRST, _COUNT_LAST):
        if match := pattern.fullmatch(text):
            name, copies = match["name"].strip(), int(match["count"])
            yield Reading(name, copies)
            if name[:1] == name[-1:] == '"':
                yield Reading(name[1:-1], copies)


def _with_two_counts(text: str) -> Iterator[Reading]:
    if (first := _COUNT_FIRST[0].fullmatch(text)) and (last := _COUNT_LAST.fullmatch(first["name"])):
        yield from (Reading(last["name"], int(each["count"])) for each in (first, last))
