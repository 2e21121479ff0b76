"""Which moves the rules allow. `legal_moves` filters the candidate moves with the same checks that `decide` makes."""

from collections.abc import Iterator, Sequence

from domain.mei.board import Slots, face_down, free, opponent, taken
from domain.mei.cards import Card
from domain.mei.moves import FACES, SHAPES, Activate, Attack, Buff, Cast, EndTurn, Set, Summon, Target, Throw
from domain.mei.scene import Scene
from domain.messages import Move, Pass
from domain.phrases import Phrase, Text, commas, one_of
from domain.rejections import IllegalMove
from domain.units import Seat

SPELLS_A_TURN = 2

_MOVES = {"throw": (Throw,), "main": (Summon, Buff, Set, Cast, Activate, Attack, EndTurn), "response": (Activate, Pass)}


def legal_moves(scene: Scene[Card], seat: Seat) -> list[Move]:
    legal = []
    for move in _candidates(scene, seat):
        try:
            check(scene, seat, move)
        except IllegalMove:
            continue
        legal.append(move)
    return legal


def check(scene: Scene[Card], seat: Seat, move: Move) -> None:
    board, side = scene.board, scene.side(seat)
    if not isinstance(move, _MOVES[board.phase]):
        raise IllegalMove("wrong_phase", "mei_wrong_phase", phase=board.phase)
    match move:
        case Summon(card, slot):
            _from_hand(scene, seat, card, ("mei",))
            if board.summoned:
                raise IllegalMove("one_summon_a_turn", "one_summon_a_turn")
            _require_free(side.mei, slot, "mei")
        case Buff(card, slot):
            _from_hand(scene, seat, card, ("buff",))
            if board.first_round and board.buffs_played:
                raise IllegalMove("one_buff_in_first_round", "one_buff_in_first_round")
            _require_mei(side.mei, slot)
            _require_free(side.buff, slot, "buff")
        case Set(card, slot) | Cast(card, slot):
            spell = _from_hand(scene, seat, card, ("spell", "trap"))
            if board.spells_played >= SPELLS_A_TURN:
                raise IllegalMove("two_spells_a_turn", "two_spells_a_turn")
            _require_free(side.spell, slot, "spell")
            if isinstance(move, Cast):
                _check_activation(scene, seat, spell, move.target)
        case Activate(slot, target):
            if slot not in face_down(side.spell):
                raise IllegalMove("nothing_to_activate", "nothing_to_activate", slot=slot)
            _check_activation(scene, seat, scene.cards[side.at("spell", slot).card], target)
        case Attack(slot, target):
            if board.first_round:
                raise IllegalMove("no_attack_in_first_round", "no_attack_in_first_round")
            _require_mei(side.mei, slot)
            _require_target(target, _attack_targets(scene, seat), Phrase("the_attack"))
        case EndTurn() if must_summon(scene):
            raise IllegalMove("must_summon", "must_summon")


def must_summon(scene: Scene[Card]) -> bool:
    return scene.board.first_round and not scene.board.summoned


def _candidates(scene: Scene[Card], seat: Seat) -> Iterator[Move]:
    side, phase = scene.side(seat), scene.board.phase
    if phase == "throw":
        yield from map(Throw, SHAPES)
        return
    for id in dict.fromkeys(scene.duel.hands[seat]) if phase == "main" else ():
        card = scene.cards[id]
        if card.kind == "mei":
            yield from (Summon(id, slot) for slot in free(side.mei))
        elif card.kind == "buff":
            yield from (Buff(id, slot, face) for slot in taken(side.mei) for face in FACES)
        else:
            for slot in free(side.spell):
                yield from (Cast(id, slot, target) for target in _targets(scene, seat, card))
                yield Set(id, slot)
    for slot in face_down(side.spell):
        card = scene.cards[side.at("spell", slot).card]
        yield from (Activate(slot, target) for target in _targets(scene, seat, card))
    if phase == "main":
        yield from (Attack(slot, target) for slot in taken(side.mei) for target in _attack_targets(scene, seat))
    yield EndTurn() if phase == "main" else Pass()


def _from_hand(scene: Scene[Card], seat: Seat, id: str, kinds: tuple[str, ...]) -> Card:
    if id not in (hand := scene.duel.hands[seat]):
        raise IllegalMove("card_not_held", "card_not_held", card=id, hand=", ".join(hand) or None)
    card = scene.cards[id]
    if card.kind not in kinds:
        raise IllegalMove("wrong_kind", "wrong_kind", kinds=one_of(kinds), card=id, kind=card.kind)
    return card


def _require_free(slots: Slots, slot: int, zone: str) -> None:
    if slot not in free(slots):
        raise IllegalMove("slot_taken", "slot_taken", zone=zone, slot=slot)


def _require_mei(slots: Slots, slot: int) -> None:
    if slot not in taken(slots):
        raise IllegalMove("no_mei_in_slot", "no_mei_in_slot", slot=slot)


def _check_activation(scene: Scene[Card], seat: Seat, card: Card, target: Target) -> None:
    for effect in card.effects:
        if needed := effect.obstacle(scene, seat):
            raise IllegalMove("cannot_activate", "cannot_activate", card=card.id, needed=needed)
    if not (targets := _targets(scene, seat, card)):
        raise IllegalMove("no_target", "no_target", card=card.id)
    _require_target(target, targets, card.id)


def _require_target(target: Target, targets: Sequence[Target], what: Text) -> None:
    if target not in targets:
        if None in targets:
            raise IllegalMove("bad_target", "takes_no_target", what=what)
        raise IllegalMove("bad_target", "bad_target", what=what, targets=commas(map(str, targets)))


def _targets(scene: Scene[Card], seat: Seat, card: Card) -> Sequence[Target]:
    return next((effect.targets(scene, seat) for effect in card.effects if effect.targeted), (None,))


def _attack_targets(scene: Scene[Card], seat: Seat) -> Sequence[int | None]:
    return taken(scene.side(opponent(seat)).mei) or (None,)
