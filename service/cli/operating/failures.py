"""Jobs and audits that failed."""

from service.cli.operating import parameters
from service.cli.operating.printing import Columns
from service.cli.operating.session import Session, subcommand

JOB: Columns = {name: name for name in ("id", "at", "kind", "subject", "attempts", "error")}
AUDIT: Columns = {
    "table": "table",
    "at": "at",
    "problems": lambda audit: [f"{problem['check']}: {problem['detail']}" for problem in audit["problems"]],
}


@subcommand("jobs", lists=True)
def jobs(session: Session) -> None:
    """List the jobs whose last attempt failed."""
    session.list(session.client.items(session.client.list_failed_jobs), JOB)


@subcommand("retry-job")
@parameters.ids("JOB")
@parameters.reason
def retry_job(session: Session, ids: list[str], reason: str | None) -> None:
    """Have the workers run failed jobs again."""
    session.act(ids, lambda id: session.client.retry_job(id, reason=reason), "queued")


@subcommand("dismiss-job")
@parameters.ids("JOB")
@parameters.reason
def dismiss_job(session: Session, ids: list[str], reason: str | None) -> None:
    """Give up on failed jobs. Their work stays undone."""
    session.act(ids, lambda id: session.client.dismiss_job(id, reason=reason), "dismissed")


@subcommand("audits", lists=True)
def audits(session: Session) -> None:
    """List the finished tables that failed their audit."""
    session.list(session.client.items(session.client.list_failed_audits), AUDIT)


@subcommand("retry-audit")
@parameters.ids("TABLE")
@parameters.reason
def retry_audit(session: Session, ids: list[str], reason: str | None) -> None:
    """Have the workers audit tables again."""
    session.act(ids, lambda id: session.client.retry_audit(id, reason=reason), "queued")


@subcommand("dismiss-audit")
@parameters.ids("TABLE")
@parameters.reason
def dismiss_audit(session: Session, ids: list[str], reason: str | None) -> None:
    """Take failed audits off the list. The tables are not changed."""
    session.act(ids, lambda id: session.client.dismiss_audit(id, reason=reason), "dismissed")


COMMANDS = (jobs, retry_job, dismiss_job, audits, retry_audit, dismiss_audit)
