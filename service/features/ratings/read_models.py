"""What `mazzo rebuild` checks of ratings: each ladder's index, and that it has every rated table."""

from collections.abc import Iterator
from functools import partial

from service.eventsourcing.aggregates import Aggregate
from service.eventsourcing.read_models import Difference, ReadModel
from service.features.ratings.aggregate import Ladders, ladder_id
from service.features.ratings.reactors import count_of, count_table
from service.features.ratings.standings import Ladder, Standings
from service.features.tables.aggregate import TableAggregate, Tables
from service.games import GAMES


class LadderIndexes(ReadModel):
    of = "ladder"

    def __init__(self, standings: Standings) -> None:
        self.standings = standings

    def differences(self, aggregate: Aggregate[Ladder]) -> Iterator[Difference]:
        if not (index := self.standings.index(aggregate.id)).is_sound():
            yield Difference(f"ladder {aggregate.id}: its index", index.drop)


class CountedTables(ReadModel):
    """Checks that every rated table has counted. It reports last, so that the indexes are repaired first."""

    of = "table"

    def __init__(self, tables: Tables, ladders: Ladders, standings: Standings) -> None:
        self.count = partial(count_table, tables=tables, ladders=ladders, standings=standings)
        self.tables = tables
        self.ladders = ladders
        self.finished_at: dict[str, int] = {}

    def differences(self, aggregate: TableAggregate) -> tuple[()]:
        if count_of(aggregate, self.tables):
            self.finished_at[aggregate.id] = aggregate.updated_at
        return ()

    def leftovers(self) -> Iterator[Difference]:
        counted = {event["data"]["table"] for game in GAMES for event in self.ladders.stream(ladder_id(game)).events()}
        for id in sorted(self.finished_at.keys() - counted, key=lambda id: (self.finished_at[id], id)):
            yield Difference(f"table {id}: it is not in its players' ratings", partial(self.count, id))
