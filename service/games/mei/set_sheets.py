"""Reads a card set from sheets. Each filled cell is used, or gets a notice or a fault, or is in a plain comment."""

import re
from typing import NamedTuple, get_args

from domain.mei.card_sets import card_of
from domain.mei.cards import Kind
from domain.mei.effects import EFFECTS
from domain.phrases import Phrase, Text, commas, one_of
from domain.rejections import MOST_FAULTS, Invalid
from domain.units import Json
from service.common.languages import say
from service.common.sheets import Row, Sheet, cell_name, column_name, csv_sheets, located
from service.common.text import plain
from service.common.validation import instance
from service.common.workbook_reading.files import workbook_sheets
from service.games.mei.effect_advice import how_to_write
from service.games.mei.findings import Faults, Notices, quoted
from service.games.mei.headings import only_heading_words
from service.games.mei.schemas import EFFECT_SCHEMAS, MOST_CARDS
from service.games.mei.set_checking import check_set, note_if_unplayable, place_of
from service.games.mei.sheet_cells import (
    BLANK,
    card_from,
    effect_columns,
    effect_from,
    figure,
    written_effects,
)
from service.games.mei.sheet_columns import MOST_COLUMNS, Header, header_row, read_header, why_no_header, word_of
from service.games.mei.sheet_errors import faults_of_cells_without_values
from service.games.mei.sheet_layout import join_header_rows, note_hidden_cells, note_merged_cells, spread_merged_cells

_SETTINGS = {"name": "name", "set": "name", "setname": "name", "maxcopies": "max_copies"}
_OF_AN_EFFECT = re.compile(r"(?P<card>cards\..*?)\.effects\.(?P<index>[0-2])(?P<member>\..*)?", re.DOTALL)
_OF_A_FIGURE = ("field_out_of_range", "effect_changes_nothing", "upkeep_needs_one_amount")
LONGEST_CELL = 500  # in a column that is used
_CELLS_NAMED = 10  # of a column with no title


class SetReading(NamedTuple):
    card_set: Json  # as it is stored, if there is no fault
    faults: Faults
    notices: Notices

    def sound_cards(self) -> list[Json]:
        faulty = {place.split(".")[1] for place in self.faults if place.startswith("cards.")}
        return [card for card in self.card_set["cards"] if "id" in card and card["id"] not in faulty]


class _Source(NamedTuple):
    """Where a card came from."""

    sheet: Sheet
    header: Header
    row: Row

    @property
    def cells(self) -> dict[str, str]:
        return {column: self.row.cells[at] for column, at in self.header.columns.items() if at in self.row.cells}

    def where(self, member: str = "", index: str = "", *_: str) -> Text:
        if member == "effects":
            columns = effect_columns(self.cells) or ["effect1"]
            member = columns[int(index)] if index.isdecimal() else columns[-1]
        at = self.header.columns.get(member, self.header.columns.get("name") if member == "id" else None)
        return self.sheet.where(self.row.number, at)


def read_csv(text: str, name: str | None = None) -> SetReading:
    """Reads a CSV file, split by whichever separator reveals a header."""
    tried = []
    for sheet in csv_sheets(text):
        if header_row(sheet):
            return _read_sheets([sheet], name)
        tried.append(sheet)
    raise Invalid({"body": [next((each.damage for each in tried if each.damage), None) or why_no_header(tried)]})


def read_workbook(raw: bytes, name: str | None = None) -> SetReading:
    return _read_sheets(workbook_sheets(raw), name)


def _read_sheets(sheets: list[Sheet], name: str | None = None) -> SetReading:
    """Every visible sheet that has a header adds its cards."""
    reader, found = _Reader(name or "Untitled"), False
    for sheet in sheets:
        if not sheet.hidden and (row := header_row(sheet)):
            found = True
            reader.read(sheet, join_header_rows(sheet, row))
        elif sheet.rows or sheet.without_values:
            reader.notices.note(sheet.place(), Phrase("sheet_left_out", hidden=sheet.hidden))
    if not found and (hidden := next((each for each in sheets if each.hidden and header_row(each)), None)):
        raise Invalid({"body": [Phrase("only_a_hidden_sheet", sheet=hidden.where())]})
    if not found:
        raise Invalid({"body": [why_no_header([each for each in sheets if not each.hidden])]})
    return reader.finish()


