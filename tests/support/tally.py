"""A third aggregate, which only tests list: a tally that may not go below zero."""

from dataclasses import dataclass

from domain.messages import Cause, Command, Commit, Event
from domain.rejections import Forbidden
from service.audit.replay import Replay
from service.eventsourcing.aggregates import AggregateType, Decision
from service.eventsourcing.codec import Codec


@dataclass(frozen=True, slots=True)
class Add(Command):
    type = "add"
    amount: int


@dataclass(frozen=True, slots=True)
class Added(Event):
    type = "added"
    amount: int


class TallyType(AggregateType[int]):
    name = "tally"
    state_type = int
    CODEC = Codec([Added], [Add], ["player"])

    def decide(self, state, command, now, secrets):
        if (state or 0) + command.amount < 0:
            raise Forbidden("amount_not_positive")
        return Decision(Commit(Cause("player", None, command), now, [Added(command.amount)]))

    def evolve(self, state, commit, stored):
        return (state or 0) + sum(event.amount for event in commit.events)

    def codec(self, state, first):
        return self.CODEC

    @classmethod
    def audit_rules(cls):
        return Replay(cls())

    @classmethod
    def newest_format(cls):
        return cls.CODEC.newest_format
