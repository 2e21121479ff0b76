"""A game's ladder as an aggregate, so that its order is stored, backed up and restored like any stream."""

from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from typing import TypeAlias

import msgspec

from domain.ladder import NEWCOMER, CountTable, Result, TableCounted
from domain.messages import Cause, Commit
from domain.units import Json, Millis
from service.eventsourcing.aggregates import Aggregate, AggregateType, Decision
from service.eventsourcing.codec import Codec
from service.eventsourcing.repository import Repository
from service.features.ratings import skill
from service.features.ratings.audit_rules import LadderAuditRules
from service.features.ratings.standings import CODEC, Ladder, Standings

Ladders: TypeAlias = Repository[Ladder]

SNAPSHOT_EVERY = 50  # events


def ladder_id(game: str) -> str:
    return sha256(f"ladder of {game}".encode()).hexdigest()[:24]


def ladder_of(ladders: Ladders, game: str) -> Ladder:
    """Returns the game's ladder, which has version 0 until a table has counted."""
    found = ladders.find(ladder_id(game))
    return found.state if found else Ladder(ladder_id(game), 0)


class LadderType(AggregateType[Ladder]):
    name = "ladder"
    state_type = Ladder

    def __init__(self, standings: Standings) -> None:
        self.standings = standings

    def recall(self, state: Ladder | None, command: CountTable) -> Ladder | None:
        if state is None:
            return None
        if self.standings.counted(state, command.table):
            return state._replace(has_table=True)
        found = self.standings.of(state, command.players)
        return state._replace(standings=dict(zip(command.players, found, strict=True)))

    def decide(
        self, state: Ladder | None, command: CountTable, now: Millis, secrets: Mapping[str, str]
    ) -> Decision | None:
        if state and state.has_table:
            return None
        before = [state.standings[player] if state else NEWCOMER for player in command.players]
        after = skill.rate(before, command.ranks, [*map(command.players.index, command.left)])
        results = tuple(map(Result, command.players, command.ranks, before, after))
        counted = TableCounted(command.table, results, skill.MODEL)
        return Decision(Commit(Cause("table", None, command), now, [counted]))

    def evolve(self, state: Ladder | None, commit: Commit, stored: list[Json]) -> Ladder:
        return Ladder(state.id if state else ladder_id(stored[0]["cause"]["move"]["game"]), stored[-1]["version"])

    def codec(self, state: Ladder | None, first: Json) -> Codec:
        return CODEC

    @classmethod
    def audit_rules(cls) -> LadderAuditRules:
        return LadderAuditRules()

    @classmethod
    def newest_format(cls) -> int:
        return CODEC.newest_format

    def takes_snapshot(self, before: Aggregate[Ladder], after: Aggregate[Ladder]) -> bool:
        return after.version % SNAPSHOT_EVERY == 0

    def encode_state(self, state: Ladder) -> bytes:
        return msgspec.json.encode((state.id, state.version))

    def refers_to(self, events: Iterable[Json]) -> Iterator[tuple[str, str]]:
        return (("table", event["data"]["table"]) for event in events)
