"""What lies on the field, and the fold that builds it. Views use the same fold on a viewer's copies."""

from typing import Any, Literal, NamedTuple, TypeAlias

from domain.mei import events as e
from domain.mei.moves import Face
from domain.messages import Event
from domain.units import Seat, seats, with_item, without

Phase: TypeAlias = Literal["throw", "main", "response", "over"]

SEATS = seats(2)
STARTING_LIFE = 2000
FULL_HAND = 7


def opponent(seat: Seat) -> Seat:
    return SEATS[1 - seat]


class Placed(NamedTuple):
    card: str
    face: Face = "up"
    attack_change: int = 0  # from `modify`, until the turn ends
    defense_change: int = 0


Slots: TypeAlias = tuple[Placed | None, ...]


class Side(NamedTuple):
    life: int = STARTING_LIFE
    mei: Slots = (None, None, None)
    buff: Slots = (None, None, None)
    spell: Slots = (None, None)
    graveyard: tuple[str, ...] = ()
    hand_size: int = 0
    deck_size: int = 0

    def zone(self, zone: e.Zone) -> Slots:
        return self.mei if zone == "mei" else self.buff if zone == "buff" else self.spell

    def at(self, zone: e.Zone, slot: int) -> Placed:
        placed = self.zone(zone)[slot]
        assert placed
        return placed


class PendingAttack(NamedTuple):
    slot: int
    target: int | None
    stopped: bool = False  # stored, because another Mei may take the slot of one that has left


class Board(NamedTuple):
    phase: Phase = "throw"
    sides: tuple[Side, ...] = (Side(), Side())
    turn: int = 0
    active: Seat = SEATS[0]
    attack: PendingAttack | None = None
    summoned: bool = False  # this and the next two are about this turn
    spells_played: int = 0
    buffs_played: int = 0

    @property
    def first_round(self) -> bool:
        return self.turn <= len(SEATS)


def taken(slots: Slots) -> list[int]:
    return [slot for slot, placed in enumerate(slots) if placed]


def free(slots: Slots) -> list[int]:
    return [slot for slot, placed in enumerate(slots) if not placed]


def face_down(slots: Slots) -> list[int]:
    return [slot for slot, placed in enumerate(slots) if placed and placed.face == "down"]


def evolve_board(board: Board, event: Event) -> Board:
    match event:
        case e.HandDrawn(seat):
            return _change(board, seat, hand_size=FULL_HAND, deck_size=event.deck_size)
        case e.TurnStarted(seat, turn):
            return Board("main", board.sides, turn, seat)
        case e.CardsDrawn(seat, count):
            side = board.sides[seat]
            return _change(board, seat, hand_size=side.hand_size + count, deck_size=side.deck_size - count)
        case e.MeiSummoned(seat, slot, card):
            return _put(board, seat, "mei", slot, Placed(card), hand=-1)._replace(summoned=True)
        case e.BuffPlaced(seat, slot, card) | e.BuffSet(seat, slot, card):
            placed = Placed(card, "down" if isinstance(event, e.BuffSet) else "up")
            return _put(board, seat, "buff", slot, placed, hand=-1)._replace(buffs_played=board.buffs_played + 1)
        case e.SpellCast(seat, slot, card) | e.SpellSet(seat, slot, card):
            placed = Placed(card, "down" if isinstance(event, e.SpellSet) else "up")
            return _put(board, seat, "spell", slot, placed, hand=-1)._replace(spells_played=board.spells_played + 1)
        case e.SpellActivated(seat, slot, card):
            return _put(board, seat, "spell", slot, Placed(card))
        case e.BuffActivated(seat, slot, card):
            return _put(board, seat, "buff", slot, Placed(card))
        case e.LifeChanged(seat):
            return _change(board, seat, life=event.life)
        case e.MeiModified(seat, slot, attack, defense):
            mei = board.sides[seat].at("mei", slot)
            changed = Placed(mei.card, "up", mei.attack_change + attack, mei.defense_change + defense)
            return _put(board, seat, "mei", slot, changed)
        case e.CardBuried(seat, zone, slot, card):
            board = _change(board, seat, graveyard=(*board.sides[seat].graveyard, card))
            return _put(board, seat, zone, slot, None)
        case e.MeiBounced(seat, slot):
            return _put(board, seat, "mei", slot, None, hand=1)
        case e.MeiRevived(seat, slot, card):
            return _put(_exhume(board, seat, card), seat, "mei", slot, Placed(card))
        case e.CardRecovered(seat, card):
            return _change(_exhume(board, seat, card), seat, hand_size=board.sides[seat].hand_size + 1)
        case e.AttackDeclared(_, slot, target):
            return board._replace(attack=PendingAttack(slot, target))
        case e.ResponseOpened():
            return board._replace(phase="response")
        case e.AttackNegated():
            return _stop_attack(board)
        case e.AttackStopped() | e.BattleFought():
            return board._replace(phase="main", attack=None)
        case e.TurnEnded():
            sides = (side._replace(mei=tuple(mei and Placed(mei.card) for mei in side.mei)) for side in board.sides)
            return board._replace(sides=tuple(sides))
        case e.DuelEnded():
            return board._replace(phase="over", attack=None)
    return board


def _change(board: Board, seat: Seat, **members: Any) -> Board:
    return board._replace(sides=with_item(board.sides, seat, board.sides[seat]._replace(**members)))


def _put(board: Board, seat: Seat, zone: e.Zone, slot: int, placed: Placed | None, hand: int = 0) -> Board:
    side, attack = board.sides[seat], board.attack
    if attack and zone == "mei":
        left = placed is None and slot == (attack.slot if seat == board.active else attack.target)
        shielded = seat != board.active and attack.target is None
        board = _stop_attack(board) if left or shielded else board
    return _change(board, seat, hand_size=side.hand_size + hand, **{zone: with_item(side.zone(zone), slot, placed)})


def _exhume(board: Board, seat: Seat, card: str) -> Board:
    return _change(board, seat, graveyard=without(board.sides[seat].graveyard, card))


def _stop_attack(board: Board) -> Board:
    return board._replace(attack=board.attack and board.attack._replace(stopped=True))
