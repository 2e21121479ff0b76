"""A table's export as one row for each move, for analysis."""

from collections.abc import Iterator

from domain.units import Json
from service.common.times import parse_time
from service.eventsourcing.chain import commits
from service.games import GAMES


def move_rows(export: Json) -> Iterator[Json]:
    """The events must be sound. Every row has every member, so that a reader can take the columns from any."""
    events, names = export["events"], export["names"] if isinstance(export.get("names"), dict) else {}
    game = GAMES[events[0]["data"]["game"]]
    move_types = {move.type for move in game.player_moves}
    stakes = {each["data"]["round"]: each["data"]["stakes"] for each in events if each["type"] == "round_settled"}
    players: dict[int, str] = {}
    round, before = None, parse_time(events[0]["at"])
    for commit in commits(events):
        cause, at = commit[0]["cause"], parse_time(commit[0]["at"])
        if cause["move"]["type"] in move_types:
            seat = cause["seat"]
            yield {
                "table": export["table"],
                "game": game.name,
                "round": round,
                "version": commit[0]["version"],
                "at": commit[0]["at"],
                "seconds": (at - before) / 1000,
                "seat": seat,
                "player": players[seat],
                "name": names.get(players[seat]),
                "by": cause["by"],
                "type": cause["move"]["type"],
                "move": cause["move"],
                "events": [event["type"] for event in commit],
                "stakes": stakes[round][seat] if round in stakes else None,
            }
        before = at
        for event in commit:
            if event["type"] == "player_seated":
                players[event["data"]["seat"]] = event["data"]["player"]
            elif event["type"] in ("ready_asked", "round_started"):
                round = event["data"]["round"]
