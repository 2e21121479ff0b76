"""Card sets as a spreadsheet holds them. docs/card-sets.md describes the columns."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import fields
from decimal import Decimal
from itertools import islice

from domain.mei.card_sets import card_of
from domain.mei.effects import EFFECTS
from domain.rejections import Invalid
from domain.units import Json
from service.common.text import plain, unescaped, write_csv
from service.games.mei.schemas import MOST_CARDS, MOST_READY_DECKS
from service.games.mei.set_checking import MOST_EFFECTS, Faults, checked_set

HEADER_WITHIN = 50  # rows
MOST_COLUMNS = 100 + MOST_READY_DECKS

_EFFECT_COLUMNS = [f"effect{number}" for number in range(1, MOST_EFFECTS + 1)]
_COLUMNS = ["id", "name", "kind", "attack", "defense", "continuous", *_EFFECT_COLUMNS]
_ALIASES = {"cardid": "id", "cardname": "name", "type": "kind", "atk": "attack", "def": "defense"}
_ALIASES |= {"defence": "defense", "effect": "effect1", "effects": "effect1"}
_NOTES = {"", "text", "note", "notes", "comment", "comments", "remarks", "description"}
_DECK = re.compile(r"deck[\s:_]+([^\s:]+)\s*(?::(.*))?", re.IGNORECASE | re.DOTALL)
_BLANK = {"", "-", "n/a", "na", "null", "none"}
_FLAGS = dict.fromkeys(("true", "yes", "y", "x", "1", "vero", "sì", "si"), True)
_FLAGS |= dict.fromkeys(("false", "no", "n", "0", "falso"), False)
# A figure is whole, so a point or a comma before three digits can only group thousands.
_FIGURE = re.compile(r"([+-]?(?:[0-9]{1,12}|[1-9][0-9]{0,2}(?:[., '][0-9]{3}){1,3}))(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,12})?[eE]\+?0?[0-9]")


def read_set_csv(text: str, name: str | None) -> Json:
    rows, top = _table(text)
    settings = {_word(row[0]): row[1] for row in rows[:top] if len(row) > 1 and row[1]}
    columns, decks = _columns(rows[top])
    header, faults, cards = [*map(_word, rows[top][:MOST_COLUMNS])], Faults(), []
    for number, row in enumerate(rows[top + 1 :], top + 2):
        if not any(row) or row[0].startswith("#") or [*map(_word, row[:MOST_COLUMNS])] == header:
            continue
        cells = {column: row[at] for column, at in columns.items() if at < len(row) and row[at]}
        card = _card(cells)
        cards.append({"id": f"(row {number})", **card})
        for stat in {"attack", "defense"} - card.keys() if card.get("kind") == "mei" else ():
            faults.note(f"cards.{cards[-1]['id'][:60]}.{stat}", "A Mei needs a figure here. Type 0 if you mean that.")
        if any(row[len(rows[top]) :]):
            faults.note(f"row {number}", "It has more cells than the header. Quote text that holds the separator.")
        for at, deck in decks.items():
            if at < len(row) and plain(row[at]) not in _BLANK and (copies := _figure(row[at])) != 0:
                deck["cards"][card.get("id", "")] = copies
    given: Json = {"name": settings.get("name", name or "Untitled"), "cards": cards, "decks": list(decks.values())}
    if "maxcopies" in settings:
        given["max_copies"] = _figure(settings["maxcopies"])
    return checked_set(given, faults)


def write_set_csv(stored: Json) -> str:
    decks = stored["decks"]
    rows = [["name", stored["name"]], ["max_copies", stored["max_copies"]]]
    rows.append([*_COLUMNS, *(f"deck {deck['id']}: {deck['name']}" for deck in decks), "text"])
    for card in stored["cards"]:
        effects = [*map(_effect_text, card.get("effects", ())), "", "", ""][:MOST_EFFECTS]
        rows.append(
            [
                *map(card.get, _COLUMNS[:5]),
                "yes" if card.get("continuous") else "",
                *effects,
                *(deck["cards"].get(card["id"]) for deck in decks),
                card_of(card).text,
            ]
        )
    return write_csv(rows)


def _table(text: str) -> tuple[list[list[str]], int]:
    """The rows, split by whichever separator reveals a header, and that header's place."""
    trouble = "No row names the columns id, name and kind. Add that header above the cards."
    for separator in ",;\t|":
        try:
            for top, row in enumerate(islice(_rows(text, separator), HEADER_WITHIN)):
                if {"id", "name", "kind"} <= {*map(_word, row[:MOST_COLUMNS])}:
                    rows = list(_rows(text, separator, strict=True))  # or an open quote would swallow the rest
                    if (count := sum(map(any, rows[top + 1 :]))) > 2 * MOST_CARDS:
                        raise Invalid({"cards": [f"A set has at most {MOST_CARDS} cards, and this one has {count}."]})
                    return rows, top
        except csv.Error as error:
            trouble = f"This is not readable as CSV: {error}. Look for a quote that is never closed."
    raise Invalid({"body": [trouble]})


