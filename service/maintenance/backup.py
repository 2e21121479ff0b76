"""The backup file: gzipped JSON lines, between a header with the format and a trailer with the count."""

import gzip
import os
import tempfile
import zlib
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

import orjson

from domain.units import Json
from service.adapters.archived.event_store import ARCHIVED_KIND, ArchivedEventStore
from service.adapters.redis import identity
from service.adapters.redis.records import plain_records, stream_records
from service.common.settings import SetupError
from service.common.times import format_time
from service.eventsourcing.clock import Clock
from service.eventsourcing.repository import Repositories
from service.maintenance.archiver import Archiver

FORMAT = 1


def write_backup(
    path: Path,
    progress: Callable[[int], None],
    store: ArchivedEventStore,
    repositories: Repositories,
    clock: Clock,
    archiver: Archiver,
) -> None:
    """The file appears only once it is whole. It holds seeds and the signing key, so only its owner can read it."""
    header = {
        "mazzo_backup": FORMAT,
        "store_format": identity.marked_format(store.client),
        "at": format_time(clock.now()),
    }
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".mazzo-backup-") as folder:
        partial, count = Path(folder) / "partial", 0
        partial.touch(0o600)
        with partial.open("wb") as file:
            with gzip.GzipFile("", "wb", 3, file) as packed:
                packed.write(orjson.dumps(header) + b"\n")
                for count, record in enumerate(_records(store, repositories, archiver), 1):
                    packed.write(orjson.dumps(record) + b"\n")
                    progress(count)
                packed.write(orjson.dumps({"records": count}) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        partial.rename(path)


def read_backup(path: Path, aggregate_types: Collection[str]) -> Iterator[Json]:
    try:
        with gzip.open(path) as packed:
            _check_header(path, orjson.loads(packed.readline(1000)))
            for count, line in enumerate(packed):
                record = orjson.loads(line)
                if record.get("records") == count and not packed.read(1):
                    return
                if "stream" in record and record["stream"] not in aggregate_types:
                    raise SetupError(f"{path} holds a kind of stream that this Mazzo does not know. Upgrade Mazzo.")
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


def _records(store: ArchivedEventStore, repositories: Repositories, archiver: Archiver) -> Iterator[Json]:
    """On a live store the order matters: nothing that is saved may refer to something that is not."""
    saved: dict[tuple[str, str], int] = {}  # each stream's last version
    referred_to: set[tuple[str, str]] = set()

    def save(name: str, id: str) -> Iterator[Json]:
        for record in stream_records(store.stream(name, id), saved.get((name, id), 0)):
            events = record.get("events", ())
            referred_to.update(repositories[name].type.refers_to(map(orjson.loads, events)))
            saved[name, id] = record["after"] + len(events)
            yield from archiver.for_a_backup(record) if name == ARCHIVED_KIND and not events else [record]

    for name in repositories:
        for id in store.ids(name):
            yield from save(name, id)
    # For example, a book may hold a result that came after its table was saved, so that table's newer events follow.
    while referred_to:
        yield from save(*referred_to.pop())
    yield from plain_records(store.client)
