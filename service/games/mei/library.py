"""Finds card sets by id: the built-in one, and those in the store."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.resources import files
from operator import attrgetter
from weakref import WeakValueDictionary

import orjson
from cachetools import LRUCache

from domain.mei.card_sets import card_of, card_set_of
from domain.mei.cards import CardSet
from domain.phrases import Phrase
from domain.rejections import Invalid
from domain.units import Json
from service.common.languages import ENGLISH, say
from service.eventsourcing.chain import canonical
from service.games.card_sets import CardSets
from service.games.mei.set_sheets import read_csv

STARTER = "starter"
TEMPLATE = "template"
CACHED_BYTES = 32 * 2**20  # of sets that no cached table uses


@dataclass(frozen=True)
class KnownSet:
    id: str
    stored: Json
    card_set: CardSet
    bytes: int  # an estimate of the memory that it takes

    def shown(self, language: str = ENGLISH) -> Json:
        return {"id": self.id, **self.stored, "cards": [shown_card(each, language) for each in self.stored["cards"]]}


def shown_card(stored: Json, language: str) -> Json:
    return {**stored, "text": say(card_of(stored).text, language)}


_in_use: WeakValueDictionary[str, KnownSet] = WeakValueDictionary()
_last_used: LRUCache[str, KnownSet] = LRUCache(CACHED_BYTES, attrgetter("bytes"))


def describe(stored: Json) -> KnownSet:
    text = canonical(stored)
    return KnownSet(sha256(text).hexdigest(), stored, card_set_of(stored), 8192 + 12 * len(text))


def shared(id: str, stored: Json) -> KnownSet:
    """The one copy of a set that all of a process's tables share. The caller must know that `stored` has this id."""
    return starter() if id == starter().id else _in_use.get(id) or _in_use.setdefault(id, describe(stored))


@cache
def built_in(name: str) -> KnownSet:
    reading = read_csv((files(__package__) / f"{name}.csv").read_text("utf-8"))
    assert not reading.faults
    return describe(reading.card_set)


def starter() -> KnownSet:
    return built_in(STARTER)


def find_set(card_sets: CardSets, id: str) -> KnownSet | None:
    if id in (STARTER, starter().id):
        return starter()
    found = _in_use.get(id)
    if not found and (raw := card_sets.read(id)):
        found = shared(id, orjson.loads(raw))
    if found:
        _last_used[id] = found
    return found


def require_set(card_sets: CardSets, id: str, field: str, user: str | None) -> KnownSet:
    """Finds the set for a table or a deck, and makes sure that it is stored, since they keep only its id.

    `user` is whoever makes that table or deck, or None if nothing will be kept.
    """
    found = find_set(card_sets, id)
    uploaded = found and found is not starter()
    if found is None or (uploaded and not (card_sets.add_user(id, user) if user else not card_sets.is_purged(id))):
        raise Invalid({field: [Phrase("card_set_unknown")]})
    if found is starter():
        # A later release may ship another starter set, and this one's tables and decks must still open.
        keep(card_sets, found)
    return found


def keep(card_sets: CardSets, card_set: KnownSet) -> None:
    card_sets.save(card_set.id, canonical(card_set.stored))
