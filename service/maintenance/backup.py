"""The backup file: gzipped JSON lines, between a header with the format and a trailer with the count."""

import gzip
import os
import tempfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

import orjson

from domain.units import Json
from service.adapters.redis import identity
from service.adapters.redis.client import RedisClient
from service.adapters.redis.clock import StoreClock
from service.adapters.redis.event_store import Kind, Stream, stream_ids
from service.adapters.redis.records import plain_records, stream_records
from service.common.settings import SetupError
from service.common.times import format_time

FORMAT = 1


def write_backup(store: RedisClient, path: Path, progress: Callable[[int], None]) -> None:
    """The file appears only once it is whole. It holds seeds and the signing key, so only its owner can read it."""
    header = {"mazzo_backup": FORMAT, "store_format": identity.FORMAT, "at": format_time(StoreClock(store).now())}
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".mazzo-backup-") as folder:
        partial, count = Path(folder) / "partial", 0
        partial.touch(0o600)
        with partial.open("wb") as file:
            with gzip.GzipFile("", "wb", 3, file) as packed:
                packed.write(orjson.dumps(header) + b"\n")
                for count, record in enumerate(_records(store), 1):
                    packed.write(orjson.dumps(record) + b"\n")
                    progress(count)
                packed.write(orjson.dumps({"records": count}) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        partial.rename(path)


def read_backup(path: Path) -> Iterator[Json]:
    try:
        with gzip.open(path) as packed:
            _check_header(path, orjson.loads(packed.readline(1000)))
            for count, line in enumerate(packed):
                record = orjson.loads(line)
                if record.get("records") == count and not packed.read(1):
                    return
                yield record
    except (gzip.BadGzipFile, orjson.JSONDecodeError):
        raise SetupError(f"{path} is damaged, or is not a Mazzo backup.") from None
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    except (EOFError, zlib.error):
        pass
    raise SetupError(f"{path} is cut short or damaged.")


def _check_header(path: Path, header: object) -> None:
    if not isinstance(header, dict) or not isinstance(header.get("mazzo_backup"), int):
        raise SetupError(f"{path} is not a Mazzo backup.")
    if header["mazzo_backup"] > FORMAT or header["store_format"] > identity.FORMAT:
        raise SetupError(f"{path} was written by a newer Mazzo. Upgrade Mazzo.")


def _records(store: RedisClient) -> Iterator[Json]:
    """On a live store the order matters: nothing that is saved may refer to something that is not."""
    saved: dict[str, int] = {}
    finished: set[str] = set()
    in_books: set[str] = set()

    def save(kind: Kind, id: str) -> Iterator[Json]:
        for record in stream_records(Stream(store, kind, id), saved.get(id, 0)):
            events = record.get("events", ())
            if kind == "book":
                in_books.update(filter(None, (orjson.loads(event)["data"].get("table") for event in events)))
            elif events and orjson.loads(events[-1])["type"] == "table_finished":
                finished.add(id)
            saved[id] = record["after"] + len(events)
            yield record

    for kind in ("table", "book"):
        for id in stream_ids(store, kind):
            yield from save(kind, id)
    # A book may by now hold a result that came after its table was saved.
    for id in in_books - finished:
        yield from save("table", id)
    yield from plain_records(store)
