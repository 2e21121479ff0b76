"""Checks an uploaded card set, and brings it into the one form that its id is the hash of."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from marshmallow import fields

from domain.mei.card_sets import effect_of
from domain.mei.cards import Card, CardSet
from domain.mei.decks import LARGEST_DECK, SMALLEST_DECK, deck_faults
from domain.mei.effects import EFFECTS
from domain.phrases import Phrase
from domain.rejections import Invalid
from domain.units import Json
from service.games.mei.findings import Faults, Notices
from service.games.mei.schemas import EFFECT_SCHEMAS, MOST_CARDS, MOST_READY_DECKS, NewCard, NewCardSet, NewReadyDeck

MOST_EFFECTS = 3


class _Outline(NewCardSet):
    """Cards and decks are checked one by one, so that their faults go by id and not by position."""

    cards = fields.List(fields.Raw(allow_none=True), required=True)
    decks = fields.List(fields.Raw(allow_none=True))


def checked_set(given: object) -> Json:
    """Validates a set, and returns it in the form that is stored."""
    stored = check_set(given, faults := Faults())
    if faults:
        raise Invalid(faults)
    return stored


def check_set(given: object, faults: Faults) -> Json:
    """Like `checked_set`, but notes the faults and returns what it can.

    It raises only for a set that is too large to check.
    """
    for member, most in (("cards", MOST_CARDS), ("decks", MOST_READY_DECKS)):
        if isinstance(given, dict) and isinstance(given.get(member), list) and len(given[member]) > most:
            raise Invalid({member: [Phrase("set_too_large", most=most, what=member, count=len(given[member]))]})
    outline = faults.load(_Outline, given, "")
    if outline.get("cards") == []:
        faults.note("cards", Phrase("set_without_cards"))
    cards = [_card(faults, card, place_of("cards", card, index)) for index, card in enumerate(outline.get("cards", ()))]
    decks = [
        faults.load(NewReadyDeck, deck, place_of("decks", deck, index))
        for index, deck in enumerate(outline.get("decks", ()))
    ]
    for member, items in (("cards", cards), ("decks", decks)):
        for id, count in Counter(item["id"] for item in items if "id" in item).items():
            if count > 1:
                faults.note(f"{member}.{id}.id", Phrase("id_repeated", count=count, what=member))

    kinds = {card["id"]: Card(card["id"], "", card.get("kind", "mei")) for card in cards if "id" in card}
    for deck in decks:
        place = f"decks.{deck.get('id', '?')}.cards"
        if len(deck.get("cards", ())) > LARGEST_DECK:
            faults.note(place, Phrase("ready_deck_too_large", most=LARGEST_DECK, count=len(deck["cards"])))
        elif "cards" in deck:
            faults.update(deck_faults(deck["cards"], CardSet(kinds, outline.get("max_copies"), {}), place))
    return {
        "name": outline.get("name", ""),
        "max_copies": outline.get("max_copies"),
        "cards": sorted(cards, key=lambda card: card.get("id", "")),
        "decks": decks,
    }


def note_if_unplayable(stored: Json, faults: Faults, notices: Notices) -> None:
    """A sound set may still allow no legal deck. It is kept, since its designer may be half way through."""
    if faults:
        return
    cards, copies = stored["cards"], stored["max_copies"]
    if copies and (most := len(cards) * copies) < SMALLEST_DECK:
        notices.note("max_copies", Phrase("set_too_small", least=SMALLEST_DECK, copies=copies, most=most))
    if not any(card["kind"] == "mei" for card in cards):
        notices.note("cards", Phrase("set_without_mei"))


def place_of(member: str, item: object, index: int) -> str:
    id = item.get("id") if isinstance(item, dict) else None
    return f"{member}.{id[:60] if isinstance(id, str) and id else index}"


def _card(faults: Faults, given: Any, place: str) -> Json:
    if isinstance(given, dict) and isinstance(given.get("effects"), list) and len(given["effects"]) > MOST_EFFECTS:
        faults.note(f"{place}.effects", Phrase("too_many_effects", most=MOST_EFFECTS))
        given = {**given, "effects": given["effects"][:MOST_EFFECTS]}
    sound = faults.load(NewCard, given, place)
    card: Json = {name: sound[name] for name in ("id", "name", "kind") if name in sound}
    if (kind := card.get("kind")) is None:
        return card
    has_stats = kind in ("mei", "buff")
    for name in ("effects", "continuous") if has_stats else ("attack", "defense"):
        if sound.get(name):
            faults.note(f"{place}.{name}", Phrase("member_of_another_kind", kind=kind, member=name))
    if has_stats:
        card.update(attack=sound.get("attack", 0), defense=sound.get("defense", 0))
        unsound = any(f"{place}.{stat}" in faults for stat in ("attack", "defense"))
        if kind == "buff" and not unsound and bool(card["attack"]) == bool(card["defense"]):
            faults.note(f"{place}.attack", Phrase("buff_raises_one_figure"))
        return card
    continuous = sound.get("continuous", False)
    if continuous and kind == "trap":
        faults.note(f"{place}.continuous", Phrase("trap_continuous"))
    return {**card, "continuous": continuous, "effects": _effects(faults, sound.get("effects", []), place, continuous)}


def _effects(faults: Faults, given: list[Any], card: str, continuous: bool) -> list[Json]:
    if not given and f"{card}.effects" not in faults:
        faults.note(f"{card}.effects", Phrase("no_effects", most=MOST_EFFECTS))
    stored, targeted = [], 0
    for index, each in enumerate(given):
        place, do = f"{card}.effects.{index}", each.get("do") if isinstance(each, dict) else None
        if not isinstance(do, str) or do not in EFFECTS:
            faults.note(f"{place}.do", Phrase("field_not_a_choice", choices=", ".join(EFFECTS)))
            continue
        targeted += EFFECTS[do].targeted
        if EFFECTS[do].continuous != continuous:
            faults.note(f"{place}.do", Phrase("effect_on_the_wrong_card", do=do, continuous=continuous))
        own = Faults()
        sound = own.load(EFFECT_SCHEMAS[do], each, place)
        faults.update(own)
        if not own:
            effect = effect_of(sound)
            if fault := effect.fault():
                faults.note(place, fault)
            stored.append({"do": do, **{name: value for name, value in asdict(effect).items() if value is not None}})
    if targeted > 1:
        faults.note(f"{card}.effects", Phrase("several_targets"))
    return stored
