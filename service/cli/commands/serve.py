from pathlib import Path

import click

from service.cli import options
from service.hosting import server


@click.command()
@options.host
@options.port
@options.data
@options.redis_url
@options.workers
def command(host: str, port: int, data: Path, redis_url: str | None, workers: int) -> None:
    """Run everything: the API, the workers and a private Redis."""
    server.run(
        redis_url=redis_url,
        data=data,
        api=(host, port, workers),
        jobs=True,
        say=click.echo,
        warn=options.warn,
    )
