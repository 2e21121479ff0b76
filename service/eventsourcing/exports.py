"""Writes a stream's signed export, a page at a time."""

import time
from collections.abc import Iterator

import orjson

from domain.units import Json
from service.adapters.redis.client import RedisClient
from service.adapters.redis.event_store import Stream
from service.adapters.redis.signing_keys import SigningKeys
from service.common.signing import Purpose, sign

FORMAT = 1


def signed_heading(store: RedisClient, stream: Stream, last: Json) -> Json:
    purpose: Purpose = "export" if stream.kind == "table" else "book"
    signature = sign(SigningKeys(store).current(), purpose, stream.id, last["version"], last["hash"])
    return {"format": FORMAT, stream.kind: stream.id, "signature": signature}


def write_export(store: RedisClient, stream: Stream, last_version: int, extras: Json) -> Iterator[bytes]:
    """Signs first, so that a store that is down is an error and not a download cut short."""
    last = next(stream.events(last_version - 1, last_version))
    opening = orjson.dumps({**signed_heading(store, stream, last), **extras})

    def chunks() -> Iterator[bytes]:
        before = opening[:-1] + b',"events":[\n'
        for page in stream.pages(0, last_version):
            yield before + b",\n".join(page)
            before = b",\n"
            time.sleep(0)  # lets other requests run
        yield b"\n]}\n"

    return chunks()
