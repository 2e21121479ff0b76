"""What spells and traps do. Each effect holds its parameters, its check, its targets, its events and its text."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from domain.mei import events as e
from domain.mei.board import free, opponent, taken
from domain.mei.moves import Target
from domain.mei.scene import Scene
from domain.phrases import Phrase, Text, all_of
from domain.units import Between, Seat

LARGEST_FIGURE = 100_000

Whose: TypeAlias = Literal["own", "opponent"]
Amount: TypeAlias = Annotated[int, Between(1, LARGEST_FIGURE)]
Change: TypeAlias = Annotated[int, Between(-LARGEST_FIGURE, LARGEST_FIGURE)]


@dataclass(frozen=True)
class Effect(ABC):
    do: ClassVar[str]
    targeted: ClassVar[bool] = False
    continuous: ClassVar[bool] = False

    @abstractmethod
    def text(self) -> Phrase: ...

    def fault(self) -> Phrase | None:
        """Returns what is wrong with this combination of parameters, or None."""
        return None

    def obstacle(self, scene: Scene[Any], seat: Seat) -> Phrase | None:
        """Returns why the effect cannot be used now, or None. It does not check targets."""
        return None

    def targets(self, scene: Scene[Any], seat: Seat) -> Sequence[Target]:
        return ()

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        return None

    def upkeep(self, scene: Scene[Any], seat: Seat) -> None:
        return None

    def aura(self, whose: Whose) -> tuple[int, int]:
        """What it adds to the attack and defense of that side's Mei while it is face up."""
        return (0, 0)


@dataclass(frozen=True)
class Damage(Effect):
    """The opponent loses life points."""

    do = "damage"
    amount: Amount

    def text(self) -> Phrase:
        return Phrase("effect_damage", amount=self.amount)

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        scene.change_life(opponent(seat), -self.amount)


@dataclass(frozen=True)
class Heal(Effect):
    """You gain life points."""

    do = "heal"
    amount: Amount

    def text(self) -> Phrase:
        return Phrase("effect_heal", amount=self.amount)

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        scene.change_life(seat, self.amount)


@dataclass(frozen=True)
class Draw(Effect):
    """Draw as many as the deck has, up to `count`."""

    do = "draw"
    count: Amount

    def text(self) -> Phrase:
        return Phrase("effect_draw", count=self.count)

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        scene.draw(seat, self.count)


@dataclass(frozen=True)
class _StatChange(Effect):
    side: Whose
    attack: Change = 0
    defense: Change = 0

    def fault(self) -> Phrase | None:
        return None if self.attack or self.defense else Phrase("effect_changes_nothing")

    def _changes(self) -> Text:
        return stat_changes(self.attack, self.defense)


@dataclass(frozen=True)
class Modify(_StatChange):
    """Changes one Mei's stats until this turn ends."""

    do = "modify"
    targeted = True

    def text(self) -> Phrase:
        return Phrase("effect_modify", side=self.side, changes=self._changes())

    def targets(self, scene: Scene[Any], seat: Seat) -> Sequence[Target]:
        return taken(scene.side(_owner(self.side, seat)).mei)

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        assert isinstance(target, int)
        scene.add(e.MeiModified(_owner(self.side, seat), target, self.attack, self.defense))


@dataclass(frozen=True)
class Destroy(Effect):
    """Sends an opposing card in that zone to the graveyard."""

    do = "destroy"
    targeted = True
    zone: e.Zone

    def text(self) -> Phrase:
        return Phrase("effect_destroy", zone=self.zone)

    def targets(self, scene: Scene[Any], seat: Seat) -> Sequence[Target]:
        return taken(scene.side(opponent(seat)).zone(self.zone))

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        assert isinstance(target, int)
        scene.bury(opponent(seat), self.zone, target, "destroyed")


