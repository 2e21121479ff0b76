import sys
from pathlib import Path

import click

from service.adapters.redis.identity import restoring
from service.adapters.redis.records import is_empty
from service.cli import options, terminal
from service.cli.commands.rebuild import rebuild
from service.common.settings import SetupError
from service.maintenance.backup import read_backup
from service.maintenance.restore import finish_tables, load_backup, unsound


@click.command()
@click.argument("file", type=click.Path(path_type=Path, dir_okay=False))
@options.data
@options.redis_url
@click.option("--check", is_flag=True, help="Only prove the backup, in a Redis in memory. No store is touched.")
def command(file: Path, data: Path, redis_url: str | None, check: bool) -> None:
    """Load a backup into an empty store, finish its unfinished tables, rebuild, and verify everything.

    A round in progress is voided, because players may have seen cards and seeds newer than the backup.
    That reveals its seed, so show the copy to nobody while the original may still be playing the round.
    """
    records = sum(1 for _ in read_backup(file))  # a bad file is refused before anything is written
    with options.scratch_mazzo() if check else options.open_mazzo(data, redis_url, create=True) as mazzo:
        if not is_empty(mazzo.store):
            raise SetupError("The store is not empty. Restore into a new folder or an empty Redis.")
        with restoring(mazzo.store):
            with terminal.progress_bar("Loading", records) as progress:
                load_backup(mazzo.store, file, progress)
            finished = finish_tables(mazzo)
            _, summary = rebuild(mazzo, repair=True)
        with terminal.progress_bar("Verifying", None) as progress:
            problems = list(unsound(mazzo.store, progress))
    for problem in problems:
        terminal.say(f"NOT SOUND: {problem}", colour="red")
    verdict = f"{len(problems)} do not verify" if problems else "All of them verify"
    if check:
        terminal.say(f"The backup holds {summary}. A restore would finish {finished} open tables. {verdict}.")
    else:
        terminal.say(f"Restored {summary}, and finished {finished} tables that were open. {verdict}.")
    sys.exit(1 if problems else 0)
