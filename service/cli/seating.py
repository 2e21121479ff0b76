"""How `mazzo play` gets a seat: by a seek, or at a table that it opens."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from domain.units import Json
from service.cli import terminal, terminal_game
from service.cli.api_client import Api, Refused, new_key
from service.common.settings import SetupError

TOO_LATE = ("already_matched", "already_started")


class AlreadySeated(KeyboardInterrupt):
    """The user interrupted after the game had started, when it was too late to cancel."""

    def __init__(self, table: str) -> None:
        self.table = table


def seating_for(card_set: Json | None, deck: str | None) -> Json:
    deck = deck or next((each["id"] for each in (card_set or {}).get("decks", ())), None)
    return {"entropy": secrets.token_hex(16), **({"deck": deck} if deck else {})}


def _terms(given: Json) -> Json:
    seconds = given["turn_seconds"] or (60 if given["seek"] or given["rated"] else None)
    game_options = {"deals": given["deals"]} if given["game"] == "mediatore" else {}
    return {"game": given["game"], "options": game_options, "turn_seconds": seconds, "rated": given["rated"]}


def seek_table(api: Api, token: str, given: Json, seating: Json) -> str:
    """A seek that expires, as in a long outage, is made again."""
    terminal.say("Looking for players. Ctrl-C cancels.")
    while True:
        with _cancelled_on_stop(api, "/v1/seeks", token, _terms(given) | seating) as seek:
            while seek["status"] == "waiting":
                seek = api.call(f"/v1/seeks/{seek['id']}?wait={terminal_game.WAIT_SECONDS}", token)
        if seek["status"] == "cancelled":
            raise SetupError("The seek was cancelled from another device.")
        if seek["table"]:
            return str(seek["table"])


def open_table(api: Api, token: str, given: Json, seating: Json) -> str:
    with _cancelled_on_stop(api, "/v1/tables", token, {**_terms(given), "visibility": "private"}) as table:
        path = f"/v1/tables/{table['id']}"
        try:
            table = api.call(f"{path}/seats", token, seating)
        except Refused:
            api.call(path, token, method="DELETE")
            raise
        while None in table["seats"] and not given["invite"]:
            table = api.call(f"{path}/seats", token, {"bot": "strong"})
    if given["invite"]:
        terminal.say(
            f"Send this link, for a browser or for --join: {api.base}/#/tables/{table['id']}?invite={table['invite']}"
        )
    return str(table["id"])


@contextmanager
def _cancelled_on_stop(api: Api, path: str, token: str, body: Json) -> Iterator[Json]:
    """Creates a seek or a table, and cancels it if the user interrupts.

    The interrupt may come before the reply, so the request is repeated to learn the id.
    """
    key = new_key()
    try:
        yield api.call(path, token, body, key=key)
    except KeyboardInterrupt:
        once = Api(api.base, retries=False)
        try:
            made = once.call(path, token, body, key=key)
            _cancel(once, f"{path}/{made['id']}", token)
        except SetupError as error:
            terminal.say(f"It could not be cancelled, and is left to expire. {error}", colour="yellow", err=True)
        raise


def _cancel(api: Api, path: str, token: str) -> None:
    try:
        api.call(path, token, method="DELETE")
    except Refused as refusal:
        if refusal.code not in TOO_LATE:
            raise
        seek_or_table = api.call(path, token)
        raise AlreadySeated(seek_or_table.get("table") or seek_or_table["id"]) from None
