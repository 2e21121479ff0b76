"""Times as events write them."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache

from domain.units import Millis

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


@lru_cache(maxsize=256)
def format_time(at: Millis) -> str:
    return (_EPOCH + at * _MILLISECOND).isoformat(timespec="milliseconds")[:-6] + "Z"


def parse_time(text: str) -> Millis:
    return (datetime.fromisoformat(text) - _EPOCH) // _MILLISECOND
