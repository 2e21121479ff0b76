"""A card from the cells of its row. A cell that cannot be parsed stays text, so that validation reports it."""

import re
import unicodedata
from dataclasses import fields
from decimal import Decimal
from hashlib import sha256

from domain.mei.effects import EFFECTS
from domain.units import Json
from service.common.text import plain
from service.games.mei.set_checking import MOST_EFFECTS

EFFECT_COLUMNS = [f"effect{number}" for number in range(1, MOST_EFFECTS + 1)]
BLANK = {"", "-", "n/a", "na", "null", "none"}

_FLAGS = dict.fromkeys(("true", "yes", "y", "x", "1", "vero", "sì", "si", "✓", "✔"), True)
_FLAGS |= dict.fromkeys(("false", "no", "n", "0", "falso"), False)
# A figure is whole, so a point or a comma before three digits can only group thousands.
_FIGURE = re.compile(r"([+-]?(?:[0-9]{1,12}|[1-9][0-9]{0,2}(?:[., '][0-9]{3}){1,3}))(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,12})?[eE]\+?0?[0-9]")
# Ids are part of a set's hash, so this must not change.
_LATIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "'": ""})
_BETWEEN_EFFECTS = re.compile(rf";|,\s*(?=(?:{'|'.join(EFFECTS)}|negate)\b)")
_MOST_WORDS = 10  # more than any effect has


def card_from(cells: dict[str, str]) -> Json:
    """`cells` are the filled ones, by column."""
    card: Json = {"name": cells["name"], "id": id_for(cells["name"])} if "name" in cells else {}
    card |= {column: plain(cells[column]) for column in ("id", "kind") if column in cells}
    if card.get("id", "").isdecimal():
        card["id"] = id_for(card["id"])
    filled = {column: plain(cell) for column, cell in cells.items() if plain(cell) not in BLANK}
    card |= {stat: figure(filled[stat]) for stat in ("attack", "defense") if stat in filled}
    if "continuous" in filled:
        card["continuous"] = _FLAGS.get(filled["continuous"], filled["continuous"])
    written = written_effects(cells)
    return {**card, "effects": [*map(effect_from, written[: MOST_EFFECTS + 1])]} if written else card


def effect_columns(cells: dict[str, str]) -> list[str]:
    """The column of each of the card's effects."""
    return [column for column in EFFECT_COLUMNS for _ in _effects_in(cells.get(column, ""))]


def written_effects(cells: dict[str, str]) -> list[str]:
    return [part.strip() for column in EFFECT_COLUMNS for part in _effects_in(cells.get(column, ""))]


def id_for(name: str) -> str:
    letters = "".join(each for each in unicodedata.normalize("NFKD", plain(name)) if not unicodedata.combining(each))
    latin = letters.translate(_LATIN)
    words = re.findall("[a-z0-9]+", latin)
    slug = "-".join(words if words and words[0][0].isalpha() else ["card", *words])
    if len(slug) <= 40 and words and all(each.isascii() for each in latin if each.isalnum()):
        return slug
    # The slug has lost part of the name, so a hash keeps it distinct.
    return f"{slug[:31].rstrip('-')}-{sha256(plain(name).encode()).hexdigest()[:8]}"


def effect_from(text: str) -> Json:
    """`modify own 200 0`, or by name: `modify side=own attack=200`."""
    do, *words = re.sub(r"negate[ -]attack", "negate_attack", plain(text)).replace("=", " ").split() or [""]
    do = do.rstrip(",")
    names = [member.name for member in fields(EFFECTS[do])] if do in EFFECTS else []
    effect: Json = {"do": do}
    rest = iter(word.rstrip(",") for word in words[:_MOST_WORDS])
    for word in rest if do in EFFECTS else ():
        if word in names:
            effect[f"{word} again" if word in effect else word] = figure(next(rest, ""))
        else:
            unfilled = [name for name in names if name not in effect and do != "upkeep"]
            effect[unfilled[0] if unfilled else word] = figure(word)
    return effect


def effect_text(effect: Json) -> str:
    names = [member.name for member in fields(EFFECTS[effect["do"]])]
    return " ".join([effect["do"], *(f"{name}={effect[name]}" for name in names if effect.get(name))])


def figure(text: str) -> int | str:
    if _SCIENTIFIC.fullmatch(text) and (number := Decimal(text.replace(",", "."))) == int(number):
        return int(number)
    match = _FIGURE.fullmatch(plain(text).lstrip("'"))
    return int(re.sub("[., ']", "", match[1])) if match else text


def _effects_in(cell: str) -> list[str]:
    text = plain(cell.replace("\n", ", "))
    parts = plain(cell).split(";") if "upkeep" in text else _BETWEEN_EFFECTS.split(text)
    return [part for part in parts if part.strip()] if plain(cell) not in BLANK else []
