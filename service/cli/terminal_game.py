"""One player's game in a terminal, from sitting down to the result."""

import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import click

from domain.units import Json
from service.cli import terminal
from service.cli.api_client import Api, Refused
from service.cli.boards import MediatoreBoard, MeiBoard

WAIT_SECONDS = 25
RATING_WITHIN_SECONDS = 3
MOVED_ON = ("stale_decision", "not_your_turn", "table_not_playing", "not_seated")


class Leaves(Exception):
    pass


def play(api: Api, token: str, id: str, choose: Callable[[Json], Json]) -> None:
    """The table's version is all that it needs to go on, so a lost connection repeats and drops nothing."""
    call, path, after = partial(api.call, token=token), f"/v1/tables/{id}", 0
    while True:
        update = call(f"{path}/events?after={after}&wait={WAIT_SECONDS}&text=true")
        table = update["table"]
        for event in update["events"]:
            if event["text"]:
                terminal.say(event["text"], bold=event["type"] in ("round_started", "turn_started", "table_finished"))
        after = table["version"]
        if table["status"] == "finished":
            return _tell_result(call, table)
        if table["legal_moves"]:
            try:
                call(f"{path}/moves?decision={table['decision']}", body=choose(table))
            except Leaves:
                with suppress(Refused):
                    call(f"{path}/seats/me", method="DELETE")
            except Refused as refusal:
                if refusal.code not in MOVED_ON:
                    raise
                terminal.say("The game had moved on, so that move was not made.", colour="yellow")


def ask(board: MediatoreBoard | MeiBoard, table: Json) -> Json:
    moves: list[Json] = table["legal_moves"]
    labels = [*map(board.label, moves)]
    click.echo()
    for line in board.lines(table):
        terminal.say(line, colour="cyan")
    choices = [f"{number:>3}. {label}" for number, label in enumerate(labels, 1)]
    width = max(map(len, choices)) + 1
    across = max(1, shutil.get_terminal_size().columns // width)
    for start in range(0, len(choices), across):
        terminal.say("".join(each.ljust(width) for each in choices[start : start + across]).rstrip())
    clock = f" You have {table['turn_seconds']} s." if table["deadline"] else ""
    by_answer = {
        answer: move for number, move in enumerate(moves, 1) for answer in (str(number), labels[number - 1].lower())
    }
    while True:
        click.echo(f"Your move (1 to {len(moves)}, leave or quit).{clock} > ", nl=False)
        answer = (sys.stdin.readline() or "quit").strip().lower()
        if answer in by_answer:
            return by_answer[answer]
        if answer in ("q", "quit"):
            raise KeyboardInterrupt
        if answer == "leave":
            raise Leaves
        terminal.say(
            "Type the number of a move. `leave` gives up the game, and `quit` keeps your seat.", colour="yellow"
        )


def _tell_result(call: Callable[[str], Json], table: Json) -> None:
    if table["round"]:
        totals = zip(table["seats"], table["score"]["totals"], strict=True)
        terminal.say(
            "Totals: " + ", ".join(f"{seat['display_name']} {total:+}" for seat, total in totals) + ".", bold=True
        )
    until = time.monotonic() + RATING_WITHIN_SECONDS
    while table["rated"] and table["round"] and time.monotonic() < until:
        if changes := call(f"/v1/tables/{table['id']}/ratings")["ratings"]:
            mine = changes[table["you"]]
            terminal.say(f"Your rating: {mine['rating']} ({mine['change']:+}){', provisional' * mine['provisional']}.")
            return
        time.sleep(0.2)
