"""The arguments and flags that several acts share."""

import sys
from collections.abc import Callable
from typing import Any

import click

_REASON = "Why. It is logged, and the players whom the act touches can read it."

reason = click.option("--reason", help=_REASON)
required_reason = click.option("--reason", required=True, help=_REASON)


def ids(metavar: str, *, required: bool = True) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Any number of ids, where `-` stands for those on standard input."""
    shown = f"{metavar}..." if required else f"[{metavar}]..."
    return click.argument("ids", nargs=-1, required=required, metavar=shown, callback=_with_standard_input)


def _with_standard_input(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[str]:
    found = [id for each in given for id in (sys.stdin.read().split() if each == "-" else [each])]
    if given and not found:
        raise click.BadParameter("Standard input holds no id.")
    if not all(id.strip() and id.isprintable() for id in found):
        raise click.BadParameter("An id is empty, or holds a control character.")
    return list(dict.fromkeys(found))
