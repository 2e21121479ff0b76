"""A game's ladder as an aggregate, so that its order is stored, backed up and restored like any stream."""

from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from typing import TypeAlias

import msgspec

from domain.ladder import NEWCOMER, CountTable, Result, TableCounted, UncountTable, undo
from domain.messages import Cause, Commit
from domain.rejections import NotFound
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

    def recall(self, state: Ladder | None, command: CountTable | UncountTable) -> Ladder | None:
        if state is None:
            return None
        stored = self.standings.of_table(state, command.table)
        counted = [result["player"] for event in stored[:1] for result in event["data"]["results"]]
        players = command.players if isinstance(command, CountTable) else counted
        standings = dict(zip(players, self.standings.of(state, players), strict=True))
        return state._replace(of_the_table=tuple(map(CODEC.event, stored)), standings=standings)

    def decide(
        self, state: Ladder | None, command: CountTable | UncountTable, now: Millis, secrets: Mapping[str, str]
    ) -> Decision | None:
        if isinstance(command, UncountTable):
            if not (state and state.of_the_table):
                raise NotFound("table_not_counted")
            if not isinstance(last := state.of_the_table[-1], TableCounted):
                return None
            return Decision(Commit(Cause("operator", None, command), now, [undo(last, state.standings)]))
        if state and state.of_the_table:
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
