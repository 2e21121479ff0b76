import os
import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from random import Random
from subprocess import PIPE, Popen
from typing import Any

import click

from mazzo.client import Client
from service.audit.auditor import Auditor
from service.bootstrap import AGGREGATE_TYPES
from service.cli import terminal
from service.cli.connecting import errors_in_words, patient_client, require_server
from service.cli.narration import table_story
from service.common.settings import SetupError
from service.games import GAMES
from service.games.mei.set_checking import checked_set

NAMES = ("Anna", "Bruno", "Carla", "Dario")
TABLES: dict[str, tuple[Any, list[Any]]] = {
    "mediatore": ({"deals": 1}, [{}] * 4),
    "mei": ({}, [{"deck": "rush"}, {"deck": "haunt"}]),
}


@click.command()
@click.option("--url", help="A running server. Default: a temporary one.")
@click.option("--game", type=click.Choice(list(TABLES)), default="mediatore")
@click.option("--registration-key", envvar="MAZZO_REGISTRATION_KEY", default="", help="If the server needs one.")
def command(url: str | None, game: str, registration_key: str) -> None:
    """Play a game through the real API, tell it, and verify its export."""
    with nullcontext(url) if url else _temporary_server() as base, errors_in_words(base):
        require_server(base)
        spectator = patient_client(base)
        path = f"/v1/tables/{_play(spectator, game, registration_key or None)}"
        export, keys = (
            spectator.request("GET", f"{path}/export").json(),
            spectator.request("GET", "/v1/keys").json()["keys"],
        )
    terminal.tell(table_story(export))
    click.echo()
    report = Auditor(AGGREGATE_TYPES, keys).audit(export)
    terminal.show_report(f"{url.rstrip('/')}{path}/export" if url else "The export", report)
    sys.exit(0 if report.ok else 1)


def _play(spectator: Client, game: Any, key: str | None) -> str:
    options, seats = TABLES[game]
    tokens = [spectator.register({"name": name}, registration_key=key)["token"] for name in NAMES[: len(seats)]]
    players = [patient_client(spectator.url, token) for token in tokens]
    table: Any = players[0].create_table({"game": game, "options": options})
    for player, seat in zip(players, seats, strict=True):
        table = player.sit(table["id"], seat | {"entropy": secrets.token_hex(8)})
    attachments = {}
    if card_set := table["options"].get("card_set"):
        attachments["card_set"] = checked_set(dict(spectator.get_card_set(card_set)))
    while table["status"] == "playing":
        player = players[table["to_act"][0]]
        move: Any = GAMES[game].house_move("strong", dict(player.get_table(table["id"])), attachments, Random())
        table = player.move(table["id"], move)["table"]
    return str(table["id"])


def _is_setting(name: str) -> bool:
    """Whether to hide this variable from the temporary server, which must not use a real one's store or keys."""
    return name.startswith("MAZZO_") and name != "MAZZO_REDIS_SERVER"


@contextmanager
def _temporary_server() -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="mazzo-demo-") as data:
        serve = [sys.executable, "-P", "-m", "service.cli", "serve", "--port", "0", "--workers", "1", "--data", data]
        environment = {name: value for name, value in os.environ.items() if not _is_setting(name)}
        with Popen(serve, env={**environment, "MAZZO_ACCESS_LOG": "off"}, stdout=PIPE, text=True) as server:
            assert server.stdout
            try:
                if not (announcement := server.stdout.readline()):
                    raise SetupError("The temporary server could not start.")
                yield announcement.split()[-1]
            finally:
                server.terminate()
