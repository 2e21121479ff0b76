"""A deal of Mediatore in words."""

from collections.abc import Iterable

from domain.mediatore.cards import SUITS, Card, in_order
from domain.mediatore.scoring import POINTS_TO_WIN
from domain.mediatore.tricks import TRICKS
from domain.units import Json
from projections.mediatore.projection import ViewerState
from service.games.narrator import Narrator

_RANKS = {"1": "Ace", "R": "Re", "C": "Cavallo", "F": "Fante"}
_CONTRACTS = {
    "chiamo": "with a secret partner",
    "mediatore": "alone, with a called card and the monte",
    "solo": "alone, with the monte",
    "solissimo": "alone, after a look at the monte",
    "arcisolissimo": "alone, with the monte unseen",
}
_SIGNALS = {
    "knock": "play your highest of this suit, and lead it back",
    "fly": "I have no more of this suit",
    "stroke": "I have one or two low cards of this suit left",
}


class MediatoreNarrator(Narrator[ViewerState]):
    def play_sentence(self, event: Json, who: str) -> str | None:
        data = event["data"]
        card = _card(data["card"]) if "card" in data else "a card"
        cards = f": {cards_in_words(data['cards'])}" if "cards" in data else ""
        match event["type"]:
            case "dealer_chosen":
                return f"{who} deals."
            case "deck_cut":
                return f"{who} cuts at {data['at']}."
            case "hand_dealt" if cards:
                return f"{who} holds {cards_in_words(data['cards'])}."
            case "monte_dealt" if cards:
                return f"The monte is {cards_in_words(data['cards'])}."
            case "bid_made":
                return f"{who} bids {data['contract']}."
            case "bid_passed":
                return f"{who} passes."
            case "deal_thrown_in":
                return "The deal is thrown in, and nobody wins or loses."
            case "contract_won":
                return f"{who} wins the bidding, and plays {data['contract']}: {_CONTRACTS[data['contract']]}."
            case "card_called":
                partner = " Its holder is the secret partner." if self.state.field["contract"] == "chiamo" else ""
                return f"{who} calls {card}.{partner}"
            case "card_handed_over":
                return f"{who} hands {card} to {self.who(data['to'])}."
            case "monte_shown":
                return f"The monte is shown{cards}."
            case "monte_seen":
                return f"{who} looks at the monte{cards}."
            case "monte_taken":
                return f"{who} takes the monte{cards}."
            case "card_discarded":
                return f"{who} discards {card}."
            case "card_given":
                return f"{who} gives {card} to {self.who(data['to'])}."
            case "card_played":
                signal = f", and signals {data['signal']}: “{_SIGNALS[data['signal']]}”" if data["signal"] else ""
                return f"{who} plays {card}{signal}.{self._partner_shown(data, who)}"
            case "trick_won":
                number = len(self.state.field["tricks"]) + 1
                monte = " and the monte" if number == TRICKS else ""
                return f"Trick {number}: {who} takes the trick{monte}, worth {_points(data['thirds'])}."
            case "deal_scored":
                return self._result(data)
        return None

    def _partner_shown(self, played: Json, who: str) -> str:
        field = self.state.field
        if field["contract"] != "chiamo" or played["card"] != field["called"] or field["bidder"] is None:
            return ""
        role = "has no partner" if played["seat"] == field["bidder"] else f"is {self.who(field['bidder'])}'s partner"
        return f" That is the called card, so {who} {role}."

    def _result(self, deal: Json) -> str:
        ours, theirs = deal["points"]
        side = "alone" if deal["partner"] is None else f"with {self.who(deal['partner'])}"
        result = f"{'makes' if ours >= POINTS_TO_WIN else 'loses'} {deal['contract']}, {ours} whole points to {theirs}"
        cappotto = " Cappotto: one side took every trick." if deal["cappotto"] else ""
        return f"{self.who(deal['bidder'])}, {side}, {result}.{cappotto}"


def _card(card: Card) -> str:
    return f"the {cards_in_words([card])}"


def cards_in_words(cards: Iterable[Card]) -> str:
    ordered = in_order(cards)
    ranks = {suit: [_RANKS.get(card[0], card[0]) for card in ordered if card[1] == suit] for suit in SUITS}
    return "; ".join(f"{', '.join(held)} of {SUITS[suit]}" for suit, held in ranks.items() if held)


def _points(thirds: int) -> str:
    whole, rest = divmod(thirds, 3)
    if not whole:
        return ("no points", "⅓ of a point", "⅔ of a point")[rest]
    return "1 point" if thirds == 3 else f"{whole}{('', '⅓', '⅔')[rest]} points"
