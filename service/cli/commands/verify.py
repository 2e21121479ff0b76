import re
import sys
from pathlib import Path

import click
import orjson

from domain.units import Json
from service.audit.auditor import Auditor
from service.audit.files import Unreadable, read_receipt
from service.audit.sources import exports_in, size_of
from service.bootstrap import AGGREGATE_TYPES
from service.cli import terminal
from service.cli.verification import Verification


def _keys(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> list[str]:
    keys = [key.strip().lower() for key in given]
    if not all(re.fullmatch(r"[0-9a-f]{64}", key) for key in keys):
        raise click.BadParameter("A key is 64 hex digits, from the server's /v1/keys.")
    return keys


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, allow_dash=True))
@click.option("--key", "keys", multiple=True, callback=_keys, metavar="HEX", help="Require this signer. Repeatable.")
@click.option(
    "--receipt", "receipts", multiple=True, type=click.Path(path_type=Path), help="A kept receipt. Repeatable."
)
@click.option("--complete", is_flag=True, help="Fail unless every staked round was checked in its table and its book.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--verbose", is_flag=True, help="Print the report of every export in a zip, folder or NDJSON file too.")
def command(
    files: tuple[Path, ...], keys: list[str], receipts: tuple[Path, ...], complete: bool, as_json: bool, verbose: bool
) -> None:
    """Check exports of tables and books, with no server. Exits 0 if sound, 1 if not, and 2 if unreadable.

    FILES are exports, NDJSON files with one on each line, zips and folders. A book's results are checked against the
    tables that are given with it, and two exports of one table or book must be one history.
    """
    found = Verification()
    kept: dict[Path, tuple[str, Json]] = {}
    for path in receipts:
        try:
            kept[path] = read_receipt(path, AGGREGATE_TYPES)
        except Unreadable as error:
            found.unreadable.append((str(path), str(error)))

    auditor = Auditor(AGGREGATE_TYPES, keys, [receipt for _, receipt in kept.values()])
    with terminal.progress_bar("Verifying", sum(map(size_of, files)) or None, counted=False) as progress:
        for path in files:
            for each in exports_in(path, AGGREGATE_TYPES, [receipt.resolve() for receipt in receipts]):
                found.add(each, auditor, progress)
    auditor.cross_check(complete=complete)
    for path, (kind, receipt) in kept.items():
        if not any((each.kind, each.id) == (kind, receipt[kind]) for each in found.audited):
            why = f"It is a receipt for {kind} {receipt[kind][:40]}, whose export was not read."
            found.unreadable.append((str(path), why))

    if as_json:
        click.echo(orjson.dumps(found.as_json()))
    else:
        found.show(verbose=verbose)
    sys.exit(found.status)
