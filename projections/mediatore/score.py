"""The score sheet."""

from typing import cast

from domain.mediatore.state import SEATS
from domain.units import Json, with_item
from projections.mediatore.shapes import MediatoreScore, ScoredDeal

LATEST_DEALS = 20  # so that a reply does not grow with the table's history
EMPTY_SCORE = MediatoreScore(totals=(0, 0, 0, 0), thirds=(0, 0, 0, 0), winners=(), deals=0, rounds=())


def fold_score(score: MediatoreScore, copy: Json) -> MediatoreScore:
    data = copy["data"]
    match copy["type"]:
        case "trick_won":
            seat, thirds = data["seat"], score["thirds"]
            return {**score, "thirds": with_item(thirds, seat, thirds[seat] + data["thirds"])}
        case "round_started":
            return {**score, "thirds": EMPTY_SCORE["thirds"]}
        case "deal_scored":
            latest = (*score["rounds"], scored_deal(copy))[-LATEST_DEALS:]
            return {**score, "deals": score["deals"] + 1, "rounds": latest}
        case "round_settled":
            return {**score, "totals": tuple(map(sum, zip(score["totals"], data["stakes"], strict=True)))}
        case "table_finished" if score["rounds"]:
            most = max(score["totals"])
            return {**score, "winners": tuple(seat for seat in SEATS if score["totals"][seat] == most)}
    return score


def scored_deal(copy: Json) -> ScoredDeal:
    data = copy["data"]
    lists = {"points": tuple(data["points"]), "stakes": tuple(data["stakes"])}
    return cast(ScoredDeal, {**data, **lists, "version": copy["version"]})
