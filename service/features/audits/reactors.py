"""Audits every table as it finishes. Nobody waits for the audit, so this reactor follows the commit log."""

from collections.abc import Iterator

from service.common.logs import log
from service.eventsourcing.clock import Clock
from service.eventsourcing.commit_log import LogEntry
from service.eventsourcing.event_store import EventStore
from service.eventsourcing.reactors import Reactor, Trigger
from service.features.audits.ports import FailedAudits
from service.features.audits.stored import StoredAudits


def _a_table_finishes(entry: LogEntry) -> Iterator[Trigger]:
    if entry.aggregate_type == "table" and "table_finished" in entry.event_types:
        yield Trigger()


def audit_table(table: str, audits: StoredAudits, failed: FailedAudits, store: EventStore, clock: Clock) -> None:
    report = audits.audit("table", table)
    if report.ok:
        failed.remove(table)
        return
    failed.add(table, report.as_json()["problems"], clock.now())
    if store.is_purged(table):  # while it was read, so the audit saw only a part of it
        failed.remove(table)
        return
    # Logs only which check failed, because the expected and found values can hold hidden cards.
    log("an audit failed", "error", table=table, check=report.problems[0].check, version=report.problems[0].version)


AUDITS = Reactor("audit", audit_table, "audits", 60, follows=_a_table_finishes)
