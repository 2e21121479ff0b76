"""Closes a table, hides it, or takes it out of the ratings. Each is safe to repeat."""

from domain.messages import Cause
from domain.rejections import NotFound, TableNotFinished
from domain.table.commands import Close
from service.eventsourcing.ids import is_id
from service.features.operator_log.log import OperatorLog
from service.features.ratings.aggregate import Ladders
from service.features.ratings.reactors import take_out
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.hidden import HiddenTables

CLOSED = "closed"  # the table's ending. The operator's own words go in the log, since a stream may be public


class TableModeration:
    def __init__(self, tables: Tables, hidden: HiddenTables, ladders: Ladders, operator_log: OperatorLog) -> None:
        self.tables = tables
        self.hidden = hidden
        self.ladders = ladders
        self.operator_log = operator_log

    def close(self, id: str, reason: str | None) -> TableAggregate:
        if (aggregate := self.tables.load(id)).state.table.ending != CLOSED:
            aggregate = self.tables.execute(id, Cause("operator", None, Close(CLOSED))).aggregate
        self._record("close_table", aggregate, reason)
        return aggregate

    def hide(self, id: str, reason: str | None, *, hidden: bool) -> TableAggregate:
        aggregate = self.tables.load(id)
        self.hidden.set(id, hidden=hidden)
        self._record("hide_table" if hidden else "show_table", aggregate, reason)
        self.hidden.wait_until_dropped()
        return aggregate

    def unrate(self, id: str, reason: str | None) -> None:
        aggregate = self.tables.load(id)
        if aggregate.state.table.terms.rated and not aggregate.state.table.ending:
            raise TableNotFinished("unrate_too_early")
        if not take_out(aggregate, self.tables, self.ladders):
            raise NotFound("table_not_counted")
        self._record("unrate_table", aggregate, reason)

    def _record(self, action: str, aggregate: TableAggregate, reason: str | None) -> None:
        table = aggregate.state.table
        players = {table.terms.creator, *table.players}  # not the invited, who may have blocked its creator
        self.operator_log.record(action, aggregate.id, reason, sorted(filter(is_id, players)))
