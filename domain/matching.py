"""Seeks, and which of them play together."""

from collections.abc import Callable, Container, Sequence
from typing import Literal, NamedTuple, TypeAlias

from domain.rejections import Rejection
from domain.units import Json, Millis

SeekStatus: TypeAlias = Literal["waiting", "claimed", "matched", "cancelled", "expired"]

LIVES_FOR: Millis = 60_000  # how long a seek waits after it was last read
CLOSE_RATINGS = 200  # points
CHOOSES_FOR: Millis = 500  # how long a possible match waits for closer ratings


class AlreadyMatched(Rejection):
    code = "already_matched"


class SeekTerms(NamedTuple):
    """Two seeks are compatible if their terms are equal."""

    game: str
    options: Json
    turn_seconds: int | None
    rated: bool
    sealed: bool = False


class Seek(NamedTuple):
    """A request for opponents. It is `claimed` from when they are chosen until all of them are seated."""

    id: str
    player: str
    application: str
    terms: SeekTerms
    rating: int
    entropy: str
    deck: dict[str, int] | None
    created_at: Millis
    status: SeekStatus = "waiting"
    table: str | None = None
    party: tuple[str, ...] = ()  # the ids of the table's seeks, by seat
    grant: str = ""  # the OAuth grant that it was made with, if any
    entropy_hash: str | None = None

    @property
    def closed(self) -> bool:
        return self.status not in ("waiting", "claimed")


class Pool(NamedTuple):
    """The seeks that wait with the same terms."""

    place: int  # among the listed pools, from 1
    terms: SeekTerms
    waiting: int


def choose(
    waiting: Sequence[Seek], seats: int, now: Millis, blocked_by: Callable[[str], Container[str]] = lambda _: ()
) -> list[Seek] | None:
    """Chooses the next table's seeks. `waiting` holds compatible seeks, oldest first.

    No player gets two seats, and no table has two players of whom one has blocked the other.
    """
    firsts = [*{each.player: each for each in reversed(waiting)}.values()]
    firsts.sort(key=waiting.index)
    for place, oldest in enumerate(firsts):
        if len(others := firsts[place + 1 :]) < seats - 1:
            break
        gaps = {each.id: max(CLOSE_RATINGS, abs(each.rating - oldest.rating)) for each in others}
        party = _party([oldest], sorted(others, key=lambda each: gaps[each.id]), seats, blocked_by)
        # `abs`, because the store's clock may have been set back.
        waited = abs(now - others[seats - 2].created_at) >= CHOOSES_FOR
        if party and (waited or gaps[party[-1].id] == CLOSE_RATINGS):
            return party
    return None


def _party(
    party: list[Seek], candidates: Sequence[Seek], seats: int, blocked_by: Callable[[str], Container[str]]
) -> list[Seek] | None:
    """Fills the party with the first candidates who may all sit together."""
    for each in candidates:
        if not any(
            each.player in blocked_by(other.player) or other.player in blocked_by(each.player) for other in party
        ):
            party.append(each)
        if len(party) == seats:
            return party
    return None
