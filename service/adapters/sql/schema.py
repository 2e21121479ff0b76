"""The archive's tables, and the migrations that make them."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import (
    Column,
    Connection,
    Dialect,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    func,
    inspect,
    select,
)

from service.common.settings import SetupError

# Compared byte by byte, so that a change of the system's locales cannot damage an index.
_KEY = String().with_variant(String(collation="C"), "postgresql")
_MIGRATING = 0x6D617A7A  # the id of the PostgreSQL lock that migrations take


class _Position(TypeDecorator[str]):
    """A position or a search bound, stored as 6 bytes of time and then the id's bytes. This halves the index."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes:
        time, _, id = (value or "").partition("-")
        return b"\xff" if time == "~" else int(time).to_bytes(6) + bytes.fromhex(id)

    def process_result_value(self, value: Any, dialect: Dialect) -> str:
        return f"{int.from_bytes(value[:6]):013d}-{value[6:].hex()}"


class _Scope(TypeDecorator[str]):
    """A scope, with any id in it stored as bytes."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes:
        kind, _, id = (value or "").partition(":")
        return kind.encode() + bytes.fromhex(id)


metadata = MetaData()
about = Table(
    "mazzo_archive",
    metadata,
    Column("schema_version", Integer, nullable=False),
    Column("store", Text),  # the id of the one store that it serves
)
tables = Table(
    "mazzo_tables",
    metadata,
    Column("id", _KEY, primary_key=True),
    Column("head", Text, nullable=False),
    Column("secrets", Text, nullable=False),
    Column("labels", Text),
    Column("listing", LargeBinary, nullable=False),
    Column("requests", LargeBinary, nullable=False),
)
event_pages = Table(
    "mazzo_event_pages",
    metadata,
    Column("table_id", _KEY, primary_key=True),
    Column("page", Integer, primary_key=True),
    Column("events", LargeBinary, nullable=False),
)
snapshots = Table(
    "mazzo_snapshots",
    metadata,
    Column("table_id", _KEY, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("state", LargeBinary, nullable=False),
)
lists = Table(
    "mazzo_lists",
    metadata,
    Column("scope", _Scope, primary_key=True),
    Column("game", _KEY, primary_key=True),
    Column("position", _Position, primary_key=True),
    sqlite_with_rowid=False,
)
LISTED_ID = func.substr(lists.c.position, 7, type_=LargeBinary)  # the bytes of the id in a position


def _create(connection: Connection) -> None:
    metadata.create_all(connection)
    connection.execute(about.insert().values(schema_version=0))


# The nth migration takes an archive from version n - 1 to n. The first creates today's tables, so a later one must
# allow for finding its change already made. A migration may only add, since the previous release's processes may still
# be reading.
MIGRATIONS: list[Callable[[Connection], None]] = [_create]


def version_of(connection: Connection) -> int:
    exists = inspect(connection).has_table(about.name)
    version: int = connection.execute(select(about.c.schema_version)).scalar_one() if exists else 0
    if version > len(MIGRATIONS):
        raise SetupError(
            f"The archive has schema {version} and this Mazzo knows only {len(MIGRATIONS)}. Upgrade Mazzo."
        )
    return version


def migrate(connection: Connection) -> None:
    """Migrates in the caller's transaction, which on SQLite already keeps other writers out."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATING)))
    for version, step in [*enumerate(MIGRATIONS, 1)][version_of(connection) :]:
        step(connection)
        connection.execute(about.update().values(schema_version=version))
