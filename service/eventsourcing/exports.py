"""A stream's signed export, as docs/fairness.md defines it."""

from collections.abc import Iterator
from typing import Any, Protocol

import orjson

from domain.units import Json
from service.common.signing import sign
from service.eventsourcing.aggregates import Aggregate
from service.eventsourcing.repository import Repository
from service.eventsourcing.stored_events import StoredEvents


class SigningKeys(Protocol):
    def current(self) -> bytes: ...

    def public(self) -> list[str]:
        """Every key that has been used, oldest first."""

    def history(self) -> list[Json]:
        """The same keys, each with `since` and its `signature` by the key before."""


class Exports:
    def __init__(self, keys: SigningKeys) -> None:
        self.keys = keys

    def write(
        self,
        repository: Repository[Any],
        aggregate: Aggregate[Any],
        upto: int,
        unsigned: Json,
        line_break: bytes = b"\n",
    ) -> Iterator[bytes]:
        """Yields the export a page at a time. `unsigned` has its other members, such as `names`.

        It signs before it yields, so that a store that is down gives an error and not a truncated download.
        """
        stream = repository.stream(aggregate.id)
        first, last = (next(stream.events(version - 1, version)) for version in (1, upto))
        opening = {"format": aggregate.format_at(upto), **self._signed(repository, aggregate.id, first, last)}

        def chunks() -> Iterator[bytes]:
            before = orjson.dumps({**opening, **unsigned})[:-1] + b',"events":[' + line_break
            for page in stream.pages(0, upto):
                yield before + (b"," + line_break).join(page)
                before = b"," + line_break
            yield line_break + b"]}\n"

        return chunks()

    def whole(self, repository: Repository[Any], id: str, upto: int | None = None) -> Json:
        """The export as one object.

        For the server's own audits. It folds nothing, so a stream that no longer loads can still be audited.
        """
        events = StoredEvents(repository.stream(id).pages(0, upto))
        return {**self._signed(repository, id, events[0], events[-1]), "events": events}

    def receipt(self, aggregate: Aggregate[Any]) -> Json:
        signature = sign(self.keys.current(), "receipt", aggregate.id, aggregate.version, aggregate.head)
        return {"version": aggregate.version, "head": aggregate.head, "signature": signature}

    def _signed(self, repository: Repository[Any], id: str, first: Json, last: Json) -> Json:
        type = repository.type
        signature = sign(self.keys.current(), type.signed_as(), id, last["version"], last["hash"])
        return {type.name: id, "signature": signature, **type.attachments(first)}
