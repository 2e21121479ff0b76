"""Fields and schemas that many routes share."""

import re
from functools import cache
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from domain.phrases import Phrase

MAX_VERSION = 2**53 - 1
_KEY_PARTS = {"number": "[0-9]{1,15}", "time": "[0-9]{13}", "id": "[0-9a-f]{24,64}"}


class Reply(Schema):
    """What the server sends. Members may be added, so the spec leaves these open."""

    class Meta:
        unknown = EXCLUDE


class Query(Schema):
    class Meta:
        unknown = EXCLUDE


class Described(fields.Raw):
    """A member whose JSON Schema is given outright, for what marshmallow has no field for."""

    def __init__(self, json_schema: dict[str, Any], **options: Any) -> None:
        super().__init__(**options)
        self.json_schema = json_schema


class FullMatch(validate.Regexp):
    """Matches the whole text, as the spec's patterns do. Python's `$` would also match before a final newline."""

    def __init__(self, pattern: str, fault: Phrase) -> None:
        super().__init__(f"^{pattern}$")
        self.fault = fault

    def __call__(self, value: Any) -> Any:
        if not self.regex.fullmatch(value):
            raise ValidationError([self.fault])
        return value


class Digits(fields.Integer):
    """A whole number in a query. Python's `int` would also take `1_0`, spaces and other scripts' digits."""

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> int:
        if not re.fullmatch(r"-?[0-9]{1,30}", str(value)):
            raise self.make_error("invalid")
        return int(value)


class Flag(fields.Boolean):
    """Only true or false. marshmallow's own would also take 1 and "yes"."""

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid")
        return value


def ref(name: str, **options: Any) -> Described:
    return Described({"$ref": f"#/components/schemas/{name}"}, **options)


def about(description: str) -> dict[str, str]:
    return {"description": description}


def text(description: str = "", *, null: bool = False) -> fields.String:
    """A member of a reply."""
    return fields.String(required=True, allow_none=null, metadata=about(description) if description else {})


def number(description: str = "", *, null: bool = False) -> fields.Integer:
    """A member of a reply."""
    return fields.Integer(required=True, allow_none=null, metadata=about(description) if description else {})


def flag(description: str = "") -> fields.Boolean:
    """A member of a reply."""
    return fields.Boolean(required=True, metadata=about(description) if description else {})


def display_name_field() -> fields.String:
    return text("The name to show: it differs from the others in this list, and cannot reorder a line of text.")


def id_field(**options: Any) -> fields.String:
    return fields.String(validate=FullMatch("[0-9a-f]{24}", Phrase("not_an_id")), **options)


def name_field(longest: int = 40, **options: Any) -> fields.String:
    """Text that a user chooses, on one line."""
    one_line = FullMatch(r"[^\x00-\x1f\x7f-\x9f]*", Phrase("control_characters"))
    return fields.String(validate=[validate.Length(1, longest), one_line], **options)


def version_field(lowest: int, description: str, **options: Any) -> Digits:
    return Digits(validate=validate.Range(lowest, MAX_VERSION), metadata=about(description), **options)


def switch(description: str) -> fields.Boolean:
    """An option in a query."""
    return fields.Boolean(load_default=False, metadata=about(description))


def cursor_field(*sort_key: str) -> fields.String:
    """A cursor is the sort key of a page's last item, with dashes between its parts. The spec keeps it opaque."""

    def check(cursor: str) -> None:
        if not re.fullmatch("-".join(_KEY_PARTS[part] for part in sort_key), cursor) or not cursor.strip("0"):
            raise ValidationError([Phrase("not_a_cursor")])

    return fields.String(validate=check, metadata=about("The `next` of the page before."))


def limit_field(default: int = 20, most: int = 100) -> Digits:
    return Digits(load_default=default, validate=validate.Range(1, most))


@cache
def page_of(item: type[Schema]) -> type[Schema]:
    members = {
        "items": fields.List(fields.Nested(item), required=True),
        "next": text("The `cursor` of the next page, or null on the last.", null=True),
    }
    return Reply.from_dict(members, name=f"{item.__name__.removesuffix('Schema')}Page")  # type: ignore[arg-type]


class ReadingNotice(Reply):
    """A part of a file that was left out, or read in a way that its author may not expect."""

    place = text("Such as `line 3`, `row 2` or `column F`.")
    reason = text()


def notices_field() -> fields.List[Any]:
    return fields.List(fields.Nested(ReadingNotice), metadata=about("For a typed list or a sheet."))


def errors_field(description: str, **options: Any) -> fields.Dict:
    return fields.Dict(fields.String(), fields.List(fields.String()), metadata=about(description), **options)


def more_errors_field() -> fields.Integer:
    return fields.Integer(metadata=about("How many faults there are besides those in `errors`."))


class Problem(Reply):
    """RFC 9457. Act on `code`, and show `detail`. New codes may appear."""

    type = text()
    title = text()
    status = number()
    code = text()
    detail = text()
    reason = fields.String(metadata=about("A stable id for the sentence in `detail`, or for the first of `errors`."))
    values = fields.Dict(
        fields.String(),
        fields.Raw(allow_none=True, metadata={"type": ["string", "integer", "boolean"]}),
        metadata=about("What that sentence is filled in with, by name."),
    )
    rule = fields.String(metadata=about("With `illegal_move`: the rule that the move breaks."))
    errors = errors_field("The first faults, by field.")
    more_errors = more_errors_field()
    notices = notices_field()
    retry_after = fields.Integer(metadata=about("Seconds, as in the Retry-After header."))
