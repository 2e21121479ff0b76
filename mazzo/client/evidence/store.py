"""The database in a server's folder. SQLite makes it safe from a kill, and from other processes."""

import secrets
import sqlite3
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from mazzo.client.errors import MazzoError
from mazzo.client.evidence import files
from mazzo.client.evidence.crypto import DeviceKey, hash_of

KEPT_FOR_HOURS = 90 * 24  # since a table or seek was last seen. No table stays open that long with no event
MOST_WATCHED = 200  # tables at which the player has sent nothing
BUSY_SECONDS = 60

_OF_A_STREAM = "stream TEXT NOT NULL REFERENCES streams ON DELETE CASCADE"
_SCHEMA = f"""
CREATE TABLE keys (player TEXT PRIMARY KEY, private BLOB NOT NULL, made REAL NOT NULL);
CREATE TABLE tokens (hash TEXT PRIMARY KEY, player TEXT NOT NULL, hour INTEGER NOT NULL);
CREATE TABLE streams (
    stream TEXT PRIMARY KEY, kind TEXT NOT NULL, hour INTEGER NOT NULL, took_part INTEGER NOT NULL,
    checked_version INTEGER, checked_head TEXT
);
CREATE INDEX streams_by_age ON streams (kind, took_part, hour);
CREATE TABLE copies (
    {_OF_A_STREAM}, version INTEGER, digest BLOB, copy TEXT NOT NULL, taken_back INTEGER NOT NULL DEFAULT 0,
    UNIQUE (stream, version, digest)
);
CREATE TABLE commands (
    id INTEGER PRIMARY KEY AUTOINCREMENT, {_OF_A_STREAM}, request TEXT NOT NULL, statement TEXT NOT NULL,
    version INTEGER NOT NULL, head TEXT NOT NULL, signature TEXT NOT NULL, asked TEXT,
    answer TEXT, answered_at INTEGER, taken_back INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX commands_by_request ON commands (stream, request);
CREATE TABLE receipts ({_OF_A_STREAM}, version INTEGER, receipt TEXT, UNIQUE (stream, version, receipt));
CREATE TABLE secrets (
    {_OF_A_STREAM}, hash TEXT, secret TEXT NOT NULL, spent INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (stream, hash)
);
CREATE TABLE offers (
    {_OF_A_STREAM}, request TEXT NOT NULL UNIQUE, offer TEXT NOT NULL, acknowledged INTEGER NOT NULL DEFAULT 0,
    seek TEXT
);
CREATE INDEX offers_by_stream ON offers (stream);
"""


class Store:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.RLock()
        self._closed = False
        path = folder / "evidence.sqlite"
        with files.naming_the_folder(folder):
            if not path.exists():
                files.write(path, _empty_database(), replace=False)  # SQLite gives its other files this one's mode
            self._db = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
            self._db.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL")

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._db.close()

    @contextmanager
    def transaction(self, *, durable: bool = False) -> Iterator[sqlite3.Connection]:
        """Any commit survives a kill. A `durable` one waits for the disk, and survives a power cut too.

        One that is opened inside another is a part of it.
        """
        with self._lock, files.naming_the_folder(self._folder):
            if self._closed:
                raise MazzoError("closed", "This client has been closed.")
            if self._db.in_transaction:
                yield self._db
                return
            try:
                if durable:
                    self._db.execute("PRAGMA synchronous = FULL")
                with self._db:
                    self._db.execute("BEGIN IMMEDIATE")
                    yield self._db
            finally:
                if durable:
                    self._db.execute("PRAGMA synchronous = NORMAL")

    def key_of(self, player: str) -> DeviceKey:
        with self.transaction(durable=True) as db:
            db.execute("INSERT OR IGNORE INTO keys VALUES (?, ?, ?)", (player, secrets.token_bytes(32), time.time()))
            return DeviceKey(*db.execute("SELECT private, made FROM keys WHERE player = ?", (player,)).fetchone())

    def owner_of(self, token: str) -> str | None:
        with self.transaction() as db:
            found = db.execute("SELECT player FROM tokens WHERE hash = ?", (hash_of(token),)).fetchone()
        return found[0] if found else None

    def remember_owner(self, token: str, player: str) -> None:
        with self.transaction() as db:
            db.execute("DELETE FROM tokens WHERE hour < ?", (_hour() - KEPT_FOR_HOURS,))
            db.execute("INSERT OR IGNORE INTO tokens VALUES (?, ?, ?)", (hash_of(token), player, _hour()))

    def touch(self, stream: str, kind: str, *, takes_part: bool) -> None:
        """Call it in a transaction. A new stream makes room for itself."""
        db, hour = self._db, _hour()
        found = db.execute("SELECT hour, took_part FROM streams WHERE stream = ?", (stream,)).fetchone()
        if not found:
            db.execute(
                "DELETE FROM streams WHERE kind IN ('table', 'seek') AND took_part IN (0, 1) AND hour < ?",
                (hour - KEPT_FOR_HOURS,),
            )
            db.execute(
                "DELETE FROM streams WHERE rowid IN (SELECT rowid FROM streams WHERE kind = 'table' AND took_part = 0"
                " ORDER BY hour DESC, rowid DESC LIMIT -1 OFFSET ?)",
                (MOST_WATCHED - 1,),
            )
            db.execute("INSERT INTO streams VALUES (?, ?, ?, ?, NULL, NULL)", (stream, kind, hour, takes_part))
        elif found != (new := (hour, found[1] or takes_part)):
            db.execute("UPDATE streams SET hour = ?, took_part = ? WHERE stream = ?", (*new, stream))


def _hour() -> int:
    return int(time.time() // 3600)


def _empty_database() -> bytes:
    """It is made apart, because two processes that both turn on write-ahead logging do not wait for each other."""
    with tempfile.TemporaryDirectory() as folder:
        with closing(sqlite3.connect(path := Path(folder, "new"))) as db:
            db.executescript(f"PRAGMA synchronous = OFF; {_SCHEMA} PRAGMA journal_mode = WAL")
        return path.read_bytes()
