"""What a person at a terminal needs to see of a table before a move."""

from collections.abc import Iterator, Mapping

from domain.units import Json
from service.games.mediatore.narrator import cards_in_words


class MediatoreBoard:
    def __init__(self, card_set: Json | None) -> None:
        """Mediatore has no card set."""

    def lines(self, table: Json) -> Iterator[str]:
        field, names = table["field"], [seat["display_name"] for seat in table["seats"]]
        if field["contract"]:
            called = f", calling the {cards_in_words([field['called']])}" if field["called"] else ""
            partner = "" if field["partner"] is None else f". Partner: {names[field['partner']]}"
            yield f"Contract: {field['contract']} by {names[field['bidder']]}{called}{partner}"
        if field["trick"]:
            played = (f"{cards_in_words([each['card']])} ({names[each['seat']]})" for each in field["trick"])
            yield f"Trick: {', '.join(played)}"
        if table["hand"]["monte"]:
            yield f"Monte: {cards_in_words(table['hand']['monte'])}"
        if table["hand"]["cards"]:
            yield f"Your hand: {cards_in_words(table['hand']['cards'])}"

    def label(self, move: Json) -> str:
        words = (cards_in_words([value]) if name == "card" else str(value) for name, value in move.items())
        return " ".join(f"({word})" if name == "signal" else word for name, word in zip(move, words, strict=True))


class MeiBoard:
    def __init__(self, card_set: Json | None) -> None:
        assert card_set
        self.cards: Mapping[str, Json] = {card["id"]: card for card in card_set["cards"]}

    def lines(self, table: Json) -> Iterator[str]:
        for seat in (1 - table["you"], table["you"]):
            side, life = table["field"]["sides"][seat], table["score"]["life"][seat]
            name = "You" if seat == table["you"] else table["seats"][seat]["display_name"]
            yield f"{name}: {life} life, {side['hand_size']} in hand, {side['deck_size']} in the deck"
            for slot, (mei, buff) in enumerate(zip(side["mei"], side["buff"], strict=True)):
                if mei:
                    under = f", with {self._placed(buff)}" if buff else ""
                    yield f"  slot {slot}: {self._name(mei['card'])} {mei['attack']}/{mei['defense']}{under}"
            yield from (f"  spell slot {slot}: {self._placed(each)}" for slot, each in enumerate(side["spell"]) if each)
        yield "Your hand:"
        for id in dict.fromkeys(table["hand"]["cards"]):
            card, copies = self.cards[id], table["hand"]["cards"].count(id)
            what = f"{card['attack']}/{card['defense']}" if card["kind"] == "mei" else card["text"]
            yield f"  {copies} x {card['name']} ({card['kind']}): {what}"

    def label(self, move: Json) -> str:
        words = [move["type"].replace("_", " ")]
        for name, value in move.items():
            if name == "target" and value is None:
                words.append("directly")
            elif name != "type":
                shown = self._name(value) if value in self.cards and name in ("card", "target") else value
                words.append(str(shown) if name in ("card", "shape") else f"{name} {shown}")
        return " ".join(words)

    def _name(self, id: str) -> str:
        return str(self.cards[id]["name"])

    def _placed(self, placed: Json) -> str:
        if placed["card"] is None:
            return "a face-down card"
        return self._name(placed["card"]) + (" (face down)" if placed["face"] == "down" else "")


BOARDS: dict[str, type[MediatoreBoard | MeiBoard]] = {"mediatore": MediatoreBoard, "mei": MeiBoard}
