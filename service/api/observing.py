"""Gives every reply a request id and its common headers, and logs and times it."""

import os
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.common import metrics
from service.common.logs import log


def new_request_id() -> str:
    return os.urandom(8).hex()


def observe(id: str, operation: str, method: str, path: str, status: int, seconds: float, *, access_log: bool) -> None:
    metrics.time_request(operation, status, seconds)
    if access_log or status >= 500:
        log("request", request_id=id, method=method, path=path[:200], status=status, ms=round(seconds * 1000, 1))


class Observed:
    def __init__(self, app: WSGIApplication, *, access_log: bool) -> None:
        self.app = app
        self.access_log = access_log

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started, request_id = time.perf_counter(), new_request_id()
        environ["mazzo.request_id"] = request_id

        def start(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            seconds, code = time.perf_counter() - started, int(status[:3])
            operation = environ.get("mazzo.operation", "other")
            headers += [("X-Request-Id", request_id), ("X-Content-Type-Options", "nosniff")]
            if environ["PATH_INFO"].startswith("/v1/") and "Cache-Control" not in dict(headers):
                headers.append(("Cache-Control", "no-store"))  # replies hold hands and tokens
            if ignored := environ.get("mazzo.ignored"):
                headers.append(("Mazzo-Ignored", ignored))
            # The query string is not logged, because it can hold a stream ticket.
            path = environ.get("mazzo.logged_path") or environ["PATH_INFO"]
            observe(request_id, operation, environ["REQUEST_METHOD"], path, code, seconds, access_log=self.access_log)
            return start_response(status, headers, error)

        return self.app(environ, start)
