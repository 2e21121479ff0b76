"""The server as a whole: its health, who uses its storage, and what its operator has done."""

from itertools import islice

import click

from service.cli.operating.printing import Columns, flags, size_of
from service.cli.operating.session import Session, subcommand

ACTION: Columns = {"id": "id", "at": "at", "action": "action", "subject": "subject", "reason": "reason"}
USE: Columns = {
    "total": size_of("bytes", "quota"),
    "today": size_of("today", "daily_quota"),
    "tables": size_of("tables"),
    "books": size_of("books"),
    "card sets": size_of("card_sets", "card_sets_quota"),
    "account": size_of("account"),
}

top = click.option("--top", type=click.IntRange(1), help="Only the first so many. Default: all.")


@subcommand("health")
def health(session: Session) -> None:
    """Show the store, its memory, and what waits for you."""
    session.show(
        session.client.get_health(),
        {
            "store up": "store_up",
            "private": "private",
            "memory": size_of("memory_bytes", "memory_limit_bytes"),
            "nearly full": "nearly_full",
            "open reports": "open_reports",
            "failed jobs": "failed_jobs",
            "failed audits": "failed_audits",
            "oldest due task": lambda health: f"{health['outbox_age_seconds']:.1f} s",
            "oldest unread commit": lambda health: f"{health['log_lag_seconds']:.1f} s",
            "archive up": "archive_up",
            "tables that it lacks": "archive_missing_tables",
        },
    )
    session.note_own_settings("`private`, and the memory limit of a Redis that was not running")


@subcommand("storage", lists=True)
@top
def storage(session: Session, top: int | None) -> None:
    """List who makes the server keep most, largest first."""
    state = flags("is_application", "suspended")
    columns: Columns = {"owner": "owner", **USE, "address": "address", "state": state, "name": "name"}
    session.list(islice(session.every(session.client.list_storage), top), columns)
    session.note_own_settings("the quotas")


@subcommand("actions", lists=True)
@top
def actions(session: Session, top: int | None) -> None:
    """List the operator's acts with their reasons, newest first."""
    session.list(islice(session.every(session.client.list_actions), top), {**ACTION, "subject's name": "subject_name"})


COMMANDS = (health, storage, actions)
