"""One attempt at one delivery, signed to the Standard Webhooks specification."""

import http.client
import socket
import ssl
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

import orjson
from standardwebhooks.webhooks import Webhook

from domain.units import Json, Millis
from service.webhooks.guard import Destination, Guard, Refused

ANSWER_WITHIN_SECONDS = 5.0
ADDRESSES_TRIED = 3


class Attempt(NamedTuple):
    status: int | None
    error: str | None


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
        return Attempt(None, str(refusal))
    except (OSError, UnicodeError):
        return Attempt(None, "The host's name was not found.")
    started = time.monotonic()
    try:
        status = _post(destination, addresses, headers, body)
    except ssl.SSLCertVerificationError:
        return Attempt(None, "The receiver's certificate is not trusted for this host.")
    except (OSError, http.client.HTTPException):
        late = time.monotonic() - started >= ANSWER_WITHIN_SECONDS
        return Attempt(
            None, f"No answer within {ANSWER_WITHIN_SECONDS:g} seconds." if late else "The connection failed."
        )
    if 300 <= status < 400:
        return Attempt(status, "Redirects are not followed.")
    return Attempt(status, None if 200 <= status < 300 else "The receiver did not answer 2xx.")


def _post(destination: Destination, addresses: Sequence[str], headers: dict[str, str], body: bytes) -> int:
    until = time.monotonic() + ANSWER_WITHIN_SECONDS
    with ExitStack() as stack:
        connected = stack.enter_context(_connect(addresses[:ADDRESSES_TRIED], destination.port))
        connected.settimeout(ANSWER_WITHIN_SECONDS)
        # A socket's timeout is for each read, so a receiver that drips bytes would never meet it.
        watchdog = threading.Timer(until - time.monotonic(), _cut, [stack.enter_context(connected.dup())])
        watchdog.start()
        stack.callback(watchdog.cancel)
        connection = stack.enter_context(closing(http.client.HTTPConnection(destination.host, destination.port)))
        secure = destination.secure
        connection.sock = _tls().wrap_socket(connected, server_hostname=destination.host) if secure else connected
        connection.request("POST", destination.path, body, {**headers, "Host": destination.authority})
        with connection.getresponse() as response:
            if time.monotonic() >= until:
                raise TimeoutError
            return response.status


def _connect(addresses: Sequence[str], port: int) -> socket.socket:
    for address in addresses:
        with suppress(OSError):
            return socket.create_connection((address, port), ANSWER_WITHIN_SECONDS / len(addresses))
    raise ConnectionError


def _cut(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


_tls = cache(ssl.create_default_context)
