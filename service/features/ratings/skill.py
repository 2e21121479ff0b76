"""The rating model: openskill's full Bradley-Terry, on a scale that starts at 1500.

It compares every two players at a table, so a better place always gains more, even when some places are shared.
"""

from collections.abc import Container, Sequence
from typing import Final

from openskill.models import BradleyTerryFull

from domain.ladder import NEWCOMER, THOUSANDTHS, Standing

MODEL: Final = "bradley_terry"

_DEVIATION = NEWCOMER.deviation / THOUSANDTHS
# The library's own proportions: beta is half of a newcomer's deviation, and tau a hundredth.
_OPENSKILL = BradleyTerryFull(
    mu=NEWCOMER.rating / THOUSANDTHS, sigma=_DEVIATION, beta=_DEVIATION / 2, tau=_DEVIATION / 100
)


def rate(before: Sequence[Standing], ranks: Sequence[int], gone: Container[int]) -> list[Standing]:
    """Returns each seat's new standing.

    A player who left never gains, although the model counts a shared last rank as a draw.
    """
    teams = [[_OPENSKILL.rating(each.rating / THOUSANDTHS, each.deviation / THOUSANDTHS)] for each in before]
    after = []
    for seat, (old, (new,)) in enumerate(zip(before, _OPENSKILL.rate(teams, ranks=[*ranks]), strict=True)):
        rating, deviation = round(new.mu * THOUSANDTHS), round(new.sigma * THOUSANDTHS)
        after.append(Standing(min(rating, old.rating) if seat in gone else rating, deviation, old.games + 1))
    return after
