"""The API under gunicorn. Import this module only after gevent has patched the standard library."""

import gc
import logging
import os
import resource
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent
from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.config import Config
from gunicorn.glogging import Logger
from prometheus_client import multiprocess

from service.adapters.archived.archive import Archive
from service.adapters.redis.client import RedisClient
from service.adapters.redis.heartbeat import BEAT_SECONDS, beats
from service.adapters.redis.outages import OutageLog
from service.api.app import create_app
from service.api.fork_server import ForkServer
from service.api.memory_gauge import own_memory
from service.api.memory_shares import MemoryShares
from service.bootstrap import bootstrap, follow_failovers
from service.common.loading import loading_code
from service.common.logs import JsonHandler, log
from service.common.metrics import forget_earlier_processes
from service.common.settings import Settings
from service.eventsourcing.clock import Clock
from service.eventsourcing.watching import Watchers
from service.games.mei.library import starter
from service.hosting.children import die_with

CONNECTIONS_PER_WORKER = 10_000


class _Config(Config):  # type: ignore[misc]
    """gunicorn looks up twenty settings for each request, and none of them changes while it runs."""

    def __getattr__(self, name: str) -> Any:
        value = self.__dict__[name] = super().__getattr__(name)
        return value


class ApiServer(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, socket_fd: int, workers: int) -> None:
        self.container = bootstrap(settings)
        self.fork_server = ForkServer(self.container)
        self.long_work_memory = MemoryShares(self.container[Settings].long_work_mib)
        if own_memory(os.getpid()) is None:
            log("/proc has no smaps_rollup here, so long work is not held to MAZZO_LONG_WORK_MIB.", "warning")
        self.options = {
            "bind": f"fd://{socket_fd}",
            "workers": workers,
            "worker_class": "service.hosting.api_worker.ApiWorker",
            "sendfile": False,  # a file would be sent before the headers, which ApiWorker buffers
            "worker_connections": CONNECTIONS_PER_WORKER,
            "backlog": 4096,
            "preload_app": True,
            "keepalive": 75,  # longer than a proxy's usual 60, so that it is the proxy that closes
            "graceful_timeout": 2,
            "control_socket_disable": True,
            "logger_class": _JsonLogger,
            "pre_request": lambda worker, request: None,  # gunicorn's own makes a debug line
            "on_starting": lambda arbiter: forget_earlier_processes(),
            "post_fork": lambda arbiter, worker: die_with(arbiter.pid),
            "post_worker_init": self._start,
            "child_exit": lambda arbiter, worker: multiprocess.mark_process_dead(worker.pid),  # type: ignore[no-untyped-call]
        }
        super().__init__()

    def load_default_config(self) -> None:
        self.cfg = _Config(self.usage, prog=self.prog)

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    @loading_code()
    def load(self) -> Flask:
        app = create_app(self.container, self.fork_server)
        # Made once here, and not by every process that is forked.
        starter()
        if self.container[Archive].url:
            _ = self.container[Archive].unchecked
        gc.set_threshold(100_000, 20, 100)  # a move makes hundreds of small objects, and almost no cycles
        return app

    def _start(self, worker: Any) -> None:
        self.fork_server.start(die_with, self.long_work_memory)
        gevent.spawn(self._stop_with_the_fork_server, worker)
        client, outages = self.container[RedisClient], OutageLog("the API")
        client.multiplex()
        self.container.inject(follow_failovers)()

        def repeat(action: Callable[[], None]) -> None:
            while worker.alive:
                with outages.watching(action):
                    action()
                gevent.sleep(BEAT_SECONDS)

        # A greenlet for each, so that a Redis node that is down delays no other node's heartbeat.
        gevent.spawn(repeat, self.container[Clock].sync)
        for beat in beats(client):
            gevent.spawn(repeat, beat)
        gevent.spawn(self._end_streams_on_stop, worker)

    def _stop_with_the_fork_server(self, worker: Any) -> None:
        """Stops the worker when its fork server dies.

        A busy worker cannot safely fork a new fork server, so gunicorn replaces both.
        """
        self.fork_server.wait_for_its_end()
        worker.alive = False

    def _end_streams_on_stop(self, worker: Any) -> None:
        while worker.alive:
            gevent.sleep(BEAT_SECONDS)
        self.container[Watchers].close()


class _JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, config: Any) -> None:
        self.loglevel = logging.WARNING
        self.error_log.handlers = [JsonHandler()]
        self.error_log.setLevel(logging.WARNING)

    def access(self, *_: Any) -> None:
        """The app logs requests itself."""


def _allow_many_sockets() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * CONNECTIONS_PER_WORKER
    with suppress(ValueError, OSError):
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def serve(settings: Settings, socket_fd: int, workers: int) -> None:
    _allow_many_sockets()
    ApiServer(settings, socket_fd, workers).run()
