"""An attack, from its declaration to the battle."""

from domain.mei import events as e
from domain.mei.board import face_down, opponent
from domain.mei.cards import Card
from domain.mei.scene import Scene
from domain.mei.stats import stats
from domain.units import Seat


def declare(scene: Scene[Card], seat: Seat, slot: int, target: int | None) -> None:
    scene.add(e.AttackDeclared(seat, slot, target))
    # Any face-down card lets the defender respond. Asking only when the card is usable would reveal what it is.
    if face_down(scene.side(opponent(seat)).spell):
        scene.add(e.ResponseOpened(opponent(seat)))
    else:
        fight(scene)


def after_response(scene: Scene[Card]) -> None:
    """Continues the attack after the defender has resolved one card."""
    attack, attacker = scene.board.attack, scene.board.active
    if attack and attack.stopped:
        scene.add(e.AttackStopped(attacker))
    elif attack and not face_down(scene.side(opponent(attacker)).spell):
        fight(scene)


def fight(scene: Scene[Card]) -> None:
    assert scene.board.attack
    slot, target, _ = scene.board.attack
    seat, defender = scene.board.active, opponent(scene.board.active)
    ours, attack = _strength(scene, seat, slot, "attack")
    if target is None:
        scene.add(e.BattleFought(seat, slot, None, ours, None, attack, None))
        scene.change_life(defender, -attack)
        return
    theirs, defense = _strength(scene, defender, target, "defense")
    scene.add(e.BattleFought(seat, slot, target, ours, theirs, attack, defense))
    if attack >= defense:
        scene.bury(defender, "mei", target, "beaten")
    if attack <= defense:
        scene.bury(seat, "mei", slot, "beaten")
    scene.change_life(defender if attack > defense else seat, -abs(attack - defense))


def _strength(scene: Scene[Card], seat: Seat, slot: int, stat: str) -> tuple[str, int]:
    """Returns the Mei's card and its stat in battle. A buff is spent if it raises that stat, and otherwise stays."""
    placed = scene.side(seat).buff[slot]
    buff: Card | None = scene.cards[placed.card] if placed else None
    if buff and getattr(buff, stat):
        scene.add(e.BuffActivated(seat, slot, buff.id))
        scene.bury(seat, "buff", slot, "spent")
    return scene.side(seat).at("mei", slot).card, getattr(stats(scene.cards, scene.board, seat, slot, buff), stat)
