"""Version 2 of Mediatore's rules, in which a table can choose its payouts and forbid signals."""

from collections.abc import Sequence

from domain.game import Round
from domain.mediatore import scoring
from domain.mediatore.moves import Play
from domain.mediatore.rules import Mediatore
from domain.mediatore.state import Deal
from domain.messages import Event, Move
from domain.rejections import IllegalMove
from domain.units import Seat


class HouseRules(Mediatore):
    def __init__(self, deals: int | None, cappotto: scoring.Cappotto, payouts: scoring.Payouts, signals: bool) -> None:
        super().__init__(deals, cappotto)
        self.pays = {**scoring.OPPONENT_PAYS, **payouts}
        self.signals = signals

    def legal_moves(self, state: Deal, seat: Seat) -> Sequence[Move]:
        return [move for move in super().legal_moves(state, seat) if self._allows(move)]

    def decide(self, state: Deal, seat: Seat, move: Move, round: Round) -> Sequence[Event]:
        if not self._allows(move):
            raise IllegalMove("no_signals", "no_signals")
        return super().decide(state, seat, move, round)

    def _allows(self, move: Move) -> bool:
        return self.signals or not (isinstance(move, Play) and move.signal)
