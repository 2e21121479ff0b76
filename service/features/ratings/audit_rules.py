"""Checks a ladder after a restore. Its figures are not worked out again, since floating point may differ by machine."""

from functools import partial

from domain.ladder import NEWCOMER, Standing, TableCounted
from domain.units import Json
from service.audit.deciding import judging
from service.eventsourcing.audit_rules import AuditRules, Progress
from service.eventsourcing.report import Report, Unsound
from service.features.ratings.standings import CODEC


class LadderAuditRules(AuditRules):
    def check(self, export: Json, report: Report, progress: Progress) -> None:
        report.run("ratings", partial(_check_order, export["events"]))


def _check_order(events: list[Json]) -> str:
    tables, standings = set[str](), dict[str, Standing]()
    for version, stored in enumerate(events, 1):
        with judging(version, stored):
            event = CODEC.event(stored)
        assert isinstance(event, TableCounted)
        if event.table in tables:
            raise Unsound(version, "The table has counted before.")
        if any(each.before != standings.get(each.player, NEWCOMER) for each in event.results):
            raise Unsound(version, "A rating does not start from where the player's last table left it.")
        tables.add(event.table)
        standings |= {each.player: each.after for each in event.results}
    return "Each table counted once, and each rating starts from the one before."
