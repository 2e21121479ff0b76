"""Sends a request until it has an answer."""

import json
import secrets
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, suppress
from typing import Any, NamedTuple, Protocol, Self, runtime_checkable
from urllib.parse import quote

import httpx

from mazzo.client.errors import MazzoError, NoAnswer, OAuthRefused, refusal

TEMPORARY = (429, 502, 503, 504)
LONGEST_PAUSE_SECONDS = 2.0
_LOST = (httpx.TimeoutException, httpx.NetworkError, httpx.RemoteProtocolError, httpx.ProxyError)


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    content: bytes

    def json(self) -> Any:
        try:
            return json.loads(self.content) if self.status != 204 else None
        except ValueError:
            raise _not_mazzo(self.status) from None


class ServerSentEvent(NamedTuple):
    event: str
    id: str | None
    data: Any


@runtime_checkable
class _Renewable(Protocol):
    def renewed(self, refused: str) -> str: ...


def new_key() -> str:
    return secrets.token_hex(16)


def checked_url(url: str) -> str:
    if not url.startswith(("http://", "https://")):
        raise ValueError(f"A server's address starts with http:// or https://, and {url!r} does not.")
    return url.rstrip("/")


def in_path(text: str) -> str:
    return quote(text, safe="").replace(".", "%2E")  # or an id of ".." would change the path


class Transport:
    def __init__(
        self,
        url: str,
        token: str | Callable[[], str | None] | None = None,
        *,
        patience: float = 120,
        timeout: float = 60,
        on_retry: Callable[[NoAnswer, int], object] | None = None,
        lang: str | None = None,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        """`token` is a player's, an application's key or the operator's, an `OAuth`, or a function that gives one.

        A request is repeated for `patience` seconds, and each attempt waits `timeout` seconds for its reply.
        `transport` takes the place of the network, as `httpx.WSGITransport` does.
        `on_retry` is called with each failure, and the number of the attempt, before the next one.
        `lang`, such as `it`, is the language of events' `text` and of errors' `detail`.
        """
        self.url = checked_url(url)
        self._token = token
        self.patience = patience
        self.timeout = timeout
        self.on_retry = on_retry
        self.lang = lang
        self._player: str | None = None
        unlimited = httpx.Limits(max_connections=None)  # each long poll holds one
        self._http = httpx.Client(limits=unlimited, transport=transport)

    @property
    def token(self) -> str | None:
        token = self._token() if callable(self._token) else self._token
        return token and token.strip()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def _require_open(self) -> None:
        if self._http.is_closed:
            raise MazzoError("closed", "This client has been closed.")

    def request(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        query: Mapping[str, Any] = {},
        headers: Mapping[str, str | None] = {},
        text_type: str = "text/plain",
    ) -> Reply:
        """Calls any route, and gives the reply with its headers. Text or bytes are sent as `text_type`."""
        reply = self._send(self._build(method, path, body, query, headers, text_type), stream=False)
        return Reply(reply.status_code, reply.headers, reply.content)

    def _stream(
        self, method: str, path: str, *, query: Mapping[str, Any] = {}, headers: Mapping[str, str | None] = {}
    ) -> Iterator[ServerSentEvent]:
        """Ends when the stream does, for whatever reason."""
        reply, rest = self._send(self._build(method, path, None, query, headers, ""), stream=True), b""
        with closing(reply), suppress(*_LOST):
            for data in reply.iter_bytes():
                *messages, rest = (rest + data).split(b"\n\n")
                for message in messages:
                    fields = dict(line.partition(": ")[::2] for line in message.decode().split("\n"))
                    if "data" in fields:
                        yield ServerSentEvent(fields["event"], fields.get("id"), json.loads(fields["data"]))

    def _build(
        self,
        method: str,
        path: str,
        body: object,
        query: Mapping[str, Any],
        headers: Mapping[str, str | None],
        text_type: str,
    ) -> httpx.Request:
        given = {"Authorization": (token := self.token) and f"Bearer {token}", "Mazzo-Player": self._player}
        given["Accept-Language"] = self.lang
        if method == "POST":
            given["Idempotency-Key"] = new_key()
        if isinstance(body, str | bytes):
            given["Content-Type"] = text_type + "; charset=utf-8" * isinstance(body, str)
        elif body is not None:
            body, given["Content-Type"] = json.dumps(body), "application/json"
        given |= {name: value for name, value in headers.items() if value is not None}
        if any(not value.isprintable() for value in given.values() if value):
            raise ValueError("A token, a key or an invite cannot hold a control character.")
        return self._http.build_request(
            method,
            self.url + path,
            content=body,
            params={name: value for name, value in query.items() if value is not None},
            headers={name.encode(): value.strip().encode() for name, value in given.items() if value},
            timeout=httpx.Timeout(self.timeout + (query.get("wait") or 0), connect=min(self.timeout, 10)),
        )

    def _send(self, request: httpx.Request, *, stream: bool) -> httpx.Response:
        """Every attempt has the same idempotency key, so the request takes effect once."""
        until, attempt, renewed = time.monotonic() + self.patience, 0, False
        while True:
            self._require_open()
            attempt += 1
            pause = min(attempt / 4, LONGEST_PAUSE_SECONDS)
            try:
                reply = self._http.send(request, stream=stream)
                if reply.is_success:
                    return reply
                reply.read()
                if reply.status_code == 401 and isinstance(self._token, _Renewable) and not renewed:
                    token = self._token.renewed(request.headers["Authorization"].removeprefix("Bearer "))
                    request.headers["Authorization"], renewed = f"Bearer {token}", True
                    continue
                failure = _temporary_failure(reply)
                if (asked := reply.headers.get("Retry-After", "")).isdecimal():
                    pause = int(asked)
            except _LOST as error:
                failure = NoAnswer("no_answer", f"{self.url} does not answer: {error}")
            failure.key = request.headers.get("Idempotency-Key")
            if time.monotonic() + pause > until:
                raise failure
            if self.on_retry:
                self.on_retry(failure, attempt)
            time.sleep(pause)


def _temporary_failure(reply: httpx.Response) -> NoAnswer:
    """Raises if repeating the request would not help."""
    problem = reply.json() if reply.headers.get("Content-Type") == "application/problem+json" else None
    if reply.status_code in (400, 401) and reply.content.startswith(b'{"error":'):
        raise OAuthRefused(reply.json()["error"], reply.json().get("error_description", ""))
    if reply.status_code not in TEMPORARY:
        raise refusal(problem) if problem and "code" in problem else _not_mazzo(reply.status_code)
    if problem and "code" in problem:
        return NoAnswer(problem["code"], problem["detail"])
    return NoAnswer("no_answer", f"A proxy answered {reply.status_code} for the server.")


def _not_mazzo(status: int) -> MazzoError:
    return MazzoError(
        "unexpected_reply", f"The reply, with status {status}, is not Mazzo's. Check the server's address."
    )
