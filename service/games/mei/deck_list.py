"""Deck lists as people type and paste them."""

import re
from bisect import bisect_left, bisect_right
from difflib import get_close_matches

from domain.mei.cards import CardSet
from domain.mei.decks import LARGEST_DECK, deck_faults
from service.common.text import plain
from service.games.mei.set_checking import Faults

MOST_FAULTS = 100
MOST_LINES = 2000
MOST_SUGGESTIONS = 10  # each one compares a line with every name in the set
LONGEST_LINE = 300

_COMMENT = re.compile(r"(^|\s)(#|//).*")
_BULLET = re.compile(r"^[-*•·]\s+")
_COUNTED = (
    re.compile(r"[x×]?(?P<count>-?[0-9]+)(?: ?[x×*] | ?[,;:] ?| - | )(?P<name>.+)"),
    re.compile(r"(?P<count>[0-9]+) ?[x×](?P<name>.+)"),
    re.compile(r"(?P<name>.+?)(?: ?[,;:] ?| - | )[(\[]?(?:[x×*] ?)?(?P<count>-?[0-9]+)[x×]?[)\]]?"),
)
_HEADING_WORDS = r"meis?|monsters?|buffs?|spells?|traps?|main|my|deck|list|decklist|cards?|total|and|count|qty|name"
_HEADING = re.compile(rf"[\W\d_]*(?:(?:{_HEADING_WORDS})(?:[\W\d_]+|$))*|.*:|\[.*\]|(?:[=*~]|--).*")


def read_deck_list(text: str, card_set: CardSet) -> tuple[dict[str, int], Faults]:
    """The cards that could be read, and everything that stops them from being a legal deck."""
    names = _names(card_set)
    deck: dict[str, int] = {}
    faults = Faults()
    if len(lines := text.rstrip().splitlines()) > MOST_LINES:
        return deck, Faults(body=[f"A list has at most {MOST_LINES} lines, and this one has {len(lines)}."])
    for number, typed in enumerate(lines, 1):
        if len(faults) == MOST_FAULTS:
            break
        place, line = f"line {number}", plain(typed := typed[:LONGEST_LINE])
        bare = _BULLET.sub("", _COMMENT.sub("", line)).strip(" ,;")
        readings = [*_readings(line), *_readings(bare)]
        name, count = next((reading for reading in readings if reading[0] in names), ("", 0))
        if not name:
            if not _HEADING.fullmatch(bare):
                faults.note(place, _unknown(typed, _readings(bare), card_set, names, len(faults) < MOST_SUGGESTIONS))
        elif len(ids := names[name]) > 1:
            faults.note(place, f"Several cards have that name. Use one of their ids: {', '.join(ids[:10])}.")
        elif not 0 <= count <= LARGEST_DECK:
            faults.note(place, f"A deck has at most {LARGEST_DECK} cards, so a count cannot be {count}.")
        elif count:
            deck[ids[0]] = deck.get(ids[0], 0) + count
    unread = bool(faults)
    faults.update(deck_faults(deck, card_set, "cards"))
    if unread and "cards" in faults:
        faults["cards"] = [f"{fault} That leaves out the lines named above." for fault in faults["cards"]]
    return deck, faults


def _names(card_set: CardSet) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for card in card_set.cards.values():
        names.setdefault(plain(card.name), []).append(card.id)
    # An id wins over a name, so that every card can be asked for.
    return names | {id: [id] for id in card_set.cards}


def _readings(line: str) -> list[tuple[str, int]]:
    """A name and a count. The whole line comes first, since a name may start or end with a number."""
    counted = filter(None, (pattern.fullmatch(line) for pattern in _COUNTED))
    readings = [(line, 1), *((match["name"].strip(), int(match["count"])) for match in counted)]
    return [*readings, *((name[1:-1], count) for name, count in readings if name[:1] == name[-1:] == '"')]


def _unknown(
    typed: str, readings: list[tuple[str, int]], card_set: CardSet, names: dict[str, list[str]], suggest: bool
) -> str:
    name = readings[min(1, len(readings) - 1)][0]
    near = get_close_matches(name[:80], names, n=1, cutoff=0.5) if suggest else []
    name = _as_typed(name, typed)[:80]
    if near:
        return f'No card is called "{name}". Did you mean {card_set.cards[names[near[0]][0]].name}?'
    return f'No card is called "{name}". If the line is a title or a note, start it with #.'


def _as_typed(name: str, typed: str) -> str:
    """The part of a line that reads as `name`."""

    def read(end: int) -> int:
        return len(plain(typed[:end]))

    start, ends = plain(typed).find(name), range(len(typed) + 1)
    return typed[bisect_right(ends, start, key=read) - 1 : bisect_left(ends, start + len(name), key=read)]
