"""Who may know what in Mediatore."""

from projections.visibility import TABLE_EVENTS, shown

VISIBILITY = {
    **TABLE_EVENTS,
    "dealer_chosen": shown("seat"),
    "deck_cut": shown("seat at"),
    "hand_dealt": shown("seat", private="cards"),
    "monte_dealt": shown(),
    "bid_made": shown("seat contract"),
    "bid_passed": shown("seat"),
    "deal_thrown_in": shown(),
    "contract_won": shown("seat contract"),
    "card_called": shown("seat card"),
    "card_handed_over": shown("seat to card"),
    "monte_shown": shown("cards"),
    "monte_seen": shown("seat", private="cards"),
    "monte_taken": shown("seat", private="cards"),
    "card_discarded": shown("seat", private="card"),
    "card_given": shown("seat to", private="card", to="seat to"),
    "play_opened": shown("seat"),
    "card_played": shown("seat card signal"),
    "trick_won": shown("seat thirds"),
    "deal_scored": shown("round contract bidder partner points cappotto stakes"),
}
