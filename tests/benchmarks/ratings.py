"""Whether ratings put bots of known strength in order, and how soon: python -m tests.benchmarks.ratings [RUNS]

A bot's strength is the share of its moves that `strong` chooses. The rest are random.
"""

import random
import sys
from functools import partial
from itertools import product
from multiprocessing import Pool
from statistics import median

from domain.ladder import NEWCOMER, THOUSANDTHS, is_provisional, ranks_of
from service.features.ratings.skill import rate
from service.games import GAMES
from tests.support.tabletop import Tabletop

STRENGTHS = (0, 0.5, 0.75, 0.9, 1)


def play(game, chance, strengths, standings):
    """The standings of these bots, by seat, after one table."""
    top = Tabletop(game, chance.getrandbits(32), **GAMES[game].seek_options)
    while top.table.status == "playing":
        top.step([seat for seat, strength in enumerate(strengths) if chance.random() < strength])
    return rate(standings, ranks_of(top.view(0)["score"]["totals"], ()), ())


def season(game, tables, strengths, seed):
    """Each bot's standings, one for each of its tables. All start as newcomers."""
    chance, histories = random.Random(seed), [[NEWCOMER] for _ in strengths]
    for _ in range(tables):
        bots = chance.sample(range(len(strengths)), GAMES[game].seats)
        after = play(game, chance, [strengths[bot] for bot in bots], [histories[bot][-1] for bot in bots])
        for bot, standing in zip(bots, after, strict=True):
            histories[bot].append(standing)
    return histories


def ratings_of(histories):
    return [history[-1].rating / THOUSANDTHS for history in histories]


def tables_of_a_late_newcomer(game, histories, strength):
    """How many tables it is provisional for, against the bots as their season left them."""
    chance, standing = random.Random(histories[0][-1].rating), NEWCOMER
    while is_provisional(standing.deviation):
        bots = chance.sample(range(len(STRENGTHS)), GAMES[game].seats - 1)
        strengths, standings = [STRENGTHS[bot] for bot in bots], [histories[bot][-1] for bot in bots]
        standing, *_ = play(game, chance, [strength, *strengths], [standing, *standings])
    return standing.games


def spread(figures):
    return f"{median(figures):.0f} ({min(figures):.0f} to {max(figures):.0f})"


if __name__ == "__main__":
    with Pool() as pool:
        for game, tables in (("mei", 400), ("mediatore", 300)):
            seasons = pool.map(partial(season, game, tables, STRENGTHS), range(int(*sys.argv[1:] or [5])))
            runs = [*map(ratings_of, seasons)]
            print(f"{game}, {tables} tables: in order in {sum(run == sorted(run) for run in runs)} of {len(runs)} runs")
            for strength, ratings in zip(STRENGTHS, zip(*runs, strict=True), strict=True):
                print(f"  {strength:.0%} strong: {spread(ratings)}")
            together = [
                next((each.games for each in history if not is_provisional(each.deviation)), float("inf"))
                for histories in seasons
                for history in histories
            ]
            late = pool.starmap(partial(tables_of_a_late_newcomer, game), product(seasons, STRENGTHS))
            print(f"  tables until established: {spread(together)} when all start new, {spread(late)} joining later")
