import pytest

from domain.mediatore.events import TrickWon
from domain.mediatore.scoring import score
from domain.mediatore.state import Bidding
from tests.support.deals import BY_SUIT, play_out, won

PAYMENTS = {
    "chiamo with a partner": (Bidding("chiamo", 0, partner=1), (5, 3, -4, -4), (7, 5, -6, -6)),
    "chiamo alone": (Bidding("chiamo", 0), (12, -4, -4, -4), (18, -6, -6, -6)),
    "mediatore, card handed over": (Bidding("mediatore", 0, giver=1), (22, -6, -8, -8), (28, -8, -10, -10)),
    "mediatore, card in the monte": (Bidding("mediatore", 0), (24, -8, -8, -8), (30, -10, -10, -10)),
    "solo": (Bidding("solo", 0), (36, -12, -12, -12), (42, -14, -14, -14)),
    "solissimo": (Bidding("solissimo", 0), (48, -16, -16, -16), (54, -18, -18, -18)),
    "arcisolissimo": (Bidding("arcisolissimo", 0), (54, -18, -18, -18), (60, -20, -20, -20)),
}


def scored(bidding, ours, theirs, rule="plus_two"):
    tricks = [TrickWon(seat, thirds) for seat, thirds in ((0, ours), (3, theirs)) if thirds is not None]
    return score(1, bidding, tricks, rule)


@pytest.mark.parametrize("row", PAYMENTS)
def test_each_row_of_the_payment_table(row):
    bidding, plain, cappotto = PAYMENTS[row]
    assert scored(bidding, 18, 17).stakes == plain
    assert scored(bidding, 17, 18).stakes == tuple(-stake for stake in plain)
    assert scored(bidding, 35, None).stakes == cappotto
    assert scored(bidding, None, 35).stakes == tuple(-stake for stake in cappotto)
    assert scored(bidding, 35, None, "double").stakes == tuple(2 * stake for stake in plain)


def test_each_side_rounds_down_and_six_wins():
    assert scored(Bidding("solo", 0), 18, 17).points == (6, 5)
    assert scored(Bidding("solo", 0), 17, 18).points == (5, 6)


def test_partners_add_their_thirds_before_rounding():
    tricks = [TrickWon(0, 10), TrickWon(1, 8), TrickWon(2, 17)]
    assert score(1, Bidding("chiamo", 0, partner=1), tricks, "plus_two").points == (6, 5)


def test_all_eleven_points_with_a_trick_lost_is_not_cappotto():
    result = scored(Bidding("solo", 0), 35, 0)
    assert (result.points, result.cappotto) == ((11, 0), False)


@pytest.mark.parametrize(("rule", "stakes"), [("plus_two", [60, -20, -20, -20]), ("double", [108, -36, -36, -36])])
def test_nine_tricks_are_cappotto_at_the_table(rule, stakes):
    top = won("arcisolissimo", BY_SUIT, cappotto=rule, deals=1)
    assert play_out(top)["stakes"] == stakes
    assert top.view(None)["score"]["winners"] == [0]