@dataclass(frozen=True)
class Bounce(Effect):
    """Returns a Mei to its owner's hand."""

    do = "bounce"
    targeted = True
    side: Whose

    def text(self) -> Phrase:
        return Phrase("effect_bounce", side=self.side)

    def targets(self, scene: Scene[Any], seat: Seat) -> Sequence[Target]:
        return taken(scene.side(_owner(self.side, seat)).mei)

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        assert isinstance(target, int)
        owner = _owner(self.side, seat)
        scene.add(e.MeiBounced(owner, target, scene.side(owner).at("mei", target).card))
        scene.orphan_buff(owner, target)


@dataclass(frozen=True)
class Revive(Effect):
    """Puts a Mei from your graveyard into your lowest free Mei slot."""

    do = "revive"
    targeted = True

    def text(self) -> Phrase:
        return Phrase("effect_revive")

    def obstacle(self, scene: Scene[Any], seat: Seat) -> Phrase | None:
        return None if free(scene.side(seat).mei) else Phrase("a_free_mei_slot")

    def targets(self, scene: Scene[Any], seat: Seat) -> Sequence[Target]:
        return sorted({card for card in scene.side(seat).graveyard if scene.cards[card].kind == "mei"})

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        assert isinstance(target, str)
        scene.add(e.MeiRevived(seat, free(scene.side(seat).mei)[0], target))


@dataclass(frozen=True)
class Recover(Effect):
    """Takes a card with no `recover` effect from your graveyard into your hand."""

    do = "recover"
    targeted = True

    def text(self) -> Phrase:
        return Phrase("effect_recover")

    def targets(self, scene: Scene[Any], seat: Seat) -> Sequence[Target]:
        return sorted({card for card in scene.side(seat).graveyard if self not in scene.cards[card].effects})

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        assert isinstance(target, str)
        scene.add(e.CardRecovered(seat, target))


@dataclass(frozen=True)
class NegateAttack(Effect):
    """The pending attack on you ends with no battle."""

    do = "negate_attack"

    def text(self) -> Phrase:
        return Phrase("effect_negate_attack")

    def obstacle(self, scene: Scene[Any], seat: Seat) -> Phrase | None:
        return None if scene.board.attack and seat != scene.board.active else Phrase("a_pending_attack")

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        scene.add(e.AttackNegated(seat))


@dataclass(frozen=True)
class Aura(_StatChange):
    """Continuous: changes the stats of every Mei of that side."""

    do = "aura"
    continuous = True

    def text(self) -> Phrase:
        return Phrase("effect_aura", side=self.side, changes=self._changes())

    def aura(self, whose: Whose) -> tuple[int, int]:
        return (self.attack, self.defense) if whose == self.side else (0, 0)


@dataclass(frozen=True)
class Upkeep(Effect):
    """Continuous: `damage` or `heal` at the start of each of your turns."""

    do = "upkeep"
    continuous = True
    damage: Amount | None = None
    heal: Amount | None = None

    def text(self) -> Phrase:
        return Phrase("effect_upkeep", heals=not self.damage, amount=self.damage or self.heal)

    def fault(self) -> Phrase | None:
        return None if (self.damage is None) != (self.heal is None) else Phrase("upkeep_needs_one_amount")

    def upkeep(self, scene: Scene[Any], seat: Seat) -> None:
        if self.damage:
            scene.change_life(opponent(seat), -self.damage)
        if self.heal:
            scene.change_life(seat, self.heal)


def stat_changes(attack: int, defense: int) -> Text:
    return all_of(f"{change:+} {stat}" for change, stat in ((attack, "ATK"), (defense, "DEF")) if change)


def _owner(whose: Whose, seat: Seat) -> Seat:
    return seat if whose == "own" else opponent(seat)


EFFECTS: dict[str, type[Effect]] = {
    effect.do: effect
    for effect in (Damage, Heal, Draw, Modify, Destroy, Bounce, Revive, Recover, NegateAttack, Aura, Upkeep)
}
