"""A duel of Mei in words."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import repeat

from domain.mei.board import SEATS, Placed, opponent
from domain.mei.cards import Card
from domain.mei.effects import Upkeep
from domain.mei.stats import stats
from domain.units import Json, Seat
from projections.mei.projection import MeiProjection
from projections.mei.viewer_state import HIDDEN, ViewerState, fold
from service.common.names import isolated
from service.games.narrator import Narrator

_ENDINGS = {
    "life": "life points ran out",
    "conceded": "the other player left",
    "turn_limit": "the last turn has ended",
    "deserted": "both players were away",
}


class MeiNarrator(Narrator[ViewerState]):
    projection: MeiProjection
    _sources: Iterator[str]  # what causes each of the coming effects, in turn

    @property
    def cards(self) -> Mapping[str, Card]:
        return self.projection.cards

    def play_sentence(self, event: Json, who: str) -> str | None:
        data = event["data"]
        card = self._name(data.get("card", HIDDEN))
        match event["type"]:
            case "hand_drawn":
                again = f", after {data['redraws']} with no Mei" if data["redraws"] else ""
                held = f": {self._names(data['cards'])}" if "cards" in data else ""
                return f"{who} draws an opening hand{again}{held}."
            case "shape_thrown":
                return f"{who} chooses {data.get('shape', 'a throw')}."
            case "throws_shown":
                thrown = ", ".join(f"{self.who(seat)} throws {data['shapes'][seat]}" for seat in SEATS)
                result = "A tie: both throw again" if data["winner"] is None else f"{self.who(data['winner'])} starts"
                return f"{thrown}. {result}."
            case "turn_started":
                self._sources = iter(self._upkeeps(data["seat"]))
                return f"Turn {data['turn']}: {who}."
            case "turn_ended" if "cause" in event:
                return f"{who} ends the turn."
            case "cards_drawn":
                unseen = "a card" if data["count"] == 1 else f"{data['count']} cards"
                return f"{who} draws {self._names(data.get('cards', ())) or unseen}."
            case "mei_summoned":
                return f"{who} summons {card}."
            case "buff_placed" | "buff_set":
                face = "up" if event["type"] == "buff_placed" else "down"
                return f"{who} puts {card} face {face} under {self._mei(data['seat'], data['slot'])}."
            case "spell_set":
                return f"{who} sets {card} face down."
            case "spell_cast" | "spell_activated":
                self._sources = repeat(card)
                verb = "casts" if event["type"] == "spell_cast" else "activates"
                return f"{who} {verb} {card}: “{self.cards[data['card']].text}”"
            case "duel_ended":
                result = "A draw" if data["winner"] is None else f"{self.who(data['winner'])} wins"
                life = ", ".join(f"{self.who(seat)} has {self.state.board.sides[seat].life}" for seat in SEATS)
                return f"{result}: {_ENDINGS[data['reason']]}. Life points: {life}."
        return self._battle(event["type"], data, who, card) or self._effect(event["type"], data, who, card)

    def _battle(self, type: str, data: Json, who: str, card: str) -> str | None:
        match type:
            case "attack_declared":
                seat, defender = data["seat"], opponent(data["seat"])
                attacker = f"{who}'s {self._fighter(seat, data['slot'], 'attack')}"
                if data["target"] is None:
                    return f"{attacker} attacks {self.who(defender)} directly."
                target = self._fighter(defender, data["target"], "defense")
                return f"{attacker} attacks {self.who(defender)}'s {target}."
            case "response_opened":
                return f"{who} has a face-down card, and may answer."
            case "response_passed":
                return f"{who} lets the battle happen."
            case "attack_stopped":
                return "The attack ends with no battle."
            case "buff_activated":
                buff = self.cards[data["card"]]
                gain = f"+{buff.attack} ATK" if buff.attack else f"+{buff.defense} DEF"
                return f"{who} spends {card}: {gain} for {self._mei(data['seat'], data['slot'])}."
            case "battle_fought":
                self._sources = repeat("the battle")
                attack, defense = data["attack"], data["defense"]
                ours = f"{self._name(data['attacker'])}'s {attack} ATK"
                if defense is None:
                    return f"{ours} meets no defender."
                result = "beats" if attack > defense else "ties with" if attack == defense else "falls short of"
                return f"{ours} {result} {self._name(data['defender'])}'s {defense} DEF."
            case "card_buried" if data["reason"] == "beaten":
                return f"{who}'s {card} goes to the graveyard."
            case "card_buried" if data["reason"] == "orphaned":
                return f"{who}'s {card} is lost with its Mei."
        return None

    def _effect(self, type: str, data: Json, who: str, card: str) -> str | None:
        match type:
            case "life_changed":
                source, change = next(self._sources), abs(data["change"])
                points = f"{change} life {'point' if change == 1 else 'points'}"
                what = f"loses {points} to" if data["change"] < 0 else f"gains {points} from"
                return f"{who} {what} {source}, and has {data['life']}."
            case "mei_modified":
                changes = ((data["attack"], "ATK"), (data["defense"], "DEF"))
                by = " and ".join(f"{change:+} {stat}" for change, stat in changes if change)
                what = f"gives {who}'s {self._mei(data['seat'], data['slot'])} {by} until the turn ends"
            case "card_buried" if data["reason"] == "destroyed":
                what = f"destroys {who}'s {card}"
            case "mei_bounced" | "card_recovered":
                what = f"returns {card} to {who}'s hand"
            case "mei_revived":
                what = f"brings {who}'s {card} back to the field"
            case "attack_negated":
                what = "stops the attack"
            case _:
                return None
        return f"{next(self._sources)} {what}."

    def _upkeeps(self, seat: Seat) -> list[str]:
        """The cards that change life points as the seat's turn starts, in the order in which they do."""
        face_up = [self.cards[each.card] for each in self.state.board.sides[seat].spell if each and each.face == "up"]
        return [self._name(card.id) for card in face_up for effect in card.effects if isinstance(effect, Upkeep)]

    def position(self, event: Json) -> Iterable[str]:
        if event["type"] == "hand_drawn" and "cards" in event["data"]:
            self._open_hands[event["data"]["seat"]] = ViewerState(event["data"]["seat"])
        self._open_hands |= {seat: fold(state, event) for seat, state in self._open_hands.items()}
        return [line for seat in SEATS for line in self._side(seat)] if event["type"] == "turn_started" else ()

    @cached_property
    def _open_hands(self) -> dict[int, ViewerState]:
        """The viewer's state of each seat whose cards the events show, by seat."""
        return {}

    def _side(self, seat: Seat) -> Iterator[str]:
        board = self.state.board
        side, field = board.sides[seat], []
        for slot, mei in enumerate(side.mei):
            if mei:
                attack, defense = stats(self.cards, board, seat, slot)
                buff = f" + {self._placed(placed)}" if (placed := side.buff[slot]) else ""
                field.append(f"{self._name(mei.card)} {attack}/{defense}{buff}")
        field += [self._placed(spell) for spell in side.spell if spell]
        yield f"{self.who(seat)}, {side.life} life points: {', '.join(field) or 'an empty field'}"
        held = self._names(self._open_hands[seat].hand) if seat in self._open_hands else f"{side.hand_size} cards"
        yield f"  in hand: {held or 'nothing'}"

    def _placed(self, placed: Placed) -> str:
        return f"[{self._name(placed.card)}]" if placed.face == "down" else self._name(placed.card)

    def _fighter(self, seat: Seat, slot: int, stat: str) -> str:
        figure = getattr(stats(self.cards, self.state.board, seat, slot), stat)
        return f"{self._mei(seat, slot)} ({figure} {'ATK' if stat == 'attack' else 'DEF'})"

    def _mei(self, seat: Seat, slot: int) -> str:
        return self._name(self.state.board.sides[seat].at("mei", slot).card)

    def _names(self, cards: Iterable[str]) -> str:
        return ", ".join(map(self._name, cards))

    def _name(self, card: str) -> str:
        return "a card" if card == HIDDEN else isolated(self.cards[card].name)
