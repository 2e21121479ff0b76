"""Runs the API, the workers, or both, until told to stop."""

import http.client
import os
import socket
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from service.adapters.archived.archive import Archive
from service.adapters.archived.preflight import archive_warnings
from service.adapters.redis.client import RedisClient
from service.adapters.redis.preflight import preflight
from service.adapters.redis.topology import connect
from service.common.settings import Settings, SetupError
from service.eventsourcing.event_store import ArchiveUnavailable
from service.features.webhooks.guard import Guard
from service.hosting.children import Child, Program, stop_all, stop_requested, supervise
from service.hosting.data_folder import archive_in
from service.hosting.listening import address_of, listen
from service.hosting.private_redis import private_redis, url_of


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
            private.append(stack.enter_context(private_redis(data)))
            environment |= {"MAZZO_REDIS_URL": url_of(data), "MAZZO_ARCHIVE_URL": archive_in(data)}
        settings = Settings.from_environment(environment)
        for warning in preflight(settings, needs_queue=jobs):
            warn(warning)
        archive = Archive(settings, RedisClient(connect(settings.redis_url)))
        for warning in archive_warnings(archive):
            warn(warning)
        stack.callback(_settle, archive)  # it runs once the children have stopped

        children: list[Child] = []
        if api and listener:
            metrics = stack.enter_context(tempfile.TemporaryDirectory(prefix="mazzo-metrics-"))
            command = _python("api_server", str(listener.fileno()), str(api[2]))
            with_metrics = {**environment, "PROMETHEUS_MULTIPROC_DIR": metrics}
            children.append(Program("api", command, env=with_metrics, pass_fds=[listener.fileno()]))
        if jobs:
            children.append(Program("jobs", _python("job_server"), env=environment))
        stack.callback(stop_all, children)
        for child in children:
            child.start()
        if listener:
            _wait_until_serving(listener, children[0], stop)
        say(f"Mazzo is serving on {address_of(listener)}" if listener else "Mazzo's workers are running")
        supervise([*private, *children], stop)


def _settle(archive: Archive) -> None:
    with suppress(ArchiveUnavailable):
        archive.unchecked.database.settle()


def _python(module: str, *arguments: str) -> list[str]:
    # -P: a folder named `service` in the current directory must not take the place of ours.
    return [sys.executable, "-P", "-m", f"service.hosting.{module}", *arguments]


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
