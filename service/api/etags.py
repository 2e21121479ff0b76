"""`ETag` and `If-Match`, so that one device does not overwrite what another has saved."""

from hashlib import sha256

import orjson
from flask import Response, request

from domain.rejections import Rejection
from domain.units import Json
from service.eventsourcing.chain import canonical

IF_MATCH = ("If-Match",)


class PreconditionFailed(Rejection):
    code = "precondition_failed"

    def __init__(self) -> None:
        super().__init__("It has changed since you read it. Read it again, and send its new ETag as If-Match.")


def tagged(record: Json, status: int = 200) -> Response:
    """A reply's `notices` are about its request, and are no part of what is stored."""
    response = Response(orjson.dumps(record), status, content_type="application/json")
    response.set_etag(_etag({name: value for name, value in record.items() if name != "notices"}))
    return response


def matched(stored: Json, wanted: Json | None = None) -> Json | None:
    """The record that a write must still find, or None if the request does not mind.

    A repeat passes, since what it wants is already stored. So does a tag that a compressing proxy has made weak.
    """
    if "If-Match" not in request.headers or request.if_match.star_tag:
        return None
    if stored != wanted and not request.if_match.contains_weak(_etag(stored)):
        raise PreconditionFailed
    return stored


def _etag(record: Json) -> str:
    return sha256(canonical(record)).hexdigest()[:32]
