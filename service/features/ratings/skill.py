"""The rating model: openskill's Plackett-Luce, on a scale that starts at 1500."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from domain.ladder import NEWCOMER, Standing

THOUSANDTHS = 1000

_DEVIATION = NEWCOMER.deviation / THOUSANDTHS
# The library's own proportions: beta is half of a newcomer's deviation, and tau a hundredth.
_MODEL = PlackettLuce(mu=NEWCOMER.rating / THOUSANDTHS, sigma=_DEVIATION, beta=_DEVIATION / 2, tau=_DEVIATION / 100)


def rate(before: Sequence[Standing], ranks: Sequence[int]) -> list[Standing]:
    teams = [[_MODEL.rating(each.rating / THOUSANDTHS, each.deviation / THOUSANDTHS)] for each in before]
    return [
        Standing(round(new.mu * THOUSANDTHS), round(new.sigma * THOUSANDTHS), old.games + 1)
        for old, (new,) in zip(before, _MODEL.rate(teams, ranks=[*ranks]), strict=True)
    ]
