"""A dict for work whose memory must not grow with a history."""

import pickle
import sqlite3
import weakref
from collections.abc import Iterator, MutableMapping
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

IN_MEMORY = 250  # items


class SpillingDict(MutableMapping[K, V]):
    """Moves to a temporary file once it is large. Keys are compared by `repr` there, and values come back as copies.

    Like a dict, it keeps the order in which keys were added.
    """

    def __init__(self, in_memory: int | None = None) -> None:
        self._most = IN_MEMORY if in_memory is None else in_memory
        self._items: dict[K, V] = {}
        self._file: sqlite3.Connection | None = None

    def __getitem__(self, key: K) -> V:
        if not self._file:
            return self._items[key]
        if row := self._file.execute("SELECT value FROM items WHERE name = ?", [repr(key)]).fetchone():
            return pickle.loads(row[0])  # type: ignore[no-any-return]
        raise KeyError(key)

    def __setitem__(self, key: K, value: V) -> None:
        if self._file:
            upsert = "INSERT INTO items VALUES (?, ?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
            self._file.execute(upsert, [repr(key), pickle.dumps(key), pickle.dumps(value)])
            return
        self._items[key] = value
        if len(self._items) > self._most:
            self._spill()

    def __delitem__(self, key: K) -> None:
        if not self._file:
            del self._items[key]
        elif not self._file.execute("DELETE FROM items WHERE name = ?", [repr(key)]).rowcount:
            raise KeyError(key)

    def __iter__(self) -> Iterator[K]:
        if not self._file:
            return iter(self._items)
        return (pickle.loads(key) for (key,) in self._file.execute("SELECT key FROM items ORDER BY rowid"))

    def __len__(self) -> int:
        return self._file.execute("SELECT count(*) FROM items").fetchone()[0] if self._file else len(self._items)

    def _spill(self) -> None:
        # With no name, SQLite unlinks the file at once, so a process that is killed leaves nothing behind.
        self._file = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._file.close)
        self._file.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA cache_size = -1024; CREATE TABLE items (name TEXT UNIQUE, key, value)"
        )
        items, self._items = self._items, {}
        self.update(items)
