"""Small samples of what tests/benchmarks/bots.py measures in full."""

from tests.benchmarks.bots import deal, stakes_against_random, strong_beats_random


def test_strong_beats_random_at_mei():
    assert sum(map(strong_beats_random, range(40))) >= 34


def test_strong_bids_from_its_hand_and_makes_its_contracts():
    scored = [each for each in map(deal, range(200)) if each]
    assert len(scored) > 100
    assert sum(each["points"][0] > each["points"][1] for each in scored) >= 0.7 * len(scored)


def test_strong_wins_stakes_from_random_players():
    assert sum(map(stakes_against_random, range(60))) > 0
