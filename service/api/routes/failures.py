from typing import Any

from marshmallow import fields

from domain.rejections import NotFound
from domain.units import Json
from service.api.call import Call
from service.api.routing import Routes
from service.api.schemas.exports import AuditProblem
from service.api.schemas.moderation import ReasonQuery
from service.common.fields import Reply, number, page_of, text
from service.common.logs import log
from service.eventsourcing.tasks import Outbox, Task
from service.features.audits.ports import FailedAudits
from service.features.operator_log.log import OperatorLog
from service.features.tables.listing import people_in
from service.features.tables.ports import TableSearch

routes = Routes("failures", "For the operator: jobs and audits that failed, to run again or to dismiss.")

_RETRY: dict[str, Any] = {"auth": "operator", "status": 202, "repeatable": False, "query": ReasonQuery}
_DISMISS: dict[str, Any] = {"auth": "operator", "status": 204, "reply": None, "query": ReasonQuery}


class FailedJob(Reply):
    id = text()
    kind = text()
    subject = text("The table, book or player that it is about.")
    attempts = number()
    error = text()
    at = text()


class FailedAudit(Reply):
    table = text()
    at = text()
    problems = fields.List(fields.Nested(AuditProblem), required=True)


@routes("GET /v1/operator/failed-jobs", "listFailedJobs", auth="operator", reply=page_of(FailedJob))
def list_failed_jobs(call: Call, outbox: Outbox) -> Json:
    """List the jobs whose last attempt failed.

    Each is tried again, at least every five minutes, until it succeeds or is dismissed.
    """
    return {"items": list(outbox.failures().values()), "next": None}


@routes("POST /v1/operator/failed-jobs/<job>/retry", "retryJob", reply=FailedJob, **_RETRY)
def retry_job(call: Call, job: str, outbox: Outbox, operator_log: OperatorLog) -> Json:
    """Run a failed job again now.

    It leaves the list if it succeeds.
    """
    task, failure = _failed_job(job, outbox)
    outbox.add(task)
    operator_log.record("retry_job", job, call.reason)
    return failure


@routes("DELETE /v1/operator/failed-jobs/<job>", "dismissJob", **_DISMISS)
def dismiss_job(call: Call, job: str, outbox: Outbox, operator_log: OperatorLog) -> None:
    """Give up on a failed job.

    Its work stays undone. `mazzo rebuild` finds a result, a listing or an alarm that is missing for that reason.
    """
    task, _ = _failed_job(job, outbox)
    outbox.dismiss(task)
    log("the operator dismissed a job", "warning", kind=task.kind, subject=task.subject)
    operator_log.record("dismiss_job", job, call.reason)


@routes("GET /v1/operator/failed-audits", "listFailedAudits", auth="operator", reply=page_of(FailedAudit))
def list_failed_audits(call: Call, failed: FailedAudits) -> Json:
    """List the finished tables that failed their audit."""
    return {"items": failed.all(), "next": None}


@routes("POST /v1/operator/failed-audits/<table>/retry", "retryAudit", reply=FailedAudit, **_RETRY)
def retry_audit(call: Call, table: str, failed: FailedAudits, outbox: Outbox, operator_log: OperatorLog) -> Json:
    """Audit a table again.

    It leaves the list if it passes.
    """
    failure = _failed_audit(table, failed)
    outbox.add(Task("audit", table))
    operator_log.record("retry_audit", table, call.reason)
    return failure


@routes("DELETE /v1/operator/failed-audits/<table>", "dismissAudit", **_DISMISS)
def dismiss_audit(call: Call, table: str, failed: FailedAudits, search: TableSearch, operator_log: OperatorLog) -> None:
    """Take a failed audit off the list.

    The table is not changed, and anyone who audits it still finds the problem.
    """
    _failed_audit(table, failed)
    failed.remove(table)
    log("the operator dismissed an audit", "warning", table=table)
    # From the listing, because a table that failed its audit may not load.
    players = [player for listing in search.listings([table]) for player in people_in(listing)]
    operator_log.record("dismiss_audit", table, call.reason, players)


def _failed_job(id: str, outbox: Outbox) -> tuple[Task, Json]:
    for task, failure in outbox.failures().items():
        if task.id == id:
            return task, failure
    raise NotFound("no_such_failed_job")


def _failed_audit(table: str, failed: FailedAudits) -> Json:
    for failure in failed.all():
        if failure["table"] == table:
            return failure
    raise NotFound("no_such_failed_audit")
