"""The request for a new table."""

from marshmallow import Schema, fields, validate

from service.api.schemas.books import NewStake
from service.api.schemas.tables import VISIBILITIES
from service.common.fields import about, id_field, ref
from service.games import GAMES

WEEK_SECONDS = 7 * 24 * 60 * 60


class NewTable(Schema):
    game = fields.String(required=True, validate=validate.OneOf(list(GAMES)))
    options = ref("Options")
    stake = fields.Nested(NewStake, allow_none=True, metadata=about("Without one the table keeps score only."))
    book = id_field(allow_none=True, metadata=about("Only its members sit. Default at a staked table: a new book."))
    turn_seconds = fields.Integer(
        strict=True,
        allow_none=True,
        validate=validate.Range(1, WEEK_SECONDS),
        metadata=about("Time for each move. Default: 120 at a staked table, and no clock elsewhere."),
    )
    visibility = fields.String(
        validate=validate.OneOf(VISIBILITIES), metadata=about("Default: private with a stake or a book, else public.")
    )
