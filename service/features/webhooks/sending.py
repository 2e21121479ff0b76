"""One attempt at one delivery, signed to the Standard Webhooks specification."""

import socket
import ssl
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

import h11
import orjson
from standardwebhooks.webhooks import Webhook
from werkzeug.http import parse_date

from domain.units import Json, Millis
from service.common.languages import say
from service.features.webhooks.guard import Destination, Guard, Refused

ANSWER_WITHIN_SECONDS = 5.0
ADDRESSES_TRIED = 3


class Attempt(NamedTuple):
    status: int | None
    error: str | None
    retry_after: Millis = 0


def send(guard: Guard, webhook: Json, delivery: Json, now: Millis) -> Attempt:
    body, at = orjson.dumps(delivery["payload"]), datetime.fromtimestamp(now // 1000, UTC)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "Mazzo",
        "webhook-id": delivery["id"],
        "webhook-timestamp": str(int(at.timestamp())),
        "webhook-signature": Webhook(webhook["secret"]).sign(delivery["id"], at, body),
    }
    try:
        destination = guard.destination(webhook["url"])
        addresses = guard.addresses(destination)
    except Refused as refusal:
        return Attempt(None, say(refusal.why))
    except (OSError, UnicodeError):
        return Attempt(None, "The host's name was not found.")
    started = time.monotonic()
    try:
        answer = _post(destination, addresses, headers, body)
    except ssl.SSLCertVerificationError:
        return Attempt(None, "The receiver's certificate is not trusted for this host.")
    except (OSError, h11.ProtocolError):
        late = time.monotonic() - started >= ANSWER_WITHIN_SECONDS
        return Attempt(
            None, f"No answer within {ANSWER_WITHIN_SECONDS:g} seconds." if late else "The connection failed."
        )
    if 200 <= (status := answer.status_code) < 300:
        return Attempt(status, None)
    error = "Redirects are not followed." if status < 400 else "The receiver did not answer 2xx."
    return Attempt(status, error, _retry_after(dict(answer.headers).get(b"retry-after", b""), now))


def _retry_after(header: bytes, now: Millis) -> Millis:
    """Retry-After holds either seconds or a date."""
    if header.isdigit():
        return int(header.lstrip(b"0")[:12] or 0) * 1000
    date = parse_date(header.decode("latin-1"))
    return max(0, int(date.timestamp() * 1000) - now) if date else 0


def _post(destination: Destination, addresses: Sequence[str], headers: dict[str, str], body: bytes) -> h11.Response:
    until = time.monotonic() + ANSWER_WITHIN_SECONDS
    with ExitStack() as stack:
        connected = stack.enter_context(_connect(addresses[:ADDRESSES_TRIED], destination.port))
        connected.settimeout(ANSWER_WITHIN_SECONDS)
        # A socket's timeout is for each read, so a receiver that drips bytes would never meet it.
        watchdog = threading.Timer(until - time.monotonic(), _cut, [stack.enter_context(connected.dup())])
        watchdog.start()
        stack.callback(watchdog.cancel)
        if destination.secure:
            connected = stack.enter_context(_tls().wrap_socket(connected, server_hostname=destination.host))
        # Not http.client, which takes any 1xx but 100 for the answer.
        http = h11.Connection(h11.CLIENT)
        framing = {"Host": destination.authority, "Content-Length": str(len(body)), "Connection": "close"}
        request = h11.Request(method="POST", target=destination.path, headers=[*(framing | headers).items()])
        connected.sendall(http.send(request) + http.send(h11.Data(body)))
        while not isinstance(event := http.next_event(), h11.Response):
            if time.monotonic() >= until:
                raise TimeoutError
            if event is h11.NEED_DATA:
                http.receive_data(connected.recv(65536))
        return event


def _connect(addresses: Sequence[str], port: int) -> socket.socket:
    for address in addresses:
        with suppress(OSError):
            return socket.create_connection((address, port), ANSWER_WITHIN_SECONDS / len(addresses))
    raise ConnectionError


def _cut(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


_tls = cache(ssl.create_default_context)
