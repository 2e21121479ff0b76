"""Card sets and decks, as requests give them and as replies show them."""

from typing import get_args

from marshmallow import Schema, fields, validate

from domain.mei.card_ids import ID_PATTERN
from domain.mei.cards import Kind
from domain.mei.effects import EFFECTS, LARGEST_FIGURE
from domain.phrases import Phrase
from service.common.derived_schemas import tagged_schema
from service.common.fields import (
    Flag,
    FullMatch,
    Query,
    Reply,
    about,
    errors_field,
    more_errors_field,
    name_field,
    notices_field,
    number,
    ref,
    text,
)

MOST_CARDS = 2000
MOST_READY_DECKS = 50
LONGEST_NAME = 80

EFFECT_SCHEMAS = {do: tagged_schema(effect, "do", do, "Effect") for do, effect in EFFECTS.items()}


def set_reference(**options: object) -> fields.String:
    only = FullMatch("(starter|[0-9a-f]{64})", Phrase("not_a_set_id"))
    return fields.String(validate=only, metadata=about("A card set's id, or `starter`."), **options)  # type: ignore[arg-type]


def _id() -> fields.String:
    rule = Phrase("not_a_card_id")
    return fields.String(required=True, validate=FullMatch(ID_PATTERN, rule))


def _figure() -> fields.Integer:
    return fields.Integer(strict=True, validate=validate.Range(0, LARGEST_FIGURE))


def _copies() -> fields.Dict:
    return fields.Dict(fields.String(), fields.Integer(strict=True), required=True, metadata=about("By card id."))


def _ignored() -> fields.Raw:
    return fields.Raw(metadata=about("Ignored, so that a reply can be sent back as it came."))


class MeiOptions(Schema):
    card_set = set_reference(load_default="starter")
    max_turns = fields.Integer(
        strict=True,
        load_default=200,
        validate=validate.Range(10, 1000),
        metadata=about("Each player's turn counts as one. Then more life points wins."),
    )


class NewCard(Schema):
    """A Mei or a buff has `attack` and `defense`. A spell or trap has one to three `effects`."""

    id = _id()
    name = name_field(LONGEST_NAME, required=True)
    kind = fields.String(required=True, validate=validate.OneOf(get_args(Kind)))
    attack = _figure()
    defense = _figure()
    continuous = Flag()
    effects = fields.List(ref("NewEffect"))
    text = fields.String(metadata=about("Ignored, so that a download can be uploaded again."))


class NewReadyDeck(Schema):
    id = _id()
    name = name_field(LONGEST_NAME, required=True)
    cards = _copies()


class NewCardSet(Schema):
    id = fields.String(metadata=about("Ignored: the id comes from the content."))
    name = name_field(LONGEST_NAME, required=True)
    max_copies = fields.Integer(strict=True, allow_none=True, validate=validate.Range(1, LARGEST_FIGURE))
    cards = fields.List(fields.Nested(NewCard), required=True, validate=validate.Length(1, MOST_CARDS))
    decks = fields.List(fields.Nested(NewReadyDeck), validate=validate.Length(max=MOST_READY_DECKS))
    notices = _ignored()


class CardSetQuery(Query):
    name = name_field(LONGEST_NAME, metadata=about("For a sheet: the set's name, if the file gives none."))


class Effect(Reply):
    do = text()
    amount = fields.Integer()
    count = fields.Integer()
    side = fields.String()
    zone = fields.String()
    attack = fields.Integer()
    defense = fields.Integer()
    damage = fields.Integer()
    heal = fields.Integer()


class Card(Reply):
    id = text()
    name = text()
    kind = fields.String(required=True, validate=validate.OneOf(get_args(Kind)))
    attack = fields.Integer()
    defense = fields.Integer()
    continuous = fields.Boolean()
    effects = fields.List(fields.Nested(Effect))
    text = text("The rules text, generated from the effects.")


class ReadyDeck(Reply):
    id = text()
    name = text()
    cards = _copies()


class CardSetName(Reply):
    id = text()
    name = text()


class CardSet(CardSetName):
    max_copies = number(null=True)
    cards = fields.List(fields.Nested(Card), required=True)
    decks = fields.List(fields.Nested(ReadyDeck), required=True)
    notices = notices_field()


class CardSheet(Reply):
    id = text("The id that the set would get. Null if it has a fault.", null=True)
    name = text()
    cards = fields.List(fields.Nested(Card), required=True, metadata=about("Those that have no fault."))
    errors = errors_field("What stops it from being a set.", required=True)
    more_errors = more_errors_field()
    notices = notices_field()


class CardSetFormat(Query):
    format = fields.String(validate=validate.OneOf(["json", "csv", "xlsx"]), metadata=about("Or send Accept."))


class NewDeck(Schema):
    id = fields.String(metadata=about("Ignored, so that a deck can be sent back as it was read."))
    name = name_field(LONGEST_NAME, required=True)
    card_set = set_reference(load_default="starter")
    cards = _copies()
    notices = _ignored()


class DeckListQuery(Query):
    name = name_field(LONGEST_NAME, load_default="Untitled", metadata=about("For a `text/plain` list."))
    card_set = set_reference(load_default="starter")


class Deck(ReadyDeck):
    card_set = text()
    notices = notices_field()


class DeckList(Reply):
    card_set = text()
    cards = _copies()
    errors = errors_field("What stops the list from being a legal deck.", required=True)
    more_errors = more_errors_field()
    notices = notices_field()