class _Reader:
    def __init__(self, name: str) -> None:
        self.settings: Json = {"name": name}
        self.cards: list[Json] = []
        self.decks: dict[str, Json] = {}
        self.faults = Faults()
        self.without_values = Faults()  # these replace the faults that the same cells cause by being empty
        self.notices = Notices()
        self.sources: dict[str, list[_Source]] = {}  # by a card's path in the faults, such as `cards.<id>`
        self.places: dict[str, Text] = {}  # where each setting and deck is in the sheet, by its path in the faults
        self.unused: list[tuple[Sheet, int, str | None, dict[int, str]]] = []  # a column, its title and its cells

    def read(self, sheet: Sheet, titles: Row) -> None:
        header = read_header(sheet, titles, self.faults)
        if sheet.damage:
            self.faults.note("body", sheet.damage)
        if self.faults.keys() & {"body", "header"}:
            raise Invalid({place: self.faults[place] for place in ("body", "header") if place in self.faults})
        below = [row for row in sheet.rows if row.number > titles.number]
        if (count := len(self.cards) + len(below)) > 2 * MOST_CARDS:
            raise Invalid({"cards": [Phrase("set_too_large", most=MOST_CARDS, count=count, what="cards")]})
        settings = [row.number for row in sheet.rows[: -len(below) - 1] if self._above_the_header(sheet, row)]
        self._add_decks(sheet, header)
        below = [row for row in below if not header.is_repeated_in(row)]
        merged = spread_merged_cells(sheet, header, below)
        sources = [_Source(sheet, header, row) for row in below if row.cells]
        cards = [source for source in sources if self._is_a_card(source)]
        places = {}
        for source in cards:
            _require_within_limits(*source)
            places[source.row.number] = self._add_card(source)
        self.without_values |= faults_of_cells_without_values(sheet, header, places, settings, self.notices)
        note_merged_cells(sheet, merged, places, self.notices)
        note_hidden_cells(sheet, header, [*settings, *places], self.notices)
        self._note_unused_cells(sheet, header, [source.row for source in cards])

    def finish(self) -> SetReading:
        given = {**self.settings, "cards": self.cards, "decks": list(self.decks.values())}
        card_set = check_set(given, self.faults)
        self._advise_on_effects()
        for place, messages in self.faults.items():
            if where := self._place_in_sheet(place):
                messages[:] = [located(where, message) for message in messages]
        self.faults.update(self.without_values)
        note_if_unplayable(card_set, self.faults, self.notices)
        reading = SetReading(card_set, self._faults_in_row_order(), self.notices)
        self._note_unused_columns({"", *(say(card_of(card).text) for card in reading.sound_cards())})
        return reading

    def _advise_on_effects(self) -> None:
        """Replaces the schema's faults for a badly written effect with one fault that says how to write it."""
        advised = set()
        for place, messages in [*self.faults.items()]:
            found = _OF_AN_EFFECT.fullmatch(place)
            if not found or len(sources := self.sources.get(found["card"], [])) != 1:
                continue
            written = written_effects(sources[0].cells)[int(found["index"])]
            if _is_an_effect(written) and found["member"]:
                continue  # it is well written, and wrong for its kind of card
            if (found["card"], found["index"]) in advised:
                del self.faults[place]
            else:
                advised.add((found["card"], found["index"]))
                limits = [each for each in messages if each.id in _OF_A_FIGURE]
                messages[:] = [how_to_write(written, limits)]

    def _faults_in_row_order(self) -> Faults:
        """Faults that belong to no card come first."""
        order = {place: index for index, place in enumerate(self.sources)}
        return Faults(sorted(self.faults.items(), key=lambda fault: order.get(".".join(fault[0].split(".")[:2]), -1)))

    def _above_the_header(self, sheet: Sheet, row: Row) -> bool:
        """Whether the row is for one of the set's settings."""
        (_, first), *rest = row.cells.items()
        setting = _SETTINGS.get(word_of(first))
        if setting and rest:
            (at, value), *rest = rest
            if setting in self.places and self.settings[setting] != _setting(setting, value):
                self.notices.note(say(self.places[setting]), Phrase("setting_repeated", setting=setting))
            self.settings[setting], self.places[setting] = _setting(setting, value), sheet.where(row.number, at)
            if rest:
                self.notices.note(sheet.place(row.number, rest[0][0]), Phrase("rest_of_row_left_out"))
        elif not (setting or first.startswith(("#", "sep="))):
            self.notices.note(sheet.place(row.number), Phrase("above_the_header", cell=quoted(first)))
        return setting is not None

    def _add_decks(self, sheet: Sheet, header: Header) -> None:
        for at, deck in header.decks.items():
            if [each["id"] for each in header.decks.values()].count(deck["id"]) > 1:
                self.faults.note(f"decks.{deck['id'][:60]}.id", Phrase("deck_column_repeated"))
            self.decks.setdefault(deck["id"], {**deck, "cards": {}})
            self.places[f"decks.{deck['id'][:60]}"] = sheet.where(None, at)

    def _is_a_card(self, source: _Source) -> bool:
        (at, first), cells, columns = next(iter(source.row.cells.items())), source.cells, source.header.columns
        has_a_kind = plain(cells.get("kind", "")[:LONGEST_CELL]) in get_args(Kind)
        if first.startswith("#") and at <= min(source.header.row.cells):
            # The first release read such a name as a card, if the table had ids and did not start in column A.
            if has_a_kind and (first[1:2].isdecimal() or (0 < at == columns["name"] and "id" in cells)):
                return True
            if has_a_kind:
                self.notices.note(say(source.where()), Phrase("card_commented_out", cell=quoted(first)))
            return False
        is_a_heading = only_heading_words(first[:LONGEST_CELL]) and (len(source.row.cells) == 1 or "kind" not in cells)
        if is_a_heading or not (cells or source.header.decks.keys() & source.row.cells.keys()):
            cell = cell_name(source.row.number, at)
            self.notices.note(say(source.where()), Phrase("row_without_a_card", text=quoted(first), cell=cell))
            return False
        return True

    def _add_card(self, source: _Source) -> str:
        """Returns the card's path in the faults, such as `cards.<id>`."""
        card = {"id": f"(row {source.row.number})", **card_from(source.cells)}
        place = place_of("cards", card, len(self.cards))
        self.cards.append(card)
        self.sources.setdefault(place, []).append(source)
        if "\ufffd" in card.get("name", ""):
            self.faults.note(f"{place}.name", Phrase("letter_lost"))
        for stat in ("attack", "defense") if card.get("kind") == "mei" else ():
            if stat not in card:
                self.faults.note(f"{place}.{stat}", Phrase("figure_missing"))
        for at, deck in source.header.decks.items():
            if plain(cell := source.row.cells.get(at, "")) not in BLANK and (copies := figure(cell)) != 0:
                self.decks[deck["id"]]["cards"][card["id"]] = copies
        return place

    def _note_unused_cells(self, sheet: Sheet, header: Header, rows: list[Row]) -> None:
        used, titles = set(header.used), header.row.cells
        strays = [at for at in titles if at not in used and not {at - 1, at + 1} & titles.keys()]
        columns: dict[int, dict[int, str]] = {at: {header.row.number: titles[at]} for at in strays}
        for row in rows:
            for at in row.cells.keys() - used:
                columns.setdefault(at, {})[row.number] = row.cells[at]
        for at, cells in sorted(columns.items()):
            if at in titles:
                self.unused.append((sheet, at, titles[at], cells))
                continue
            for number, cell in [*cells.items()]:
                if len(self.faults) < MOST_FAULTS and _is_an_effect(cell):
                    why = Phrase("effect_under_no_title", cell=quoted(cell))
                elif sheet.name is None and at >= header.row.width:
                    why = Phrase("past_the_header")
                else:
                    continue
                self.faults.note(f"row {number}", located(sheet.where(number, at), why))
                del cells[number]
            self.unused.append((sheet, at, None, cells))

    def _note_unused_columns(self, generated_texts: set[str]) -> None:
        """A download has a column of the texts that are generated from the effects, which holds nothing new."""
        titled: dict[str, list[tuple[int, str]]] = {}
        for sheet, at, title, cells in self.unused:
            if title is None and cells:
                rows = ", ".join(map(str, [*cells][:_CELLS_NAMED]))
                more = max(0, len(cells) - _CELLS_NAMED)
                self.notices.note(sheet.place(None, at), Phrase("column_without_a_title", rows=rows, more=more))
            elif title and not title.startswith("#") and not {*cells.values()} <= generated_texts:
                titled.setdefault(sheet.place(), []).append((at, title))
        for place, columns in titled.items():
            names = commas(
                Phrase("titled_column", title=quoted(title), column=column_name(at)) for at, title in columns
            )
            self.notices.note(place or "header", Phrase("columns_unused", columns=names))

    def _place_in_sheet(self, place: str) -> Text | None:
        """Turns a fault's path into its place in the sheet.

        An invalid id may hold a dot, so every prefix of the path is tried.
        """
        steps = place.split(".")
        for length in range(len(steps), 0, -1):
            start = ".".join(steps[:length])
            if start in self.sources:
                places = [source.where(*steps[length:]) for source in self.sources[start]]
                return one_of(places[:3] + [Phrase("another_place")] * (len(places) > 3))
            if start in self.places:
                of_a_card = self.sources.get(f"cards.{steps[length + 1]}") if len(steps) > length + 1 else None
                row = [Phrase("place_row", row=of_a_card[0].row.number)] if of_a_card else []
                return commas([self.places[start], *row])
        return None


def _require_within_limits(sheet: Sheet, header: Header, row: Row) -> None:
    if len(row.cells) > MOST_COLUMNS:
        raise Invalid(
            {f"row {row.number}": [located(sheet.where(row.number), Phrase("too_many_columns", most=MOST_COLUMNS))]}
        )
    for at in header.used:
        if len(row.cells.get(at, "")) > LONGEST_CELL:
            why = located(sheet.where(row.number, at), Phrase("cell_too_long", most=LONGEST_CELL))
            raise Invalid({f"row {row.number}": [why]})


def _setting(name: str, cell: str) -> int | str:
    return cell if name == "name" else figure(cell)


def _is_an_effect(cell: str) -> bool:
    if not cell[:20].casefold().startswith((*EFFECTS, "negate")):
        return False
    effect = effect_from(re.split("[;\n]", cell[:LONGEST_CELL])[0])
    return effect["do"] in EFFECTS and not instance(EFFECT_SCHEMAS[effect["do"]]).validate(effect)
