"""What one viewer knows of a duel, folded from their copies of its events."""

from dataclasses import fields
from typing import NamedTuple

from domain.mei import events as e
from domain.mei.board import Board, evolve_board
from domain.mei.cards import CardIds
from domain.mei.moves import Shape
from domain.mei.state import evolve_hand
from domain.units import Json, Seat, with_item
from projections.mei.shapes import Battle
from projections.views import TABLE_PHASES

HIDDEN = "?"  # stands for what the copy leaves out; no card can have it as its id

_EVENTS = {kind.type: (kind, [member.name for member in fields(kind)]) for kind in e.EVENTS}


class Known(NamedTuple):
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


def fold(known: Known, copy: Json) -> Known:
    type, data = copy["type"], copy["data"]
    if type not in _EVENTS:
        if type == "round_settled":
            return known._replace(totals=tuple(data["stakes"]))
        if type == "round_started" or type in TABLE_PHASES:
            return known._replace(table_phase=TABLE_PHASES.get(type))
        return known

    kind, members = _EVENTS[type]
    event = kind(*(data.get(member, HIDDEN) for member in members))
    mine = known.viewer is not None and data.get("seat") == known.viewer
    hand = evolve_hand(known.hand, event) if mine else known.hand
    known = known._replace(board=evolve_board(known.board, event), hand=hand)
    match event:
        case e.HandDrawn(seat, redraws):
            return known._replace(redraws=with_item(known.redraws, seat, redraws))
        case e.ShapeThrown(_, shape) if mine:
            return known._replace(throw=shape)
        case e.ThrowsShown(shapes):
            return known._replace(throw=None, throws=tuple(shapes))
        case e.BattleFought(seat, _, _, attacker, defender, attack, defense):
            battle = Battle(
                turn=known.board.turn, seat=seat, attacker=attacker, defender=defender, attack=attack, defense=defense
            )
            return known._replace(last_battle=battle)
        case e.DuelEnded():
            return known._replace(ended=event, table_phase="finished")
    return known
