"""Times as events write them."""

from datetime import UTC, datetime, timedelta, tzinfo
from functools import lru_cache

from domain.units import Millis

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
LATEST: Millis = (datetime(9000, 1, 1, tzinfo=UTC) - _EPOCH) // _MILLISECOND  # it can be shown in any zone


def format_time(at: Millis) -> str:
    return f"{_format_second(at // 1000)}.{at % 1000:03}Z"


@lru_cache(maxsize=256)
def _format_second(second: int) -> str:
    return (_EPOCH + timedelta(seconds=second)).isoformat()[:-6]


def parse_time(text: str) -> Millis:
    return millis_of(datetime.fromisoformat(text))


def millis_of(time: datetime) -> Millis:
    return (time - _EPOCH) // _MILLISECOND


def in_zone(at: Millis, zone: tzinfo) -> datetime:
    return (_EPOCH + at * _MILLISECOND).astimezone(zone)
