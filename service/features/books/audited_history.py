"""A book's history during an audit. As on a server, the state holds only the part that the next command needs."""

from collections.abc import Sequence
from typing import Any

from rpds import HashTrieMap, HashTrieSet

from domain.book.state import Book, History
from service.common.spilling_dict import SpillingDict


class AuditedHistory:
    def __init__(self) -> None:
        self._entries = SpillingDict[str, dict[str, Any]]()  # by id, and then by the part of the history

    def recall(self, book: Book, ids: Sequence[str]) -> Book:
        """Saves the history that the book holds now, and returns the book with the history of these ids instead."""
        for name, part in book.history._asdict().items():
            for id in part:
                value = part[id] if isinstance(part, HashTrieMap) else None
                self._entries[id] = {**self._entries.get(id, {}), name: value}
        parts = History()._asdict()
        for id in ids:
            for name, value in self._entries.get(id, {}).items():
                part = parts[name]
                parts[name] = part.insert(id) if isinstance(part, HashTrieSet) else part.insert(id, value)
        return book._replace(recalled=History(**parts))
