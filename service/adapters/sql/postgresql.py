"""An archive in PostgreSQL. It keeps no state in a session, so it works through a pooler in transaction mode."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Timer
from typing import Any, ClassVar, Self

import psycopg
from sqlalchemy import URL, Connection, create_engine
from sqlalchemy.exc import DBAPIError

from service.adapters.sql.database import Database
from service.eventsourcing.event_store import ArchiveDamaged, ArchiveUnavailable

CONNECT_SECONDS = 3
CANCEL_SECONDS = 1
CONNECTIONS = 5  # of each process


class Postgresql(Database):
    def __init__(self, url: URL, answer_seconds: float) -> None:
        super().__init__(answer_seconds)
        self.location = url.set(query={}).render_as_string(hide_password=True)

        class Cursor(_CursorWithDeadline):
            seconds = answer_seconds

        self.engine = create_engine(
            url.set(drivername="postgresql+psycopg", query={"connect_timeout": str(CONNECT_SECONDS), **url.query}),
            connect_args={
                "cursor_factory": Cursor,
                # Behind a pooler, a prepared statement's name can mean another client's query.
                "prepare_threshold": None,
                "client_encoding": "utf8",  # or psycopg returns bytes for the text of a SQL_ASCII database
            },
            isolation_level="AUTOCOMMIT",
            pool_size=CONNECTIONS,
            max_overflow=0,
            pool_timeout=answer_seconds,
            pool_pre_ping=True,
            pool_reset_on_return=None,  # no transaction is left open, and a connection that timed out cannot be reset
            hide_parameters=True,
        )
        os.register_at_fork(after_in_child=lambda: self.engine.dispose(close=False))

    def _connect(self) -> Connection:
        try:
            return self.engine.connect()
        except DBAPIError as error:
            # A refused connection has no error code. Only its words tell a wrong user from a missing database.
            words = " ".join(str(error.orig).split())
            raise ArchiveUnavailable("no connection to its database can be made", words) from None

    def _begin(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")
        if connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "off":
            connection.exec_driver_sql("SET LOCAL synchronous_commit = on")

    def _explain(self, error: DBAPIError) -> ArchiveUnavailable:
        """Most of PostgreSQL's messages can quote a row, so only those about rights are passed on."""
        cause = error.orig
        if isinstance(cause, psycopg.errors.InsufficientPrivilege | psycopg.errors.ReadOnlySqlTransaction):
            return ArchiveUnavailable(
                "its database does not allow that", f"{self.location}: {cause.diag.message_primary}"
            )
        kind = ArchiveDamaged if isinstance(cause, psycopg.errors.DataCorrupted) else ArchiveUnavailable
        return kind(f"its database gave {type(cause).__name__}", self.location)


class _CursorWithDeadline(psycopg.Cursor[Any]):
    """Limits a query's time. `statement_timeout` cannot: a pooler refuses it, and a frozen server never applies it."""

    seconds: ClassVar[float]

    def execute(self, *arguments: Any, **options: Any) -> Self:
        with _deadline(self.connection, self.seconds):
            return super().execute(*arguments, **options)

    def executemany(self, *arguments: Any, **options: Any) -> None:
        with _deadline(self.connection, self.seconds):
            super().executemany(*arguments, **options)


@contextmanager
def _deadline(connection: psycopg.Connection[Any], seconds: float) -> Iterator[None]:
    expired = Event()

    def give_up() -> None:
        """Cancelling frees the server's process. Shutting the socket wakes the query if the server is frozen."""
        expired.set()
        with suppress(psycopg.Error):
            connection.cancel_safe(timeout=CANCEL_SECONDS)
        with suppress(psycopg.Error, OSError), socket.socket(fileno=os.dup(connection.fileno())) as copy:
            copy.shutdown(socket.SHUT_RDWR)

    timer = Timer(seconds, give_up)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        if expired.is_set():
            raise ArchiveUnavailable("it does not answer") from None
