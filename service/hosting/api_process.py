"""Turns a fork of the supervisor into the API's master process, so that the API shares the supervisor's memory.

gevent then patches the standard library after other modules were imported. Those modules must therefore look a name
up when they use it (`time.sleep`), and not import the name itself. tests/hosting/test_imports.py checks that.
"""

import os
import socket
import warnings
from functools import partial

from gevent import monkey

from service.common.loading import loading_code
from service.common.settings import Settings
from service.hosting.children import Fork


def api_process(settings: Settings, listener: socket.socket, workers: int, metrics_folder: str) -> Fork:
    return Fork("api", partial(_serve, settings, listener.fileno(), workers, metrics_folder))


def patch_for_gevent() -> None:
    with warnings.catch_warnings():
        # gevent warns that redis.asyncio keeps the unpatched SSLContext. Mazzo does not use redis.asyncio.
        warnings.filterwarnings("ignore", "Monkey-patching ssl after", monkey.MonkeyPatchWarning)
        monkey.patch_all()


def _serve(settings: Settings, socket_fd: int, workers: int, metrics_folder: str) -> None:
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics_folder
    with loading_code():
        patch_for_gevent()
        from service.hosting.api_server import serve

    serve(settings, socket_fd, workers)
