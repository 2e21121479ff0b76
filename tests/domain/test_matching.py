import random

import pytest

from domain.ladder import ranks_of
from domain.matching import CHOOSES_FOR, Seek, choose


def seeks(*ratings, players=None):
    """One arrives each millisecond."""
    return [
        Seek(str(at), player, "", None, rating, "", None, at)
        for at, (player, rating) in enumerate(zip(players or "abcdefgh", ratings, strict=False))
    ]


def chosen(waiting, seats, now):
    return "".join(each.player for each in choose(waiting, seats, now) or ())


def test_close_ratings_are_matched_at_once_and_oldest_first():
    assert chosen(seeks(1500, 1690, 1500), 2, 3) == "ab"
    assert chosen(seeks(1500, 1500, 1500), 4, 10_000) == ""


def test_far_ratings_wait_a_moment_for_closer_ones_and_then_take_the_closest():
    assert chosen(seeks(1500, 2100), 2, CHOOSES_FOR) == ""
    assert chosen(seeks(1500, 2100), 2, CHOOSES_FOR + 1) == "ab"
    assert chosen(seeks(1500, 2100, 1550), 2, 3) == "ac"
    assert chosen(seeks(1500, 2100, 2050), 2, 3) == "bc"
    assert chosen(seeks(1500, 2100, 1900), 2, CHOOSES_FOR + 1) == "ac"


def test_once_there_are_enough_players_the_oldest_is_soon_seated_and_nobody_twice():
    chance = random.Random(0)
    for _ in range(500):
        players, seats = chance.choices("abcde", k=chance.randint(1, 8)), chance.choice([2, 4])
        party = chosen(seeks(*(chance.randint(1000, 2000) for _ in players), players=players), seats, 8 + CHOOSES_FOR)
        assert (party[:1], len(set(party))) == ((players[0], seats) if len(set(players)) >= seats else ("", 0))


@pytest.mark.parametrize(
    ("totals", "gone", "ranks"),
    [([6, -2, -2, -2], [], (1, 2, 2, 2)), ([9, 1, -3, -7], [0], (4, 1, 2, 3)), ([9, -9, 0, 0], [0, 1], (3, 3, 1, 1))],
)
def test_ranks_go_by_totals_and_whoever_left_is_last(totals, gone, ranks):
    assert ranks_of(totals, gone) == ranks
