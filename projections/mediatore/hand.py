"""The viewer's own cards."""

from domain.mediatore.cards import in_order
from domain.units import Json, Seat, without
from projections.mediatore.shapes import MediatoreHand

EMPTY_HAND = MediatoreHand(cards=(), monte=None, taken=None)


def fold_hand(hand: MediatoreHand, viewer: Seat | None, type: str, data: Json) -> MediatoreHand:
    if type == "round_started":
        return EMPTY_HAND
    if viewer is None:
        return hand
    if data.get("to") == viewer:
        return {**hand, "cards": in_order((*hand["cards"], data["card"]))}
    if data.get("seat") != viewer:
        return hand
    match type:
        case "card_played" | "card_given" | "card_handed_over":
            return {**hand, "cards": without(hand["cards"], data["card"])}
        case "hand_dealt":
            return {**hand, "cards": in_order(data["cards"])}
        case "monte_seen":
            return {**hand, "monte": tuple(data["cards"])}
        case "monte_taken":
            taken = tuple(data["cards"])
            return {"cards": in_order(hand["cards"] + taken), "monte": (), "taken": taken}
        case "card_discarded":
            monte = (*(hand["monte"] or ()), data["card"])
            return {**hand, "cards": without(hand["cards"], data["card"]), "monte": monte}
    return hand
