"""The words that people head the parts of a deck list or a card sheet with."""

import re

from service.common.text import plain

_MAIN = {"main", "mainboard", "maindeck", "deck", "decklist", "md"}
_SIDE = {"side", "sb", "maybe", "maybes", "considering", "wishlist", "extra", "companion", "token", "tokens"}
_SIDE_BOARD = re.compile(r"\b(side|maybe|wish)[ _-]?(board|deck)")
_KINDS = {"mei", "monster", "creature", "buff", "spell", "trap", "card", "total", "other"}
_FILLERS = {"my", "the", "list", "board", "and", "count", "qty", "quantity", "copies", "name", "about"}
_HEADING = {*_MAIN, *_SIDE, *_KINDS, *(f"{kind}s" for kind in _KINDS), *_FILLERS}


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", _SIDE_BOARD.sub("side", re.sub(r"\bx\d|\dx\b", "", plain(text))))


def only_heading_words(text: str) -> bool:
    return set(_words(text)) <= _HEADING


def names_a_side_board(text: str) -> bool:
    """As in `Side (15)`, `Maybeboard{noPrice}` or `Sideboard against Rush`, but not `Dark side`."""
    return bool(_SIDE_BOARD.match(plain(text).lstrip("/#!*=-[(<_~ "))) or (
        only_heading_words(text) and not _SIDE.isdisjoint(_words(text))
    )


def mentions_a_side_board(text: str) -> bool:
    return names_a_side_board(text) or bool(_SIDE_BOARD.search(plain(text)))


def names_the_main_deck(text: str) -> bool:
    return only_heading_words(text) and not _MAIN.isdisjoint(_words(text)) and not names_a_side_board(text)
