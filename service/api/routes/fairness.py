from flask import Response

from domain.rejections import TableNotFinished
from domain.units import Json
from service.adapters.redis.signing_keys import SigningKeys
from service.api.books import visible_book
from service.api.call import Call
from service.api.downloads import json_file
from service.api.routing import Routes
from service.api.schemas.exports import Audit, BookExport, KeyList, Receipt, TableExport
from service.api.tables import INVITE, visible_table
from service.common.signing import sign
from service.eventsourcing.exports import write_export
from service.features.audits.stored import audit_stored_table
from service.features.players.limits import AUDITS
from service.features.tables.aggregate import Folded

routes = Routes("fairness", "What is needed to check a game without trusting the server.")


@routes(
    "GET /v1/tables/<table>/export",
    "exportTable",
    auth="optional",
    headers=INVITE,
    reply=TableExport,
    errors=(409,),
)
def export_table(call: Call, table: str) -> Response:
    """Download a table's signed record.

    It holds whole events, up to the end of the last finished round.
    """
    mazzo, folded = call.mazzo, _exportable(call, table)
    extras = {**folded.instance.attachments, "names": mazzo.reader.names(folded)}
    chunks = write_export(mazzo.store, mazzo.loader.stream(table), folded.table.open_until, extras)
    return json_file(f"table-{table}", chunks)


@routes("GET /v1/tables/<table>/audit", "auditTable", auth="optional", headers=INVITE, reply=Audit, errors=(409,))
def audit_table(call: Call, table: str) -> Json:
    """Have the server check a table's finished rounds.

    These are the checks of `mazzo verify`. To trust nobody, run that on the export.
    """
    call.mazzo.limits.spend(AUDITS, call.caller)
    return audit_stored_table(call.mazzo.store, table, _exportable(call, table).table.open_until).as_json()


@routes("GET /v1/books/<book>/export", "exportBook", auth="reader", reply=BookExport)
def export_book(call: Call, book: str) -> Response:
    """Download a book's signed record."""
    mazzo, folded = call.mazzo, visible_book(call, book)
    names = {player: mazzo.players.name(player) for player in folded.book.balances}
    return json_file(
        f"book-{book}", write_export(mazzo.store, mazzo.books.stream(book), folded.version, {"names": names})
    )


@routes("GET /v1/tables/<table>/receipt", "getReceipt", auth="optional", headers=INVITE, reply=Receipt)
def get_receipt(call: Call, table: str) -> Json:
    """Get the server's signature on a table's history so far."""
    folded = visible_table(call, table).folded
    signature = sign(SigningKeys(call.mazzo.store).current(), "receipt", table, folded.version, folded.head)
    return {"table": table, "version": folded.version, "head": folded.head, "signature": signature}


@routes("GET /v1/keys", "listKeys", auth="none", reply=KeyList)
def list_keys(call: Call) -> Json:
    """List every key that the server has signed with."""
    return {"keys": SigningKeys(call.mazzo.store).public()}


def _exportable(call: Call, table: str) -> Folded:
    folded = visible_table(call, table).folded
    if not folded.table.open_until:
        raise TableNotFinished("No round has ended yet, and one in progress is secret. Try again when one has.")
    return folded
