"""A statement as CSV or as a workbook."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, tzinfo
from itertools import islice
from pathlib import Path

from domain.units import Json
from service.common.money import decimals_of, in_major_units
from service.common.text import write_csv
from service.common.times import in_zone, parse_time
from service.common.workbooks import Cell, write_workbook
from service.features.books.statements import Statement

# Users' formulas and scripts go by position, so a new column goes last.
COLUMNS = (
    *("date", "type", "name", "amount", "balance", "currency", "table", "round", "reason", "entered_by"),
    *("player", "book", "line", "game", "note", "played_at", "disputed", "reversed", "reverses", "time_zone"),
    *("book_name", "approved_by", "other_players"),
)
BALANCE_COLUMNS = ("name", "currency", "opening", "change", "closing", "won", "player")
ROWS_AT_ONCE = 500


def as_csv(statement: Statement) -> Iterator[str]:
    """The header goes out with the first rows, so that a failure to read them gives an error and not a short file."""
    rows = _rows(statement)
    yield ",".join(COLUMNS) + "\r\n" + write_csv([*islice(rows, ROWS_AT_ONCE)])
    while some := list(islice(rows, ROWS_AT_ONCE)):
        yield write_csv(some)


def as_workbook(statement: Statement, file: Path) -> None:
    balances = map(_balance_row, *statement.balances().values())
    write_workbook({"Statement": (COLUMNS, _rows(statement)), "Balances": (BALANCE_COLUMNS, balances)}, file)


def _rows(statement: Statement) -> Iterator[list[Cell]]:
    """Yields one row for each player in each line."""
    zone = statement.period.zone

    def names(players: Iterable[str]) -> str | None:
        return "; ".join(map(statement.players.name, players)) or None

    for line in statement.whole():
        decimals = decimals_of(line["currency"])
        shared = {
            **line,
            "date": _local(line["at"], zone),
            "entered_by": line.get("entered_by") and statement.players.name(line["entered_by"]),
            "approved_by": names(line.get("approved_by", ())),
            # In a book's statement the others have rows of their own.
            "other_players": statement.only and names(id for id in line.get("amounts", ()) if id != statement.only),
            "line": line.get("id"),
            "played_at": line.get("played_at") and _local(line["played_at"], zone),
            **{flag: "yes" if line.get(flag) else None for flag in ("disputed", "reversed")},
            "time_zone": str(zone),
        }
        for entry in line["entries"]:
            figures = {figure: in_major_units(entry[figure], decimals) for figure in ("amount", "balance")}
            yield [*map({**shared, **entry, **figures}.get, COLUMNS)]


def _local(text: str, zone: tzinfo) -> date | datetime:
    if "T" not in text:
        return date.fromisoformat(text)
    return in_zone(parse_time(text), zone).replace(tzinfo=None, microsecond=0)


def _balance_row(opening: Json, closing: Json) -> list[Cell]:
    before, after = opening["outstanding"], closing["outstanding"]
    figures = (before, after - before, after, closing["won"] - opening["won"])
    amounts = (in_major_units(each, decimals_of(closing["currency"])) for each in figures)
    return [closing["name"], closing["currency"], *amounts, closing["player"]]
