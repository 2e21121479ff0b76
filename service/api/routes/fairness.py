from flask import Response

from domain.rejections import TableNotFinished
from domain.units import Json
from service.api.call import Call
from service.api.downloads import json_file
from service.api.routing import Routes
from service.api.schemas.exports import Keys, Receipt, TableExport
from service.api.tables import INVITE, visible_table
from service.exports import write_export
from service.signing import sign
from service.store.signing_keys import SigningKeys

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
    mazzo, folded = call.mazzo, visible_table(call, table).folded
    if not folded.table.open_until:
        raise TableNotFinished("No round has ended yet, so there is nothing to export. Try again when one has.")
    extras = {**folded.hosted.attachments, "names": mazzo.reader.names(folded)}
    chunks = write_export(mazzo.store, mazzo.loader.stream(table), folded.table.open_until, extras)
    return json_file(f"table-{table}", chunks)


@routes("GET /v1/tables/<table>/receipt", "getReceipt", auth="optional", headers=INVITE, reply=Receipt)
def get_receipt(call: Call, table: str) -> Json:
    """Get the server's signature on a table's history so far."""
    folded = visible_table(call, table).folded
    signature = sign(SigningKeys(call.mazzo.store).current(), "receipt", table, folded.version, folded.head)
    return {"table": table, "version": folded.version, "head": folded.head, "signature": signature}


@routes("GET /v1/keys", "listKeys", auth="none", reply=Keys)
def list_keys(call: Call) -> Json:
    """List every key that the server has signed with."""
    return {"keys": SigningKeys(call.mazzo.store).public()}
