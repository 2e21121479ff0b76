"""What is kept beside the streams only to answer quickly, and can be made again from them."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, NamedTuple

from service.eventsourcing.aggregates import Aggregate


class Difference(NamedTuple):
    what: str
    repair: Callable[[], object]


class ReadModel:
    """Each rebuild makes one, with the parts that it names, before any stream is read."""

    of: ClassVar[str] = ""  # the aggregate type whose streams it is shown

    def differences(self, aggregate: Aggregate[Any]) -> Iterable[Difference]:
        return ()

    def leftovers(self) -> Iterable[Difference]:
        """Once it has been shown every stream: what it holds that none of them accounts for."""
        return ()
