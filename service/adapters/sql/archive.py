"""Reads and writes archived tables."""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

import msgspec
import orjson
from sqlalchemy import Connection, Executable, Row, bindparam, exists, false, func, select, union_all
from sqlalchemy.dialects import postgresql, sqlite

from domain.units import Json
from service.adapters.sql import event_pages, request_records, schema
from service.adapters.sql.compression import compress, decompress
from service.adapters.sql.schema import lists, snapshots, tables
from service.adapters.sql.urls import database_at
from service.adapters.whole_tables import WholeTable
from service.common.searches import Search, position_of
from service.eventsourcing.chain import GENESIS
from service.eventsourcing.event_store import ArchiveDamaged, ArchiveEmpty, Opening

T = TypeVar("T")

PAGE = 250  # events; stored pages are numbered by it, so it cannot change
PAGES_AT_ONCE = 4
IDS_AT_ONCE = 500

_pages = schema.event_pages
_PAGES = (
    select(_pages.c.events)
    .where(_pages.c.table_id == bindparam("id"), _pages.c.page.between(bindparam("first"), bindparam("last")))
    .order_by(_pages.c.page)
)
_NEWEST_SNAPSHOT = (
    select(snapshots.c.state)
    .where(snapshots.c.table_id == tables.c.id, snapshots.c.version <= bindparam("upto"))
    .order_by(snapshots.c.version.desc())
    .limit(1)
)
_OPENING = select(tables.c.secrets, _NEWEST_SNAPSHOT.scalar_subquery().label("state")).where(
    tables.c.id == bindparam("id")
)


