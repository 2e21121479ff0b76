"""A move while it is being decided: its events so far, and the duel's state after them."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from domain.mei import events as e
from domain.mei.board import Board, Side, opponent
from domain.mei.state import Duel, evolve
from domain.messages import Event
from domain.units import Seat

C = TypeVar("C")  # the card type; importing `Card` would be circular, as its effects act on a scene


class Scene(Generic[C]):
    def __init__(self, cards: Mapping[str, C], duel: Duel) -> None:
        self.cards = cards
        self.duel = duel
        self.events: list[Event] = []

    @property
    def board(self) -> Board:
        return self.duel.board

    @property
    def over(self) -> bool:
        return self.duel.board.phase == "over"

    def side(self, seat: Seat) -> Side:
        return self.duel.board.sides[seat]

    def add(self, event: Event) -> None:
        # The duel ends as soon as a player's life reaches 0, so any later events are dropped.
        if not self.over:
            self.events.append(event)
            self.duel = evolve(self.duel, event)

    def change_life(self, seat: Seat, change: int) -> None:
        before = self.side(seat).life
        life = max(0, before + change)
        if life != before:
            self.add(e.LifeChanged(seat, life - before, life))
        if life == 0:
            self.add(e.DuelEnded(opponent(seat), "life"))

    def draw(self, seat: Seat, count: int) -> None:
        if cards := self.duel.piles[seat][:count]:
            self.add(e.CardsDrawn(seat, len(cards), cards))

    def bury(self, seat: Seat, zone: e.Zone, slot: int, reason: e.Burial) -> None:
        self.add(e.CardBuried(seat, zone, slot, self.side(seat).at(zone, slot).card, reason))
        if zone == "mei":
            self.orphan_buff(seat, slot)

    def orphan_buff(self, seat: Seat, slot: int) -> None:
        if self.side(seat).buff[slot]:
            self.bury(seat, "buff", slot, "orphaned")
