import pytest

from tests.support.duels import broken_rule, facing, life, set_down, side


def graveyards(top):
    return [side(top, seat)["graveyard"] for seat in (0, 1)]


def attack(top):
    top.move("attack", slot=0, target=0)
    return top


def test_lovemei_attacks_moneymei_which_goes_to_the_graveyard_and_its_owner_loses_100():
    top = attack(facing("lovemei", "moneymei"))
    assert (graveyards(top), life(top), top.to_act) == ([[], ["moneymei"]], [2000, 1900], (1,))


def test_a_weaker_attacker_is_lost_and_its_owner_loses_the_difference():
    top = attack(facing("moneymei", "wall"))
    assert (graveyards(top), life(top)) == ([["moneymei"], []], [1800, 2000])


def test_equal_figures_lose_both_mei_and_no_life():
    top = attack(facing("lovemei", "wall"))
    assert (graveyards(top), life(top)) == ([["lovemei"], ["wall"]], [2000, 2000])


def test_an_empty_field_is_attacked_directly_for_the_whole_attack_even_by_a_new_mei():
    top = facing("wall lovemei kill")
    assert broken_rule(top, "attack", slot=0, target=None) == "bad_target"
    top.move("cast", card="kill", slot=0, target=0)
    top.move("summon", card="lovemei", slot=1)
    top.move("attack", slot=1, target=None)
    assert life(top) == [2000, 1400]


def test_life_stops_at_zero_and_the_loser_pays_one_stake():
    top = attack(facing("giant", "lovemei"))
    assert (life(top), top.view(None)["score"]["totals"], top.table.status) == ([2000, 0], [1, -1], "finished")


def test_the_attack_buff_and_the_defense_buff_are_counted_and_spent():
    top = facing(
        "lovemei sword", "moneymei shield", prepare=[{"type": "buff", "card": "shield", "slot": 0, "face": "down"}]
    )
    top.move("buff", card="sword", slot=0, face="down")
    battle = attack(top).view(None)["field"]["last_battle"]
    assert (battle["attack"], battle["defense"]) == (800, 800)
    assert graveyards(top) == [["sword", "lovemei"], ["shield", "moneymei"]]


def test_a_buff_of_the_other_kind_stays_as_it_lies_unless_its_mei_leaves():
    top = facing(
        "lovemei shield", "moneymei sword", prepare=[{"type": "buff", "card": "sword", "slot": 0, "face": "down"}]
    )
    top.move("buff", card="shield", slot=0, face="down")
    attack(top)
    assert side(top, 0)["buff"][0] == {"card": None, "face": "down"}
    assert (graveyards(top), life(top)) == ([[], ["moneymei", "sword"]], [2000, 1900])


@pytest.mark.parametrize("card", ["nope", "raise"])
def test_any_face_down_card_opens_the_response_even_one_that_cannot_be_used(card):
    top = attack(facing("lovemei", f"moneymei {card}", prepare=[set_down(card)]))
    field = top.view(0)["field"]
    assert (field["phase"], field["attack"], top.to_act) == ("response", {"seat": 0, "slot": 0, "target": 0}, (1,))
    top.move("pass")
    assert life(top) == [2000, 1900]


def test_the_defender_answers_from_the_field_only():
    top = attack(facing("lovemei", "moneymei zap nope", prepare=[set_down("zap")]))
    assert broken_rule(top, "cast", card="nope", slot=1) == "wrong_phase"


def test_the_defender_activates_cards_one_at_a_time_until_none_is_face_down():
    top = attack(facing("lovemei", "moneymei zap sap", prepare=[set_down("zap"), set_down("sap", 1)]))
    top.move("activate", slot=0)
    assert (life(top), top.to_act) == ([1800, 2000], (1,))
    top.move("activate", slot=1, target=0)
    assert (top.data("battle_fought")[0]["attack"], life(top)) == (0, [1300, 2000])


@pytest.mark.parametrize(("card", "target"), [("nope", None), ("kill", 0), ("shoo", 0), ("hide", 0)])
def test_a_negated_attack_or_one_whose_mei_has_left_ends_at_once_with_no_buff_spent(card, target):
    top = facing("lovemei sword", f"moneymei {card} zap", prepare=[set_down(card), set_down("zap", 1)])
    top.move("buff", card="sword", slot=0, face="down")
    attack(top).move("activate", slot=0, target=target)
    assert (top.data("battle_fought"), top.data("buff_activated"), life(top)) == ([], [], [2000, 2000])
    assert (top.view(None)["field"]["phase"], top.view(None)["field"]["active"]) == ("main", 1)


def test_a_direct_attack_that_now_faces_a_mei_ends():
    top = facing("lovemei kill", "moneymei raise", prepare=[set_down("raise")])
    top.move("cast", card="kill", slot=0, target=0)
    top.move("attack", slot=0, target=None)
    top.move("activate", slot=0, target="moneymei")
    assert (top.data("battle_fought"), life(top)) == ([], [2000, 2000])
