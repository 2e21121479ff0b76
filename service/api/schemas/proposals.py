"""Proposals of lines."""

from datetime import date, datetime
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from domain.phrases import Phrase
from service.api.schemas.books import Line, amounts_field, display_names_field, payment_fields
from service.api.schemas.dates import Moment, start_of
from service.common.fields import Query, Reply, about, cursor_field, id_field, limit_field, name_field, text
from service.common.times import LATEST, format_time
from service.games import GAMES


class _PlayedAt(Moment):
    """Loads a date or a time as text. A date stays a date, since it is the same one in every zone."""

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> str:
        moment: date = super()._deserialize(value, *args, **options)
        if not 0 <= start_of(moment) <= LATEST:
            raise ValidationError([Phrase("unlikely_year")])
        return format_time(start_of(moment)) if isinstance(moment, datetime) else moment.isoformat()


def _new(kind: str, **members: Any) -> type[Schema]:
    tag = fields.String(required=True, validate=validate.OneOf([kind]))
    return Schema.from_dict({"kind": tag, **members}, name=f"New{kind.capitalize()}Proposal")


def _explained() -> dict[str, Any]:
    played_at = _PlayedAt(metadata=about("A date, or a time. With no offset it is in UTC."))
    return {"amounts": amounts_field(), "reason": name_field(200, required=True), "played_at": played_at}


NEW_PROPOSALS = {
    "result": _new("result", **_explained(), game=fields.String(validate=validate.OneOf(list(GAMES)))),
    "adjustment": _new("adjustment", **_explained()),
    "payment": _new("payment", **payment_fields()),
    "reversal": _new("reversal", line=id_field(required=True), reason=name_field(200, required=True)),
}


class ProposalKind(Query):
    kind = fields.String(required=True, validate=validate.OneOf(list(NEW_PROPOSALS)))


class _Proposal(Reply):
    id = text("Its line gets the same id.")
    book = text()
    currency = text()
    kind = text(", ".join(NEW_PROPOSALS))
    status = text("open, entered or rejected")
    waiting_for = fields.List(
        fields.String(), required=True, metadata=about("Those whom it costs, until they approve.")
    )
    at = text()
    proposed_by = text()
    rejected_by = text(
        "Null if the same payment or reversal was entered in another way, or a named account was deleted.", null=True
    )
    amounts = fields.Dict(fields.String(), fields.Integer(), required=True, metadata=about("By player id."))
    display_names = display_names_field()
    reason = text(null=True)
    note = text(null=True)
    game = text(null=True)
    played_at = text(null=True)
    line = text("In a reversal, the line that it disputes.", null=True)
    disputed_line = fields.Nested(Line, required=True, allow_none=True, metadata=about("That line itself."))


_OF_A_PAYMENT = about("In a payment.")
Proposal = _Proposal.from_dict(
    {
        "from": fields.String(metadata=_OF_A_PAYMENT),
        "to": fields.String(metadata=_OF_A_PAYMENT),
        "amount": fields.Integer(metadata=_OF_A_PAYMENT),
    },
    name="Proposal",
)


class ProposalsQuery(Query):
    status = fields.String(validate=validate.OneOf(["open", "entered", "rejected"]))
    cursor = cursor_field("number")
    limit = limit_field()
