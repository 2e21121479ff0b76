"""How long an aggregate's timer has run.

Times here are the store's steady time, which does not jump when a machine's clock does.
"""

from typing import NamedTuple, Protocol

from domain.units import Millis, Timer

OUTAGE: Millis = 2000  # a longer gap in the API's heartbeat is an outage


class Heartbeat(NamedTuple):
    now: Millis
    last: Millis  # the latest beat
    resumed: Millis  # the end of the last outage
    time_of_day: Millis  # the store's own clock, which is not steady

    @property
    def serving(self) -> bool:
        return self.now - self.last <= OUTAGE


class TimerReading(NamedTuple):
    start: Millis
    end: Millis
    heartbeat: Heartbeat

    @property
    def run_out(self) -> bool:
        return self.heartbeat.now >= self.end

    @property
    def interrupted(self) -> bool:
        """Whether an outage has ended since the timer started."""
        return self.start < self.heartbeat.resumed

    @property
    def served_to_the_end(self) -> bool:
        return self.heartbeat.last >= self.end


class Timers(Protocol):
    def read(self, id: str, timer: Timer) -> TimerReading: ...
