"""Describes a table's events in words, for `mazzo replay` and `mazzo demo`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from domain.units import Json

_ENDINGS = {
    "completed": "the game is complete",
    "left": "a player left",
    "round_limit": "it reached the last round",
    "voided": "the operator voided it",
    "never_filled": "it never filled",
    "abandoned": "it was abandoned",
    "restored": "the server was restored from a backup",
}


class Line(NamedTuple):
    text: str  # may hold users' text, so it must pass `for_terminal`
    heading: bool = False


class Narrator(ABC):
    """Takes whole events, or one viewer's copies: it describes whatever they hold."""

    def __init__(self, names: Mapping[str, str], attachments: Json) -> None:
        self.names = names
        self.attachments = attachments
        self.seated: dict[int, str] = {}
        self.totals: dict[int, int] = {}

    @abstractmethod
    def tell_play(self, type: str, data: Json) -> Iterator[Line]:
        """Sees every event, the table's own too."""

    def tell(self, event: Json) -> Iterator[Line]:
        cause = event.get("cause") or {}
        if cause.get("by") == "clock" and cause["seat"] is not None:
            yield Line(f"{self.who(cause['seat'])} runs out of time.")
        yield from self._tell_table(event["type"], event["data"])
        yield from self.tell_play(event["type"], event["data"])

    def who(self, seat: int) -> str:
        name = self.seated[seat]
        return f"{name} (seat {seat})" if list(self.seated.values()).count(name) > 1 else name

    def _tell_table(self, type: str, data: Json) -> Iterator[Line]:
        match type:
            case "table_created":
                yield Line(f"{data['game'].capitalize()}, table {data['table']}", heading=True)
            case "player_seated":
                self.seated[data["seat"]] = self.names.get(data["player"], data["player"])
                yield Line(f"{self.seated[data['seat']]} takes seat {data['seat']}.")
            case "player_left":
                yield Line(f"{self.who(data['seat'])} leaves.")
            case "round_started":
                yield Line(f"Round {data['round']}", heading=True)
            case "round_settled":
                for seat, stake in enumerate(data["stakes"]):
                    self.totals[seat] = self.totals.get(seat, 0) + stake
                yield Line(f"Stakes: {self._by_seat(dict(enumerate(data['stakes'])))}.")
            case "round_voided":
                yield Line(f"The round is voided, with no stakes: {data['reason']}")
            case "clock_restarted":
                yield Line("The clock starts again after an outage.")
            case "table_finished":
                yield Line(f"The table finishes: {_ENDINGS.get(data['reason'], data['reason'])}", heading=True)
                if self.totals:
                    yield Line(f"Totals: {self._by_seat(self.totals)}.")

    def _by_seat(self, stakes: Mapping[int, int]) -> str:
        return ", ".join(f"{self.who(seat)} {stake:+}" for seat, stake in stakes.items())
