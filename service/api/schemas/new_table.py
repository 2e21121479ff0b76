"""The request for a new table."""

from marshmallow import Schema, ValidationError, fields, validate

from domain.phrases import Phrase
from domain.table.forfeits import LARGEST_FORFEIT
from service.api.schemas.books import NewStake
from service.api.schemas.tables import MOST_SEATS, VISIBILITIES
from service.common.fields import Flag, about, id_field, name_field, ref
from service.games import GAMES

WEEK_SECONDS = 7 * 24 * 60 * 60
MOST_METADATA = 2048  # bytes


def _small_enough(metadata: dict[str, str]) -> None:
    size = sum(len(name.encode()) + len(value.encode()) for name, value in metadata.items())
    if size > MOST_METADATA:
        raise ValidationError([Phrase("metadata_too_large", most=MOST_METADATA, size=size)])


def _reserved(*, required: bool = False) -> fields.List[str]:
    means = about("By seat: the player to keep it for, or null. They are told, and need no invite.")
    return fields.List(
        id_field(allow_none=True), required=required, validate=validate.Length(max=MOST_SEATS), metadata=means
    )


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
    rated = Flag(metadata=about("It then needs a clock and a fixed length, and seats no house bot."))
    name = name_field(80, allow_none=True, metadata=about("A title, for all who can see the table."))
    metadata = fields.Dict(
        fields.String(), fields.String(), validate=_small_enough, metadata=about("Up to 2 KiB that only you are shown.")
    )
    reserved = _reserved()
    forfeit = fields.Integer(
        strict=True,
        allow_none=True,
        validate=validate.Range(1, LARGEST_FORFEIT),
        metadata=about("Mediatore with `deals`: what a player who leaves pays each who stays, for each unplayed deal."),
    )
    substitutes = Flag(metadata=about("Mediatore, unrated: the seat of a player who goes is opened between deals."))
    sealed = Flag(metadata=about("Each deal takes a secret from the players, so that nobody can choose it."))
    needs_signatures = Flag(metadata=about("It refuses unsigned commands. Default: as its book, or else false."))


class Reservations(Schema):
    reserved = _reserved(required=True)
