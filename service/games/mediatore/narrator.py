"""A deal of Mediatore in words."""

from collections.abc import Iterable, Iterator, Mapping

from domain.mediatore.cards import SUITS, Card, in_order
from domain.units import Json
from service.games.narrator import Line, Narrator

_RANKS = {"1": "Asso", "R": "Re", "C": "Cavallo", "F": "Fante"}


class MediatoreNarrator(Narrator):
    def __init__(self, names: Mapping[str, str], attachments: Json) -> None:
        super().__init__(names, attachments)
        self.trick: list[str] = []
        self.tricks = 0

    def tell_play(self, type: str, data: Json) -> Iterator[Line]:
        if type == "round_started":
            self.trick, self.tricks = [], 0
        if text := self._text(type, data, self.who(data["seat"]) if "seat" in data else ""):
            yield Line(text)

    def _text(self, type: str, data: Json, who: str) -> str | None:
        match type:
            case "dealer_chosen":
                return f"{who} deals."
            case "deck_cut":
                return f"{who} cuts at {data['at']}."
            case "hand_dealt" if "cards" in data:
                return f"  {who} holds {_cards(data['cards'])}"
            case "monte_dealt" if "cards" in data:
                return f"  The monte is {_cards(data['cards'])}"
            case "bid_made":
                return f"{who} bids {data['contract']}."
            case "bid_passed":
                return f"{who} passes."
            case "deal_thrown_in":
                return "The deal is thrown in."
            case "contract_won":
                return f"{who} plays {data['contract']}."
            case "card_called":
                return f"{who} calls {_spelled(data['card'])}."
            case "card_handed_over":
                return f"{who} hands {_spelled(data['card'])} to {self.who(data['to'])}."
            case "monte_shown":
                return f"The monte is shown: {_cards(data['cards'])}"
            case "monte_seen" | "monte_taken":
                seen = f": {_cards(data['cards'])}" if "cards" in data else "."
                return f"{who} {'looks at' if type == 'monte_seen' else 'takes'} the monte{seen}"
            case "card_discarded":
                return f"{who} discards {data.get('card', 'a card')}."
            case "card_given":
                return f"{who} gives {data.get('card', 'a card')} to {self.who(data['to'])}."
            case "card_played":
                self.trick.append(f"{who} {data['card']}" + (f" ({data['signal']})" if data["signal"] else ""))
            case "trick_won":
                cards, self.trick, self.tricks = ", ".join(self.trick), [], self.tricks + 1
                monte = " and the monte" if self.tricks == 9 else ""
                return f"Trick {self.tricks}: {cards}. {who} takes it{monte}: {data['thirds']}/3."
            case "round_voided" if self.trick:
                return f"The trick was left at: {', '.join(self.trick)}."
            case "deal_scored":
                ours, theirs = data["points"]
                side = "alone" if data["partner"] is None else f"with {self.who(data['partner'])}"
                result = f"{'makes' if ours > theirs else 'loses'} {data['contract']}, {ours} points to {theirs}"
                return f"{self.who(data['bidder'])}, {side}, {result}." + (" Cappotto!" if data["cappotto"] else "")
        return None


def _cards(cards: Iterable[Card]) -> str:
    ordered = in_order(cards)
    return "   ".join(filter(None, (" ".join(card for card in ordered if card[1] == suit) for suit in SUITS)))


def _spelled(card: Card) -> str:
    return f"{card}, the {_RANKS.get(card[0], card[0])} of {SUITS[card[1]]}"
