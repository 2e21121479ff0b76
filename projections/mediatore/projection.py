"""Mediatore's `Projection`: its hand, field and score views."""

from collections.abc import Mapping
from typing import NamedTuple

from domain.units import Json, Seat
from projections.mediatore.field import EMPTY_FIELD, fold_field
from projections.mediatore.hand import EMPTY_HAND, fold_hand
from projections.mediatore.score import EMPTY_SCORE, fold_score, scored_deal
from projections.mediatore.shapes import MediatoreField, MediatoreHand, MediatoreScore, ScoredDeal
from projections.mediatore.visibility import VISIBILITY
from projections.visibility import Shown


class ViewerState(NamedTuple):
    viewer: Seat | None
    hand: MediatoreHand
    field: MediatoreField
    score: MediatoreScore


class MediatoreProjection:
    visibility: Mapping[str, Shown] = VISIBILITY

    def initial(self, viewer: Seat | None) -> ViewerState:
        return ViewerState(viewer, EMPTY_HAND, EMPTY_FIELD, EMPTY_SCORE)

    def fold(self, state: ViewerState, copy: Json) -> ViewerState:
        viewer, hand, field, score = state
        type, data = copy["type"], copy["data"]
        return ViewerState(
            viewer,
            fold_hand(hand, viewer, type, data),
            fold_field(field, viewer, hand["cards"], type, data),
            fold_score(score, copy),
        )

    def fold_public(self, states: tuple[ViewerState, ...], copy: Json) -> tuple[ViewerState, ...]:
        """Seats share the spectator's score. They share its field too, unless they know more about the called card."""
        *seats, spectator = states
        type, data, public, folded = copy["type"], copy["data"], self.fold(spectator, copy), []
        for viewer, hand, field, _ in seats:
            knows_no_more = type != "card_called" and field == spectator.field
            field = public.field if knows_no_more else fold_field(field, viewer, hand["cards"], type, data)
            folded.append(ViewerState(viewer, fold_hand(hand, viewer, type, data), field, public.score))
        return (*folded, public)

    def hand(self, state: ViewerState) -> MediatoreHand:
        return state.hand

    def field(self, state: ViewerState) -> MediatoreField:
        return state.field

    def score(self, state: ViewerState) -> MediatoreScore:
        return state.score

    def scored_round(self, copy: Json) -> ScoredDeal | None:
        return scored_deal(copy) if copy["type"] == "deal_scored" else None
