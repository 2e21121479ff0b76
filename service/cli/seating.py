"""How `mazzo play` gets a seat: by a seek, or at a table that it opens."""

import secrets
from contextlib import suppress

from domain.units import Json
from service.cli import terminal, terminal_game
from service.cli.api_client import Api, Refused
from service.common.settings import SetupError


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
        seek = api.call("/v1/seeks", token, _terms(given) | seating)
        path = f"/v1/seeks/{seek['id']}"
        try:
            while seek["status"] == "waiting":
                seek = api.call(f"{path}?wait={terminal_game.WAIT_SECONDS}", token)
        except KeyboardInterrupt:
            once = Api(api.base)  # it gives up if the server is away, and the seek then expires
            with suppress(SetupError):
                once.call(path, token, method="DELETE")
            with suppress(SetupError):
                seek = once.call(path, token)
            if not seek["table"]:
                raise
            terminal.say("You had just been matched.", colour="yellow")
        if seek["status"] == "cancelled":
            raise SetupError("The seek was cancelled from another device.")
        if seek["table"]:
            return str(seek["table"])


def open_table(api: Api, token: str, given: Json, seating: Json) -> str:
    table = api.call("/v1/tables", token, {**_terms(given), "visibility": "private"})
    path = f"/v1/tables/{table['id']}"
    try:
        table = api.call(f"{path}/seats", token, seating)
    except Refused:
        api.call(path, token, method="DELETE")
        raise
    if given["invite"]:
        terminal.say(
            f"Send this link, for a browser or for --join: {api.base}/#/tables/{table['id']}?invite={table['invite']}"
        )
    while None in table["seats"] and not given["invite"]:
        table = api.call(f"{path}/seats", token, {"bot": "strong"})
    return str(table["id"])
