"""A duel of Mei in words."""

from collections.abc import Iterable, Iterator, Mapping

from domain.mei.board import SEATS, Placed, opponent
from domain.mei.card_sets import card_set_of
from domain.mei.stats import stats
from domain.units import Json, Seat
from projections.mei.viewer_state import HIDDEN, ViewerState, fold
from service.games.narrator import Line, Narrator

_BURIALS = {"destroyed": "is destroyed", "beaten": "goes to the graveyard", "orphaned": "is lost with its Mei"}
_ENDINGS = {
    "life": "life points ran out",
    "conceded": "the other player conceded",
    "turn_limit": "the last turn has ended",
    "deserted": "both players were away",
}


class MeiNarrator(Narrator):
    def __init__(self, names: Mapping[str, str], attachments: Json) -> None:
        super().__init__(names, attachments)
        self.cards = card_set_of(attachments["card_set"]).cards
        self.public_state = ViewerState(None)
        self.hands: dict[int, ViewerState] = {}  # of the seats whose cards the events show

    def tell_play(self, type: str, data: Json) -> Iterator[Line]:
        if type == "hand_drawn" and "cards" in data:
            self.hands[data["seat"]] = ViewerState(data["seat"])
        event = {"type": type, "data": data}
        self.public_state = fold(self.public_state, event)
        self.hands = {seat: fold(state, event) for seat, state in self.hands.items()}
        if type == "turn_started":
            yield Line(f"Turn {data['turn']}: {self.who(data['seat'])}", heading=True)
            yield from (Line(line) for seat in SEATS for line in self._side(seat))
        elif text := self._text(type, data, self.who(data["seat"]) if "seat" in data else ""):
            yield Line(text)

    def _text(self, type: str, data: Json, who: str) -> str | None:
        card = self._name(data.get("card", HIDDEN))
        match type:
            case "hand_drawn":
                again = f", after {data['redraws']} with no Mei" if data["redraws"] else ""
                return f"{who} draws an opening hand{again}" + self._listed(data)
            case "throws_shown":
                thrown = ", ".join(f"{self.who(seat)} throws {data['shapes'][seat]}" for seat in SEATS)
                return f"{thrown}. " + ("A tie." if data["winner"] is None else f"{self.who(data['winner'])} starts.")
            case "cards_drawn":
                return f"{who} draws {data['count']}" + self._listed(data)
            case "mei_summoned" | "mei_revived":
                return f"{who} {'summons' if type == 'mei_summoned' else 'revives'} {card}."
            case "buff_placed" | "buff_set":
                under = self._mei_name(data["seat"], data["slot"])
                return f"{who} puts {card} face {'up' if type == 'buff_placed' else 'down'} under {under}."
            case "spell_set":
                return f"{who} sets {card}."
            case "spell_cast" | "spell_activated":
                return (
                    f"{who} {'casts' if type == 'spell_cast' else 'activates'} {card}: {self.cards[data['card']].text}"
                )
            case "life_changed":
                return f"  {who} {data['change']:+} life points, now {data['life']}."
            case "mei_modified":
                mei = self._mei_name(data["seat"], data["slot"])
                return f"  {mei} gets {data['attack']:+} ATK and {data['defense']:+} DEF."
            case "card_buried" if data["reason"] in _BURIALS:
                return f"  {who}'s {card} {_BURIALS[data['reason']]}."
            case "mei_bounced" | "card_recovered":
                return f"  {card} returns to {who}'s hand."
            case "attack_declared":
                seat, target = data["seat"], data["target"]
                whom = "directly" if target is None else self._mei_name(opponent(seat), target)
                return f"{who}'s {self._mei_name(seat, data['slot'])} attacks {whom}."
            case "response_passed":
                return f"{who} does not answer."
            case "attack_stopped":
                return "  The attack ends with no battle."
            case "buff_activated":
                return f"  {who}'s buff is {card}: {self.cards[data['card']].text}"
            case "battle_fought":
                against = "nothing" if data["defender"] is None else f"{data['defense']} DEF"
                return f"  {data['attack']} ATK against {against}."
            case "duel_ended":
                result = "A draw" if data["winner"] is None else f"{self.who(data['winner'])} wins"
                life = " to ".join(str(side.life) for side in self.public_state.board.sides)
                return f"{result}: {_ENDINGS[data['reason']]}. Life points: {life}."
        return None

    def _side(self, seat: Seat) -> Iterator[str]:
        board = self.public_state.board
        side, field = board.sides[seat], []
        for slot, mei in enumerate(side.mei):
            if mei:
                attack, defense = stats(self.cards, board, seat, slot)
                buff = f" + {self._placed(placed)}" if (placed := side.buff[slot]) else ""
                field.append(f"{self._name(mei.card)} {attack}/{defense}{buff}")
        field += [self._placed(spell) for spell in side.spell if spell]
        yield f"  | {self.who(seat)}, {side.life} life points: {', '.join(field) or 'an empty field'}"
        held = self._names(self.hands[seat].hand) if seat in self.hands else f"{side.hand_size} cards"
        yield f"  |   in hand: {held or 'nothing'}"

    def _placed(self, placed: Placed) -> str:
        return f"[{self._name(placed.card)}]" if placed.face == "down" else self._name(placed.card)

    def _mei_name(self, seat: Seat, slot: int) -> str:
        return self._name(self.public_state.board.sides[seat].at("mei", slot).card)

    def _listed(self, data: Json) -> str:
        return f": {self._names(data['cards'])}." if "cards" in data else "."

    def _names(self, cards: Iterable[str]) -> str:
        return ", ".join(map(self._name, cards))

    def _name(self, card: str) -> str:
        return "a card" if card == HIDDEN else self.cards[card].name
