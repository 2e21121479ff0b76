"""Replies as aligned text. Every cell passes `for_terminal`, since many are users' text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import click
from rich.cells import cell_len

from service.common.text import for_terminal

Item: TypeAlias = Mapping[str, Any]
# By heading: the name of a member, or a function of the item. The first column is the item's id.
Columns: TypeAlias = Mapping[str, str | Callable[[Item], object]]


def print_table(items: Iterable[Item], columns: Columns) -> None:
    rows = [[value_of(item, column) for column in columns.values()] for item in items]
    _print_aligned([[heading.upper() for heading in columns], *rows] if rows else [["None."]])


def print_record(item: Item, columns: Columns) -> None:
    _print_aligned([[heading, value_of(item, column)] for heading, column in columns.items()])


def value_of(item: Item, column: str | Callable[[Item], object]) -> object:
    return item[column] if isinstance(column, str) else column(item)


def size(count: float) -> str:
    for unit in ("B", "KiB", "MiB"):
        if abs(count) < 1024:
            return f"{count:.{int(unit != 'B')}f} {unit}"
        count /= 1024
    return f"{count:.1f} GiB"


def size_of(used: str, most: str | None = None) -> Callable[[Item], str]:
    """A column for a number of bytes, with its limit if it has one."""
    return lambda item: size(item[used]) + (f" of {size(item[most])}" if most and item[most] is not None else "")


def flags(*names: str) -> Callable[[Item], list[str]]:
    """A column that names those of these members that are true."""
    return lambda item: [name.replace("_", " ") for name in names if item.get(name)]


def _print_aligned(rows: Sequence[Sequence[object]]) -> None:
    cells = [[for_terminal(_text(value)) for value in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        click.echo("  ".join(padded).rstrip(" "))


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(_text, value)) or "-"
    return "-" if value is None else str(value)
