"""Audits a table that has finished."""

from service.adapters.redis.failed_audits import note_audit
from service.bootstrap import Application
from service.common.logs import log
from service.features.audits.stored import audit_stored_table

QUEUE = "audits"
TIMEOUT_SECONDS = 60


def run(mazzo: Application, table: str) -> None:
    report = audit_stored_table(mazzo.store, table)
    if not report.ok:
        # Only where, since what was expected and found can hold cards.
        log("an audit failed", "error", table=table, check=report.problems[0].check, version=report.problems[0].version)
    note_audit(mazzo.store, table, report.as_json()["problems"], mazzo.clock.now())
