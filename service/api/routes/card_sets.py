from flask import Response

from domain.rejections import NotFound
from domain.units import Json
from service.adapters.redis.card_sets import CardSets
from service.adapters.redis.replies import Replies
from service.api.call import Call
from service.api.downloads import FormatQuery, csv_file
from service.api.paging import PageQuery, page_by_id
from service.api.routing import TEXT, Routes
from service.common.fields import page_of
from service.features.players.limits import Limits
from service.games.mei import library
from service.games.mei.schemas import CardSet, CardSetName, CardSetQuery, NewCardSet
from service.games.mei.set_checking import checked_set
from service.games.mei.set_sheets import read_set_csv, write_set_csv

routes = Routes("card sets", "The cards that Mei is played with.")

MAX_SET = 1024 * 1024


@routes(
    "POST /v1/card-sets",
    "createCardSet",
    scope="play",
    auth="player",
    body=NewCardSet,
    also_takes={"text/csv": TEXT},
    example={"name": "Tiny", "cards": [{"id": "lovemei", "name": "Lovemei", "kind": "mei", "attack": 600}]},
    query=CardSetQuery,
    reply=CardSet,
    status=201,
    errors=(409,),
    max_body=MAX_SET,
)
def create_card_set(call: Call, limits: Limits, card_sets: CardSets, replies: Replies) -> Json:
    """Upload a card set, as JSON or CSV, of up to 1 MiB.

    A set is immutable, and its id comes from its content. A bad one gets every fault at once.
    """
    stored = read_set_csv(call.text, call.query.get("name")) if call.sends_text else checked_set(call.json)
    card_set = library.describe(stored)

    def upload() -> Json:
        with limits.room("card sets", call.player, card_set.id, lambda: card_sets.uploads(call.player)):
            library.keep(card_sets, card_set)
            card_sets.note_upload(call.player, card_set.id, stored["name"])
        return {}

    replies.once(call.key, upload)
    return card_set.shown


@routes("GET /v1/card-sets", "listCardSets", auth="optional", query=PageQuery, reply=page_of(CardSetName))
def list_card_sets(call: Call, card_sets: CardSets) -> Json:
    """List the starter set and the sets that I have uploaded."""
    starter = library.starter()
    names = {starter.id: starter.stored["name"], **(card_sets.uploads(call.owner) if call.sender else {})}
    return page_by_id(({"id": id, "name": name} for id, name in names.items()), call.query)


@routes(
    "GET /v1/card-sets/<card_set>",
    "getCardSet",
    auth="optional",
    query=FormatQuery,
    reply=CardSet,
    also_gives={"text/csv": TEXT},
)
def get_card_set(call: Call, card_set: str, card_sets: CardSets) -> Json | Response:
    """Read a card set, as JSON or CSV.

    `starter` stands for the newest built-in set.
    """
    found = library.find_set(card_sets, card_set)
    if found is None:
        raise NotFound("There is no such card set. Use starter, or the id that an upload gave.")
    return (
        csv_file(f"cards-{found.id[:12]}", [write_set_csv(found.stored)])
        if call.format({"text/csv": "csv"}) == "csv"
        else found.shown
    )
