"""`ETag` and `If-Match`, so that one device does not overwrite what another has saved."""

import re
from hashlib import sha256

import orjson
from flask import Response, request
from werkzeug.http import parse_etags

from domain.rejections import Rejection
from domain.units import Json
from service.eventsourcing.chain import canonical

IF_MATCH = ("If-Match",)

# Apache and Caddy add the name of their compression to a reply's tag, and the client sends that tag back.
_COMPRESSION = re.compile(r'(?:-(?:gzip|br|zstd|deflate)){1,4}(?="|,|$)')


class PreconditionFailed(Rejection):
    code = "precondition_failed"

    def __init__(self) -> None:
        super().__init__("precondition_failed")


def tagged(record: Json, status: int = 200) -> Response:
    """A reply's `notices` are about its request, and are no part of what is stored."""
    response = Response(orjson.dumps(record), status, content_type="application/json")
    response.set_etag(_etag({name: value for name, value in record.items() if name != "notices"}))
    return response


def check_if_match(stored: Json, wanted: Json | None = None) -> Json | None:
    """Checks `If-Match`. Returns the record that the write must still find, or None if there is no condition.

    A repeated write passes, because what it wants is already stored. So does a tag that a compressing proxy has
    changed.
    """
    if "If-Match" not in request.headers or request.if_match.star_tag:
        return None
    given = parse_etags(_COMPRESSION.sub("", request.headers["If-Match"]))
    if stored != wanted and not given.contains_weak(_etag(stored)):
        raise PreconditionFailed
    return stored


def restore_cached_tags() -> None:
    """Runs before a request, so that Flask answers 304 for a static file whose tag a proxy has changed."""
    if tags := request.environ.get("HTTP_IF_NONE_MATCH"):
        request.environ["HTTP_IF_NONE_MATCH"] = _COMPRESSION.sub("", tags)


def _etag(record: Json) -> str:
    return sha256(canonical(record)).hexdigest()[:32]