def _rows(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    for row in csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=strict):
        yield [unescaped(cell.strip()) for cell in row]


def _columns(header: list[str]) -> tuple[dict[str, int], dict[int, Json]]:
    """The place of each column, and a ready-made deck for each place that has one."""
    if any(header[MOST_COLUMNS:]):
        raise Invalid({"header": [f"A set has at most {MOST_COLUMNS} columns."]})
    columns: dict[str, int] = {}
    decks: dict[int, Json] = {}
    faults = []
    for at, title in enumerate(header):
        if deck := _DECK.fullmatch(title):
            decks[at] = {"id": deck[1].lower(), "name": (deck[2] or deck[1]).strip(), "cards": {}}
        elif (column := _word(title)) in columns:
            faults.append(f"The column {column} is there twice.")
        elif column in _COLUMNS:
            columns[column] = at
        elif column not in _NOTES and not title.startswith("#"):
            faults.append(f"Unknown column {title[:40]!r}. Use {', '.join(_COLUMNS)}, or start it with # to skip it.")
    if faults:
        raise Invalid({"header": faults})
    return columns, decks


def _card(cells: dict[str, str]) -> Json:
    """A cell that cannot be parsed stays text, so that validation reports it."""
    card: Json = {"name": cells["name"]} if "name" in cells else {}
    card |= {column: plain(cells[column]) for column in ("id", "kind") if column in cells}
    filled = {column: plain(cell) for column, cell in cells.items() if plain(cell) not in _BLANK}
    card |= {stat: _figure(filled[stat]) for stat in ("attack", "defense") if stat in filled}
    if "continuous" in filled:
        card["continuous"] = _FLAGS.get(filled["continuous"], filled["continuous"])
    written = [part for column in _EFFECT_COLUMNS for part in filled.get(column, "").split(";") if part.strip()]
    return {**card, "effects": [*map(_effect, written[: MOST_EFFECTS + 1])]} if written else card


def _effect(text: str) -> Json:
    """`modify own 200 0`, or by name: `modify side=own attack=200`."""
    do, *words = re.sub(r"negate[ -]attack", "negate_attack", text).replace("=", " ").split() or [""]
    names = [member.name for member in fields(EFFECTS[do])] if do in EFFECTS else []
    effect: Json = {"do": do}
    rest = iter(word.rstrip(",") for word in words[:10])
    for word in rest if do in EFFECTS else ():
        if word in names:
            effect[word] = _figure(next(rest, ""))
        else:
            unfilled = [name for name in names if name not in effect and do != "upkeep"]
            effect[unfilled[0] if unfilled else word] = _figure(word)
    return effect


def _effect_text(effect: Json) -> str:
    names = [member.name for member in fields(EFFECTS[effect["do"]])]
    return " ".join([effect["do"], *(f"{name}={effect[name]}" for name in names if effect.get(name))])


def _figure(text: str) -> int | str:
    if _SCIENTIFIC.fullmatch(text) and (figure := Decimal(text.replace(",", "."))) == int(figure):
        return int(figure)
    match = _FIGURE.fullmatch(plain(text).lstrip("'"))
    return int(re.sub("[., ']", "", match[1])) if match else text


def _word(title: str) -> str:
    word = re.sub(r"[\W_]", "", plain(title))
    return _ALIASES.get(word, word)
