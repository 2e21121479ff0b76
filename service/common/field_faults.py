"""Turns marshmallow's own messages into phrases. It gives only finished English, so that is what is recognised."""

import re
from functools import cache

from domain.phrases import Phrase
from service.common.languages import say

_PHRASES = (
    Phrase("field_required"),
    Phrase("field_null"),
    Phrase("field_unknown"),
    Phrase("field_not_boolean"),
    Phrase("field_not_integer"),
    Phrase("field_not_number"),
    Phrase("field_not_finite"),
    Phrase("field_too_large"),
    Phrase("field_not_string"),
    Phrase("field_not_list"),
    Phrase("field_not_mapping"),
    Phrase("field_not_object"),
    Phrase("field_wrong_type"),
    Phrase("field_not_allowed"),
    Phrase("field_not_equal", value=None),
    Phrase("field_not_a_choice", choices=None),
    Phrase("field_out_of_range", min=None, max=None),
    Phrase("field_too_low", min=None),
    Phrase("field_length", min=None, max=None),
    Phrase("field_exact_length", length=None),
    Phrase("field_too_short", min=None),
    Phrase("field_too_long", max=None),
)


def as_phrase(message: str) -> Phrase:
    for id, pattern in _patterns():
        if found := pattern.fullmatch(message):
            values = found.groupdict().items()
            return Phrase(id, **{name: int(each) if re.fullmatch("-?[0-9]+", each) else each for name, each in values})
    return Phrase("field_not_valid", cause=message)


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """Each phrase's English, with a named group in the place of each value."""
    marked = ((each.id, say(Phrase(each.id, **{name: f"<{name}>" for name in each.values}))) for each in _PHRASES)
    return [(id, re.compile(re.sub(r"<(\w+)>", r"(?P<\1>.+)", re.escape(english)))) for id, english in marked]
