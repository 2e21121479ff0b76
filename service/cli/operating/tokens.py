"""Players' tokens."""

import click

from service.cli.operating import parameters
from service.cli.operating.printing import Columns
from service.cli.operating.session import Session, subcommand

TOKEN: Columns = {
    "id": "id",
    "created": "created_at",
    "last used": "last_used_at",
    "expires": "expires_at",
    "scopes": "scopes",
    "name": "name",
}


@subcommand("tokens", lists=True)
@click.argument("player")
def tokens(session: Session, player: str) -> None:
    """List a player's tokens."""
    session.list(session.client.items(session.client.list_players_tokens, player), TOKEN)


@subcommand("issue-token")
@click.argument("player")
@parameters.reason
def issue_token(session: Session, player: str, reason: str | None) -> None:
    """Issue a token to a player who lost theirs.

    It is shown only now. All their other tokens, codes, grants and passkeys end.
    """
    session.show(session.client.issue_token(player, reason=reason), {"id": "id", "name": "name", "token": "token"})


@subcommand("end-token")
@click.argument("player")
@parameters.ids("TOKEN")
@parameters.reason
def end_token(session: Session, player: str, ids: list[str], reason: str | None) -> None:
    """End some of a player's tokens, by their ids."""
    session.act(ids, lambda id: session.client.end_players_token(player, id, reason=reason), "ended")


@subcommand("end-all-tokens")
@parameters.ids("PLAYER")
@parameters.reason
def end_all_tokens(session: Session, ids: list[str], reason: str | None) -> None:
    """End all of players' tokens, codes, grants and passkeys."""
    session.act(ids, lambda id: session.client.end_players_tokens(id, reason=reason), "all tokens ended")


COMMANDS = (tokens, issue_token, end_token, end_all_tokens)