class SqlArchive:
    """Methods that read one table expect it to be in the archive, and raise if it is not."""

    def __init__(self, url: str, answer_seconds: float = 5) -> None:
        self.database = database_at(url, answer_seconds)
        self.location = self.database.location

    def owner(self) -> str | None:
        """Returns the id of the store that owns the archive, if any. It also migrates an archive that has an owner."""
        with self.database.reading() as connection:
            version = schema.version_of(connection)
            store: str | None = connection.scalar(select(schema.about.c.store)) if version else None
        if 0 < version < len(schema.MIGRATIONS):
            with self.database.writing() as connection:
                schema.migrate(connection)
        return store

    def is_claimed(self) -> bool:
        try:
            return self.owner() is not None
        except ArchiveEmpty:
            return False

    def claim(self, store: str) -> None:
        self.database.create()
        with self.database.writing() as connection:
            schema.migrate(connection)
            connection.execute(schema.about.update().where(schema.about.c.store.is_(None)).values(store=store))

    def try_writing(self) -> None:
        """Tries a write and rolls it back, so that a missing permission raises here and not in the archiver."""
        self.database.create()
        with self.database.writing(commit=False) as connection:
            schema.migrate(connection)
            for table in schema.metadata.sorted_tables:
                connection.execute(table.insert().from_select(table.c.keys(), table.select().where(false())))
            connection.execute(tables.update().where(false()).values(labels=None))

    def put(self, wholes: Sequence[WholeTable]) -> None:
        """Stores the tables in one transaction. A table that is here already stays as it is."""
        with self.database.writing() as connection:
            insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
            # Rows are counted, because SQLite has RETURNING only from 3.35.
            row = insert(tables).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
            for whole in sorted(wholes, key=lambda each: each.id):  # in one order, so that two writers cannot deadlock
                if connection.execute(row, _row(whole)).rowcount:
                    connection.execute(_pages.insert(), [*_page_rows(whole)])
                    _insert_snapshots(connection, whole.id, whole.snapshots)
                    connection.execute(lists.insert(), _list_rows(whole.listing))

    def remove(self, id: str, head: str) -> None:
        """Removes a table whose archived history was undone by a failover."""
        its_row = (tables.c.id == id, tables.c.head == head)
        with self.database.writing() as connection:
            listing = connection.scalar(select(tables.c.listing).where(*its_row))
            if listing and connection.execute(tables.delete().where(*its_row)).rowcount:
                _delete_list_rows(connection, _unzipped(listing))
                for part in (_pages, snapshots):
                    connection.execute(part.delete().where(part.c.table_id == id))

    def remove_remains(self, ids: Iterable[str]) -> None:
        """Removes the remaining rows of tables that are missing or damaged."""
        for some in _batches(ids):
            with self.database.writing() as connection:
                keys = (tables.c.id, _pages.c.table_id, snapshots.c.table_id)
                removed = [connection.execute(key.table.delete().where(key.in_(some))).rowcount for key in keys]
                if any(removed):  # a damaged listing may not name all its lists, so this searches every list
                    connection.execute(lists.delete().where(schema.LISTED_ID.in_([*map(bytes.fromhex, some)])))

    def present(self, ids: Iterable[str]) -> set[str]:
        return {
            row.id for some in _batches(ids) for row in self._rows(select(tables.c.id).where(tables.c.id.in_(some)))
        }

    def head(self, id: str) -> str:
        return str(self._column(id, "head"))

    def open(self, id: str, upto: int) -> Opening:
        row = _only(self._rows(_OPENING, id=id, upto=min(upto, 2**31 - 1)), id)
        with _decoding(id):
            return Opening(orjson.loads(row.secrets), row.state)

    def pages(self, id: str, after: int, upto: int) -> Iterator[list[bytes]]:
        """Yields pages of events. `upto` must not be past the table's end."""
        while after < upto:
            first = after // PAGE
            rows = self._rows(_PAGES, id=id, first=first, last=min(first + PAGES_AT_ONCE - 1, (upto - 1) // PAGE))
            _only(rows[:1], id)
            for row in rows:
                with _decoding(id):
                    events = event_pages.unpack(row.events, after - after % PAGE + 1)[after % PAGE :][: upto - after]
                _only(events, id)
                yield events
                after += len(events)

    def requests(self, id: str) -> dict[str, str]:
        with _decoding(id):
            return request_records.unpack(self._column(id, "requests"))

    def listing(self, id: str) -> Any:
        with _decoding(id):
            return _unzipped(self._column(id, "listing"))

    def labels(self, id: str) -> Any:
        return orjson.loads(self._column(id, "labels") or "null")

    def erase_labels(self, id: str) -> bool:
        """False if the table is not here."""
        with self.database.writing() as connection:
            return bool(connection.execute(tables.update().where(tables.c.id == id).values(labels=None)).rowcount)

    def snapshots(self, id: str) -> dict[int, bytes]:
        return {row.version: row.state for row in self._rows(snapshots.select().where(snapshots.c.table_id == id))}

    def replace_snapshots(self, id: str, states: Mapping[int, bytes]) -> None:
        with self.database.writing() as connection:
            connection.execute(snapshots.delete().where(snapshots.c.table_id == id))
            _insert_snapshots(connection, id, states)

    def ids(self) -> Iterator[str]:
        last = ""
        while rows := self._rows(
            select(tables.c.id).where(tables.c.id > last).order_by(tables.c.id).limit(IDS_AT_ONCE)
        ):
            yield from (row.id for row in rows)
            last = rows[-1].id

    def listings(self, ids: Sequence[str]) -> list[Json]:
        return [_unzipped(row.listing) for row in self._rows(select(tables.c.listing).where(tables.c.id.in_(ids)))]

    def search(self, search: Search) -> list[Json]:
        """Reads an index range for each game and each scope in `scopes[0]`, so the cost depends on the page size."""
        (first, *others), ranges = search.scopes, []
        for scope, game in ((scope, game) for scope in first for game in search.games):
            in_range = select(lists.c.position).where(
                lists.c.scope == scope,
                lists.c.game == game,
                lists.c.position > search.after,
                lists.c.position < search.before,
            )
            for any_of in others:
                also = lists.alias()
                in_range = in_range.where(
                    exists().where(also.c.scope.in_(any_of), also.c.game == game, also.c.position == lists.c.position)
                )
            order = lists.c.position.asc() if search.oldest_first else lists.c.position.desc()
            ranges.append(select(in_range.order_by(order).limit(search.limit).subquery()))
        found = {row.position for row in self._rows(union_all(*ranges))} if ranges else set()
        positions = sorted(found, reverse=not search.oldest_first)[: search.limit]
        return self.listings([position.rpartition("-")[2] for position in positions]) if positions else []

    def has_entries(self, listing: Json) -> bool:
        rows = _list_rows(listing)
        scopes, (game, position) = [row["scope"] for row in rows], (rows[0]["game"], rows[0]["position"])
        count = select(func.count()).where(
            lists.c.scope.in_(scopes), lists.c.game == game, lists.c.position == position
        )
        return bool(self._rows(count)[0][0] == len(rows))

    def file_again(self, id: str, listing: Json) -> None:
        with self.database.writing() as connection:
            for old in (
                *map(_unzipped, connection.scalars(select(tables.c.listing).where(tables.c.id == id))),
                listing,
            ):
                _delete_list_rows(connection, old)
            connection.execute(tables.update().where(tables.c.id == id).values(listing=_zipped(listing)))
            connection.execute(lists.insert(), _list_rows(listing))

    def _column(self, id: str, name: str) -> Any:
        return _only(self._rows(select(tables.c[name]).where(tables.c.id == id)), id)[0]

    def _rows(self, query: Executable, **values: object) -> Sequence[Row[Any]]:
        with self.database.reading() as connection:
            return connection.execute(query, values).all()


def _batches(ids: Iterable[str]) -> Iterator[list[str]]:
    rest = iter(ids)
    while some := [*islice(rest, IDS_AT_ONCE)]:
        yield some


@contextmanager
def _decoding(id: str) -> Iterator[None]:
    try:
        yield
    except (event_pages.BrokenChain, zlib.error, msgspec.DecodeError, ValueError):
        raise ArchiveDamaged(f"its copy of table {id} is damaged") from None


def _only(rows: Sequence[T], id: str) -> T:
    if not rows:
        raise ArchiveDamaged(f"it lacks table {id}")
    return rows[0]


def _row(whole: WholeTable) -> Json:
    """`json` escapes all but ASCII, unlike `orjson`, so the text fits a database of any encoding."""
    return {
        "id": whole.id,
        "head": whole.head,
        "secrets": json.dumps(whole.secrets, separators=(",", ":")),
        "labels": whole.labels and json.dumps(whole.labels, separators=(",", ":")),
        "listing": _zipped(whole.listing),
        "requests": request_records.pack(whole.requests),
    }


def _page_rows(whole: WholeTable) -> Iterator[Json]:
    for start in range(0, len(whole.events), PAGE):
        previous = event_pages.hash_of(whole.events[start - 1]) if start else GENESIS
        packed = event_pages.pack(previous, whole.events[start : start + PAGE])
        yield {"table_id": whole.id, "page": start // PAGE, "events": packed}


def _insert_snapshots(connection: Connection, id: str, states: Mapping[int, bytes]) -> None:
    if states:
        connection.execute(snapshots.insert(), [{"table_id": id, "version": at, "state": states[at]} for at in states])


def _list_rows(listing: Json) -> list[Json]:
    place = {"game": listing["heading"]["game"], "position": position_of(listing)}
    return [{"scope": scope, **place} for scope in dict.fromkeys(listing["scopes"])]


def _delete_list_rows(connection: Connection, listing: Json) -> None:
    for row in _list_rows(listing):
        connection.execute(lists.delete().filter_by(**row))


def _zipped(value: object) -> bytes:
    return compress(orjson.dumps(value))


def _unzipped(packed: bytes) -> Any:
    return orjson.loads(decompress(packed))
