"""Reads a request's query string."""

from collections import Counter
from functools import lru_cache
from urllib.parse import parse_qsl, quote

from marshmallow import Schema

from domain.phrases import Phrase
from domain.rejections import Invalid
from domain.units import Json
from service.api.languages import LANG
from service.common.validation import instance, load

MOST_IGNORED = 512  # bytes of the header. Some proxies allow only 4 KiB for all of a reply's headers
OTHERS = "*"  # cannot be mistaken for a name, since `quote` escapes it


@lru_cache(maxsize=2048)
def load_query(schema: type[Schema], text: str) -> Json:
    """The result is cached and shared, so do not change it. If a name is repeated, its first value is used."""
    return load(schema, dict(reversed(_pairs(text))))


@lru_cache(maxsize=2048)
def ignored_names(schema: type[Schema] | None, text: str) -> str:
    """The value of `Mazzo-Ignored`: the names that the schema lacks, percent-encoded, or "" if there are none."""
    known = {field.data_key or name for name, field in instance(schema).load_fields.items()} if schema else set()
    unknown = dict.fromkeys(quote(name, safe="") for name, _ in _pairs(text) if name not in known and name != LANG)
    listed, room = [], MOST_IGNORED - len(OTHERS)
    for name in unknown:
        if name and (size := len(name) + len(", ")) <= room:
            listed.append(name)
            room -= size
    return ", ".join(listed if len(listed) == len(unknown) else [*listed, OTHERS])


def require_no_repeats(schema: type[Schema], text: str) -> None:
    counts = Counter(name for name, _ in _pairs(text))
    if repeated := [name for name in instance(schema).load_fields if counts[name] > 1]:
        raise Invalid({name: [Phrase("parameter_repeated")] for name in repeated})


def _pairs(text: str) -> list[tuple[str, str]]:
    return parse_qsl(text.encode("latin-1").decode(errors="replace"), keep_blank_values=True)
