"""Checks that all the exports of one table or book agree on its history."""

import io
import weakref
from collections.abc import Iterator, Sequence
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

from domain.phrases import Phrase, Text
from domain.units import Json
from service.common.spilling_dict import SpillingDict
from service.eventsourcing.report import Unsound

HASH_BYTES = 32
IN_MEMORY = 2**20  # bytes; further hashes go to a temporary file, so that memory does not grow with the events


class _Longest(NamedTuple):
    name: str
    offset: int
    events: int


class Histories:
    def __init__(self) -> None:
        self._hashes = SpooledTemporaryFile(IN_MEMORY)  # noqa: SIM115
        self._longest = SpillingDict[str, _Longest]()
        weakref.finalize(self, self._hashes.close)

    def length(self, subject: str) -> int:
        return self._longest[subject].events if subject in self._longest else 0

    def add(self, subject: str, events: Sequence[Json], name: str) -> Text:
        """Raises `Unsound` at the first event that differs from an earlier export's.

        The caller must have checked the events' hash chain and signature.
        """
        if other := self._longest.get(subject):
            self._hashes.seek(other.offset)
            for version, own in enumerate(_hashes_of(events[: other.events]), 1):
                if (theirs := self._hashes.read(HASH_BYTES)) != own:
                    detail = Phrase("histories_part", other=other.name, subject=subject)
                    raise Unsound(version, detail, theirs.hex(), own.hex())
        if len(events) > self.length(subject):
            self._longest[subject] = _Longest(name, self._hashes.seek(0, io.SEEK_END), len(events))
            for each in _hashes_of(events):
                self._hashes.write(each)
        return Phrase("one_history", other=other.name) if other else ""


def _hashes_of(events: Sequence[Json]) -> Iterator[bytes]:
    return (bytes.fromhex(event["hash"]) for event in events)
