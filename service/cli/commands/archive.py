import os
import sys
import time
from pathlib import Path

import click

from service.adapters.archived.archive import Archive
from service.adapters.redis.client import RedisClient
from service.adapters.redis.commit_log import RedisCommitLog
from service.adapters.redis.heartbeat import partition_groups
from service.adapters.redis.keys import partition_of
from service.adapters.redis.outbox import RedisOutbox
from service.cli import missing_tables, options, terminal
from service.common.settings import Settings, SetupError
from service.eventsourcing.clock import Clock
from service.eventsourcing.container import Container
from service.eventsourcing.log_reader import LogReader
from service.eventsourcing.reactors import Reactors
from service.maintenance.due_tables import DueTables

# Give up if no table moves for this long, on top of the time that a dead log reader's lease takes to end.
PATIENCE_SECONDS = 5
NICENESS = 10


@click.command()
@options.data
@options.redis_url
@click.option("--missing", is_flag=True, help="Only list the tables that the archive lacks. Exit 1 if there are any.")
@click.option(
    "--recover",
    "backup",
    metavar="BACKUP",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Only bring those tables back from a backup. Exit 1 if some are still missing.",
)
@click.option("--accept-loss", is_flag=True, help="Only give those tables up. Their results stay in their books.")
def command(data: Path, redis_url: str | None, missing: bool, backup: Path | None, accept_loss: bool) -> None:
    """Move every finished table that is due to the archive now. Exits 1 if one cannot go.

    A table is due MAZZO_ARCHIVE_AFTER seconds after it finished. The server may be running.
    """
    if missing + bool(backup) + accept_loss > 1:
        raise click.UsageError("Give only one of --missing, --recover and --accept-loss.")
    with options.open_store(data, redis_url) as container:
        if missing:
            whole = missing_tables.show(container)
        elif accept_loss:
            whole = missing_tables.accept_loss(container)
        elif not container[Archive].url:
            raise SetupError("There is no archive. Set MAZZO_ARCHIVE_URL, to the same for every process.")
        else:
            whole = missing_tables.recover(container, backup) if backup else _move_due_tables(container)
    sys.exit(0 if whole else 1)


def _move_due_tables(container: Container) -> bool:
    """Returns whether every due table was moved."""
    os.nice(min(NICENESS, container[Settings].background_niceness))
    patience = container[Settings].log_lease_ms / 1000 + PATIENCE_SECONDS
    due, now, moved, until = container.inject(DueTables)(), container[Clock].now(), 0, time.monotonic() + patience
    with terminal.progress_bar("Archiving", None) as progress:
        while True:
            waiting, stuck = list[str](), list[str]()
            for batch in due.move(now):
                waiting, stuck = [*waiting, *batch.waiting], [*stuck, *batch.stuck]
                progress(moved := moved + len(batch.moved))
                until = time.monotonic() + patience if batch.moved else until
            if not waiting or time.monotonic() > until:
                break
            container.inject(_run_reactors)(set(waiting))
    terminal.say(f"Archived {moved:,} tables.")
    if left := [*waiting, *stuck]:
        why = "Their jobs keep failing, or the lines above say why."
        terminal.say(f"{len(left):,} stay in Redis, such as {left[0]}. {why}", colour="red", err=True)
    return not left


def _run_reactors(
    tables: set[str], reactors: Reactors, client: RedisClient, log: RedisCommitLog, outbox: RedisOutbox
) -> None:
    """Runs the tables' pending reactors, in case no worker is running.

    Reactors are safe to repeat, so a running worker does no harm.
    """
    for name in log.followers:
        for partitions in partition_groups(client):
            LogReader(reactors.by_name[name], partitions, log, reactors).read()
    for partition in set(map(partition_of, tables)):
        for task in outbox.tasks_in(partition):
            if task.subject in tables:
                reactors.run(task)
    time.sleep(0.2)
