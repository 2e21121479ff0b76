"""Reads MAZZO_ARCHIVE_URL."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from service.adapters.sql.database import Database
from service.adapters.sql.sqlite import Sqlite
from service.common.settings import SetupError


def database_at(text: str, answer_seconds: float) -> Database:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("")
    kind = url.drivername.partition("+")[0]
    if kind in ("postgres", "postgresql"):
        # Imported here, so that SQLite's users do not load its driver.
        from service.adapters.sql.postgresql import Postgresql

        return Postgresql(url, answer_seconds)
    if kind == "sqlite" and url.database and url.database != ":memory:" and not url.query:
        return Sqlite(Path(url.database), answer_seconds)
    raise SetupError("MAZZO_ARCHIVE_URL must be postgresql://user:password@host/database or sqlite:////path/to/file.")
