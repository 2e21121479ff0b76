"""Mei's `Projection`: its hand, field and score views."""

from collections.abc import Mapping
from typing import cast

from domain.mei.board import SEATS, Placed
from domain.mei.cards import Card
from domain.mei.stats import stats
from domain.units import Json, Seat
from projections.mei.shapes import FieldAttack, FieldCard, FieldMei, FieldSide, MeiField, MeiHand, MeiScore, Phase
from projections.mei.viewer_state import HIDDEN, ViewerState, fold
from projections.mei.visibility import VISIBILITY
from projections.visibility import Shown


class MeiProjection:
    visibility: Mapping[str, Shown] = VISIBILITY

    def __init__(self, cards: Mapping[str, Card]) -> None:
        self.cards = cards

    def initial(self, viewer: Seat | None) -> ViewerState:
        return ViewerState(viewer)

    def fold(self, state: ViewerState, copy: Json) -> ViewerState:
        return fold(state, copy)

    def fold_public(self, states: tuple[ViewerState, ...], copy: Json) -> tuple[ViewerState, ...]:
        return tuple([fold(each, copy) for each in states])

    def hand(self, state: ViewerState) -> MeiHand:
        return MeiHand(cards=state.hand, throw=state.throw)

    def field(self, state: ViewerState) -> MeiField:
        board, attack = state.board, state.board.attack
        return MeiField(
            phase=cast(Phase, state.table_phase or board.phase),
            turn=board.turn,
            active=board.active if board.turn else None,
            attack=FieldAttack(seat=board.active, slot=attack.slot, target=attack.target) if attack else None,
            sides=tuple(self._side(state, seat) for seat in SEATS),
            throws=state.throws,
            last_battle=state.last_battle,
            summoned=board.summoned,
            spells_played=board.spells_played,
            buffs_played=board.buffs_played,
        )

    def score(self, state: ViewerState) -> MeiScore:
        ended = state.ended
        return MeiScore(
            life=tuple(side.life for side in state.board.sides),
            totals=state.totals,
            winners=(ended.winner,) if ended and ended.winner is not None else (),
            ending=ended.reason if ended else None,
        )

    def scored_round(self, copy: Json) -> None:
        """A duel has one round, and its score lists none."""

    def _side(self, state: ViewerState, seat: Seat) -> FieldSide:
        side = state.board.sides[seat]
        return FieldSide(
            mei=tuple(self._mei(state, seat, slot, mei) if mei else None for slot, mei in enumerate(side.mei)),
            buff=tuple(map(_card, side.buff)),
            spell=tuple(map(_card, side.spell)),
            graveyard=side.graveyard,
            hand_size=side.hand_size,
            deck_size=side.deck_size,
            redraws=state.redraws[seat],
        )

    def _mei(self, state: ViewerState, seat: Seat, slot: int, mei: Placed) -> FieldMei:
        attack, defense = stats(self.cards, state.board, seat, slot)
        return FieldMei(
            card=mei.card,
            face=mei.face,
            attack=attack,
            defense=defense,
            attack_change=mei.attack_change,
            defense_change=mei.defense_change,
        )


def _card(placed: Placed | None) -> FieldCard | None:
    return FieldCard(card=None if placed.card == HIDDEN else placed.card, face=placed.face) if placed else None
