"""What players have reported of each other."""

from typing import Literal

import click

from mazzo.client import schemas
from service.cli.operating import parameters
from service.cli.operating.printing import Columns
from service.cli.operating.session import Session, subcommand

REPORT: Columns = {
    "id": "id",
    "at": "created_at",
    "status": "status",
    "about": lambda report: f"{report['player']} {report['player_name']}",
    "by": lambda report: f"{report['reporter']} {report['reporter_name']}",
    "table": "table",
    "reason": "reason",
}


@subcommand("reports", lists=True)
@click.option("--status", type=click.Choice(["open", "resolved", "dismissed"]), default="open", help="Which to list.")
def reports(session: Session, status: str) -> None:
    """List the reports, oldest first."""
    session.list(session.every(session.client.list_reports, status=status), REPORT)


def _change(name: str, summary: str, status: Literal["open", "resolved", "dismissed"]) -> click.Command:
    @parameters.ids("REPORT")
    @parameters.reason
    def change(session: Session, ids: list[str], reason: str | None) -> None:
        body: schemas.ReportChange = {"status": status}
        if reason is not None:
            body["reason"] = reason
        session.act(ids, lambda id: session.client.change_report(id, body), status)

    change.__doc__ = summary
    return subcommand(name)(change)


COMMANDS = (
    reports,
    _change("resolve", "Close reports that you have acted on.", "resolved"),
    _change("dismiss", "Close reports that need no act.", "dismissed"),
    _change("reopen", "Open reports again.", "open"),
)
