"""A table folded up to one version: the rules' state, and what each viewer knows."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from domain.table.events import TableCreated
from domain.table.state import Commit, Table, apply, new_table
from domain.units import Json, Seat
from projections.views import fold_all, viewers
from service.common.times import parse_time
from service.eventsourcing.chain import commits
from service.games.game import GameInstance

RECENT_EVENTS = 8


class Folded(NamedTuple):
    """Immutable, so that requests can share one without locks."""

    instance: GameInstance
    table: Table[Any]
    known: tuple[Any, ...]  # by seat, then the spectator
    head: str
    recent: tuple[Json, ...]  # the last few stored events, for listeners who are nearly up to date

    @property
    def id(self) -> str:
        return self.table.terms.table

    @property
    def version(self) -> int:
        return self.table.version

    def viewer_state(self, viewer: Seat | None) -> Any:
        return self.known[-1 if viewer is None else viewer]


def start(instance: GameInstance, first: Json) -> Folded:
    terms = instance.game.codec.event(first)
    assert isinstance(terms, TableCreated)
    table = new_table(instance.rules, terms, parse_time(first["at"]))
    nothing = tuple(map(instance.projection.initial, viewers(instance.rules.seats)))
    return Folded(instance, table, fold_all(instance.projection, nothing, first), first["hash"], (first,))


def advance(folded: Folded, stored: list[Json], commit: Commit | None = None) -> Folded:
    """Folds one commit. Whoever decided it passes it too, and saves reading it back."""
    instance, known = folded.instance, folded.known
    if commit is None:
        codec, first = instance.game.codec, stored[0]
        commit = Commit(codec.cause(first["cause"]), parse_time(first["at"]), [*map(codec.event, stored)])
    for event in stored:
        known = fold_all(instance.projection, known, event)
    recent = (*folded.recent[-RECENT_EVENTS:], *stored)
    return Folded(instance, apply(instance.rules, folded.table, commit), known, stored[-1]["hash"], recent)


def fold(folded: Folded, events: Iterable[Json]) -> Folded:
    for stored in commits(events):
        folded = advance(folded, stored)
    return folded
