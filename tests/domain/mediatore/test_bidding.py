import pytest

from domain.mediatore.cards import DECK
from domain.rejections import NotYourTurn
from tests.support.deals import MIXED, dealt, discard, won
from tests.support.duels import broken_rule
from tests.support.tabletop import Tabletop


def test_the_dealers_left_cuts_and_the_dealers_right_gets_the_first_three_cards():
    top = Tabletop(order=lambda label, cards: cards)
    assert (top.view(None)["field"]["dealer"], top.to_act) == (3, (2,))
    top.move("cut", at=1)
    assert top.data("hand_dealt")[0] == {"seat": 0, "cards": [*DECK[1:4], *DECK[13:16], *DECK[25:28]]}
    assert top.data("monte_dealt") == [{"cards": [*DECK[37:], DECK[0]]}]
    assert top.to_act == (0,)


@pytest.mark.parametrize("at", [0, 40])
def test_a_cut_leaves_a_card_on_each_side(at):
    assert broken_rule(Tabletop(), "cut", at=at) == "cut_out_of_range"


def test_players_bid_in_turn():
    with pytest.raises(NotYourTurn):
        dealt().move("pass", by=1)


def test_a_bid_must_beat_the_last_one():
    top = dealt()
    top.move("bid", contract="mediatore")
    assert broken_rule(top, "bid", contract="mediatore") == "bid_too_low"
    assert [move.get("contract") for move in top.view(1)["legal_moves"]] == [None, "solo", "solissimo", "arcisolissimo"]


def test_whoever_passed_may_bid_later_and_three_passes_in_a_row_end_the_bidding():
    top = dealt()
    for contract in (None, "chiamo", None, None, "solo", None, None):
        top.move("bid", contract=contract) if contract else top.move("pass")
    assert top.state.phase == "bid"
    top.move("pass")
    assert top.data("contract_won") == [{"seat": 0, "contract": "solo"}]


def test_arcisolissimo_ends_the_bidding_at_once_and_nobody_sees_the_monte():
    top = dealt()
    top.move("pass")
    top.move("bid", contract="arcisolissimo")
    assert (top.state.phase, top.to_act) == ("play", (0,))
    assert [top.view(seat)["hand"]["monte"] for seat in range(4)] == [None] * 4


def test_four_passes_throw_the_deal_in_and_the_next_dealer_needs_no_ready():
    top = dealt()
    for _ in range(4):
        top.move("pass")
    field = top.view(None)["field"]
    assert (field["phase"], field["dealer"], top.table.round) == ("cut", 0, 2)
    assert (len(top.data("seed_revealed")), top.data("round_settled")) == (1, [])


def test_a_call_names_a_card_that_is_not_held():
    assert broken_rule(won("chiamo"), "call", card="3D") == "card_held"


def test_in_chiamo_only_the_holder_knows_the_partner_until_the_card_is_played():
    top = won("chiamo")
    top.move("call", card="3C")
    discard(top, "4D 4C 6S 4B")
    partners = lambda: [top.view(seat)["field"]["partner"] for seat in (0, 1, 2, 3, None)]
    assert partners() == [None, 1, None, None, None]
    assert top.view(1)["field"]["shown_monte"] is None
    top.move("play", card="7C")
    top.move("play", card="3C")
    assert partners() == [1] * 5


def test_in_chiamo_only_the_bidder_knows_that_the_called_card_was_in_the_monte():
    top = won("chiamo")
    top.move("call", card="4D")
    assert [top.view(seat)["field"]["alone"] for seat in range(4)] == [True, None, None, None]
    discard(top, "4D 4C 6S 4B")
    assert top.view(0)["hand"]["monte"] == ["4D", "4C", "6S", "4B"]


def test_in_mediatore_the_card_is_handed_over_in_the_open_and_one_goes_back_face_down():
    top = won("mediatore")
    top.move("call", card="3C")
    field = top.view(None)["field"]
    assert (field["giver"], field["shown_monte"], field["hand_sizes"]) == (1, ["4D", "4C", "6S", "4B"], [14, 8, 9, 9])
    discard(top, "4D 4C 6S 4B")
    top.move("give", card="3C")
    assert sorted(top.view(1)["hand"]["cards"]) == sorted(MIXED[1].split())
    assert top.copies(2)[-2]["data"] == {"seat": 0, "to": 1}


def test_in_mediatore_nothing_is_given_if_the_called_card_was_in_the_monte():
    top = won("mediatore")
    top.move("call", card="4D")
    discard(top, "3D 2D 1D 4D")
    assert top.state.phase == "play"


def test_in_solo_the_monte_is_shown_and_taken_with_no_call():
    view = won("solo").view(0)
    assert (view["field"]["phase"], len(view["hand"]["cards"])) == ("discard", 13)
    assert view["field"]["shown_monte"] == ["4D", "4C", "6S", "4B"]


def test_in_solissimo_the_bidder_alone_sees_the_monte_and_leaves_it():
    top = won("solissimo")
    assert [top.view(seat)["hand"]["monte"] for seat in (0, 1)] == [["4D", "4C", "6S", "4B"], None]
    assert top.view(None)["field"]["hand_sizes"] == [9] * 4


def test_only_a_held_card_is_discarded():
    assert broken_rule(won("solo"), "discard", card="3C") == "card_not_held"


def test_a_move_of_another_phase_is_refused():
    assert broken_rule(dealt(), "play", card="3D") == "wrong_phase"
