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


class Observed:
    def __init__(self, app: WSGIApplication, *, access_log: bool) -> None:
        self.app = app
        self.access_log = access_log

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started, request_id = time.perf_counter(), new_request_id()

        def start(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            seconds, code = time.perf_counter() - started, int(status[:3])
            operation = environ.get("mazzo.operation", "other")
            headers += [("X-Request-Id", request_id), ("X-Content-Type-Options", "nosniff")]
            if environ["PATH_INFO"].startswith("/v1/") and "Cache-Control" not in dict(headers):
                headers.append(("Cache-Control", "no-store"))  # replies hold hands and tokens
            if ignored := environ.get("mazzo.ignored"):
                headers.append(("Mazzo-Ignored", ignored))
            metrics.time_request(operation, code, seconds)
            if self.access_log or code >= 500:
                # The query string is not logged, because it can hold a stream ticket.
                log(
                    "request",
                    request_id=request_id,
                    method=environ["REQUEST_METHOD"],
                    path=environ.get("mazzo.logged_path") or environ["PATH_INFO"][:200],
                    status=code,
                    ms=round(seconds * 1000, 1),
                )
            return start_response(status, headers, error)

        return self.app(environ, start)
