"""Every error as application/problem+json (RFC 9457)."""

from http import HTTPStatus

import orjson
from flask import Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from domain.account.scopes import ScopeNeeded
from domain.phrases import Phrase, Text
from domain.rejections import InvalidToken, Rejection
from service.adapters.redis.client import STORE_ERRORS
from service.adapters.redis.outages import cause_of
from service.common.languages import worded
from service.common.logs import describe, log
from service.common.settings import SetupError
from service.eventsourcing.event_store import ArchiveDamaged, ArchiveUnavailable, Conflict

MEDIA_TYPE = "application/problem+json"

# Any other code is a 409: the request is sound, but the state of things does not allow it.
STATUS_OF = {
    "malformed_request": 400,
    "unauthenticated": 401,
    "forbidden": 403,
    "insufficient_scope": 403,
    "not_seated": 403,
    "suspended": 403,
    "name_locked": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "cursor_expired": 410,
    "precondition_failed": 412,
    "too_large": 413,
    "unsupported_media_type": 415,
    "invalid_request": 422,
    "invalid_deck": 422,
    "idempotency_key_reused": 422,
    "bad_signature": 422,
    "signature_required": 422,
    "rate_limited": 429,
    "internal_error": 500,
    "upgrade_needed": 500,
    "store_unavailable": 503,
}


class Malformed(Rejection):
    code = "malformed_request"


class TooLarge(Rejection):
    code = "too_large"


class UnsupportedMediaType(Rejection):
    code = "unsupported_media_type"


def problem(
    code: str,
    phrase: Phrase,
    language: str,
    status: int | None = None,
    /,
    detail: Text | None = None,
    **members: object,
) -> Response:
    status = status or STATUS_OF.get(code, 409)
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "code": code}
    said = {"detail": detail or phrase, "reason": phrase.id, "values": phrase.values, **members}
    headers = {"Content-Language": language, "Vary": "Accept-Language"}
    response = Response(orjson.dumps(body | worded(said, language)), status, headers, content_type=MEDIA_TYPE)
    if "retry_after" in members:
        response.headers["Retry-After"] = str(members["retry_after"])
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def answer_error(error: Exception, language: str) -> Response:
    if isinstance(error, Rejection):
        response = problem(error.code, error.phrase, language, None, error.detail, **error.members)
        if isinstance(error, InvalidToken):
            response.headers["WWW-Authenticate"] = 'Bearer error="invalid_token"'  # RFC 6750
        elif isinstance(error, ScopeNeeded):
            scope = " ".join(error.scopes)
            response.headers["WWW-Authenticate"] = f'Bearer error="insufficient_scope", scope="{scope}"'
        return response
    if isinstance(error, (*STORE_ERRORS, Conflict)):
        log("the store is unavailable", "warning", **cause_of(error))
        why = Phrase("store_unavailable")
        if isinstance(error, ArchiveUnavailable):
            why = Phrase("archive_unavailable", cause=str(error), damaged=isinstance(error, ArchiveDamaged))
        return problem("store_unavailable", why, language, retry_after=1)
    if isinstance(error, SetupError):
        return problem("upgrade_needed", Phrase("setup_fault", cause=str(error)), language)
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem("method_not_allowed", Phrase("method_not_allowed", methods=allowed), language)
        response.headers["Allow"] = allowed
        return response
    if isinstance(error, HTTPException) and error.code == 404:
        return problem("not_found", Phrase("no_such_route"), language)
    if isinstance(error, HTTPException) and error.code and error.code < 500:
        return problem("malformed_request", Phrase("unreadable_request"), language)
    log("a request failed", "error", **describe(error))
    return problem("internal_error", Phrase("internal_error"), language)
