"""Checks a ladder after a restore. Its figures are not worked out again, since floating point may differ by machine."""

from collections.abc import Sequence
from functools import partial
from itertools import permutations

from domain.ladder import NEWCOMER, CountTable, Standing, TableCounted
from domain.units import Json
from service.audit.deciding import judging
from service.eventsourcing.audit_rules import AuditRules, Progress
from service.eventsourcing.report import Report, Unsound
from service.features.ratings.skill import MODEL
from service.features.ratings.standings import CODEC

_ROUNDING = 1  # thousandths of a point; two equal players' sums are added up in different orders


class LadderAuditRules(AuditRules):
    def check(self, export: Json, report: Report, progress: Progress) -> None:
        report.run("ratings", partial(_check_order, export["events"]))


def _check_order(events: Sequence[Json]) -> str:
    tables, standings, new_model_began = set[str](), dict[str, Standing](), False
    for version, stored in enumerate(events, 1):
        with judging(version, stored):
            command, event = CODEC.cause(stored["cause"]).move, CODEC.event(stored)
        assert isinstance(command, CountTable)
        assert isinstance(event, TableCounted)
        if event.table in tables:
            raise Unsound(version, "The table has counted before.")
        if any(each.before != standings.get(each.player, NEWCOMER) for each in event.results):
            raise Unsound(version, "A rating does not start from where the player's last table left it.")
        if event.model == MODEL:
            new_model_began = True
            _check_changes(version, command, event)
        elif new_model_began:
            raise Unsound(version, "The table counts by the old model, after the new one began.", MODEL, event.model)
        tables.add(event.table)
        standings |= {each.player: each.after for each in event.results}
    return "Each table counted once, and each rating starts from the one before."


def _check_changes(version: int, command: CountTable, event: TableCounted) -> None:
    """Checks properties that the Bradley-Terry model has on any machine. The earlier model did not have them."""
    players, ranks = tuple(each.player for each in event.results), tuple(each.rank for each in event.results)
    if (event.table, players, ranks) != (command.table, command.players, command.ranks):
        raise Unsound(version, "The table, its players or their ranks are not those of the event's cause.")
    if any(each.player in command.left and each.after.rating > each.before.rating for each in event.results):
        raise Unsound(version, "A player who left has gained.")
    for one, other in permutations(event.results, 2):
        if (one.before.rating, one.before.deviation) == (other.before.rating, other.before.deviation):
            lead = one.after.rating - other.after.rating
            if (one.rank < other.rank and lead <= 0) or (one.rank == other.rank and lead > _ROUNDING):
                raise Unsound(version, "Two players who started equal have not gained in the order of their ranks.")
