import pytest

from domain.rejections import IllegalMove
from tests.support.deals import BY_SUIT, play, play_out, won
from tests.support.duels import broken_rule
from tests.support.english import refused


def test_a_player_must_follow_suit_and_is_told_how():
    top = won("arcisolissimo")
    play(top, "7C")
    with refused(IllegalMove, r"You hold coppe and must follow suit: 3C, 2C, 5C\.") as refusal:
        top.move("play", card="RD")
    assert refusal.value.rule == "must_follow_suit"


def test_the_highest_card_of_the_suit_led_takes_the_trick_and_leads():
    top = won("arcisolissimo")
    play(top, "7C 5C 1C CC")
    assert (top.data("trick_won"), top.to_act) == ([{"seat": 2, "thirds": 4}], (2,))


def test_there_are_no_trumps():
    top = won("arcisolissimo", BY_SUIT)
    play(top, "5D 3C 3S 3B")
    assert top.data("trick_won") == [{"seat": 0, "thirds": 3}]


def test_the_last_trick_takes_the_monte_and_three_thirds():
    top = won("solo", BY_SUIT)
    for card in ("1D", "4C", "4S", "4B"):
        top.move("discard", card=card)
    play_out(top)
    assert top.data("trick_won")[-1] == {"seat": 0, "thirds": 6}


@pytest.mark.parametrize(
    ("card", "signals"),
    [("RB", ["knock", "fly"]), ("3S", ["knock", "stroke"]), ("7C", ["knock", "stroke"]), ("5S", ["knock"])],
)
def test_the_leader_may_give_a_true_signal(card, signals):
    legal = won("arcisolissimo").view(0)["legal_moves"]
    assert [move.get("signal") for move in legal if move["card"] == card] == [None, *signals]


def test_three_low_cards_are_no_stroke():
    hands = ["3D 7D 6D 5D 3C 2C 1C RC CC", BY_SUIT[2], BY_SUIT[3], "2D 1D RD CD FD FC 7C 6C 5C"]
    assert broken_rule(won("arcisolissimo", hands), "play", card="3D", signal="stroke") == "false_signal"


def test_everybody_hears_a_signal_and_only_the_leader_gives_one():
    top = won("arcisolissimo")
    top.move("play", card="RB", signal="fly")
    assert top.view(None)["field"]["trick"] == [{"seat": 0, "card": "RB", "signal": "fly"}]
    assert broken_rule(top, "play", card="7B", signal="knock") == "only_leader_signals"
