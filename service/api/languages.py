"""Chooses a request's language."""

from functools import lru_cache
from urllib.parse import parse_qs
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_accept_header

from service.common.languages import ENGLISH, language_named

LANG = "lang"  # every route takes it in the query


def language_of(environ: WSGIEnvironment) -> str:
    """It is noted in `environ`, so that the reply can say that it depends on the language."""
    asked = parse_qs(query).get(LANG, [""])[0] if LANG in (query := environ.get("QUERY_STRING", "")) else ""
    language = environ["mazzo.language"] = language_named(asked) or _accepted(environ.get("HTTP_ACCEPT_LANGUAGE", ""))
    return language


@lru_cache(maxsize=256)
def _accepted(header: str) -> str:
    wanted = (language_named(tag) for tag, quality in parse_accept_header(header) if quality)
    return next(filter(None, wanted), ENGLISH)
