from typing import Any

from flask import Response

from domain.rejections import Invalid, NotFound
from domain.units import Json
from service.api.bodies import json_of, text_of
from service.api.call import Call
from service.api.downloads import csv_file, workbook_file
from service.api.paging import PageQuery, page_by_id
from service.api.routing import BYTES, TEXT, Routes
from service.common import workbooks
from service.common.fields import page_of
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.storage.uploads import SetUploads
from service.games.card_sets import CardSets
from service.games.mei import library
from service.games.mei.findings import Faults, Notices
from service.games.mei.schemas import CardSet, CardSetFormat, CardSetName, CardSetQuery, CardSheet, NewCardSet
from service.games.mei.set_checking import check_set, note_if_unplayable
from service.games.mei.set_downloads import set_as_csv, set_as_workbook
from service.games.mei.set_sheets import SetReading, read_csv, read_workbook

routes = Routes("card sets", "The cards that Mei is played with.")

MAX_SET = 1024 * 1024

_TAKES_A_SET: dict[str, Any] = {
    "auth": "player",
    "body": NewCardSet,
    "also_takes": {"text/csv": TEXT, workbooks.MEDIA_TYPE: BYTES, workbooks.ODS_MEDIA_TYPE: BYTES},
    "example": {"name": "Tiny", "cards": [{"id": "lovemei", "name": "Lovemei", "kind": "mei", "attack": 600}]},
    "query": CardSetQuery,
    "max_body": MAX_SET,
}


@routes("POST /v1/card-sets", "createCardSet", scope="play", reply=CardSet, status=201, errors=(409,), **_TAKES_A_SET)
def create_card_set(call: Call, uploads: SetUploads, responses: IdempotentResponses) -> Json:
    """Upload a card set, as JSON, CSV, .xlsx or .ods, of up to 1 MiB.

    A set is immutable, and its id comes from its content. A bad one gets its faults all at once.
    """
    stored, faults, notices = _read(call)
    said: Json = {"notices": notices.shown(call.language)} if notices or _is_a_sheet(call) else {}
    if faults:
        raise Invalid(faults, **said)
    card_set = library.describe(stored)

    def upload() -> Json:
        uploads.upload(call.player, card_set)
        return {}

    responses.once(call.key, upload)
    return {**card_set.shown(call.language), **said}


@routes(
    "POST /v1/card-sheets",
    "readCardSheet",
    effect="reads",
    reply=CardSheet,
    repeatable=False,
    locks_account=False,
    errors=(409,),
    **_TAKES_A_SET,
)
def read_card_sheet(call: Call) -> Json:
    """Read a card set, sound or not, and store nothing.

    For showing its designer the cards beside the faults. A file with no table of cards in it is refused.
    """
    stored, faults, notices = reading = _read(call)
    id, language = None if faults else library.describe(stored).id, call.language
    cards = [library.shown_card(each, language) for each in reading.sound_cards()]
    return {
        "id": id,
        "name": stored["name"],
        "cards": cards,
        **faults.shown(language),
        "notices": notices.shown(language),
    }


@routes("GET /v1/card-sets", "listCardSets", auth="optional", query=PageQuery, reply=page_of(CardSetName))
def list_card_sets(call: Call, card_sets: CardSets) -> Json:
    """List the starter set and the sets that I have uploaded.

    A token that does not read `hands` gets the starter set alone.
    """
    starter = library.starter()
    uploads = card_sets.uploads(call.owner) if call.sender and "hands" in call.reads else {}
    names = {starter.id: starter.stored["name"], **uploads}
    return page_by_id(({"id": id, "name": name} for id, name in names.items()), call.query)


@routes(
    "GET /v1/card-sets/<card_set>",
    "getCardSet",
    auth="optional",
    query=CardSetFormat,
    errors=(409,),
    reply=CardSet,
    also_gives={"text/csv": TEXT, workbooks.MEDIA_TYPE: BYTES},
)
def get_card_set(call: Call, card_set: str, card_sets: CardSets) -> Json | Response:
    """Read a card set, as JSON, CSV or a workbook.

    `starter` stands for the newest built-in set, and `template` for a small one to start your own from.
    """
    found = library.built_in(card_set) if card_set == library.TEMPLATE else library.find_set(card_sets, card_set)
    if found is None or card_sets.is_purged(found.id):
        raise NotFound("no_such_card_set")
    match call.format({"text/csv": "csv", workbooks.MEDIA_TYPE: "xlsx"}):
        case "csv":
            return csv_file(call, f"cards-{found.id[:12]}", iter([call.in_another_process(set_as_csv, found.stored)]))
        case "xlsx":
            return workbook_file(call, f"cards-{found.id[:12]}", set_as_workbook, found.stored)
    with call.fair_queue():
        return found.shown(call.language)


@routes("DELETE /v1/card-sets/<card_set>", "unlistCardSet", auth="player", scope="play", reply=None, status=204)
def unlist_card_set(call: Call, card_set: str, card_sets: CardSets) -> None:
    """Take a set off my list and my cap. Its id still works, and it still counts towards my storage."""
    if library.find_set(card_sets, card_set) is None:
        raise NotFound("no_such_listed_card_set")
    card_sets.forget_upload(call.player, card_set)


def _is_a_sheet(call: Call) -> bool:
    return call.sends_a_workbook or call.sends_text or call.media_type in _TAKES_A_SET["also_takes"]


def _read(call: Call) -> SetReading:
    name = call.query.get("name")
    if call.sends_a_workbook:
        return call.in_another_process(read_workbook, call.raw, name)
    if _is_a_sheet(call):
        return call.in_another_process(_read_text, call.raw, call.charset, name)
    call.require_json()
    return call.in_another_process(_read_json, call.raw)


def _read_text(raw: bytes, charset: str, name: str | None) -> SetReading:
    return read_csv(text_of(raw, charset), name)


def _read_json(raw: bytes) -> SetReading:
    stored = check_set(json_of(raw), faults := Faults())
    note_if_unplayable(stored, faults, notices := Notices())
    return SetReading(stored, faults, notices)
