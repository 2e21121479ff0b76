"""The flags that several subcommands share. Each is also an environment variable."""

import os
import signal
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from service.common.loading import loading_code
from service.common.settings import Settings, SetupError

if TYPE_CHECKING:
    from service.eventsourcing.container import Container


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


def unwind_on_stop() -> None:
    """Makes SIGTERM and a closed terminal act as Ctrl-C does, so that `with` blocks clean up."""
    from service.hosting.children import stop_signals

    for number in stop_signals():
        signal.signal(number, signal.default_int_handler)


@contextmanager
def scratch_store() -> Iterator["Container"]:
    """An empty store that is only ever in memory, so that not even a kill leaves its secrets on disk.

    Its archive is a temporary file, which holds only finished tables.
    """
    from service.hosting.data_folder import sqlite_url
    from service.hosting.private_redis import private_redis, url_of

    unwind_on_stop()  # so that the folder is removed
    with (
        tempfile.TemporaryDirectory(prefix="mazzo-") as folder,
        private_redis(Path(folder), durable=False),
        _connected(Settings(redis_url=url_of(Path(folder)), archive_url=sqlite_url(Path(folder)))) as container,
    ):
        yield container


@contextmanager
def open_store(data: Path, redis_url: str | None, *, create: bool = False, **settings: Any) -> Iterator["Container"]:
    """The store that the flags name: a running server's, or the folder's, started for the occasion.

    `settings` replace those of the environment.
    """
    from service.hosting.data_folder import archive_in
    from service.hosting.private_redis import FolderInUse, private_redis, url_of

    environment = {**os.environ, "MAZZO_REDIS_URL": redis_url or ""}
    with ExitStack() as stack:
        if not redis_url:
            if not create and not (data / "mazzo.lock").exists():
                raise SetupError(f"{data} holds no Mazzo store. Pass --data or --redis-url.")
            with suppress(FolderInUse):
                stack.enter_context(private_redis(data, wait_for_lock=0))
            environment |= {"MAZZO_REDIS_URL": url_of(data), "MAZZO_ARCHIVE_URL": archive_in(data)}
        yield stack.enter_context(_connected(replace(Settings.from_environment(environment), **settings)))


@contextmanager
def _connected(settings: Settings) -> Iterator["Container"]:
    with loading_code():
        from service.adapters.archived.archive import PATIENT_SECONDS, Archive
        from service.adapters.redis.client import STORE_ERRORS, RedisClient
        from service.adapters.redis.identity import refuse_newer_format
        from service.bootstrap import bootstrap
        from service.eventsourcing.event_store import ArchiveUnavailable

    try:
        container = bootstrap(settings)
        container[Archive].answer_seconds = PATIENT_SECONDS
        refuse_newer_format(container[RedisClient])
        yield container
    except ArchiveUnavailable as error:
        raise SetupError(error.for_the_operator) from None
    except STORE_ERRORS as error:
        raise SetupError(f"Cannot use Redis: {str(error).rstrip('.')}.") from None
