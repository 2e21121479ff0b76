"""Every error as application/problem+json (RFC 9457)."""

from http import HTTPStatus

import orjson
from flask import Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from domain.account.scopes import ScopeNeeded
from domain.rejections import InvalidToken, Rejection
from service.adapters.redis.client import STORE_ERRORS
from service.adapters.redis.outages import cause_of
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
    "not_found": 404,
    "method_not_allowed": 405,
    "cursor_expired": 410,
    "precondition_failed": 412,
    "too_large": 413,
    "unsupported_media_type": 415,
    "invalid_request": 422,
    "invalid_deck": 422,
    "idempotency_key_reused": 422,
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


def problem(code: str, detail: str, status: int | None = None, /, **members: object) -> Response:
    status = status or STATUS_OF.get(code, 409)
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "code": code}
    response = Response(orjson.dumps({**body, "detail": detail, **members}), status, content_type=MEDIA_TYPE)
    if "retry_after" in members:
        response.headers["Retry-After"] = str(members["retry_after"])
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def answer_error(error: Exception) -> Response:
    if isinstance(error, Rejection):
        response = problem(error.code, error.detail, **error.members)
        if isinstance(error, InvalidToken):
            response.headers["WWW-Authenticate"] = 'Bearer error="invalid_token"'  # RFC 6750
        elif isinstance(error, ScopeNeeded):
            scope = " ".join(error.scopes)
            response.headers["WWW-Authenticate"] = f'Bearer error="insufficient_scope", scope="{scope}"'
        return response
    if isinstance(error, (*STORE_ERRORS, Conflict)):
        log("the store is unavailable", "warning", **cause_of(error))
        detail = "The store is unavailable. A change may or may not have been made: repeat it with the same key."
        if isinstance(error, ArchiveUnavailable):
            advice = "The operator must repair it." if isinstance(error, ArchiveDamaged) else "Try again later."
            detail = f"This needs the archive of finished tables, which cannot be used: {error}. {advice}"
        return problem("store_unavailable", detail, retry_after=1)
    if isinstance(error, SetupError):
        return problem("upgrade_needed", str(error))
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem("method_not_allowed", f"This path takes {allowed}.")
        response.headers["Allow"] = allowed
        return response
    if isinstance(error, HTTPException) and error.code == 404:
        return problem("not_found", "There is no such route. /docs lists them all.")
    if isinstance(error, HTTPException) and error.code and error.code < 500:
        return problem("malformed_request", "The request could not be read. Check its headers and its length.")
    log("a request failed", "error", **describe(error))
    return problem("internal_error", "The server failed. Give its operator this reply's X-Request-Id.")
