import pytest

from domain.fairness import Draws
from domain.rejections import InvalidDeck
from tests.support.duels import CARDS, broken_rule, drawn, facing, life, side, started
from tests.support.tabletop import Tabletop


def test_each_draws_seven_and_has_2000_life_points():
    top = drawn("lovemei", "moneymei")
    assert (side(top, 0)["hand_size"], side(top, 0)["deck_size"], life(top)) == (7, 29, [2000, 2000])


def test_a_hand_with_no_mei_is_redrawn_and_only_the_count_is_public():
    deck = {"filler": 54, "wall": 1}
    top = Tabletop("mei", 3, card_set=CARDS, decks=[deck, deck])
    hand = top.data("hand_drawn")[0]
    draws = Draws(top.secrets.seed(1), top.id, 1, f"deck/0/{hand['redraws']}", ["entropy 0", "entropy 1"])
    assert hand["redraws"] > 0 and "wall" in hand["cards"]
    assert (*hand["cards"], *hand["pile"]) == draws.shuffle(["filler"] * 54 + ["wall"])
    assert top.copies(1)[-2]["data"] == {"seat": 0, "redraws": hand["redraws"], "deck_size": 48}


def test_a_duel_does_not_start_with_an_illegal_deck():
    with pytest.raises(InvalidDeck):
        Tabletop("mei", card_set=CARDS, decks=[{"filler": 40}, {"wall": 40}])


@pytest.mark.parametrize(("first", "second"), [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")])
@pytest.mark.parametrize("winner", [0, 1])
def test_the_winner_of_the_throw_starts(first, second, winner):
    top = drawn("lovemei", "moneymei")
    top.move("throw", by=winner, shape=first)
    top.move("throw", by=1 - winner, shape=second)
    assert top.to_act == (winner,)


def test_a_tie_is_thrown_again():
    top = drawn("lovemei", "moneymei")
    top.move("throw", by=1, shape="rock")
    assert top.to_act == (0,)
    top.move("throw", shape="rock")
    assert (top.to_act, top.view(0)["field"]["throws"]) == ((0, 1), ["rock", "rock"])


def test_a_full_hand_skips_the_draw_and_a_smaller_one_draws_one():
    assert started().data("cards_drawn") == []
    assert facing().data("cards_drawn") == [{"seat": 0, "count": 1, "cards": ["filler"]}]


def test_in_the_first_round_you_must_summon_cannot_attack_and_play_one_buff():
    top = started("lovemei sword shield")
    assert broken_rule(top, "end_turn") == "must_summon"
    top.move("summon", card="lovemei", slot=2)
    assert broken_rule(top, "attack", slot=2, target=None) == "no_attack_in_first_round"
    top.move("buff", card="sword", slot=2, face="up")
    assert broken_rule(top, "buff", card="shield", slot=2, face="up") == "one_buff_in_first_round"
    top.move("end_turn")
    assert broken_rule(top, "end_turn") == "must_summon"


def test_later_only_free_slots_limit_buffs():
    top = facing("lovemei wall sword sword shield")
    top.move("summon", card="wall", slot=1)
    top.move("buff", card="sword", slot=0, face="down")
    top.move("buff", card="sword", slot=1, face="up")
    assert broken_rule(top, "buff", card="shield", slot=0, face="up") == "slot_taken"
    assert broken_rule(top, "buff", card="shield", slot=2, face="up") == "no_mei_in_slot"
    assert side(top, 0, 1)["buff"] == [{"card": None, "face": "down"}, {"card": "sword", "face": "up"}, None]


def test_one_summon_a_turn_of_a_held_mei_into_a_free_slot():
    top = facing("lovemei wall wall zap")
    assert broken_rule(top, "summon", card="giant", slot=1) == "card_not_held"
    assert broken_rule(top, "summon", card="zap", slot=1) == "wrong_kind"
    assert broken_rule(top, "summon", card="wall", slot=0) == "slot_taken"
    top.move("summon", card="wall", slot=1)
    assert broken_rule(top, "summon", card="wall", slot=2) == "one_summon_a_turn"


def test_two_spells_or_traps_a_turn_and_activating_does_not_count():
    top = facing("lovemei zap zap zap")
    top.move("set", card="zap", slot=0)
    top.move("cast", card="zap", slot=1)
    assert broken_rule(top, "cast", card="zap", slot=1) == "two_spells_a_turn"
    top.move("activate", slot=0)
    assert (life(top), side(top, 0)["graveyard"]) == ([2000, 1600], ["zap", "zap"])


def test_casting_needs_a_free_spell_slot():
    top = facing("lovemei banner zap")
    top.move("cast", card="banner", slot=0)
    assert broken_rule(top, "cast", card="zap", slot=0) == "slot_taken"
    assert broken_rule(top, "activate", slot=0) == "nothing_to_activate"


@pytest.mark.parametrize(("spell", "winners", "stakes"), [("mend", [0], [1, -1]), ("study", [], [0, 0])])
def test_at_the_turn_limit_more_life_wins_and_equal_is_a_draw(spell, winners, stakes):
    top = facing(f"lovemei {spell}", max_turns=10)
    top.move("cast", card=spell, slot=0)
    for _ in range(8):
        top.move("end_turn")
    score = top.view(None)["score"]
    assert (score["winners"], score["totals"], score["ending"]) == (winners, stakes, "turn_limit")


def test_leaving_after_the_hands_are_drawn_concedes():
    top = drawn("lovemei", "moneymei")
    top.leave(0)
    assert (top.data("round_settled")[0]["stakes"], top.table.status) == ([-1, 1], "finished")


def test_the_clock_summons_the_first_mei_by_id_and_ends_the_turn_in_one_timeout():
    top = started("wall lovemei", turn_seconds=10)
    top.time_out()
    assert (top.data("mei_summoned"), top.to_act) == ([{"seat": 0, "slot": 0, "card": "lovemei"}], (1,))
    assert top.table.timeouts == (1, 0)


def test_three_timeouts_in_a_row_concede():
    top = facing(turn_seconds=10)
    for _ in range(2):
        top.time_out()
        top.move("end_turn")
    top.time_out()
    assert top.data("duel_ended") == [{"winner": 1, "reason": "conceded"}]


def test_if_both_are_away_the_duel_is_a_draw():
    top = drawn("lovemei", "moneymei", turn_seconds=10)
    for _ in range(5):
        top.time_out()
    assert [shown["shapes"] for shown in top.data("throws_shown")] == [["rock", "rock"]] * 2
    assert top.data("duel_ended") == [{"winner": None, "reason": "deserted"}]
