"""Loads input through a schema, and reports its faults by field."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from marshmallow import Schema, ValidationError

from domain.phrases import Phrase
from domain.rejections import Invalid
from domain.units import Json
from service.common.field_faults import as_phrase


@cache
def instance(schema: type[Schema]) -> Schema:
    return schema()


def load(schema: type[Schema], given: object, within: str = "") -> Json:
    try:
        loaded: Json = instance(schema).load(given)  # type: ignore[arg-type]
    except ValidationError as error:
        errors: dict[str, list[Phrase]] = {}
        for field, message in flatten(error.messages, within):
            errors.setdefault(field, []).append(message)
        raise Invalid(errors) from None
    return loaded


def flatten(messages: Any, path: str) -> Iterator[tuple[str, Phrase]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            step = "" if name == "_schema" else str(name)[:80]
            yield from flatten(inner, ".".join(filter(None, (path, step))))
    elif isinstance(messages, list):
        for inner in messages:
            yield from flatten(inner, path)
    else:
        yield path or "body", messages if isinstance(messages, Phrase) else as_phrase(str(messages))
