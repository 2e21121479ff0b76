from typing import Any

from flask import Response, request

from domain.mei.decks import require_legal
from domain.phrases import Phrase
from domain.rejections import Invalid, InvalidDeck, NotFound
from domain.units import Json
from service.api.bodies import text_of
from service.api.call import Call
from service.api.etags import IF_MATCH, PreconditionFailed, check_if_match, tagged
from service.api.paging import PageQuery, page_by_id
from service.api.problems import UnsupportedMediaType
from service.api.routing import TEXT, Routes
from service.common.fields import page_of
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.players.limits import Limits
from service.games.card_sets import CardSets
from service.games.mei.deck_list import read_deck_list
from service.games.mei.findings import Faults, Notices
from service.games.mei.library import find_set, require_set
from service.games.mei.schemas import Deck, DeckList, DeckListQuery, NewDeck
from service.games.saved_decks import SavedDecks

routes = Routes("decks", "My saved Mei decks. Nobody else can see them.")

_TAKES_A_DECK: dict[str, Any] = {
    "auth": "player",
    "body": NewDeck,
    "also_takes": {"text/plain": TEXT},
    "query": DeckListQuery,
    "reply": Deck,
}


@routes("POST /v1/decks", "createDeck", scope="play", status=201, errors=(409,), **_TAKES_A_DECK)
def create_deck(
    call: Call, responses: IdempotentResponses, card_sets: CardSets, limits: Limits, decks: SavedDecks
) -> Response:
    """Save a deck, from JSON or from a list as people type it."""

    def save() -> Json:
        deck, extra_members = _checked_deck(call, responses.id_for(call.key), None, card_sets)
        with limits.room_for(decks.kind, call.player, deck["id"]):
            return {**decks.add(call.player, deck), **extra_members}

    return tagged(responses.once(call.key, save), 201)


@routes("GET /v1/decks", "listDecks", auth="player", reads="hands", query=PageQuery, reply=page_of(Deck))
def list_decks(call: Call, decks: SavedDecks) -> Json:
    """List my decks."""
    return page_by_id(decks.all(call.player), call.query)


@routes("GET /v1/decks/<deck>", "getDeck", auth="player", reads="hands", reply=Deck)
def get_deck(call: Call, deck: str, decks: SavedDecks) -> Response:
    """Read a deck.

    Its `ETag` header, which saving gives too, can be sent as `If-Match` to replace or delete it.
    """
    return tagged(_my_deck(call, deck, decks))


@routes("PUT /v1/decks/<deck>", "replaceDeck", scope="play", headers=IF_MATCH, errors=(409, 412), **_TAKES_A_DECK)
def replace_deck(call: Call, deck: str, decks: SavedDecks, card_sets: CardSets) -> Response:
    """Replace a deck.

    A table that you already sit at keeps the deck that you sat down with.
    """
    old = _my_deck(call, deck, decks)
    new, extra_members = _checked_deck(call, deck, old, card_sets)
    if not decks.replace(call.player, new, check_if_match(old, new)):
        _my_deck(call, deck, decks)
        raise PreconditionFailed
    return tagged({**new, **extra_members})


@routes(
    "DELETE /v1/decks/<deck>",
    "deleteDeck",
    scope="play",
    auth="player",
    headers=IF_MATCH,
    reply=None,
    status=204,
    errors=(412,),
)
def delete_deck(call: Call, deck: str, decks: SavedDecks) -> None:
    """Delete a deck."""
    if not decks.remove(call.player, deck, check_if_match(_my_deck(call, deck, decks))) and decks.get(
        call.player, deck
    ):
        raise PreconditionFailed


@routes(
    "POST /v1/deck-lists",
    "readDeckList",
    effect="reads",
    auth="player",
    locks_account=False,
    also_takes={"text/plain": TEXT},
    query=DeckListQuery,
    reply=DeckList,
    errors=(409,),
    repeatable=False,
)
def read_list(call: Call, card_sets: CardSets) -> Json:
    """Read a typed deck list, complete or not, and save nothing.

    For deck builders that let people paste.
    """
    if not call.sends_text:
        raise UnsupportedMediaType("text_expected")
    chosen_set = require_set(card_sets, call.query["card_set"], "card_set", None)
    cards, faults, notices = call.in_another_process(_read_list, call.raw, call.charset, chosen_set.id)
    return {
        "card_set": chosen_set.id,
        "cards": cards,
        **faults.shown(call.language),
        "notices": notices.shown(call.language),
    }


def _my_deck(call: Call, id: str, decks: SavedDecks) -> Json:
    if found := decks.get(call.player, id):
        return found
    raise NotFound("no_such_deck")


def _checked_deck(call: Call, id: str, old: Json | None, card_sets: CardSets) -> tuple[Json, Json]:
    """Returns the checked deck, and any extra members for the reply, such as `notices`."""
    extra_members: Json = {}
    given = call.query if call.sends_text else call.body
    if old and call.sends_text:
        given = {name: given[name] if name in request.args else old[name] for name in ("name", "card_set")}
    chosen_set = require_set(card_sets, given["card_set"], "card_set", call.player)
    if call.sends_text:
        cards, faults, notices = call.in_another_process(_read_list, call.raw, call.charset, chosen_set.id)
        extra_members["notices"] = notices.shown(call.language)
        if faults:
            raise InvalidDeck(faults, **extra_members)
    else:
        require_legal(cards := given["cards"], chosen_set.card_set, "cards")
    return {
        "id": id,
        "name": given["name"],
        "card_set": chosen_set.id,
        "cards": dict(sorted(cards.items())),
    }, extra_members


def _read_list(raw: bytes, charset: str, card_set: str, card_sets: CardSets) -> tuple[dict[str, int], Faults, Notices]:
    found = find_set(card_sets, card_set)
    if not found:  # it has been purged since the request found it
        raise Invalid({"card_set": [Phrase("card_set_unknown")]})
    return read_deck_list(text_of(raw, charset), found.card_set)
