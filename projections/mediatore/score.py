"""The score sheet."""

from typing import cast

from domain.mediatore.state import SEATS
from domain.units import Json, with_item
from projections.mediatore.shapes import Forfeit, MediatoreScore, ScoredDeal

LATEST_DEALS = 20  # so that a reply does not grow with the table's history
EMPTY_SCORE = MediatoreScore(totals=(0, 0, 0, 0), thirds=(0, 0, 0, 0), winners=(), deals=0, rounds=())


def fold_score(score: MediatoreScore, copy: Json) -> MediatoreScore:
    data = copy["data"]
    match copy["type"]:
        case "trick_won":
            seat, thirds = data["seat"], score["thirds"]
            return {**score, "thirds": with_item(thirds, seat, thirds[seat] + data["thirds"])}
        case "round_started":
            score = {**score, "thirds": EMPTY_SCORE["thirds"]}
            return {**score, "forfeiting": ()} if "forfeiting" in score else score
        case "deal_scored":
            latest = (*score["rounds"], scored_deal(copy))[-LATEST_DEALS:]
            return {**score, "deals": score["deals"] + 1, "rounds": latest}
        case "round_settled":
            return _with_stakes(score, data["stakes"], dict(zip(data.get("players", ()), data["stakes"], strict=False)))
        case "forfeit_settled":
            forfeit = Forfeit(deals=data["deals"], stakes=tuple(data["stakes"]), by_player=data["by_player"])
            return _with_stakes({**score, "forfeit": forfeit}, data["stakes"], data["by_player"])
        case "table_created" if "forfeit" in data:
            return {**score, "by_player": {}, "forfeiting": ()}
        case "table_created" if "substitutes" in data:
            return {**score, "by_player": {}}
        case "player_left" | "player_seated" if "forfeiting" in score:
            others = tuple(seat for seat in score["forfeiting"] if seat != data["seat"])
            return {**score, "forfeiting": (*others, data["seat"]) if copy["type"] == "player_left" else others}
        case "table_finished" if score["rounds"] or "forfeit" in score:
            totals = {seat: score["totals"][seat] for seat in SEATS if seat not in score.get("forfeiting", ())}
            return {**score, "winners": tuple(seat for seat in totals if totals[seat] == max(totals.values()))}
    return score


def _with_stakes(score: MediatoreScore, by_seat: list[int], by_player: dict[str, int]) -> MediatoreScore:
    score = {**score, "totals": tuple(map(sum, zip(score["totals"], by_seat, strict=True)))}
    if "by_player" in score:
        before = score["by_player"]
        score["by_player"] = before | {player: before.get(player, 0) + each for player, each in by_player.items()}
    return score


def scored_deal(copy: Json) -> ScoredDeal:
    data = copy["data"]
    lists = {"points": tuple(data["points"]), "stakes": tuple(data["stakes"])}
    return cast(ScoredDeal, {**data, **lists, "version": copy["version"]})
