"""What lies on the table, and what the viewer can tell about the sides."""

from typing import cast

from domain.mediatore.cards import Cards
from domain.mediatore.state import HAND_SIZE, MONTE_SIZE
from domain.units import Json, Seat, with_item
from projections.mediatore.shapes import MediatoreField, Phase, Trick, TrickCard
from projections.views import TABLE_PHASES

EMPTY_FIELD = MediatoreField(
    phase="waiting",
    dealer=None,
    bids=(),
    contract=None,
    bidder=None,
    called=None,
    giver=None,
    partner=None,
    alone=None,
    shown_monte=None,
    hand_sizes=(0, 0, 0, 0),
    trick=(),
    tricks=(),
)


def fold_field(field: MediatoreField, viewer: Seat | None, held: Cards, type: str, data: Json) -> MediatoreField:
    match type:
        case "card_played":
            played = TrickCard(seat=data["seat"], card=data["card"], signal=data["signal"])
            field = {**field, "trick": (*field["trick"], played), "hand_sizes": _sizes(field, data, -1)}
            return _called_card_is_with(field, data["seat"]) if data["card"] == field["called"] else field
        case "trick_won":
            trick = Trick(cards=field["trick"], winner=data["seat"], thirds=data["thirds"])
            return {**field, "trick": (), "tricks": (*field["tricks"], trick)}
        case "round_started":
            return {**EMPTY_FIELD, "phase": "cut"}
        case "dealer_chosen":
            return {**field, "dealer": data["seat"]}
        case "hand_dealt":
            return {**field, "hand_sizes": _sizes(field, data, HAND_SIZE)}
        case "monte_dealt":
            return {**field, "phase": "bid"}
        case "bid_made" | "bid_passed":
            return {
                **field,
                "bids": (*field["bids"], {"seat": data["seat"], "contract": data.get("contract")}),
            }
        case "contract_won":
            alone = None if data["contract"] == "chiamo" else True
            won: MediatoreField = {**field, "contract": data["contract"], "bidder": data["seat"]}
            return {**won, "phase": "call", "alone": alone}
        case "card_called":
            field = {**field, "called": data["card"]}
            return _called_card_is_with(field, viewer) if data["card"] in held else field
        case "card_handed_over":
            return {**field, "giver": data["seat"], "hand_sizes": _sizes(field, data, -1)}
        case "monte_shown":
            return {**field, "shown_monte": tuple(data["cards"])}
        case "monte_taken":
            field = {**field, "phase": "discard", "hand_sizes": _sizes(field, data, MONTE_SIZE)}
            if "cards" in data and field["alone"] is None:
                return {**field, "alone": field["called"] in data["cards"]}
        case "card_discarded":
            sizes = _sizes(field, data, -1)
            owes_a_card = field["giver"] is not None and sizes[data["seat"]] == HAND_SIZE + 1
            return {**field, "phase": "give" if owes_a_card else "discard", "hand_sizes": sizes}
        case "card_given":
            return {**field, "hand_sizes": _sizes(field, data, -1)}
        case "play_opened":
            return {**field, "phase": "play"}
        case "deal_scored":
            return {**field, "partner": data["partner"], "alone": data["partner"] is None}
        case _ if type in TABLE_PHASES:
            return {**field, "phase": cast(Phase, TABLE_PHASES[type])}
    return field


def _called_card_is_with(field: MediatoreField, seat: Seat | None) -> MediatoreField:
    if field["contract"] != "chiamo":
        return field
    alone = seat == field["bidder"]
    return {**field, "partner": None if alone else seat, "alone": alone}


def _sizes(field: MediatoreField, data: Json, change: int) -> tuple[int, ...]:
    """Returns the hand sizes, with `change` added to that of `seat` and subtracted from that of `to`."""
    sizes = field["hand_sizes"]
    sizes = with_item(sizes, data["seat"], sizes[data["seat"]] + change)
    return with_item(sizes, data["to"], sizes[data["to"]] - change) if "to" in data else sizes
