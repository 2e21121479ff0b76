"""The flags that several subcommands share. Each is also an environment variable."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from service.settings import Settings, SetupError

if TYPE_CHECKING:
    from service.wiring import Mazzo


def flag(name: str, **options: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option(f"--{name}", envvar=f"MAZZO_{name.upper().replace('-', '_')}", show_envvar=True, **options)


host = flag("host", default="127.0.0.1", help="The address to listen on.")
port = flag("port", default=8000, type=click.IntRange(0, 65535), help="The port. 0 takes any free one.")
workers = flag(
    "workers",
    default=min(max(1, (os.cpu_count() or 2) - 1), 8),
    type=click.IntRange(1, 256),
    help="API processes. The default leaves a core to Redis and the jobs.",
)
data = flag("data", default="data", type=click.Path(path_type=Path), help="The private Redis's folder.")
redis_url = flag("redis-url", help="Use this Redis, and start none.")
required_redis_url = flag("redis-url", required=True, help="The store.")


def warn(message: str) -> None:
    click.echo(f"Warning: {message}", err=True)


@contextmanager
def open_mazzo(data: Path, redis_url: str | None, *, create: bool = False) -> Iterator["Mazzo"]:
    """The store that the flags name: a running server's, or the folder's, started for the occasion."""
    from service.hosting.private_redis import FolderInUse, private_redis, url_of
    from service.store.connection import STORE_ERRORS
    from service.store.identity import refuse_newer_format
    from service.wiring import Mazzo

    with ExitStack() as stack:
        if not redis_url:
            if not create and not (data / "mazzo.lock").exists():
                raise SetupError(f"{data} holds no Mazzo store. Pass --data or --redis-url.")
            with suppress(FolderInUse):
                stack.enter_context(private_redis(data, wait_for_lock=0))
            redis_url = url_of(data)
        try:
            mazzo = Mazzo(Settings.from_environment({**os.environ, "MAZZO_REDIS_URL": redis_url}))
            refuse_newer_format(mazzo.store)
            yield mazzo
        except STORE_ERRORS as error:
            raise SetupError(f"Cannot use Redis: {str(error).rstrip('.')}.") from None
