"""The opening hands, who starts, and how turns begin and end."""

from domain.game import Round
from domain.mei import events as e
from domain.mei.board import FULL_HAND, SEATS, opponent
from domain.mei.cards import Card
from domain.mei.moves import SHAPES, Shape
from domain.mei.scene import Scene
from domain.units import Seat


def draw_opening_hand(scene: Scene[Card], seat: Seat, round: Round) -> None:
    deck = sorted(card for card, copies in round.decks[seat].items() for _ in range(copies))
    redraws = 0
    while True:
        shuffled = round.draws(f"deck/{seat}/{redraws}").shuffle(deck)
        hand, pile = shuffled[:FULL_HAND], shuffled[FULL_HAND:]
        if any(scene.cards[card].kind == "mei" for card in hand):
            scene.add(e.HandDrawn(seat, redraws, len(pile), hand, pile))
            return
        redraws += 1


def throw(scene: Scene[Card], seat: Seat, shape: Shape) -> None:
    scene.add(e.ShapeThrown(seat, shape))
    first, second = scene.duel.throws
    if first and second:
        winner = (None, *SEATS)[(SHAPES.index(first) - SHAPES.index(second)) % len(SHAPES)]
        scene.add(e.ThrowsShown((first, second), winner))
        if winner is not None:
            _start_turn(scene, winner)


def end_turn(scene: Scene[Card], max_turns: int) -> None:
    seat = scene.board.active
    scene.add(e.TurnEnded(seat))
    if scene.board.turn < max_turns:
        _start_turn(scene, opponent(seat))
    else:
        lead = scene.side(SEATS[0]).life - scene.side(SEATS[1]).life
        scene.add(e.DuelEnded(None if lead == 0 else SEATS[0 if lead > 0 else 1], "turn_limit"))


def _start_turn(scene: Scene[Card], seat: Seat) -> None:
    scene.add(e.TurnStarted(seat, scene.board.turn + 1))
    for spell in scene.side(seat).spell:
        for effect in scene.cards[spell.card].effects if spell and spell.face == "up" else ():
            effect.upkeep(scene, seat)
    if scene.side(seat).hand_size < FULL_HAND:
        scene.draw(seat, 1)
