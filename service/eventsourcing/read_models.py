"""Read models: data that is kept only to answer queries quickly, and can be rebuilt from the streams."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, NamedTuple

from service.eventsourcing.aggregates import Aggregate


class Difference(NamedTuple):
    what: str
    repair: Callable[[], object]


class ReadModel:
    """Compares one read model with the streams. Each rebuild makes a new instance, before it reads any stream."""

    of: ClassVar[str] = ""  # the type of the aggregates that are passed to `differences`

    def differences(self, aggregate: Aggregate[Any]) -> Iterable[Difference]:
        return ()

    def leftovers(self) -> Iterable[Difference]:
        """Called after the last stream: the entries that no stream accounts for."""
        return ()
