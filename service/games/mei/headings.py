"""The words that people head the parts of a deck list or a card sheet with."""

import re

from service.common.text import plain

_MAIN = {"main", "mainboard", "maindeck", "deck", "decklist", "md", "mazzo", "mazo"}
_SIDE = {"side", "sb", "maybe", "maybes", "considering", "wishlist", "cut", "cuts", "acquire", "outside"}
_SIDE |= {"réserve", "reserva", "riserva", "banquillo"}  # as Arena writes it in other languages
_TOKENS = {"token", "tokens", "emblem", "emblems"}
# Other games keep these out of the deck.
_APART = {*_TOKENS, "extra", "extras", "companion", "attractions", "contraptions", "stickers", "planes", "schemes"}
_APART |= {"avatar", "conspiracy", "dungeon"}
_ABOUT_TOKENS = {"card", "cards", "list", "needed", "used", "created", "made", "generated", "not", "in", "the", "my"}
_ABOUT_TOKENS |= {"this", "that", "it", "makes", "creates", "uses", "by", "for", "to", "bring", "produced", "required"}
_SIDE_BOARD = re.compile(r"\b(side|maybe|wish)[ _-]?(board|deck)")
_AGAINST = re.compile(r"(side|sb) (vs|versus|against|for)\b")
_KINDS = {"mei", "monster", "creature", "buff", "spell", "trap", "card", "total", "other"}
_KINDS |= {"land", "instant", "sorcery", "sorceries", "sorc", "artifact", "enchantment", "planeswalker", "commander"}
_KINDS |= {"pokémon", "pokemon", "trainer", "energy"}
_FILLERS = {"my", "the", "list", "board", "and", "count", "qty", "quantity", "copies", "name", "about", "i", "am"}
_FILLERS |= {"game"}
_HEADING = {*_MAIN, *_SIDE, *_APART, *_KINDS, *(f"{kind}s" for kind in _KINDS), *_FILLERS}


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", _SIDE_BOARD.sub("side", re.sub(r"\bx\d|\dx\b", "", plain(text))))


def only_heading_words(text: str) -> bool:
    return set(_words(text)) <= _HEADING


def names_a_side_board(text: str) -> bool:
    """As in `Side (15)` or `Sideboard against Rush`, but not `Dark side` or `sideboard is still to do`."""
    words = _words(text)
    return bool(_AGAINST.match(" ".join(words))) or (set(words) <= _HEADING and not _SIDE.isdisjoint(words))


def mentions_a_side_board(text: str) -> bool:
    """Looser than `names_a_side_board`, for text that is known to be a heading or a tag."""
    denied = not {"no", "without"}.isdisjoint(_words(text))
    return names_a_side_board(text) or (bool(_SIDE_BOARD.search(plain(text))) and not denied)


def names_cards_kept_apart(text: str) -> bool:
    """As in `Extra Deck` or `Tokens (3)`."""
    return names_tokens(text) or (bool(words := {*_words(text)} - {"deck"}) and words <= _APART)


def names_tokens(text: str) -> bool:
    """As in `Token cards` or `Tokens & Extras`, but not `Token makers`."""
    words = {*_words(text)}
    return bool(words & _TOKENS) and words <= {*_APART, *_ABOUT_TOKENS, "and", "deck"}


def names_the_main_deck(text: str) -> bool:
    words = set(_words(text))
    return words <= _HEADING and bool(words & _MAIN) and not words & (_SIDE | _APART)
