"""Finding tables, ending them, and taking them out of sight or out of the ratings."""

from itertools import islice

import click

from mazzo.client import schemas
from service.cli.operating import parameters
from service.cli.operating.overview import top
from service.cli.operating.printing import Columns, flags
from service.cli.operating.session import Session, subcommand

TABLE: Columns = {
    "id": "id",
    "created": "created_at",
    "creator": "creator",
    "game": "game",
    "status": lambda table: table["status"] + (f": {table['reason']}" if table.get("reason") else ""),
    "state": lambda table: [table["visibility"], *flags("rated", "hidden", "paused")(table)],
    "seats": lambda table: [seat and seat["name"] for seat in table["seats"]],
    "name": "name",
}

_ids = parameters.ids("TABLE")


@subcommand("tables", lists=True)
@click.option("--player", help="Only those at which this player sits.")
@click.option("--status", type=click.Choice(["waiting", "playing", "finished"]), help="Only those in this state.")
@click.option("--game", help="Only those of this game.")
@top
def tables(session: Session, top: int | None, **filters: str | None) -> None:
    """List the tables, newest first."""
    session.list(islice(session.every(session.client.list_tables, **filters), top), TABLE)


@subcommand("close")
@_ids
@parameters.required_reason
def close(session: Session, ids: list[str], reason: str) -> None:
    """End tables for good. A round in play is voided."""
    session.act(ids, lambda id: session.client.close_table(id, {"reason": reason}), "closed")


@subcommand("void")
@_ids
@parameters.required_reason
def void(session: Session, ids: list[str], reason: str) -> None:
    """Void tables' rounds in play, with no stakes. The tables go on."""
    session.act(ids, lambda id: session.client.void_round(id, {"reason": reason}), "round voided")


def _hiding(name: str, summary: str, hidden: bool) -> click.Command:
    @_ids
    @parameters.reason
    def change(session: Session, ids: list[str], reason: str | None) -> None:
        body: schemas.Hiding = {"hidden": hidden}
        if reason is not None:
            body["reason"] = reason
        session.act(ids, lambda id: session.client.hide_table(id, body), "hidden" if hidden else "shown")

    change.__doc__ = summary
    return subcommand(name)(change)


@subcommand("unrate")
@_ids
@parameters.reason
def unrate(session: Session, ids: list[str], reason: str | None) -> None:
    """Take finished tables out of the ratings."""
    # One at a time, because each is a commit to the game's one ladder.
    session.act(ids, lambda id: session.client.unrate_table(id, reason=reason), "out of the ratings", at_once=1)


@subcommand("erase-table-name")
@_ids
@parameters.reason
def erase_table_name(session: Session, ids: list[str], reason: str | None) -> None:
    """Erase tables' names and metadata."""
    session.act(ids, lambda id: session.client.erase_table_name(id, reason=reason), "name erased")


COMMANDS = (
    tables,
    close,
    void,
    _hiding("hide", "Hide tables from the public.", True),
    _hiding("show", "Show hidden tables again.", False),
    unrate,
    erase_table_name,
)
