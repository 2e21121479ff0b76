"""A deal of Mediatore in words."""

from collections.abc import Iterable
from itertools import groupby

from domain.mediatore.cards import SUITS, Card, in_order
from domain.mediatore.scoring import POINTS_TO_WIN
from domain.mediatore.tricks import TRICKS
from domain.phrases import Phrase, Series, Text, commas, sentences
from domain.units import Json
from projections.mediatore.projection import ViewerState
from service.games.narrator import Narrator


class MediatoreNarrator(Narrator[ViewerState]):
    def round_sentence(self, round: int) -> Text:
        """A round that is thrown in is no deal, so the two numbers can part."""
        if (deal := self.state.score["deals"] + 1) == round:
            return super().round_sentence(round)
        return Phrase("round_and_deal_started", round=round, deal=deal)

    def play_sentence(self, event: Json, who: Text) -> Text | None:
        data = event["data"]
        card = _card(data.get("card"))
        cards = cards_in_words(data["cards"]) if "cards" in data else None
        match event["type"]:
            case "table_created" if "payouts" in data["options"]:
                return _house_rules(data["options"])
            case "dealer_chosen":
                return Phrase("dealer_chosen", who=who)
            case "deck_cut" if "cause" not in event:  # at a sealed table, where it is no move
                return Phrase("deck_cut_by_chance", at=data["at"])
            case "deck_cut":
                return Phrase("deck_cut", who=who, at=data["at"])
            case "hand_dealt" if cards:
                return Phrase("hand_dealt", who=who, cards=cards)
            case "monte_dealt" if cards:
                return Phrase("monte_dealt", cards=cards)
            case "bid_made":
                return Phrase("bid_made", who=who, contract=data["contract"])
            case "bid_passed":
                return Phrase("bid_passed", who=who)
            case "deal_thrown_in":
                return Phrase("deal_thrown_in")
            case "contract_won":
                return Phrase("contract_won", who=who, contract=data["contract"])
            case "card_called":
                return Phrase("card_called", who=who, card=card, contract=self.state.field["contract"])
            case "card_handed_over":
                return Phrase("card_handed_over", who=who, card=card, to=self.who(data["to"]))
            case "monte_shown":
                return Phrase("monte_shown", cards=cards)
            case "monte_seen":
                return Phrase("monte_seen", who=who, cards=cards)
            case "monte_taken":
                return Phrase("monte_taken", who=who, cards=cards)
            case "card_discarded":
                return Phrase("card_discarded", who=who, card=card)
            case "card_given":
                return Phrase("card_given", who=who, card=card, to=self.who(data["to"]))
            case "card_played":
                return sentences(_played(who, card, data["signal"]), self._partner_shown(data, who))
            case "trick_won":
                return self._trick(who, data["thirds"])
            case "deal_scored":
                return self._result(data)
        return None

    def _partner_shown(self, played: Json, who: Text) -> Text | None:
        field = self.state.field
        if field["contract"] != "chiamo" or played["card"] != field["called"] or field["bidder"] is None:
            return None
        if played["seat"] == field["bidder"]:
            return Phrase("no_partner_shown", who=who)
        return Phrase("partner_shown", who=who, bidder=self.who(field["bidder"]))

    def _trick(self, who: Text, thirds: int) -> Text:
        number, (whole, rest) = len(self.state.field["tricks"]) + 1, divmod(thirds, 3)
        figure = f"{whole or ''}{('', '⅓', '⅔')[rest]}"
        worth = Phrase("trick_points", thirds=thirds, figure=figure)
        return Phrase("trick_won", number=number, who=who, last=number == TRICKS, worth=worth)

    def _result(self, deal: Json) -> Text:
        ours, theirs = deal["points"]
        result = Phrase(
            "deal_scored",
            who=self.who(deal["bidder"]),
            alone=deal["partner"] is None,
            partner="" if deal["partner"] is None else self.who(deal["partner"]),
            made=ours >= POINTS_TO_WIN,
            contract=deal["contract"],
            ours=ours,
            theirs=theirs,
        )
        return sentences(result, Phrase("cappotto") if deal["cappotto"] else None)


def _house_rules(options: Json) -> Text:
    solo, solissimo, arcisolissimo = (options["payouts"][name] for name in ("solo", "solissimo", "arcisolissimo"))
    return Phrase(
        "house_rules", solo=solo, solissimo=solissimo, arcisolissimo=arcisolissimo, signals=options["signals"]
    )


def _played(who: Text, card: Text, signal: str | None) -> Text:
    if not signal:
        return Phrase("card_played", who=who, card=card)
    return Phrase("card_played_with_a_signal", who=who, card=card, signal=signal)


def _card(card: Card | None) -> Text:
    if card is None:
        return Phrase("a_card")
    return Phrase("the_card", rank=_rank(card), suit=SUITS[card[1]])


def cards_in_words(cards: Iterable[Card]) -> Text:
    suits = [
        Phrase("cards_of_a_suit", ranks=commas(Phrase("rank", rank=_rank(card)) for card in held), suit=SUITS[suit])
        for suit, held in groupby(in_order(cards), key=lambda card: card[1])
    ]
    return Series(tuple(suits), "; ")


def _rank(card: Card) -> str:
    return card[0].replace("1", "A")  # Fluent would take the key 1 for a number
