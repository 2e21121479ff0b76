"""Server-sent events."""

import socket
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, suppress
from typing import TypeAlias

import orjson
from flask import Response, request
from marshmallow import fields

from domain.rejections import Rejection
from domain.units import Json
from service.adapters.redis.client import STORE_ERRORS
from service.api.call import Call
from service.common import metrics
from service.common.fields import Query, switch
from service.eventsourcing.watching import Watcher

# An event's name, its id if it has one, and its data. None is a heartbeat.
Message: TypeAlias = tuple[str, int | str | None, Json | orjson.Fragment] | None

MEDIA_TYPE = "text/event-stream"
# Nothing is queued for a slow client. It is dropped if its socket stays full for this long.
SLOW_READER_SECONDS = 10
SEND_BUFFER = 64 * 1024


class StreamOptions(Query):
    eventsource = switch(
        "For a browser's EventSource. Heartbeats are `ping` events, a finished table's stream ends and then answers "
        "204, and an outage or a rate limit answers 200 with `retry:` and closes."
    )


def as_empty_stream(refusal: Response) -> Response:
    """Turns a temporary refusal into an empty stream, because an EventSource gives up on any status but 200."""
    asked = request.path.rstrip("/").endswith("/stream") and request.args.get("eventsource") in fields.Boolean.truthy
    if asked and "Retry-After" in refusal.headers:
        return Response(_retry(int(refusal.headers["Retry-After"])), content_type=MEDIA_TYPE)
    return refusal


def event_stream(call: Call, messages: Callable[[Watcher], Generator[Message, None, None]]) -> Response:
    """The sender's token is checked at each message, so `messages` must yield one whenever the watcher is woken."""
    if request.method == "HEAD":
        return Response(content_type=MEDIA_TYPE)
    listening = ExitStack()
    watcher = listening.enter_context(call.watcher())
    if client := call.environ.get("gunicorn.socket"):
        client.settimeout(SLOW_READER_SECONDS)
        client.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
    headers = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
    response = Response(_frames(call, messages(watcher)), headers=headers, content_type=MEDIA_TYPE)
    metrics.STREAMS.inc()
    response.call_on_close(metrics.STREAMS.dec)
    response.call_on_close(listening.close)
    return response


def _frames(call: Call, messages: Generator[Message, None, None]) -> Iterator[bytes]:
    """On an error the stream just ends. The client then reconnects, and that request gets the error's status."""
    heartbeat = b": heartbeat\n\n"
    with closing(messages), suppress(Rejection, *STORE_ERRORS):
        if call.query["eventsource"]:
            heartbeat = b"event: ping\ndata: {}\n\n"
            yield _retry(1)
        for message in messages:
            call.require_still_valid()
            if message is None:
                yield heartbeat
                continue
            name, id, data = message
            id_line = b"" if id is None else f"id: {id}\n".encode()
            yield b"event: %s\n%sdata: %s\n\n" % (name.encode(), id_line, orjson.dumps(data))


def _retry(seconds: int) -> bytes:
    return b"retry: %d\n\n" % (1000 * seconds)
