"""A deletion's own stream, which has its account's id."""

from collections.abc import Mapping
from typing import TypeAlias

from domain.account.deletion import CompleteStep, StepCompleted, StepsDone, apply, decide
from domain.messages import Cause, Commit
from domain.units import Json, Millis
from service.audit.replayed_type import ReplayedType
from service.eventsourcing.aggregates import Decision
from service.eventsourcing.codec import Codec
from service.eventsourcing.repository import Repository

Deletions: TypeAlias = Repository[StepsDone]


class DeletionType(ReplayedType[StepsDone]):
    name = "deletion"
    state_type = StepsDone
    CODEC = Codec([StepCompleted], [CompleteStep], ["server"])
    cache_share = 1 / 256

    def decide(
        self, state: StepsDone | None, command: CompleteStep, now: Millis, secrets: Mapping[str, str]
    ) -> Decision | None:
        events = decide(state, command)
        return Decision(Commit(Cause("server", None, command), now, events)) if events else None

    def evolve(self, state: StepsDone | None, commit: Commit, stored: list[Json]) -> StepsDone:
        return apply(state, commit)
