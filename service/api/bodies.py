"""A request's bytes as JSON or as text."""

from typing import Any

import orjson

from service.api.problems import Malformed
from service.common.text import NotText, decode

MAX_DEPTH = 32


def json_of(raw: bytes) -> Any:
    """No body reads as an empty object."""
    try:
        parsed = orjson.loads(raw.removeprefix(b"\xef\xbb\xbf")) if raw else {}
    except orjson.JSONDecodeError as error:
        raise Malformed("body_not_json", cause=str(error)) from None
    if len(raw) > 2 * MAX_DEPTH and _deeper_than(parsed, MAX_DEPTH):
        raise Malformed("body_too_deep", most=MAX_DEPTH)
    return parsed


def text_of(raw: bytes, charset: str) -> str:
    try:
        return decode(raw, charset)
    except NotText as error:
        raise Malformed("body_not_text", why=error.why) from None


def _deeper_than(value: Any, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(each, depth - 1) for each in inner)
