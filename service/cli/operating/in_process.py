"""The API inside this process, for an operator who can open the store and so needs no token."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import httpx

from service.cli import options
from service.common.loading import loading_code
from service.hosting.api_process import patch_for_gevent

T = TypeVar("T")


@contextmanager
def api_in_process(data: Path, redis_url: str | None) -> Iterator[tuple[httpx.BaseTransport, str]]:
    """A transport to the routes, and an operator's token that only they know. No port is opened."""
    with loading_code():
        patch_for_gevent()  # the routes share their caches between greenlets, and would not be safe in real threads
        from service.api.app import create_app
        from service.api.fork_server import ForkServer

    class Unforked(ForkServer):
        """There are no players' requests here for long work to hold up."""

        def run(self, language: str, function: Callable[..., T], *arguments: Any) -> T:
            return self.container.inject(function)(*arguments)

    token = secrets.token_urlsafe()
    with options.open_store(data, redis_url, operator_token=token, access_log=False) as container:
        yield httpx.WSGITransport(create_app(container, Unforked(container))), token
