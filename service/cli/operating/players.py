"""Finding players, stopping them, and clearing what they made."""

import sys
from typing import cast

import click

from mazzo.client import schemas
from service.cli import terminal
from service.cli.narration import Line
from service.cli.operating import parameters
from service.cli.operating.overview import ACTION, USE
from service.cli.operating.printing import Columns, Item, flags, print_record, print_table, size
from service.cli.operating.reports import REPORT
from service.cli.operating.session import Session, subcommand
from service.common.settings import SetupError

PLAYER: Columns = {
    "id": "id",
    "registered": "registered_at",
    "address": "address",
    "application": "application",
    "state": flags("suspended", "name_locked", "deleted"),
    "name": "name",
}

_ids = parameters.ids("PLAYER", required=False)
_address = click.option(
    "--address", metavar="TAG", help="All who registered from the address with this tag in the last day."
)


@subcommand("players", lists=True)
@click.argument("search", required=False)
@click.option("--suspended", is_flag=True, help="Only those who are suspended.")
@_address
def players(session: Session, search: str | None, suspended: bool, address: str | None) -> None:
    """List the players, or find them by an id or part of a name."""
    found = session.every(session.client.list_players, q=search, suspended=suspended or None, address=address)
    session.list(found, PLAYER)


@subcommand("player")
@click.argument("id", metavar="PLAYER")
def player(session: Session, id: str) -> None:
    """Show a player, their storage, the reports about them and your acts."""
    session.show(found := session.client.get_player(id), PLAYER)
    if not session.as_json:
        terminal.tell([Line("Storage", heading=True)])
        print_record(found["storage"], USE)
        terminal.tell([Line("Reports about them", heading=True)])
        print_table(found["reports"], REPORT)
        terminal.tell([Line("The operator's acts, at most the newest 100", heading=True)])
        print_table(found["history"], ACTION)
    session.note_own_settings("the quotas")


def _moderation(name: str, summary: str, change: Item, done: str) -> click.Command:
    @_ids
    @_address
    @parameters.required_reason
    def moderate(session: Session, ids: list[str], address: str | None, reason: str) -> None:
        body = cast("schemas.Moderation", {**change, "reason": reason})
        session.act(_chosen(session, ids, address), lambda id: session.client.moderate_player(id, body), done)

    moderate.__doc__ = summary
    return subcommand(name)(moderate)


@subcommand("erase-name")
@_ids
@_address
@parameters.reason
def erase_name(session: Session, ids: list[str], address: str | None, reason: str | None) -> None:
    """Erase players' names. They can choose others, unless you use lock-name."""
    session.act(_chosen(session, ids, address), lambda id: session.client.erase_name(id, reason=reason), "name erased")


@subcommand("purge")
@_ids
@_address
@parameters.reason
@click.option("--yes", is_flag=True, help="Do not ask first.")
def purge(session: Session, ids: list[str], address: str | None, reason: str | None, yes: bool) -> None:
    """Remove for good what players or applications made.

    It takes their tables, books, card sets, decks and webhooks, except those that somebody else depends on. To clear
    players who played with each other, suspend them all first.
    """
    chosen = _chosen(session, ids, address, deleted_too=True)
    if not yes:
        if not sys.stdin.isatty():
            raise SetupError("A purge cannot be undone, and there is no terminal to ask at. Add --yes.")
        terminal.say(" ".join(chosen), err=True)
        click.confirm(f"Remove for good what these {len(chosen)} made?", abort=True, err=True)
    # One at a time, because what several share goes with the last of them.
    session.act(chosen, lambda id: session.client.purge(id, reason=reason), _removed, at_once=1)


def _removed(purged: Item) -> str:
    counts = ", ".join(f"{kind.replace('_', ' ')} {purged[kind]}" for kind in ("tables", "books", "card_sets", "decks"))
    return f"purged: {counts}; {size(purged['storage']['bytes'])} left"


def _chosen(session: Session, ids: list[str], address: str | None, *, deleted_too: bool = False) -> list[str]:
    if address is None:
        if not ids:
            raise click.UsageError("Give players' ids, or - to read them from standard input, or --address.")
        return ids
    # An empty filter may be taken for none, which would choose every player.
    listed = session.every(session.client.list_players, address=address) if address.strip() else ()
    found = [each["id"] for each in listed if each["address"] == address and (deleted_too or not each["deleted"])]
    if not found:
        raise SetupError("Nobody registered from an address with that tag in the last day.")
    return list(dict.fromkeys([*ids, *found]))


COMMANDS = (
    players,
    player,
    _moderation(
        "suspend", "Suspend players. A round in play ends as if they had left.", {"suspended": True}, "suspended"
    ),
    _moderation("lift", "Lift players' suspensions.", {"suspended": False}, "suspension lifted"),
    _moderation(
        "lock-name", "Erase players' names, and keep them from choosing others.", {"name_locked": True}, "name locked"
    ),
    _moderation("unlock-name", "Let players change their names again.", {"name_locked": False}, "name unlocked"),
    erase_name,
    purge,
)
