import json
from collections.abc import Callable, Iterable
from pathlib import Path

import click
from marshmallow import ValidationError

from domain.rejections import Rejection
from domain.units import Json
from service.cli import options
from service.common.fields import name_field
from service.common.languages import say
from service.common.settings import SetupError
from service.eventsourcing.container import Container
from service.features.applications.commands import ApplicationKeys, key_of, shown_application
from service.features.players.applications import Applications
from service.features.players.commands import new_secret


@click.group()
def command() -> None:
    """Issue, list, rotate and suspend applications' keys. Each application is printed as a line of JSON."""


@command.command()
@click.argument("name")
@options.data
@options.redis_url
def create(name: str, data: Path, redis_url: str | None) -> None:
    """Issue a key to a new application. It is shown only now, as `token`."""
    try:
        name_field().deserialize(name)
    except ValidationError as error:
        raise click.BadParameter(" ".join(map(str, error.messages)), param_hint="NAME") from None
    _print(data, redis_url, lambda container: _with_key(lambda secret: container[ApplicationKeys].create(name, secret)))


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
    """Stop an application's key, and its players' tokens and codes."""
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
