"""Hand, field and score for every viewer of a table, folded from their copies of its events alone."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeAlias, TypeVar

from domain.units import Json, Seat
from projections.visibility import Shown, copy_for

V = TypeVar("V")

View: TypeAlias = Mapping[str, Any]


class Projection(Protocol[V]):
    """How one game looks, bound to a table's options. `V` is what one viewer knows, and is immutable."""

    visibility: Mapping[str, Shown]  # by event type, for the game's events and the table's

    def initial(self, viewer: Seat | None) -> V: ...

    def fold(self, state: V, copy: Json) -> V:
        """Takes the viewer's copy of every event, the table's own too."""

    def fold_public(self, states: tuple[V, ...], copy: Json) -> tuple[V, ...]:
        """Folds an event that all viewers see alike into each seat's state and then the spectator's.

        The result is that of `fold`, but viewers may share the parts that are equal.
        """

    def hand(self, state: V) -> View: ...

    def field(self, state: V) -> View: ...

    def score(self, state: V) -> View: ...

    def scored_round(self, copy: Json) -> View | None:
        """The row that this event adds to the score's `rounds`, if it adds one."""


# The events after which the table, not the game, sets `field.phase`. It starts as "waiting".
TABLE_PHASES = {
    "ready_asked": "ready",
    "seat_opened": "ready",
    "player_removed": "waiting",
    "table_finished": "finished",
}


def viewers(seats: int) -> tuple[Seat | None, ...]:
    """Every seat, then the spectator."""
    return (*map(Seat, range(seats)), None)


def fold_all(projection: Projection[V], state: tuple[V, ...], event: Json) -> tuple[V, ...]:
    """Folds each viewer's copy of one event into that viewer's state."""
    visibility = projection.visibility
    if not visibility[event["type"]].private:
        return projection.fold_public(state, copy_for(None, event, visibility))
    return tuple(
        projection.fold(each, copy_for(viewer, event, visibility))
        for viewer, each in zip(viewers(len(state) - 1), state, strict=True)
    )
