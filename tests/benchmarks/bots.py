"""How strong the house bots are, and how balanced the starter decks: python -m tests.benchmarks.bots [GAMES]"""

import sys
from collections import Counter
from itertools import combinations
from multiprocessing import Pool

from service.games.mei.library import starter
from tests.support.tabletop import Tabletop


def duel(seed, decks=None, strong=(0, 1)):
    """The winner, the number of turns and how it ended."""
    top = Tabletop("mei", seed, decks=decks).play(strong=strong)
    ended = top.data("duel_ended")[0]
    return ended["winner"], top.state.board.turn, ended["reason"]


def strong_beats_random(seed):
    return duel(seed, strong=(seed % 2,))[0] == seed % 2


def deal(seed, strong=(0, 1, 2, 3)):
    """The first deal's `deal_scored`, or None if it is thrown in."""
    top = Tabletop("mediatore", seed, deals=1).play(lambda top: top.table.revealed, strong)
    return next(iter(top.data("deal_scored")), None)


def stakes_against_random(seed):
    scored = deal(seed, strong=(seed % 4,))
    return scored["stakes"][seed % 4] if scored else 0


def balance(pool, games):
    for pair in combinations(starter().card_set.decks, 2):
        duels = pool.starmap(duel, [(seed, pair) for seed in range(games)])
        turns = sorted(turns for _, turns, _ in duels)
        print(
            f"{pair[0]} beats {pair[1]}: {sum(winner == 0 for winner, _, _ in duels) / games:.1%};",
            f"median {turns[games // 2]} turns; 10 to 40 turns {sum(10 <= each <= 40 for each in turns) / games:.1%};",
            f"at the limit {sum(reason == 'turn_limit' for _, _, reason in duels) / games:.1%}",
        )


def mei(pool, games):
    print(f"Mei, strong beats random: {sum(pool.map(strong_beats_random, range(games))) / games:.1%}")


def mediatore(pool, games):
    scored = [each for each in pool.map(deal, range(games)) if each]
    bid, made = Counter(), Counter()
    for each in scored:
        bid[each["contract"]] += 1
        made[each["contract"]] += each["points"][0] > each["points"][1]
    print(f"Mediatore, four strong: thrown in {1 - len(scored) / games:.1%}; made {made.total() / bid.total():.1%}")
    print("  " + "; ".join(f"{contract} {made[contract]} of {count}" for contract, count in bid.most_common()))
    stakes = sum(pool.map(stakes_against_random, range(games))) / games
    print(f"Mediatore, strong among three random: {stakes:+.1f} stakes a deal")


if __name__ == "__main__":
    with Pool() as pool:
        for part in sys.argv[2:] or ("mediatore", "mei", "balance"):
            globals()[part](pool, int(sys.argv[1]) if sys.argv[1:] else 2000)
