"""An archive in a SQLite file.

No connection outlives its query or transaction. So each one opens the file that is at the path now, even if somebody
has replaced it, and the last one to close moves the write-ahead log into the file and deletes the log.
"""

import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from service.adapters.sql.database import Database
from service.common.settings import SetupError
from service.eventsourcing.event_store import ArchiveDamaged, ArchiveEmpty, ArchiveUnavailable

T = TypeVar("T")

OLDEST_SQLITE = (3, 24)  # the first with ON CONFLICT DO NOTHING
RETRY_SECONDS = 0.005

# Rows are a few KiB, and would leave much of a larger page empty. `secure_delete` overwrites an erased name.
_FOR_WRITING = ("PRAGMA page_size=1024", "PRAGMA journal_mode=WAL", "PRAGMA secure_delete=ON", "BEGIN IMMEDIATE")


class Sqlite(Database):
    def __init__(self, file: Path, answer_seconds: float) -> None:
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise SetupError(
                f"Python has SQLite {sqlite3.sqlite_version}, and the archive needs 3.24 or later. "
                "Upgrade it, or set MAZZO_ARCHIVE_URL to a PostgreSQL database."
            )
        super().__init__(answer_seconds)
        self.file, self.location = file.absolute(), str(file.absolute())
        self.engine = create_engine(
            "sqlite://", creator=self._open, poolclass=NullPool, isolation_level="AUTOCOMMIT", hide_parameters=True
        )

    def create(self) -> None:
        # An existing file is not opened here, since closing it would drop this process's SQLite locks on it.
        try:
            if not self.file.exists():
                self.file.touch(0o600)  # it holds private games
        except OSError as error:
            raise ArchiveUnavailable("its file cannot be made", f"{self.location}: {error.strerror}") from None

    def settle(self) -> None:
        with self.reading():
            pass  # closing the last connection is what moves the log into the file

    def _open(self) -> sqlite3.Connection:
        if not self.file.exists():
            raise ArchiveEmpty("its file is missing", self.location)
        connection = sqlite3.connect(f"{self.file.as_uri()}?mode=rw", uri=True, timeout=0)
        try:
            connection.execute("PRAGMA synchronous=FULL")  # this also takes the lock that later reads need
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _connect(self) -> Connection:
        return self._when_unlocked(self.engine.connect)

    def _begin(self, connection: Connection) -> None:
        def begin() -> None:
            for statement in _FOR_WRITING:
                connection.exec_driver_sql(statement).close()

        self._when_unlocked(begin)

    def _commit(self, connection: Connection) -> None:
        super()._commit(connection)
        # In case another program keeps the file open, so that ours is never the last connection to close.
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()

    def _when_unlocked(self, attempt: Callable[[], T]) -> T:
        """Retries while the file is locked.

        SQLite's own wait would block every request in an API process, but Python's `sleep` lets them run.
        """
        until = time.monotonic() + self.answer_seconds
        while True:
            try:
                return attempt()
            except DBAPIError as error:
                if not _name_of(error).startswith("SQLITE_BUSY") or time.monotonic() > until:
                    raise
            time.sleep(RETRY_SECONDS)

    def _explain(self, error: DBAPIError) -> ArchiveUnavailable:
        name, detail = _name_of(error), f"{self.location}: {error.orig}"  # SQLite's messages quote no row
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return ArchiveDamaged("its file is damaged", detail)
        if name.startswith("SQLITE_BUSY"):
            return ArchiveUnavailable("another writer holds its file", detail)
        return ArchiveUnavailable(f"its database gave {name}", detail)


def _name_of(error: DBAPIError) -> str:
    return getattr(error.orig, "sqlite_errorname", type(error.orig).__name__)
