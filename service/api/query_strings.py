"""Reads a request's query string."""

from functools import lru_cache
from urllib.parse import parse_qsl

from marshmallow import Schema

from domain.units import Json
from service.common.validation import load


@lru_cache(maxsize=2048)
def load_query(schema: type[Schema], text: str) -> Json:
    """Requests share the result, so nobody may change it. Of a repeated name the first counts."""
    given = parse_qsl(text.encode("latin-1").decode(errors="replace"), keep_blank_values=True)
    return load(schema, dict(reversed(given)))
