"""Puts a table's events into words, for `?text=true` and for `mazzo replay`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, Generic

from domain.table.events import PlayerSeated
from domain.units import Json
from projections.views import Projection, V
from service.common.names import display_names, isolated

_ENDINGS = {
    "completed": "the game is complete",
    "round_limit": "it reached the last round that a table can have",
    "voided": "the operator voided the game",
    "never_filled": "its seats were not filled within a day",
    "abandoned": "nobody moved for 30 days",
    "cancelled": "its creator cancelled it",
    "restored": "the server was restored from a backup",
}


class Narrator(ABC, Generic[V]):
    """Narrates events in order from the start of a commit: either one viewer's copies, or whole events.

    It knows nothing but those events, and `state`, `seated` and `gone` as they were before the first event.
    """

    def __init__(
        self,
        projection: Projection[Any],
        state: V,
        name_of: Callable[[str], str],
        seated: Iterable[PlayerSeated | None] = (),
        gone: Iterable[int] = (),
    ) -> None:
        self.projection = projection
        self.state = state
        self.name_of = name_of
        self.players: dict[int, str] = {each.seat: each.player for each in seated if each}
        self.gone = set(gone)

    @abstractmethod
    def play_sentence(self, event: Json, who: str) -> str | None:
        """For one of the game's own events, which `state` does not hold yet. `who` names the event's `seat`."""

    def position(self, event: Json) -> Iterable[str]:
        """What a reader with no board should be shown after this event. It must be given every event in turn."""
        return ()

    def tell(self, event: Json) -> str | None:
        data, cause = event["data"], event.get("cause", {})
        if event["type"] == "player_seated":
            self.players[data["seat"]] = data["player"]
        who = self.who(data["seat"]) if data.get("seat") in self.players else ""
        if data.get("seat") in self.gone:
            who += " (absent)"  # the table makes their moves
        text = self._table_sentence(event["type"], data, who) or self.play_sentence(event, who)
        if cause.get("by") == "clock" and cause["seat"] is not None:
            left = event["type"] == "player_left"
            text = f"{who} runs out of time, and loses the seat." if left else self._timed_out(cause["seat"], text)
        elif cause.get("by") == "book":
            text = f"Seat {data['seat']} opens, because its player is no longer in the book."
        if event["type"] == "player_left":
            self._leave(data["seat"])
        self.state = self.projection.fold(self.state, event)
        return text

    def who(self, seat: int) -> str:
        return display_names({id: self.name_of(id) for id in self.players.values()})[self.players[seat]]

    def by_seat(self, figures: Iterable[int]) -> str:
        return ", ".join(f"{self.who(seat)} {figure:+}" for seat, figure in enumerate(figures))

    def _timed_out(self, seat: int, move: str | None) -> str:
        return f"{self.who(seat)} runs out of time, so this is played for them: {move}"

    def _leave(self, seat: int) -> None:
        if self.projection.field(self.state)["phase"] == "waiting":
            del self.players[seat]
        else:
            self.gone.add(seat)

    def _table_sentence(self, type: str, data: Json, who: str) -> str | None:
        match type:
            case "player_seated":
                return f"{who} takes seat {data['seat']}."
            case "player_left":
                return f"{who} leaves."
            case "seat_declined":
                return f"Seat {data['seat']} is declined, and is open to anybody."
            case "round_started":
                return f"Round {data['round']} starts."
            case "round_settled":
                return f"Stakes: {self.by_seat(data['stakes'])}."
            case "round_voided":
                if data["reason"] in ("abandoned", "restored"):
                    return f"The round is voided, with no stakes: {_ENDINGS[data['reason']]}."
                return f"The operator voids the round, with no stakes: “{isolated(data['reason'])}”"
            case "clock_restarted":
                return "The clock starts again after an outage."
            case "table_finished":
                return f"The table finishes: {self._ending(data['reason'])}."
        return None

    def _ending(self, reason: str) -> str:
        if reason == "left":
            return " and ".join(map(self.who, sorted(self.gone))) + " left"
        return _ENDINGS.get(reason, reason)
