"""A duel of Mei in words."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import repeat

from domain.mei.board import SEATS, Placed, opponent
from domain.mei.cards import Card
from domain.mei.effects import Upkeep, stat_changes
from domain.mei.stats import stats
from domain.phrases import Phrase, Text, commas
from domain.units import Json, Seat
from projections.mei.projection import MeiProjection
from projections.mei.viewer_state import HIDDEN, ViewerState, fold
from service.common.languages import say
from service.common.names import isolated
from service.games.narrator import Narrator


class MeiNarrator(Narrator[ViewerState]):
    projection: MeiProjection
    _sources: Iterator[Text]  # what causes each of the coming effects, in turn

    @property
    def cards(self) -> Mapping[str, Card]:
        return self.projection.cards

    def play_sentence(self, event: Json, who: Text) -> Text | None:
        data = event["data"]
        card = self._name(data.get("card", HIDDEN))
        match event["type"]:
            case "hand_drawn":
                held = self._names(data.get("cards", ()))
                return Phrase("hand_drawn", who=who, redraws=data["redraws"], seen="cards" in data, cards=held)
            case "shape_thrown":
                return Phrase("shape_chosen", who=who, shape=shape_in_words(data.get("shape")))
            case "throws_shown":
                thrown = commas(
                    Phrase("shape_thrown", who=self.who(seat), shape=shape_in_words(data["shapes"][seat]))
                    for seat in SEATS
                )
                if data["winner"] is None:
                    return Phrase("throws_tied", thrown=thrown)
                return Phrase("throws_won", thrown=thrown, who=self.who(data["winner"]))
            case "turn_started":
                self._sources = iter(self._upkeeps(data["seat"]))
                return Phrase("turn_started", turn=data["turn"], who=who)
            case "turn_ended" if "cause" in event:
                return Phrase("turn_ended", who=who)
            case "cards_drawn":
                unseen = Phrase("unseen_cards", count=data["count"])
                return Phrase("cards_drawn", who=who, cards=self._names(data["cards"]) if data.get("cards") else unseen)
            case "mei_summoned":
                return Phrase("mei_summoned", who=who, card=card)
            case "buff_placed" | "buff_set":
                mei, face_up = self._mei(data["seat"], data["slot"]), event["type"] == "buff_placed"
                return Phrase("buff_placed", who=who, card=card, face_up=face_up, mei=mei)
            case "spell_set":
                return Phrase("spell_set", who=who, card=card)
            case "spell_cast" | "spell_activated":
                self._sources = repeat(card)
                text, from_hand = self.cards[data["card"]].text, event["type"] == "spell_cast"
                return Phrase("spell_cast", who=who, from_hand=from_hand, card=card, text=text)
            case "duel_ended":
                return self._result(data)
        return self._battle(event["type"], data, who, card) or self._effect(event["type"], data, who, card)

    def _result(self, data: Json) -> Text:
        sides, drawn = self.state.board.sides, data["winner"] is None
        return Phrase(
            "duel_ended",
            drawn=drawn,
            winner="" if drawn else self.who(data["winner"]),
            reason="timed_out" if data["reason"] == "conceded" and any(self.gone.values()) else data["reason"],
            life=commas(Phrase("life_left", who=self.who(seat), life=sides[seat].life) for seat in SEATS),
        )

    def _battle(self, type: str, data: Json, who: Text, card: Text) -> Text | None:
        match type:
            case "attack_declared":
                seat, defender = data["seat"], opponent(data["seat"])
                attacker = self._fighter(seat, data["slot"], "attack")
                if data["target"] is None:
                    return Phrase("attack_declared_directly", who=who, attacker=attacker, defender=self.who(defender))
                target = self._fighter(defender, data["target"], "defense")
                return Phrase("attack_declared", who=who, attacker=attacker, defender=self.who(defender), target=target)
            case "response_opened":
                return Phrase("response_opened", who=who)
            case "response_passed":
                return Phrase("response_passed", who=who)
            case "attack_stopped":
                return Phrase("attack_stopped")
            case "buff_activated":
                buff, mei = self.cards[data["card"]], self._mei(data["seat"], data["slot"])
                return Phrase(
                    "buff_activated", who=who, card=card, gain=stat_changes(buff.attack, buff.defense), mei=mei
                )
            case "battle_fought":
                self._sources = repeat(Phrase("the_battle"))
                attacker, attack, defense = self._name(data["attacker"]), data["attack"], data["defense"]
                if defense is None:
                    return Phrase("battle_unopposed", attacker=attacker, attack=attack)
                result = "won" if attack > defense else "tied" if attack == defense else "lost"
                return Phrase(
                    "battle_fought",
                    attacker=attacker,
                    attack=attack,
                    result=result,
                    defender=self._name(data["defender"]),
                    defense=defense,
                )
            case "card_buried" if data["reason"] == "beaten":
                return Phrase("card_beaten", who=who, card=card)
            case "card_buried" if data["reason"] == "orphaned":
                return Phrase("card_orphaned", who=who, card=card)
        return None

    def _effect(self, type: str, data: Json, who: Text, card: Text) -> Text | None:
        match type:
            case "life_changed":
                source = next(self._sources)
                return Phrase(
                    "life_changed",
                    who=who,
                    lost=data["change"] < 0,
                    points=abs(data["change"]),
                    source=source,
                    life=data["life"],
                )
            case "mei_modified":
                mei, changes = self._mei(data["seat"], data["slot"]), stat_changes(data["attack"], data["defense"])
                return Phrase("mei_modified", source=next(self._sources), who=who, mei=mei, changes=changes)
            case "card_buried" if data["reason"] == "destroyed":
                return Phrase("card_destroyed", source=next(self._sources), who=who, card=card)
            case "mei_bounced" | "card_recovered":
                return Phrase("card_returned", source=next(self._sources), who=who, card=card)
            case "mei_revived":
                return Phrase("mei_revived", source=next(self._sources), who=who, card=card)
            case "attack_negated":
                return Phrase("attack_negated", source=next(self._sources))
        return None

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
        line = Phrase("side_of_the_field", who=self.who(seat), life=side.life, empty=not field, field=commas(field))
        yield say(line, self.language)
        seen = self._names(self._open_hands[seat].hand) if seat in self._open_hands else ""
        line = Phrase("cards_in_hand", count=side.hand_size, open=bool(seen), cards=seen)
        yield f"  {say(line, self.language)}"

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
        return say(Phrase("a_card"), self.language) if card == HIDDEN else isolated(self.cards[card].name)


def shape_in_words(shape: str | None) -> Text:
    return Phrase("shape", shape=shape)
