"""Brings a backup into an empty store."""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from domain.table.commands import Cause, Close
from service.adapters.redis.client import RedisClient
from service.adapters.redis.event_store import Kind, Stream, stream_ids
from service.adapters.redis.records import load_records
from service.adapters.redis.signing_keys import SigningKeys
from service.audit.auditor import Auditor
from service.bootstrap import Application
from service.eventsourcing.repository import Loaded
from service.features.audits.stored import stored_export
from service.features.tables.commands import Command
from service.maintenance.backup import read_backup

RECORDS_AT_ONCE = 50


def load_backup(store: RedisClient, path: Path, progress: Callable[[int], None]) -> None:
    records, done = read_backup(path), 0
    while some := list(islice(records, RECORDS_AT_ONCE)):
        load_records(store, some)
        progress(done := done + len(some))


def finish_tables(mazzo: Application) -> int:
    """Players may have seen cards and seeds that are newer than the backup, so no table can go on."""

    def close(loaded: Loaded) -> Command | None:
        return None if loaded.folded.table.status == "finished" else Command(Cause("operator", None, Close("restored")))

    results = (mazzo.committer.execute(id, close) for id in list(stream_ids(mazzo.store, "table")))
    return sum(loaded.folded.version > after for loaded, after in results)


def unsound(store: RedisClient, progress: Callable[[int], None]) -> Iterator[str]:
    """Audits every table and book, and each book against its tables. Every table must have finished."""
    auditor, undecided = Auditor(SigningKeys(store).public()), []
    kinds: tuple[Kind, ...] = ("table", "book")
    for done, stream in enumerate((Stream(store, kind, id) for kind in kinds for id in stream_ids(store, kind)), 1):
        report = auditor.audit(stored_export(store, stream))
        if stream.kind == "book" or not report.ok:
            undecided.append((stream, report))
        progress(done)
    auditor.match_books_to_tables()
    for stream, report in undecided:
        for problem in report.problems[:1]:
            yield f"{stream.kind} {stream.id}, event {problem.version}: {problem.detail}"
