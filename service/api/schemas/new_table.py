"""The request for a new table."""

from marshmallow import Schema, fields, validate

from service.api.schemas.common import about, ref
from service.api.schemas.tables import VISIBILITIES
from service.games import GAMES

WEEK_SECONDS = 7 * 24 * 60 * 60


class NewTable(Schema):
    game = fields.String(required=True, validate=validate.OneOf(list(GAMES)))
    options = ref("Options")
    turn_seconds = fields.Integer(
        strict=True,
        allow_none=True,
        validate=validate.Range(1, WEEK_SECONDS),
        metadata=about("Time for each move. Default: 120 at a staked table, and no clock elsewhere."),
    )
    visibility = fields.String(
        validate=validate.OneOf(VISIBILITIES), metadata=about("Default: private if staked, else public.")
    )
