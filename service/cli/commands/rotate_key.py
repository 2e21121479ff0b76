from pathlib import Path

import click

from service.cli import options
from service.store.signing_keys import SigningKeys


@click.command()
@options.data
@options.redis_url
def command(data: Path, redis_url: str | None) -> None:
    """Sign with a new key from now on, and print it. Old exports still verify, and /v1/keys lists every key."""
    with options.open_mazzo(data, redis_url) as mazzo:
        click.echo(SigningKeys(mazzo.store).rotate())
