"""A better place gains more, equal places gain the same, and leaving never gains."""

import random
from itertools import permutations

import pytest

from domain.ladder import NEWCOMER, Standing, ranks_of
from service.features.ratings.skill import rate
from service.games import GAMES
from tests.support.ladders import RATED, count
from tests.support.play import Sitting


def random_result(chance, seats):
    """Ties are common, and any number of seats may have left."""
    gone = chance.sample(range(seats), chance.choice([0, 0, *range(1, seats + 1)]))
    return ranks_of([chance.randint(-1, 2) for _ in range(seats)], gone), gone


def assert_in_order(starts, ranks, gains, gone):
    """Returns how many pairs of players started equal."""
    assert all(gains[seat] <= 0 for seat in gone), (starts, ranks, gains, gone)
    pairs = [(one, other) for one, other in permutations(range(len(ranks)), 2) if starts[one] == starts[other]]
    for one, other in pairs:
        assert (ranks[one] < ranks[other]) == (gains[one] > gains[other]), (starts, ranks, gains, gone)
    return len(pairs)


@pytest.mark.parametrize("game", GAMES)
def test_gains_are_in_order_whatever_the_ratings_ties_and_leavers(game):
    chance, seats, compared = random.Random(game), GAMES[game].seats, 0
    for _ in range(3000):
        kinds = [Standing(chance.randint(0, 3_000_000), chance.randint(30_000, 350_000), 9) for _ in range(2)]
        before = chance.choices([NEWCOMER, *kinds], k=seats)
        ranks, gone = random_result(chance, seats)
        gains = [new.rating - old.rating for old, new in zip(before, rate(before, ranks, gone), strict=True)]
        compared += assert_in_order(before, ranks, gains, gone)
    assert compared > 1000


@pytest.mark.parametrize("game", GAMES)
def test_the_figures_that_the_api_shows_are_in_order(service, game):
    chance, seats, players, compared = random.Random(game), GAMES[game].seats, service.players(12), 0
    past = dict.fromkeys(players, ())  # players with the same past have the same figures
    for number in range(40):
        seated, (ranks, gone) = chance.sample(players, seats), random_result(chance, seats)
        count(service, game, [each.id for each in seated], ranks, gone)
        gains = [each.get(f"/v1/players/me/ratings/{game}", limit=1)["items"][0]["change"] for each in seated]
        compared += assert_in_order([past[each] for each in seated], ranks, gains, gone)
        past |= {each: (*past[each], number, rank) for each, rank in zip(seated, ranks, strict=True)}
    assert compared


def test_two_newcomers_who_share_first_place_gain_more_than_the_third(service):
    players = service.players(4)
    count(service, "mediatore", [each.id for each in players], ranks_of([4, 4, -3, -5], ()))
    changes = [each.get("/v1/players/me/ratings/mediatore")["items"][0]["change"] for each in players]
    assert changes == [221, 221, -111, -332]


def test_a_weak_player_who_leaves_with_a_strong_one_does_not_gain(service):
    weak, strong, *others = players = service.players(4)
    for _ in range(6):
        count(service, "mediatore", [strong.id, *(each.id for each in others), weak.id], (1, 2, 2, 4))
    sitting = Sitting(players, options={"deals": 2}, **RATED)
    sitting.play(lambda table: table["field"]["phase"] == "play")
    for leaver in (weak, strong):
        leaver.delete(f"{sitting.path}/seats/me")
    while (table := sitting.view(2))["status"] == "playing":
        sitting.move(seat := table["to_act"][0], sitting.view(seat)["legal_moves"][0])
    of_weak, of_strong, *_ = weak.get(f"{sitting.path}/ratings")["ratings"]
    assert (of_weak["rank"], of_strong["rank"]) == (3, 3)
    assert of_weak["change"] == 0 > of_strong["change"]


def test_a_draw_moves_unequal_players_towards_each_other():
    """openskill has code that gives tied players one average change. It has no effect today, and must not gain one."""
    weak, strong = rate([Standing(1_000_000, 100_000, 9), Standing(1_700_000, 100_000, 9)], (1, 1), ())
    assert 1_000_000 < weak.rating < strong.rating < 1_700_000
