from typing import Any

from marshmallow import Schema, fields, validate

from domain.phrases import Phrase
from domain.units import Json
from service.api.call import Call
from service.api.paging import PageQuery
from service.api.routing import INVITE, Routes
from service.api.schemas.moderation import reason_field
from service.common.fields import FullMatch, Reply, about, cursor_field, id_field, page_of, text
from service.common.paging import first_page
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.moderation.reports import ACTIONS, Reports, place_of
from service.features.tables.access import Access

routes = Routes("moderation")

LONGEST_REPORT = 1000


def _status(**options: Any) -> fields.String:
    return fields.String(validate=validate.OneOf(list(ACTIONS)), **options)


class NewReport(Schema):
    player = id_field(required=True)
    reason = fields.String(
        required=True,
        validate=[
            validate.Length(1, LONGEST_REPORT),
            FullMatch(r"[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]*", Phrase("control_characters")),
        ],
        metadata=about("What happened. Only the operator reads it."),
    )
    table = id_field(allow_none=True, metadata=about("Where it happened."))


class SentReport(Reply):
    id = text()
    player = text()
    table = text(null=True)
    created_at = text()
    status = _status(required=True)


class PlayerReport(SentReport):
    player_name = text()
    reporter = text()
    reporter_name = text()
    reason = text(
        "Null once the reporter's account is deleted, or the player's is and the report is closed.", null=True
    )


class ReportsQuery(PageQuery):
    cursor = cursor_field("time", "id")
    status = _status()


class ReportChange(Schema):
    status = _status(required=True)
    reason = reason_field()


@routes(
    "POST /v1/reports",
    "report",
    auth="player",
    scope="play account",
    effect="plays",
    body=NewReport,
    headers=INVITE,
    example={"player": "0c5e0b7a41d2f9683be47a10", "reason": "Insults in the table's name."},
    reply=SentReport,
    status=201,
    errors=(404, 409),
)
def report(call: Call, reports: Reports, access: Access, responses: IdempotentResponses) -> Json:
    """Report a player to the operator.

    The player is not told. What the operator makes of it appears in your history.
    """

    def send() -> Json:
        if table := call.body.get("table"):
            access.visible_table(table, call.viewer)
        sent = reports.add(responses.id_for(call.key), call.signed_in, call.body["player"], call.body["reason"], table)
        return {name: sent[name] for name in SentReport().fields}

    return responses.once(call.key, send)


@routes("GET /v1/operator/reports", "listReports", auth="operator", query=ReportsQuery, reply=page_of(PlayerReport))
def list_reports(call: Call, reports: Reports) -> Json:
    """List the reports, oldest first."""
    rest = (each for each in reports.saved.oldest_first() if place_of(each) > call.query.get("cursor", ""))
    wanted = (each for each in rest if call.query.get("status") in (None, each["status"]))
    page, next = first_page(wanted, call.query["limit"], place_of)
    return {"items": [*map(reports.with_names, page)], "next": next}


@routes(
    "PATCH /v1/operator/reports/<report>",
    "changeReport",
    auth="operator",
    body=ReportChange,
    example={"status": "resolved", "reason": "The player is suspended."},
    reply=PlayerReport,
)
def change_report(call: Call, report: str, reports: Reports) -> Json:
    """Resolve, dismiss or reopen a report.

    The reporter can read your reason, and the reported player cannot.
    """
    return reports.with_names(reports.set_status(report, call.body["status"], call.reason))
