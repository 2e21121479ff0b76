"""Connections to the archive's database. Whatever goes wrong with it becomes `ArchiveUnavailable`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gevent import Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from service.common.settings import SetupError
from service.eventsourcing.event_store import ArchiveUnavailable

CONNECT_SECONDS = 3
ANSWER_SECONDS = 5  # in an API process; any other waits
CONNECTIONS = 5  # of each process


def read_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("")
    if url.drivername.partition("+")[0] in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg", query={"connect_timeout": str(CONNECT_SECONDS), **url.query})
    if url.drivername.partition("+")[0] == "sqlite" and url.database not in (None, "", ":memory:") and not url.query:
        return url.set(drivername="sqlite")
    raise SetupError("MAZZO_ARCHIVE_URL must be postgresql://user:password@host/database or sqlite:////path/to/file.")


class Database:
    def __init__(self, url: str) -> None:
        self.url = read_url(url)
        self.is_sqlite = self.url.drivername == "sqlite"
        # Each transaction is begun explicitly, so that a read needs none.
        self.engine: Engine = create_engine(
            self.url,
            isolation_level="AUTOCOMMIT",
            pool_size=CONNECTIONS,
            max_overflow=0,
            hide_parameters=True,
            pool_pre_ping=not self.is_sqlite,
        )
        if self.is_sqlite:
            event.listen(self.engine, "do_connect", self._create_file)
            event.listen(self.engine, "connect", _set_up_sqlite)
        os.register_at_fork(after_in_child=lambda: self.engine.dispose(close=False))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        timeout = Timeout(ANSWER_SECONDS)
        try:
            with timeout, self.engine.connect() as connection:
                yield connection
        except Timeout as expired:
            if expired is not timeout:
                raise
            raise ArchiveUnavailable("it does not answer") from None
        except DBAPIError as error:
            # The database's own words can quote a row, so only the kind of error is passed on.
            kind = getattr(error.orig, "sqlite_errorname", type(error.orig).__name__)
            raise ArchiveUnavailable(f"its database gave {kind}") from None
        except (SQLAlchemyError, OSError) as error:
            raise ArchiveUnavailable(f"it cannot be opened: {type(error).__name__}") from None

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is on disk when the block ends."""
        with self.reading() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            try:
                if not self.is_sqlite and connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "off":
                    connection.exec_driver_sql("SET LOCAL synchronous_commit = on")
                yield connection
                connection.exec_driver_sql("COMMIT")
            except BaseException:
                connection.invalidate()  # closing it rolls back, whatever state it is in
                raise

    def _create_file(self, *_: object) -> None:
        """It holds private games. A file that is there is not opened, since closing it would drop SQLite's locks."""
        if not (file := Path(str(self.url.database))).exists():
            file.touch(0o600)


def _set_up_sqlite(connection: Any, _: object) -> None:
    # Rows are a few KiB, and would leave much of a larger page empty.
    for setting in ("page_size=1024", "journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"):
        connection.execute(f"PRAGMA {setting}")
