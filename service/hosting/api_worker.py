"""gunicorn's gevent worker, with a reply's headers and body in one write, upgrades, and errors as problem+json."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Response
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from domain.phrases import Phrase
from service.api.observing import new_request_id
from service.api.problems import answer_error, problem
from service.common.languages import ENGLISH
from service.common.logs import log

_REFUSALS = {
    errors.LimitRequestLine: ("too_large", Phrase("request_line_too_long"), 414),
    errors.LimitRequestHeaders: ("too_large", Phrase("headers_too_large"), 431),
    errors.ExpectationFailed: ("malformed_request", Phrase("expectation_not_supported"), 417),
    errors.UnsupportedTransferCoding: ("malformed_request", Phrase("transfer_encoding_not_supported"), 501),
}
_MALFORMED = ("malformed_request", Phrase("not_http"), 400)


class ApiWorker(GeventWorker):  # type: ignore[misc]
    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> None:
        joined = _HeadWithBody(sock)
        try:
            super().handle_request(listener_name, req, joined, addr)
        finally:
            if joined.head:  # a reply with no body
                sock.sendall(joined.head)
        if joined.taken_over_by:
            joined.taken_over_by(sock)
            raise StopIteration  # gunicorn's way to close a connection. What is left on it must not be read as HTTP

    def handle_error(self, req: Any, client: Any, addr: Any, exc: Exception) -> None:
        """The error's text is left out of the log, because it can quote a token or a ticket."""
        reply, request_id = _answer(exc), new_request_id()
        log("request", request_id=request_id, status=reply.status_code, error=type(exc).__name__)
        reply.headers.update({"X-Request-Id": request_id, "Access-Control-Allow-Origin": "*", "Connection": "close"})
        with suppress(OSError):
            client.sendall(f"HTTP/1.1 {reply.status}\r\n{reply.headers}".encode() + reply.data)


def _answer(error: Exception) -> Response:
    ours = isinstance(error, errors.InvalidResponseHeader | errors.InvalidResponseHeaderName)
    if ours or not isinstance(error, errors.ParseException):
        return answer_error(error, ENGLISH)
    code, why, status = _REFUSALS.get(type(error), _MALFORMED)
    return problem(code, why, ENGLISH, status)  # the request's headers could not be read


class _HeadWithBody:
    def __init__(self, socket: Any) -> None:
        self.socket = socket
        self.head: bytes | None = None
        self.taken_over_by: Callable[[Any], None] | None = None

    def hand_over(self, serve: Callable[[Any], None]) -> None:
        """Once the reply has been sent, `serve` gets the connection for good."""
        self.taken_over_by = serve

    def __getattr__(self, name: str) -> Any:
        return getattr(self.socket, name)

    def sendall(self, data: bytes) -> None:
        if self.head is None:
            self.head = data
            return
        data, self.head = self.head + data, b""
        if (sent := self.socket.send(data)) < len(data):
            self.socket.sendall(data[sent:])
