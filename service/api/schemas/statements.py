"""Statements."""

from datetime import UTC

from marshmallow import fields, validate

from domain.phrases import Phrase
from domain.rejections import Invalid
from domain.units import Json
from service.api.schemas.books import CurrencyBalance, Line, display_names_field
from service.api.schemas.dates import Moment, ZoneQuery, end_of, start_of
from service.common.fields import Reply, about, cursor_field, flag, id_field, limit_field, number, page_of, text
from service.common.times import LATEST
from service.features.books.statements import Paging, Period


class Entry(Reply):
    player = text()
    name = text()
    amount = number()
    balance = number("What is outstanding after this line.")


StatementLine = Line.from_dict(
    {
        "local_at": text("`at` in the zone that was asked for, with its offset."),
        "book_name": text(),
        "disputed": flag("An open proposal asks to reverse it."),
        "reversed": flag(),
        "approved_by": fields.List(
            fields.String(), required=True, metadata=about("Of a line that was proposed: all whom it costs.")
        ),
        "display_names": display_names_field(),
        "entries": fields.List(fields.Nested(Entry), required=True),
    },
    name="StatementLine",
)


class StatementBalance(CurrencyBalance):
    player = text()
    name = text()


StatementPage = page_of(StatementLine).from_dict(
    {
        name: fields.List(fields.Nested(StatementBalance), required=True, metadata=about(description))
        for name, description in (("opening", "Just before `from`."), ("closing", "At `to`, or now."))
    },
    name="StatementLinePage",
)

StatementQuery = ZoneQuery.from_dict(
    {
        "format": fields.String(validate=validate.OneOf(["json", "csv", "xlsx"]), metadata=about("Or send Accept.")),
        "from": Moment(metadata=about("The first date or time.")),
        "to": Moment(metadata=about("The last date or time.")),
        "order": fields.String(
            load_default="oldest",
            validate=validate.OneOf(["oldest", "newest"]),
            metadata=about("Which lines the pages start with. A file always starts with the oldest."),
        ),
        "cursor": cursor_field("time", "id", "number"),
        "limit": limit_field(100, 1000),
    },
    name="StatementQuery",
)


MyStatementQuery = StatementQuery.from_dict(
    {"book": id_field(metadata=about("Only this one."))}, name="MyStatementQuery"
)


def paging_of(query: Json) -> Paging:
    return Paging(query.get("cursor"), query["limit"], query["order"] == "newest")


def period_of(query: Json) -> Period:
    zone = query.get("tz", UTC)
    first = start_of(query["from"], zone) if "from" in query else 0
    last = end_of(query["to"], zone) if "to" in query else LATEST
    if last < first and "from" in query and "to" in query:
        raise Invalid({"to": [Phrase("range_backwards")]})
    return Period(max(0, min(first, LATEST)), max(0, min(last, LATEST)), zone)
