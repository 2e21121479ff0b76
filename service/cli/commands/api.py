import click

from service.cli import options
from service.hosting import server


@click.command()
@options.host
@options.port
@options.required_redis_url
@options.workers
def command(host: str, port: int, redis_url: str, workers: int) -> None:
    """Run the API alone. Clocks, books, bots and webhooks need `mazzo worker`."""
    server.run(
        redis_url=redis_url,
        data=None,
        api=(host, port, workers),
        jobs=False,
        say=click.echo,
        warn=options.warn,
    )
