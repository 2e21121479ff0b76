"""Finding books, and giving one a new treasurer."""

import click

from service.cli.operating import parameters
from service.cli.operating.printing import Columns, flags
from service.cli.operating.session import Session, subcommand

BOOK: Columns = {
    "id": "id",
    "created": "created_at",
    "treasurer": "treasurer",
    "state": flags("settled", "closed"),
    "name": "name",
}


@subcommand("books", lists=True)
def books(session: Session) -> None:
    """List the books, newest first."""
    session.list(session.every(session.client.list_books), BOOK)


@subcommand("hand-over")
@parameters.ids("BOOK")
@click.option("--to", "treasurer", required=True, metavar="PLAYER", help="The member who becomes the treasurer.")
@parameters.reason
def hand_over(session: Session, ids: list[str], treasurer: str, reason: str | None) -> None:
    """Give books a new treasurer, as when theirs is suspended."""
    session.act(ids, lambda id: session.client.change_book(id, {"treasurer": treasurer}, reason=reason), "handed over")


COMMANDS = (books, hand_over)
