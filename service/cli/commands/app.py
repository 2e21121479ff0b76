import json
from collections.abc import Callable, Iterable
from pathlib import Path

import click
from marshmallow import ValidationError

from domain.phrases import Phrase
from domain.rejections import Rejection
from domain.units import Json
from service.cli import options
from service.common.fields import name_field
from service.common.languages import say
from service.common.settings import SetupError
from service.eventsourcing.container import Container
from service.features.applications.commands import ApplicationKeys, key_of, shown_application
from service.features.oauth.redirects import MOST_REDIRECT_URIS, destination_of
from service.features.players.applications import Applications
from service.features.players.commands import new_secret


def _redirects(_: click.Context, __: click.Parameter, uris: tuple[str, ...]) -> tuple[str, ...]:
    if len(uris) > MOST_REDIRECT_URIS:
        raise click.BadParameter(f"Give at most {MOST_REDIRECT_URIS}.")
    if not all(map(destination_of, uris)):
        raise click.BadParameter(say(Phrase("redirect_not_allowed")))
    return uris


@click.group()
def command() -> None:
    """Issue, list, rotate and suspend applications' keys. Each application is printed as a line of JSON."""


@command.command()
@click.argument("name")
@click.option(
    "--redirect-uri", "uris", multiple=True, callback=_redirects, help="For OAuth's code flow. Repeat it for each."
)
@options.data
@options.redis_url
def create(name: str, uris: tuple[str, ...], data: Path, redis_url: str | None) -> None:
    """Issue a key to a new application. It is shown only now, as `token`."""
    try:
        name_field().deserialize(name)
    except ValidationError as error:
        raise click.BadParameter(" ".join(map(str, error.messages)), param_hint="NAME") from None
    _print(
        data,
        redis_url,
        lambda container: _with_key(lambda secret: container[ApplicationKeys].create(name, secret, uris)),
    )


@command.command()
@click.argument("id")
@click.argument("uris", nargs=-1, callback=_redirects)
@options.data
@options.redis_url
def redirects(id: str, uris: tuple[str, ...], data: Path, redis_url: str | None) -> None:
    """Replace the list of addresses to which OAuth may send an application's players back."""
    _print(data, redis_url, lambda container: [container[ApplicationKeys].set_redirect_uris(id, uris)])


@command.command("list")
@options.data
@options.redis_url
def list_all(data: Path, redis_url: str | None) -> None:
    """List the applications."""
    _print(data, redis_url, lambda container: map(shown_application, container[Applications].all()))


@command.command()
@click.argument("id")
@options.data
@options.redis_url
def rotate(id: str, data: Path, redis_url: str | None) -> None:
    """Replace an application's key. The old one ends at once."""
    _print(data, redis_url, lambda container: _with_key(lambda secret: container[ApplicationKeys].rotate(id, secret)))


@command.command()
@click.argument("id")
@options.data
@options.redis_url
def suspend(id: str, data: Path, redis_url: str | None) -> None:
    """Stop an application's key, and its players' tokens and codes. Its grants and links end."""
    _print(data, redis_url, lambda container: [container[ApplicationKeys].suspend(id, True)])


@command.command()
@click.argument("id")
@options.data
@options.redis_url
def resume(id: str, data: Path, redis_url: str | None) -> None:
    """Let a suspended application go on."""
    _print(data, redis_url, lambda container: [container[ApplicationKeys].suspend(id, False)])


def _with_key(issue: Callable[[str], Json]) -> list[Json]:
    shown = issue(secret := new_secret())
    return [{**shown, "token": key_of(shown["id"], secret)}]


def _print(data: Path, redis_url: str | None, act: Callable[[Container], Iterable[Json]]) -> None:
    with options.open_store(data, redis_url) as container:
        try:
            for application in act(container):
                click.echo(json.dumps(application))
        except Rejection as refusal:
            raise SetupError(say(refusal.detail)) from None
