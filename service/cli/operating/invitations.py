"""Personal invitations to register."""

import os

import click

from mazzo.client import schemas
from service.cli import options, terminal
from service.cli.operating import parameters
from service.cli.operating.printing import Columns
from service.cli.operating.session import Session, subcommand

INVITATION: Columns = {
    "id": "id",
    "created": "created_at",
    "expires": "expires_at",
    "status": "status",
    "player": "player",
    "name": "player_name",
    "note": "note",
}


@subcommand("invite")
@click.argument("note", required=False)
@parameters.reason
def invite(session: Session, note: str | None, reason: str | None) -> None:
    """Print a link with which one person can join.

    It is shown only now. NOTE reminds you whom it is for.
    """
    body: schemas.NewServerInvitation = {}
    if note is not None:
        body["note"] = note
    if reason is not None:
        body["reason"] = reason
    invitation = session.client.create_invitation(body)
    if session.as_json:
        session.show(invitation, INVITATION)
    else:
        terminal.say(invitation["url"])
    if session.in_process and not os.environ.get("MAZZO_PUBLIC_URL", "").strip():
        options.warn(
            "MAZZO_PUBLIC_URL is not set in this shell. If the server is elsewhere, correct the link up to /#."
        )


@subcommand("invitations", lists=True)
def invitations(session: Session) -> None:
    """List the invitations, and who has used them."""
    session.list(session.every(session.client.list_invitations), INVITATION)


@subcommand("withdraw")
@parameters.ids("INVITATION")
@parameters.reason
def withdraw(session: Session, ids: list[str], reason: str | None) -> None:
    """Withdraw invitations, so that their links stop working."""
    session.act(ids, lambda id: session.client.withdraw_invitation(id, reason=reason), "withdrawn")


COMMANDS = (invite, invitations, withdraw)
