"""The supervisor: it runs the API, the workers, or both, until told to stop.

It imports the service once and forks every Python process from itself, so that they all share that memory.
"""

import http.client
import multiprocessing
import os
import socket
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, suppress
from importlib import import_module
from pathlib import Path

from service.adapters.archived.archive import Archive
from service.adapters.archived.preflight import archive_warnings
from service.adapters.redis.client import RedisClient
from service.adapters.redis.preflight import preflight
from service.adapters.redis.topology import connect
from service.common.loading import loading_code
from service.common.logs import capture_library_logs
from service.common.public_url import PublicUrl, default_public_url
from service.common.settings import Settings, SetupError
from service.eventsourcing.event_store import ArchiveUnavailable
from service.features.webhooks.guard import Guard
from service.hosting.api_process import api_process
from service.hosting.children import Child, die_with, stop_all, stop_requested, supervise
from service.hosting.data_folder import archive_in
from service.hosting.listening import address_of, listen
from service.hosting.private_redis import default_memory_mib, private_redis, url_of


def run(
    *,
    redis_url: str | None,
    data: Path | None,
    api: tuple[str, int, int] | None,
    jobs: bool,
    say: Callable[[str], None],
    warn: Callable[[str], None],
) -> None:
    """`api` is a host, a port and a number of processes. With no URL, the store is a private one in `data`."""
    Guard(Settings.from_environment().webhook_allow)  # fails now on a bad setting, before any child can crash on it
    stop = stop_requested()
    with ExitStack() as stack:
        listener = api and stack.enter_context(listen(*api[:2]))
        private: list[Child] = []
        environment = {**os.environ, "MAZZO_REDIS_URL": redis_url or ""}
        if not redis_url:
            assert data
            memory_mib = Settings.from_environment().memory_mib or default_memory_mib()
            private.append(stack.enter_context(private_redis(data, memory_mib=memory_mib)))
            environment["MAZZO_MEMORY_MIB"] = str(memory_mib)
            environment |= {"MAZZO_REDIS_URL": url_of(data), "MAZZO_ARCHIVE_URL": archive_in(data)}
        if listener and not environment.get("MAZZO_PUBLIC_URL", "").strip():
            environment["MAZZO_PUBLIC_URL"] = default_public_url(listener.getsockname()[1])
        settings = Settings.from_environment(environment)
        if listener and not PublicUrl(settings.public_url).secure:
            warn("MAZZO_PUBLIC_URL is not https, so OAuth and passkeys will not work.")
        for warning in check_stores(settings, needs_queue=jobs):
            warn(warning)
        stack.callback(_settle, settings)  # it runs once the children have stopped

        capture_library_logs()
        children: list[Child] = []
        if api and listener:
            metrics = stack.enter_context(tempfile.TemporaryDirectory(prefix="mazzo-metrics-"))
            # prometheus_client reads this as it is imported. The workers keep the subfolder, which /metrics leaves out.
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(dir=metrics)
            children.append(api_process(settings, listener, api[2], metrics))
        if jobs:
            with loading_code():
                from service.hosting.worker_processes import worker_processes  # it imports prometheus_client

            children += worker_processes(settings)
        stack.callback(stop_all, children)
        for child in children:
            child.start()
        if listener:
            _wait_until_serving(listener, children[0], stop)
        say(_where(listener, PublicUrl(settings.public_url).url) if listener else "Mazzo's workers are running")
        supervise([*private, *children], stop)


def _where(listener: socket.socket, public_url: str) -> str:
    host, port = listener.getsockname()[:2]
    if public_url != default_public_url(port):
        return f"Mazzo is serving on {public_url}, and listening on {address_of(listener)}"
    return (
        f"Mazzo is serving on {public_url if host in ('127.0.0.1', '::1', '0.0.0.0', '::') else address_of(listener)}"
    )


def check_stores(settings: Settings, *, needs_queue: bool) -> list[str]:
    """Returns warnings. It connects in a fork, so that the API inherits nothing that gevent has not patched.

    psycopg chooses how to wait as it is imported, and redis-py keeps the first TLS context that it makes.
    """
    if settings.archive_url:
        with loading_code():
            import_module("service.adapters.sql.archive")  # now, so that all forks share SQLAlchemy
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork"), die_with, (os.getpid(),)) as fork:
        return fork.submit(_warnings, settings, needs_queue).result()


def _warnings(settings: Settings, needs_queue: bool) -> list[str]:
    return [*preflight(settings, needs_queue=needs_queue), *archive_warnings(_archive(settings))]


def _settle(settings: Settings) -> None:
    with suppress(ArchiveUnavailable):
        _archive(settings).unchecked.database.settle()


def _archive(settings: Settings) -> Archive:
    return Archive(settings, RedisClient(connect(settings.redis_url)))


def _wait_until_serving(listener: socket.socket, api: Child, stop: threading.Event) -> None:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    while not stop.is_set():
        if not api.alive():
            raise SetupError("The API could not start. The reason is in the lines above.")
        with suppress(OSError), closing(http.client.HTTPConnection(host, port, timeout=0.5)) as connection:
            connection.request("GET", "/healthz")
            connection.getresponse()
            return
