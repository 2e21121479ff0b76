"""Who may know what in Mei. Not even its owner is shown the order of a deck."""

from projections.visibility import TABLE_EVENTS, shown

VISIBILITY = {
    **TABLE_EVENTS,
    "hand_drawn": shown("seat redraws deck_size", private="cards"),
    "shape_thrown": shown("seat", private="shape"),
    "throws_shown": shown("shapes winner"),
    "turn_started": shown("seat turn"),
    "cards_drawn": shown("seat count", private="cards"),
    "mei_summoned": shown("seat slot card"),
    "buff_placed": shown("seat slot card"),
    "buff_set": shown("seat slot", private="card"),
    "spell_set": shown("seat slot", private="card"),
    "spell_cast": shown("seat slot card target"),
    "spell_activated": shown("seat slot card target"),
    "life_changed": shown("seat change life"),
    "mei_modified": shown("seat slot attack defense"),
    "card_buried": shown("seat zone slot card reason"),
    "mei_bounced": shown("seat slot card"),
    "mei_revived": shown("seat slot card"),
    "card_recovered": shown("seat card"),
    "attack_declared": shown("seat slot target"),
    "response_opened": shown("seat"),
    "response_passed": shown("seat"),
    "attack_negated": shown("seat"),
    "attack_stopped": shown("seat"),
    "buff_activated": shown("seat slot card"),
    "battle_fought": shown("seat slot target attacker defender attack defense"),
    "turn_ended": shown("seat"),
    "duel_ended": shown("winner reason"),
}
