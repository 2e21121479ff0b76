import click

from service.cli import options
from service.hosting import server


@click.command()
@options.required_redis_url
def command(redis_url: str) -> None:
    """Run the workers alone: clocks, books, bots, audits and webhooks."""
    server.run(redis_url=redis_url, data=None, api=None, jobs=True, say=click.echo, warn=options.warn)
