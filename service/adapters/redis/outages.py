"""Says in the log when the store cannot be used, and why."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from service.adapters.redis.client import STORE_ERRORS
from service.common.logs import log
from service.eventsourcing.event_store import ArchiveUnavailable

# An error's whole text can quote the command, and so a hidden card. These parts are Redis's own words.
_CAUSE = re.compile(r"MISCONF [^\n]{1,200}|command not allowed when used memory|read ?only replica|no permissions")


def cause_of(error: Exception) -> dict[str, str]:
    if isinstance(error, ArchiveUnavailable):
        return {"error": type(error).__name__, "cause": error.cause}
    said = _CAUSE.search(str(error))
    return {"error": type(error).__name__, **({"cause": said[0]} if said else {})}


class OutageLog:
    """Logs one line when an outage starts or its cause changes, and one when it ends."""

    def __init__(self, who: str, what: str = "Redis") -> None:
        self.what = what
        self.who = who
        self._failing: dict[object, dict[str, str]] = {}

    @contextmanager
    def watching(self, part: object) -> Iterator[None]:
        """Logs and swallows the store's errors. `part` names a part of the store that can fail independently."""
        try:
            yield
        except STORE_ERRORS as error:
            if (cause := cause_of(error)) not in list(self._failing.values()):
                log(f"{self.who} cannot use {self.what}", "warning", **cause)
            self._failing[part] = cause
        else:
            if self._failing.pop(part, None) and not self._failing:
                log(f"{self.who} can use {self.what} again")
