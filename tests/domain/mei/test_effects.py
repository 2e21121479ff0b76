from domain.mei.card_sets import card_set_of
from service.common.languages import say
from tests.support.duels import CARDS, broken_rule, facing, life, set_down, side


def cast(top, card, target=None, slot=0):
    top.move("cast", card=card, slot=slot, target=target)
    return top


def figures(top, seat):
    mei = side(top, seat)["mei"][0]
    return mei["attack"], mei["defense"]


def test_damage_and_heal():
    assert life(cast(cast(facing("lovemei zap mend"), "zap"), "mend")) == [2300, 1800]


def test_the_duel_ends_in_the_middle_of_a_cards_effects():
    top = cast(facing("lovemei doom"), "doom")
    assert (life(top), top.table.status) == ([2000, 0], "finished")


def test_draw_takes_as_many_as_the_deck_has_and_an_empty_deck_loses_nothing():
    top = cast(cast(facing("lovemei study binge"), "study"), "binge")
    assert [each["count"] for each in top.data("cards_drawn")] == [1, 2, 26]
    top.move("end_turn")
    top.move("end_turn")
    assert (side(top, 0)["deck_size"], top.table.status) == (0, "playing")


def test_modify_lasts_until_the_turn_ends_and_a_stat_is_at_least_zero():
    top = cast(cast(facing("lovemei rage sap"), "rage", 0), "sap", 0)
    assert (figures(top, 0), figures(top, 1)) == ((900, 300), (0, 400))
    top.move("end_turn")
    assert (figures(top, 0), figures(top, 1)) == ((600, 300), (400, 500))


def test_a_buff_counts_before_the_floor_at_zero():
    top = facing("lovemei sword", "moneymei sap", prepare=[set_down("sap")])
    top.move("buff", card="sword", slot=0, face="up")
    top.move("attack", slot=0, target=0)
    top.move("activate", slot=0, target=0)
    assert top.data("battle_fought")[0]["attack"] == 0


def test_destroy_sends_a_face_down_card_to_the_public_graveyard():
    hidden = [set_down("nope", 1), {"type": "buff", "card": "shield", "slot": 0, "face": "down"}]
    top = facing("lovemei dispel strip", "moneymei nope shield", prepare=hidden)
    assert broken_rule(top, "cast", card="dispel", slot=0, target=0) == "bad_target"
    cast(cast(top, "dispel", 1), "strip", 0)
    assert side(top, 1)["graveyard"] == ["nope", "shield"]


def test_a_card_needs_a_legal_target_and_one_that_takes_none_refuses_one():
    top = facing("lovemei strip zap")
    assert broken_rule(top, "cast", card="strip", slot=0, target=0) == "no_target"
    assert broken_rule(top, "cast", card="zap", slot=0, target=0) == "bad_target"


def test_bounce_returns_the_mei_buries_its_buff_and_drops_its_changes():
    top = facing("lovemei sword rage hide")
    top.move("buff", card="sword", slot=0, face="down")
    cast(cast(top, "rage", 0), "hide", 0).move("summon", card="lovemei", slot=0)
    assert (figures(top, 0), side(top, 0)["graveyard"]) == ((600, 300), ["rage", "sword", "hide"])


def test_revive_takes_the_lowest_free_slot_and_is_no_summon():
    top = facing("lovemei", "moneymei wall raise")
    top.move("attack", slot=0, target=0)
    cast(top, "raise", "moneymei").move("summon", card="wall", slot=2)
    assert [mei and mei["card"] for mei in side(top, 1)["mei"]] == ["moneymei", None, "wall"]


def test_revive_needs_a_free_slot():
    top = facing("lovemei", "moneymei wall wall wall raise")
    top.move("attack", slot=0, target=0)
    for slot in range(3):
        top.move("summon", card="wall", slot=slot)
        top.move("end_turn")
        top.move("end_turn")
    assert broken_rule(top, "cast", card="raise", slot=0, target="moneymei") == "cannot_activate"


def test_recover_takes_any_card_but_one_that_recovers():
    top = cast(cast(facing("lovemei zap fetch fetch"), "zap"), "fetch", "zap")
    assert "zap" in top.view(0)["hand"]["cards"]
    top.move("end_turn")
    top.move("end_turn")
    assert broken_rule(top, "cast", card="fetch", slot=0, target="fetch") == "no_target"


def test_negate_attack_needs_an_attack_on_you():
    assert broken_rule(facing("lovemei nope"), "cast", card="nope", slot=0) == "cannot_activate"


def test_an_aura_works_while_it_is_face_up_and_stays_in_its_slot():
    top = facing("lovemei banner dispel", "moneymei gloom", prepare=[{"type": "cast", "card": "gloom", "slot": 0}])
    top.move("set", card="banner", slot=0)
    assert figures(top, 0) == (500, 300)
    top.move("activate", slot=0)
    assert figures(top, 0) == (600, 350)
    assert figures(cast(top, "dispel", 0, slot=1), 0) == (700, 350)


def test_upkeep_comes_at_the_start_of_its_owners_turns_in_slot_order_before_the_draw():
    top = cast(cast(facing("lovemei drip spring"), "drip", slot=1), "spring", slot=0)
    top.move("end_turn")
    assert life(top) == [2000, 2000]
    events = top.move("end_turn")
    assert [(each["type"], each["data"].get("change")) for each in events[2:]] == [
        ("life_changed", 50),
        ("life_changed", -100),
        ("cards_drawn", None),
    ]


def test_rules_text_comes_from_the_effects():
    cards = card_set_of(CARDS).cards
    assert say(cards["doom"].text) == "Your opponent loses 5000 life points. You gain 100 life points."
    assert say(cards["sap"].text) == "Give an opposing Mei -1000 ATK and -100 DEF until the turn ends."
