"""Whether ratings put bots of known strength in order: python -m tests.benchmarks.ratings [RUNS]

A bot's strength is the share of its moves that `strong` chooses. The rest are random.
"""

import random
import sys
from functools import partial
from multiprocessing import Pool
from statistics import median

from domain.ladder import NEWCOMER, ranks_of
from service.features.ratings.skill import THOUSANDTHS, rate
from service.games import GAMES
from tests.support.tabletop import Tabletop

STRENGTHS = (0, 0.5, 0.75, 0.9, 1)


def ratings_after(game, tables, strengths, seed):
    chance, standings = random.Random(seed), [NEWCOMER] * len(strengths)
    for _ in range(tables):
        bots = chance.sample(range(len(strengths)), GAMES[game].seats)
        top = Tabletop(game, chance.getrandbits(32), **GAMES[game].seek_options)
        while top.table.status == "playing":
            top.step([seat for seat, bot in enumerate(bots) if chance.random() < strengths[bot]])
        after = rate([standings[bot] for bot in bots], ranks_of(top.view(0)["score"]["totals"], ()), ())
        for bot, standing in zip(bots, after, strict=True):
            standings[bot] = standing
    return [each.rating / THOUSANDTHS for each in standings]


if __name__ == "__main__":
    with Pool() as pool:
        for game, tables in (("mei", 400), ("mediatore", 300)):
            runs = pool.map(partial(ratings_after, game, tables, STRENGTHS), range(int(*sys.argv[1:] or [5])))
            print(f"{game}, {tables} tables: in order in {sum(run == sorted(run) for run in runs)} of {len(runs)} runs")
            for strength, ratings in zip(STRENGTHS, zip(*runs, strict=True), strict=True):
                print(f"  {strength:.0%} strong: {median(ratings):.0f} ({min(ratings):.0f} to {max(ratings):.0f})")
