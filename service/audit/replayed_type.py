"""The part that simple aggregate types have in common."""

from typing import ClassVar

from domain.units import Json
from service.audit.replay import Replay
from service.eventsourcing.aggregates import AggregateType, S
from service.eventsourcing.codec import Codec


class ReplayedType(AggregateType[S]):
    """A type that has one codec and no dependencies, and whose audit only decides each command again."""

    CODEC: ClassVar[Codec]

    def codec(self, state: S | None, first: Json) -> Codec:
        return self.CODEC

    @classmethod
    def audit_rules(cls) -> Replay:
        return Replay(cls())

    @classmethod
    def newest_format(cls) -> int:
        return cls.CODEC.newest_format
