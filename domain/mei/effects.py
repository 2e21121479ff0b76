"""What spells and traps do. Each effect holds its parameters, its check, its targets, its events and its text."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from domain.mei import events as e
from domain.mei.board import free, opponent, taken
from domain.mei.moves import Target
from domain.mei.scene import Scene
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
    def text(self) -> str: ...

    def fault(self) -> str | None:
        """Returns what is wrong with this combination of parameters, or None."""
        return None

    def obstacle(self, scene: Scene[Any], seat: Seat) -> str | None:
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

    def text(self) -> str:
        return f"Your opponent loses {self.amount} life points."

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        scene.change_life(opponent(seat), -self.amount)


@dataclass(frozen=True)
class Heal(Effect):
    """You gain life points."""

    do = "heal"
    amount: Amount

    def text(self) -> str:
        return f"You gain {self.amount} life points."

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        scene.change_life(seat, self.amount)


@dataclass(frozen=True)
class Draw(Effect):
    """Draw as many as the deck has, up to `count`."""

    do = "draw"
    count: Amount

    def text(self) -> str:
        return "Draw a card." if self.count == 1 else f"Draw {self.count} cards."

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        scene.draw(seat, self.count)


@dataclass(frozen=True)
class _StatChange(Effect):
    side: Whose
    attack: Change = 0
    defense: Change = 0

    def fault(self) -> str | None:
        return None if self.attack or self.defense else "Give an attack or a defense that is not 0."

    def _changes(self) -> str:
        stats = ((self.attack, "ATK"), (self.defense, "DEF"))
        return " and ".join(f"{change:+} {stat}" for change, stat in stats if change)


@dataclass(frozen=True)
class Modify(_StatChange):
    """Changes one Mei's stats until this turn ends."""

    do = "modify"
    targeted = True

    def text(self) -> str:
        return f"Give {_A_MEI[self.side]} {self._changes()} until the turn ends."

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

    def text(self) -> str:
        what = {"mei": "Mei", "buff": "buff", "spell": "spell or trap"}[self.zone]
        return f"Destroy an opposing {what}."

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

    def text(self) -> str:
        return f"Return {_A_MEI[self.side]} to its owner's hand."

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

    def text(self) -> str:
        return "Put a Mei from your graveyard onto the field."

    def obstacle(self, scene: Scene[Any], seat: Seat) -> str | None:
        return None if free(scene.side(seat).mei) else "a free Mei slot"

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

    def text(self) -> str:
        return "Take a card from your graveyard into your hand, unless it too does this."

    def targets(self, scene: Scene[Any], seat: Seat) -> Sequence[Target]:
        return sorted({card for card in scene.side(seat).graveyard if self not in scene.cards[card].effects})

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        assert isinstance(target, str)
        scene.add(e.CardRecovered(seat, target))


@dataclass(frozen=True)
class NegateAttack(Effect):
    """The pending attack on you ends with no battle."""

    do = "negate_attack"

    def text(self) -> str:
        return "Stop an attack on you."

    def obstacle(self, scene: Scene[Any], seat: Seat) -> str | None:
        return None if scene.board.attack and seat != scene.board.active else "a pending attack on you"

    def resolve(self, scene: Scene[Any], seat: Seat, target: Target) -> None:
        scene.add(e.AttackNegated(seat))


@dataclass(frozen=True)
class Aura(_StatChange):
    """Continuous: changes the stats of every Mei of that side."""

    do = "aura"
    continuous = True

    def text(self) -> str:
        return f"While this is face up, {'your' if self.side == 'own' else 'opposing'} Mei get {self._changes()}."

    def aura(self, whose: Whose) -> tuple[int, int]:
        return (self.attack, self.defense) if whose == self.side else (0, 0)


@dataclass(frozen=True)
class Upkeep(Effect):
    """Continuous: `damage` or `heal` at the start of each of your turns."""

    do = "upkeep"
    continuous = True
    damage: Amount | None = None
    heal: Amount | None = None

    def text(self) -> str:
        what = f"your opponent loses {self.damage}" if self.damage else f"you gain {self.heal}"
        return f"At the start of each of your turns, {what} life points."

    def fault(self) -> str | None:
        return None if (self.damage is None) != (self.heal is None) else "Give either damage or heal."

    def upkeep(self, scene: Scene[Any], seat: Seat) -> None:
        if self.damage:
            scene.change_life(opponent(seat), -self.damage)
        if self.heal:
            scene.change_life(seat, self.heal)


_A_MEI = {"own": "one of your Mei", "opponent": "an opposing Mei"}


def _owner(whose: Whose, seat: Seat) -> Seat:
    return seat if whose == "own" else opponent(seat)


EFFECTS: dict[str, type[Effect]] = {
    effect.do: effect
    for effect in (Damage, Heal, Draw, Modify, Destroy, Bounce, Revive, Recover, NegateAttack, Aura, Upkeep)
}
