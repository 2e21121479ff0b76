"""The operator's log as an aggregate. Its state is the number of its entries."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from domain.messages import Cause, Commit
from domain.operator_log import ActionRecorded, RecordAction
from domain.units import Json, Millis
from service.audit.replayed_type import ReplayedType
from service.eventsourcing.aggregates import Decision
from service.eventsourcing.codec import Codec

LOG_ID = sha256(b"the operator's log").hexdigest()[:24]


class LogLength(NamedTuple):
    entries: int


class OperatorLogType(ReplayedType[LogLength]):
    name = "operator"
    state_type = LogLength
    CODEC = Codec([ActionRecorded], [RecordAction], ["operator"])
    cache_share = 1 / 256
    snapshot_every = 100

    def decide(
        self, state: LogLength | None, command: RecordAction, now: Millis, secrets: Mapping[str, str]
    ) -> Decision:
        recorded = ActionRecorded(command.action, command.subject, command.players, command.reason)
        return Decision(Commit(Cause("operator", None, command), now, [recorded]))

    def evolve(self, state: LogLength | None, commit: Commit, stored: list[Json]) -> LogLength:
        return LogLength(stored[-1]["version"])
