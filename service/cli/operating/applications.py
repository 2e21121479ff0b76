"""Applications and their keys."""

import click

from service.cli.operating import parameters
from service.cli.operating.printing import Columns, flags
from service.cli.operating.session import Session, subcommand

APPLICATION: Columns = {
    "id": "id",
    "created": "created_at",
    "state": flags("suspended"),
    "name": "name",
    "redirects": "redirect_uris",
}
_WITH_KEY: Columns = {**APPLICATION, "key": "token"}


@subcommand("applications", lists=True)
def applications(session: Session) -> None:
    """List the applications."""
    session.list(session.every(session.client.list_applications), APPLICATION)


@subcommand("create-application")
@click.argument("name")
@click.option("--redirect-uri", "uris", multiple=True, help="For OAuth's code flow. Repeat it for each.")
@parameters.reason
def create(session: Session, name: str, uris: tuple[str, ...], reason: str | None) -> None:
    """Issue a key to a new application. It is shown only now."""
    session.show(session.client.create_application({"name": name, "redirect_uris": [*uris]}, reason=reason), _WITH_KEY)


@subcommand("rotate-application")
@click.argument("application")
@parameters.reason
def rotate(session: Session, application: str, reason: str | None) -> None:
    """Replace an application's key. The old one ends at once."""
    session.show(session.client.rotate_application_key(application, reason=reason), _WITH_KEY)


@subcommand("set-redirects")
@click.argument("application")
@click.argument("uris", nargs=-1)
@parameters.reason
def set_redirects(session: Session, application: str, uris: tuple[str, ...], reason: str | None) -> None:
    """Replace an application's addresses for OAuth."""
    session.show(
        session.client.suspend_application(application, {"redirect_uris": [*uris]}, reason=reason), APPLICATION
    )


@subcommand("suspend-application")
@parameters.ids("APPLICATION")
@parameters.reason
def suspend(session: Session, ids: list[str], reason: str | None) -> None:
    """Stop applications' keys, and their players' tokens."""
    session.act(ids, lambda id: session.client.suspend_application(id, {"suspended": True}, reason=reason), "suspended")


@subcommand("resume-application")
@parameters.ids("APPLICATION")
@parameters.reason
def resume(session: Session, ids: list[str], reason: str | None) -> None:
    """Let suspended applications go on."""
    session.act(ids, lambda id: session.client.suspend_application(id, {"suspended": False}, reason=reason), "resumed")


COMMANDS = (applications, create, rotate, set_redirects, suspend, resume)
