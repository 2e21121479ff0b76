from pathlib import Path

import click

from service.adapters.redis.signing_keys import RedisSigningKeys
from service.cli import options
from service.features.operator_log.log import OperatorLog


@click.command()
@options.data
@options.redis_url
def command(data: Path, redis_url: str | None) -> None:
    """Sign with a new key from now on, and print it. The old key signs it, and /v1/keys lists them all."""
    with options.open_store(data, redis_url) as container:
        key = container[RedisSigningKeys].rotate()
        container[OperatorLog].record("rotate_signing_key", key, None)
        click.echo(key)
