from typing import Any

from domain.mei.decks import require_legal
from domain.rejections import InvalidDeck, NotFound
from domain.units import Json
from service.adapters.redis.documents import Documents
from service.adapters.redis.idempotency import once
from service.api.call import Call
from service.api.paging import PageQuery, page_by_id
from service.api.problems import UnsupportedMediaType
from service.api.routing import TEXT, Routes
from service.common.fields import page_of
from service.games.mei.deck_list import read_deck_list
from service.games.mei.library import require_set
from service.games.mei.schemas import Deck, DeckList, DeckListQuery, NewDeck

routes = Routes("decks", "My saved Mei decks. Nobody else can see them.")

_TAKES_A_DECK: dict[str, Any] = {
    "auth": "player",
    "body": NewDeck,
    "also_takes": {"text/plain": TEXT},
    "query": DeckListQuery,
    "reply": Deck,
}


@routes("POST /v1/decks", "createDeck", status=201, errors=(409,), **_TAKES_A_DECK)
def create_deck(call: Call) -> Json:
    """Save a deck, from JSON or from a list as people type it."""

    def save() -> Json:
        deck = _checked_deck(call, call.mazzo.id_for(call.key))
        with call.mazzo.limits.room("decks", call.player, deck["id"], _documents(call).ids):
            return _documents(call).add(deck)

    return once(call.mazzo.store, call.key, save)


@routes("GET /v1/decks", "listDecks", auth="player", query=PageQuery, reply=page_of(Deck))
def list_decks(call: Call) -> Json:
    """List my decks."""
    return page_by_id(_documents(call).all(), call.query)


@routes("GET /v1/decks/<deck>", "getDeck", auth="player", reply=Deck)
def get_deck(call: Call, deck: str) -> Json:
    """Read a deck."""
    if found := _documents(call).get(deck):
        return found
    raise NotFound("You have no deck with this id. GET /v1/decks lists yours.")


@routes("PUT /v1/decks/<deck>", "replaceDeck", **_TAKES_A_DECK)
def replace_deck(call: Call, deck: str) -> Json:
    """Replace a deck.

    A table that you already sit at keeps the deck that you sat down with.
    """
    old = get_deck(call, deck)
    new = _checked_deck(call, deck, old)
    if not _documents(call).replace(new):
        raise NotFound("The deck was deleted meanwhile. POST /v1/decks saves it again.")
    return new


@routes("DELETE /v1/decks/<deck>", "deleteDeck", auth="player", reply=None, status=204)
def delete_deck(call: Call, deck: str) -> None:
    """Delete a deck."""
    _documents(call).remove(get_deck(call, deck)["id"])


@routes(
    "POST /v1/deck-lists",
    "readDeckList",
    auth="player",
    also_takes={"text/plain": TEXT},
    query=DeckListQuery,
    reply=DeckList,
    repeatable=False,
)
def read_list(call: Call) -> Json:
    """Read a typed list, whole or not, and save nothing.

    For deck builders that let people paste.
    """
    if not call.sends_text:
        raise UnsupportedMediaType("Send the list with Content-Type: text/plain.")
    known = require_set(call.mazzo.store, call.query["card_set"], "card_set")
    cards, faults = read_deck_list(call.text, known.card_set)
    return {"card_set": known.id, "cards": cards, "errors": dict(faults)}


def _checked_deck(call: Call, id: str, old: Json | None = None) -> Json:
    given = call.query if call.sends_text else call.body
    if old and call.sends_text:
        given = {name: given[name] if name in call.request.args else old[name] for name in ("name", "card_set")}
    known = require_set(call.mazzo.store, given["card_set"], "card_set")
    if call.sends_text:
        cards, faults = read_deck_list(call.text, known.card_set)
        if faults:
            raise InvalidDeck(dict(faults))
    else:
        require_legal(cards := given["cards"], known.card_set, "cards")
    return {"id": id, "name": given["name"], "card_set": known.id, "cards": dict(sorted(cards.items()))}


def _documents(call: Call) -> Documents:
    return Documents(call.mazzo.store, call.player, "decks")
