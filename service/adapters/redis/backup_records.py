"""The store as JSON records that any Redis or cluster can take back. Read models and queued work are left out."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from domain.units import Json
from service.adapters.redis.client import RedisClient
from service.adapters.redis.declared_keys import KeyDeclarations
from service.adapters.redis.event_store import StreamKeys
from service.adapters.redis.keys import PREFIX
from service.adapters.redis.packing import pack
from service.eventsourcing.event_store import Stream

_READ = {"string": "GET", "hash": "HGETALL", "list": "LRANGE"}
_KEYS_AT_ONCE = 500


def is_empty(client: RedisClient) -> bool:
    return next(client.redis.scan_iter(match=f"{PREFIX}*", count=1000), None) is None


def stream_records(stream: Stream, after: int) -> Iterator[Json]:
    """Yields the events after a version, in pages, and then the stream's secrets and idempotency keys, if any."""
    name = {"stream": stream.kind, "id": stream.id}
    before = after
    for page in stream.pages(after):
        yield {**name, "after": after, "events": [event.decode() for event in page]}
        after += len(page)
    if after == before:
        return
    opening, requests = stream.open(0), stream.requests()
    if not opening:  # it has been purged since its events were read
        return
    # Leaves out the idempotency keys of later commits, or a retry would report events that the backup lacks.
    requests = {key: record for key, record in requests.items() if int(record.split()[1]) <= after}
    yield {**name, "after": after, "secrets": opening.secrets, "requests": requests}


def plain_records(client: RedisClient, declarations: KeyDeclarations) -> Iterator[Json]:
    """Every key but those that are declared as not backed up. `stream_records` saves the streams."""
    found = (key.decode() for key in client.redis.scan_iter(match=f"{PREFIX}*", count=1000))
    keys = (key for key in found if not (declared := declarations.of(key)) or declared.backed_up)
    while some := list(islice(keys, _KEYS_AT_ONCE)):
        types, values = client.redis.pipeline(transaction=False), client.redis.pipeline(transaction=False)
        for key in some:
            types.type(key)
        present = [
            (key, kind.decode()) for key, kind in zip(some, types.execute(), strict=True) if kind.decode() in _READ
        ]
        for key, kind in present:
            values.execute_command(_READ[kind], key, *((0, -1) if kind == "list" else ()))  # type: ignore[no-untyped-call]
        for (key, kind), value in zip(present, values.execute(), strict=True):
            if value:
                yield {"key": key, kind: _decoded(value)}


def load_records(client: RedisClient, records: list[Json]) -> None:
    pipeline = client.redis.pipeline(transaction=False)
    for record in records:
        hashes = {}
        if "stream" in record:
            keys = StreamKeys(record["stream"], record["id"])
            for version, event in enumerate(record.get("events", ()), record["after"] + 1):
                pipeline.xadd(keys.events, {"event": pack(event.encode(), version)}, id=f"{version}-0")
            hashes = {keys.secrets: record.get("secrets"), keys.requests: record.get("requests")}
        elif "string" in record:
            pipeline.set(record["key"], record["string"])
        elif "list" in record:
            pipeline.rpush(record["key"], *record["list"])
        else:
            hashes = {record["key"]: record["hash"]}
        for key, members in hashes.items():
            if members:
                pipeline.hset(key, mapping=members)
    pipeline.execute()


def _decoded(value: Any) -> Any:
    if isinstance(value, dict):
        return {name.decode(): member.decode() for name, member in value.items()}
    return [*map(_decoded, value)] if isinstance(value, list) else value.decode()
