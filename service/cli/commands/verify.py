import re
import sys
from pathlib import Path

import click
import orjson

from domain.units import Json
from service.audit.auditor import Auditor
from service.audit.files import Unreadable, read_export, read_receipt
from service.bootstrap import AGGREGATE_TYPES
from service.cli import terminal
from service.eventsourcing.report import Report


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
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(files: tuple[Path, ...], keys: list[str], receipts: tuple[Path, ...], as_json: bool) -> None:
    """Check exports of tables and books, with no server. Exits 0 if sound, 1 if not, and 2 if unreadable.

    A book's results are checked against the tables that are given with it.
    """
    unreadable: list[tuple[Path, str]] = []
    kept: dict[Path, Json] = {}
    for path in receipts:
        try:
            kept[path] = read_receipt(path)
        except Unreadable as error:
            unreadable.append((path, str(error)))

    auditor, tables = Auditor(AGGREGATE_TYPES, keys, list(kept.values())), set()
    reports: list[tuple[Path, Report]] = []
    for path in files:
        try:
            export = read_export(path, AGGREGATE_TYPES)
        except Unreadable as error:
            unreadable.append((path, str(error)))
            continue
        tables.add(export.get("table"))
        with terminal.progress_bar("Verifying", len(export["events"])) as progress:
            reports.append((path, auditor.audit(export, progress)))
    auditor.cross_check()
    for path, receipt in kept.items():
        if receipt["table"] not in tables:
            unreadable.append((path, f"It is a receipt for table {receipt['table'][:40]}, whose export was not read."))

    status = 2 if unreadable else 0 if all(report.ok for _, report in reports) else 1
    if as_json:
        results = [{"file": click.format_filename(path), **report.as_json()} for path, report in reports]
        results += [{"file": click.format_filename(path), "ok": False, "unreadable": why} for path, why in unreadable]
        click.echo(orjson.dumps({"ok": status == 0, "files": results}))
    else:
        for path, report in reports:
            terminal.show_report(str(path), report)
        for path, why in unreadable:
            terminal.say(f"{path}: {why}", colour="red", err=True)
    sys.exit(status)
