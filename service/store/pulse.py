"""Whether players could reach the API, so that no clock runs out on them during an outage."""

from typing import Any, NamedTuple

from domain.units import Millis
from service.store.connection import Script, Store
from service.store.keys import shared
from service.times import now

BEAT_SECONDS = 0.5
OUTAGE: Millis = 2000

_KEY = shared("server", "pulse")
_PULSE = Script("pulse")


class Pulse(NamedTuple):
    serving: bool
    last: Millis
    since: Millis  # the end of the last outage


def beat(store: Store) -> None:
    store.run(_PULSE, [_KEY], now(), OUTAGE)


def read_pulse(store: Store) -> Pulse:
    times: Any = store.redis.hmget(_KEY, ["last", "resumed"])
    last, resumed = (int(time or 0) for time in times)
    return Pulse(now() - last <= OUTAGE, last, resumed)
