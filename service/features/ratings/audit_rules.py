"""Checks a ladder after a restore. Its figures are not worked out again, since floating point may differ by machine."""

from collections.abc import Sequence
from functools import partial
from itertools import permutations

from domain.ladder import NEWCOMER, CountTable, Standing, TableCounted, TableUncounted, UncountTable, undo
from domain.phrases import Phrase, Text
from domain.units import Json
from service.audit.deciding import judging
from service.common.spilling_dict import SpillingDict
from service.eventsourcing.audit_rules import AuditRules, Progress
from service.eventsourcing.report import Report, Unsound
from service.features.ratings.skill import MODEL
from service.features.ratings.standings import CODEC

_ROUNDING = 1  # thousandths of a point; two equal players' sums are added up in different orders


class LadderAuditRules(AuditRules):
    def check(self, export: Json, report: Report, progress: Progress) -> None:
        report.run("ratings", partial(_check_order, export["events"]))


def _check_order(events: Sequence[Json]) -> Text:
    standings, new_model_began = dict[str, Standing](), False
    tables = SpillingDict[str, TableCounted | None]()  # None once a table has been taken out
    for version, stored in enumerate(events, 1):
        with judging(version, stored):
            command, event = CODEC.cause(stored["cause"]).move, CODEC.event(stored)
        if isinstance(event, TableUncounted):
            counted = tables.get(event.table)
            if not counted or command != UncountTable(event.table) or event != undo(counted, standings):
                raise Unsound(version, Phrase("wrongly_taken_out"))
            tables[event.table] = None
            standings |= {each.player: each.after for each in event.results}
            continue
        assert isinstance(command, CountTable)
        assert isinstance(event, TableCounted)
        if event.table in tables:
            raise Unsound(version, Phrase("table_counted_twice"))
        if any(each.before != standings.get(each.player, NEWCOMER) for each in event.results):
            raise Unsound(version, Phrase("rating_jumps"))
        if event.model == MODEL:
            new_model_began = True
            _check_changes(version, command, event)
        elif new_model_began:
            raise Unsound(version, Phrase("old_model_after_the_new"), MODEL, event.model)
        tables[event.table] = event
        standings |= {each.player: each.after for each in event.results}
    return Phrase("ratings_checked")


def _check_changes(version: int, command: CountTable, event: TableCounted) -> None:
    """Checks properties that the Bradley-Terry model has on any machine. The earlier model did not have them."""
    players, ranks = tuple(each.player for each in event.results), tuple(each.rank for each in event.results)
    if (event.table, players, ranks) != (command.table, command.players, command.ranks):
        raise Unsound(version, Phrase("ranks_differ"))
    if any(each.player in command.left and each.after.rating > each.before.rating for each in event.results):
        raise Unsound(version, Phrase("leaver_gained"))
    for one, other in permutations(event.results, 2):
        if (one.before.rating, one.before.deviation) == (other.before.rating, other.before.deviation):
            lead = one.after.rating - other.after.rating
            if (one.rank < other.rank and lead <= 0) or (one.rank == other.rank and lead > _ROUNDING):
                raise Unsound(version, Phrase("gains_out_of_order"))
