"""What every subcommand has: a client, the flags that say where it leads, and the ways to list and to act."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from mazzo.client import Client, MazzoError, Refused
from service.cli import options, terminal
from service.cli.operating.connecting import in_one_line, operators_client
from service.cli.operating.printing import Columns, Item, print_record, print_table, value_of
from service.common.settings import SetupError
from service.common.text import for_terminal

SIDE_BY_SIDE = 64  # acts that wait two seconds for every process's caches
PAGE = 100


@dataclass
class Session:
    client: Client
    in_process: bool
    as_json: bool
    only_ids: bool

    def every(self, operation: Callable[..., Any], **query: Any) -> Iterable[Item]:
        return self.client.items(operation, limit=PAGE, **query)

    def list(self, items: Iterable[Item], columns: Columns) -> None:
        if self.only_ids:
            for item in items:
                terminal.say(str(value_of(item, next(iter(columns.values())))))
        elif self.as_json:
            for item in items:
                click.echo(json.dumps(item))
        else:
            print_table(items, columns)

    def show(self, item: Item, columns: Columns) -> None:
        if self.as_json:
            click.echo(json.dumps(item))
        else:
            print_record(item, columns)

    def act(
        self,
        ids: Sequence[str],
        act: Callable[[str], Item | None],
        done: str | Callable[[Item], str],
        *,
        at_once: int = SIDE_BY_SIDE,
    ) -> None:
        """Says what became of each id, in order. A refusal of one does not stop the others, but the exit is 1."""

        def attempt(id: str) -> Item | MazzoError:
            try:
                return {"id": id, **(act(id) or {})}
            except MazzoError as error:
                return error

        refused = False
        with ThreadPoolExecutor(at_once) as pool:
            # In batches, so that Ctrl-C or a lost server leaves no queue of acts behind.
            for start in range(0, len(ids), at_once):
                batch = ids[start : start + at_once]
                lost = None
                for id, result in zip(batch, pool.map(attempt, batch), strict=True):
                    if not isinstance(result, MazzoError):
                        said = f"{id}  {done if isinstance(done, str) else done(result)}"
                        click.echo(json.dumps(result) if self.as_json else for_terminal(said))
                    elif isinstance(result, Refused) and result.status != 401:
                        terminal.say(f"Error: {id}: {in_one_line(result)}", err=True)
                        refused = True
                    else:
                        lost = result
                if lost:
                    raise lost
        if refused:
            sys.exit(1)

    def note_own_settings(self, what: str) -> None:
        """The store does not hold the server's settings, so in this process they are the shell's."""
        if self.in_process and not self.only_ids:
            terminal.say(f"Note: this shell's MAZZO_ settings give {what}. With --url, the server's do.", err=True)


def subcommand(name: str, *, lists: bool = False) -> Callable[[Callable[..., None]], click.Command]:
    """The function takes a `Session` and its own parameters."""

    def make(function: Callable[..., None]) -> click.Command:
        @wraps(function)
        def run(
            url: str | None, data: Path, redis_url: str | None, as_json: bool, only_ids: bool = False, **own: Any
        ) -> None:
            source = click.get_current_context().get_parameter_source
            if url is not None and ParameterSource.COMMANDLINE in (source("data"), source("redis_url")):
                raise click.UsageError("Give --url, or else --data or --redis-url.")
            try:
                with operators_client(url, data, redis_url) as client:
                    function(Session(client, url is None, as_json, only_ids), **own)
            except MazzoError as error:
                raise SetupError(in_one_line(error)) from None

        command = click.command(name)(run)
        if lists:
            click.option("--ids", "only_ids", is_flag=True, help="Print only the ids, to pipe into an act.")(command)
        click.option("--json", "as_json", is_flag=True, help="Print lines of JSON.")(command)
        # It is not read from MAZZO_URL, which may name somebody else's server for `mazzo play`.
        click.option("--url", help="Ask this server, with MAZZO_OPERATOR_TOKEN, and open no store.")(command)
        options.redis_url(options.data(command))
        return command

    return make
