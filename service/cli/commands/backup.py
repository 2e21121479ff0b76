import sys
from pathlib import Path

import click

from service.cli import options, terminal
from service.cli.missing_tables import WAYS_ON, list_missing
from service.common.settings import SetupError
from service.maintenance.backup import write_backup


@click.command()
@click.argument("file", type=click.Path(path_type=Path, dir_okay=False))
@options.data
@options.redis_url
def command(file: Path, data: Path, redis_url: str | None) -> None:
    """Save the store to a new FILE. The server may be running. The file holds every secret: keep it safe.

    If archived tables cannot be read, it saves everything else, lists them, and exits 1.
    """
    if file.exists():
        raise SetupError(f"{file} exists already. Name a new file, so that no good backup is lost.")
    options.unwind_on_stop()  # so that the half-written file is removed
    with options.open_store(data, redis_url) as container, terminal.progress_bar("Saving", None) as progress:
        try:
            lacking = container.inject(write_backup)(file, progress)
        except OSError as error:
            raise SetupError(f"Cannot write {file}: {error.strerror}.") from None
    terminal.say(f"Saved {file}, {file.stat().st_size:,} bytes.")
    if lacking:
        list_missing(lacking)
        terminal.say(f"The backup lacks those {len(lacking):,} tables. If the archive was only away, back up again.")
        terminal.say(WAYS_ON, colour="red")
        sys.exit(1)
