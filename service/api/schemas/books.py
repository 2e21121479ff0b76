"""Stakes, books and statements."""

from datetime import UTC, date, datetime, time
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from projections.ledger import KINDS
from service.api.downloads import FormatQuery
from service.common.fields import (
    Query,
    Reply,
    about,
    cursor_field,
    display_name_field,
    id_field,
    limit_field,
    name_field,
    number,
    text,
)
from service.common.money import DECIMALS, LARGEST_AMOUNT, LARGEST_STAKE

_MINOR_UNITS = "In the currency's minor unit: 250 is 2.50 EUR."


def _known_currency(code: str) -> None:
    if code not in DECIMALS:
        raise ValidationError("Use an ISO 4217 currency code in capitals, such as EUR.")


def _currency() -> fields.String:
    return fields.String(required=True, validate=_known_currency, metadata=about("An ISO 4217 code, such as EUR."))


def _amount(lowest: int, highest: int, **options: Any) -> fields.Integer:
    whole: dict[str, Any] = {"invalid": f"Give a whole number. {_MINOR_UNITS}"}
    bounds = validate.Range(lowest, highest)
    return fields.Integer(strict=True, validate=bounds, error_messages=whole, metadata=about(_MINOR_UNITS), **options)


class Moment(fields.String):
    """A date or a time, in the form that events use. A date stands for one end of that day in UTC."""

    def __init__(self, of_day: time, **options: Any) -> None:
        super().__init__(**options)
        self.of_day = of_day

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> str:
        try:
            whole_day = len(value) <= len("2026-01-31")
            at = (
                datetime.combine(date.fromisoformat(value), self.of_day) if whole_day else datetime.fromisoformat(value)
            )
            return at.replace(tzinfo=at.tzinfo or UTC).astimezone(UTC).isoformat(timespec="milliseconds")[:-6] + "Z"
        except (ValueError, OverflowError):
            raise ValidationError("Give a date such as 2026-01-31, or a time such as 2026-01-31T20:00:00Z.") from None


class NewStake(Schema):
    """What one stake is worth."""

    amount = _amount(1, LARGEST_STAKE, required=True)
    currency = _currency()


class NewBook(Schema):
    name = name_field(80, required=True)
    currency = _currency()


class Membership(Schema):
    invite = fields.String(required=True, validate=validate.Length(max=200))


NewPayment = Schema.from_dict(
    {
        "from": id_field(required=True),
        "to": id_field(required=True),
        "amount": _amount(1, LARGEST_AMOUNT, required=True),
    },
    name="NewPayment",
)


class NewAdjustment(Schema):
    amounts = fields.Dict(
        id_field(),
        _amount(-LARGEST_AMOUNT, LARGEST_AMOUNT),
        required=True,
        metadata=about("By player id, summing to zero. Positive is owed to that player."),
    )
    reason = name_field(200, required=True)


class Balance(Reply):
    won = number("At the tables, net of losses.")
    outstanding = number("After payments and adjustments. Positive is owed to the player.")


class MemberBalance(Balance):
    player = text()
    name = text()
    display_name = display_name_field()


class CurrencyBalance(Balance):
    currency = text()


class MyBalances(Reply):
    balances = fields.List(fields.Nested(CurrencyBalance), required=True)


Transfer = Reply.from_dict({"from": text(), "to": text(), "amount": number()}, name="Transfer")


class Book(Reply):
    id = text()
    name = text()
    currency = text()
    decimals = number("The digits after the currency's decimal point.")
    treasurer = text(null=True)
    table = text("The table that opened this book for itself.", null=True)
    invite = fields.String(
        metadata=about("For the members of a book that has a treasurer, with the scope `money`. Not in lists.")
    )
    created_at = text()
    version = number()
    balances = fields.List(fields.Nested(MemberBalance), required=True)
    transfers = fields.List(fields.Nested(Transfer), required=True, metadata=about("These would square everybody."))
    settled = fields.Boolean(required=True)


class _Line(Reply):
    id = text()
    book = text()
    currency = text()
    version = number()
    at = text()
    type = fields.String(required=True, metadata=about(", ".join(KINDS.values())))
    amounts = fields.Dict(fields.String(), fields.Integer(), required=True, metadata=about("By player id."))
    table = text(null=True)
    round = number(null=True)
    payment = text("The payment that this line records or reverses.", null=True)
    reason = text(null=True)
    entered_by = text(null=True)


_OF_A_PAYMENT = about("In a payment and in its reversal.")
Line = _Line.from_dict(
    {
        "from": fields.String(metadata=_OF_A_PAYMENT),
        "to": fields.String(metadata=_OF_A_PAYMENT),
        "amount": fields.Integer(metadata=_OF_A_PAYMENT),
    },
    name="Line",
)


class Entry(Reply):
    player = text()
    name = text()
    amount = number()
    balance = number("What is outstanding after this line.")


StatementLine = Line.from_dict({"entries": fields.List(fields.Nested(Entry), required=True)}, name="StatementLine")

StatementQuery = FormatQuery.from_dict(
    {
        "from": Moment(time.min, metadata=about("The first date or time. Dates are in UTC.")),
        "to": Moment(time.max, metadata=about("The last date or time.")),
        "order": fields.String(
            load_default="oldest",
            validate=validate.OneOf(["oldest", "newest"]),
            metadata=about("Which lines the pages start with. A file always starts with the oldest."),
        ),
        "cursor": cursor_field("[0-9]{13}-[0-9a-f]{24}-[0-9]{10}"),
        "limit": limit_field(100, 1000),
    },
    name="StatementQuery",
)


class BooksQuery(Query):
    cursor = cursor_field("[0-9]{13}-[0-9a-f]{24}")
    limit = limit_field()


class Settlement(Reply):
    """By seat, over the rounds settled so far. A table with no stake has no currency, and amounts of 0."""

    currency = text(null=True)
    book = text(null=True)
    stakes = fields.List(fields.Integer(), required=True)
    amounts = fields.List(fields.Integer(), required=True)


class Currency(Reply):
    code = text()
    decimals = number()
