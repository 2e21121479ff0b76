"""What a person at a terminal needs to see of a table before a move."""

from collections.abc import Iterator, Mapping
from typing import Any

from domain.phrases import Phrase, Text, commas, sentences
from domain.units import Json
from service.games.mediatore.narrator import cards_in_words
from service.games.mei.narrator import shape_in_words

_YOUR_HAND = Phrase("board_hand")


class MediatoreBoard:
    def __init__(self, card_set: Json | None) -> None:
        """Mediatore has no card set."""

    def lines(self, table: Json) -> Iterator[Text]:
        field, names = table["field"], [seat["display_name"] for seat in table["seats"]]
        if field["contract"]:
            yield Phrase(
                "board_contract",
                contract=field["contract"],
                bidder=names[field["bidder"]],
                called=field["called"] and cards_in_words([field["called"]]),
                partnered=field["partner"] is not None,
                partner=names[field["partner"] or 0],
            )
        if field["trick"]:
            played = (sentences(cards_in_words([each["card"]]), f"({names[each['seat']]})") for each in field["trick"])
            yield Phrase("board_trick", cards=commas(played))
        if table["hand"]["monte"]:
            yield Phrase("board_monte", cards=cards_in_words(table["hand"]["monte"]))
        if table["hand"]["cards"]:
            yield sentences(_YOUR_HAND, cards_in_words(table["hand"]["cards"]))

    def label(self, move: Json) -> Text:
        card = cards_in_words([move["card"]]) if "card" in move else None
        signal = Phrase("label_signal", signal=move["signal"]) if move.get("signal") else None
        return sentences(_verb(move), card, str(move.get("at") or move.get("contract") or ""), signal)


class MeiBoard:
    def __init__(self, card_set: Json | None) -> None:
        assert card_set
        self.cards: Mapping[str, Json] = {card["id"]: card for card in card_set["cards"]}

    def lines(self, table: Json) -> Iterator[Text]:
        for seat in (1 - table["you"], table["you"]):
            side, life = table["field"]["sides"][seat], table["score"]["life"][seat]
            name = Phrase("board_you") if seat == table["you"] else table["seats"][seat]["display_name"]
            yield Phrase("board_side", name=name, life=life, hand=side["hand_size"], deck=side["deck_size"])
            for slot, (mei, buff) in enumerate(zip(side["mei"], side["buff"], strict=True)):
                if mei:
                    shown = f"{self._name(mei['card'])} {mei['attack']}/{mei['defense']}"
                    yield _indented(
                        Phrase("board_mei", slot=slot, mei=shown, buffed=bool(buff), buff=buff and self._placed(buff))
                    )
            for slot, spell in enumerate(side["spell"]):
                if spell:
                    yield _indented(Phrase("board_spell", slot=slot, card=self._placed(spell)))
        yield _YOUR_HAND
        for id in dict.fromkeys(table["hand"]["cards"]):
            card, copies = self.cards[id], table["hand"]["cards"].count(id)
            what = f"{card['attack']}/{card['defense']}" if card["kind"] == "mei" else card["text"]
            yield _indented(Phrase("board_card", copies=copies, name=card["name"], kind=card["kind"], what=what))

    def label(self, move: Json) -> Text:
        return sentences(_verb(move), *(self._part(name, value) for name, value in move.items() if name != "type"))

    def _part(self, member: str, value: Any) -> Text:
        match member:
            case "card":
                return self._name(value)
            case "shape":
                return shape_in_words(value)
            case "face":
                return Phrase("label_face", face=value)
            case "target" if value is None:
                return Phrase("label_directly")
            case "target":
                return Phrase("label_target", target=self._name(value) if value in self.cards else value)
        return Phrase("label_slot", slot=value)

    def _name(self, id: str) -> str:
        return str(self.cards[id]["name"])

    def _placed(self, placed: Json) -> Text:
        if placed["card"] is None:
            return Phrase("board_hidden_card")
        return Phrase("board_placed_card", name=self._name(placed["card"]), face=placed["face"])


def _verb(move: Json) -> Text:
    return Phrase("label_move", type=move["type"])


def _indented(line: Text) -> Text:
    return sentences(" ", line)


BOARDS: dict[str, type[MediatoreBoard | MeiBoard]] = {"mediatore": MediatoreBoard, "mei": MeiBoard}
