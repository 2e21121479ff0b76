"""A table's export, with the members that are kept outside its events."""

from collections.abc import Iterator

from domain.table.requests import is_house_bot
from domain.units import Json
from service.eventsourcing.exports import Exports
from service.features.players.aggregate import AccountRepository
from service.features.players.applications import Applications
from service.features.players.players import Players
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.queries import TableQueries


class TableExports:
    def __init__(
        self,
        exports: Exports,
        tables: Tables,
        queries: TableQueries,
        players: Players,
        accounts: AccountRepository,
        applications: Applications,
    ) -> None:
        self.exports = exports
        self.tables = tables
        self.queries = queries
        self.players = players
        self.accounts = accounts
        self.applications = applications

    def write(self, aggregate: TableAggregate, upto: int, line_break: bytes = b"\n") -> Iterator[bytes]:
        return self.exports.write(self.tables, aggregate, upto, self.unsigned(aggregate), line_break)

    def unsigned(self, aggregate: TableAggregate) -> Json:
        table = aggregate.state.table
        held = dict.fromkeys((each.seat, each.player) for each in (*table.seats, *table.replaced) if each)
        seen = [
            {"seat": seat, "player": player, "application": name}
            for seat, player in held
            if not is_house_bot(player)
            for name in self._applications_seeing(player, aggregate)
        ]
        return {"names": self.queries.names(aggregate), **({"applications": seen} if seen else {})}

    def _applications_seeing(self, id: str, table: TableAggregate) -> list[str]:
        """The one that made the player, and those that had a grant during the table, even if it has ended since."""
        if account := self.accounts.find(id):
            ids = [account.state.application, *account.state.read_hands_between(table.created_at, table.updated_at)]
        else:  # an earlier release registered the player, who has not been back
            ids = [player.application] if (player := self.players.get(id)) else []
        return [found.name for found in map(self.applications.get, filter(None, dict.fromkeys(ids))) if found]
