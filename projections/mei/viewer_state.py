"""What one viewer knows of a duel, folded from their copies of its events."""

from dataclasses import fields
from typing import NamedTuple

from domain.mei import events as e
from domain.mei.board import Board, evolve_board
from domain.mei.card_ids import CardIds
from domain.mei.moves import Shape
from domain.mei.state import evolve_hand
from domain.units import Json, Seat, with_item
from projections.mei.shapes import Battle
from projections.views import TABLE_PHASES

HIDDEN = "?"  # stands for a value that the viewer's copy leaves out; it is not a valid card id

_EVENTS = {kind.type: (kind, [member.name for member in fields(kind)]) for kind in e.EVENTS}


class ViewerState(NamedTuple):
    viewer: Seat | None
    table_phase: str | None = "waiting"  # None while the duel is on
    board: Board = Board()
    hand: CardIds = ()
    throw: Shape | None = None
    throws: tuple[Shape, ...] | None = None
    redraws: tuple[int, ...] = (0, 0)
    last_battle: Battle | None = None
    ended: e.DuelEnded | None = None
    totals: tuple[int, ...] = (0, 0)


def fold(state: ViewerState, copy: Json) -> ViewerState:
    type, data = copy["type"], copy["data"]
    if type not in _EVENTS:
        if type == "round_settled":
            return state._replace(totals=tuple(data["stakes"]))
        if type == "round_started" or type in TABLE_PHASES:
            return state._replace(table_phase=TABLE_PHASES.get(type))
        return state

    kind, members = _EVENTS[type]
    event = kind(*(data.get(member, HIDDEN) for member in members))
    mine = state.viewer is not None and data.get("seat") == state.viewer
    hand = evolve_hand(state.hand, event) if mine else state.hand
    state = state._replace(board=evolve_board(state.board, event), hand=hand)
    match event:
        case e.HandDrawn(seat, redraws):
            return state._replace(redraws=with_item(state.redraws, seat, redraws))
        case e.ShapeThrown(_, shape) if mine:
            return state._replace(throw=shape)
        case e.ThrowsShown(shapes):
            return state._replace(throw=None, throws=tuple(shapes))
        case e.BattleFought(seat, _, _, attacker, defender, attack, defense):
            battle = Battle(
                turn=state.board.turn, seat=seat, attacker=attacker, defender=defender, attack=attack, defense=defense
            )
            return state._replace(last_battle=battle)
        case e.DuelEnded():
            return state._replace(ended=event, table_phase="finished")
    return state
