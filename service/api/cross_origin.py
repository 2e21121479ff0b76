"""CORS. Any origin may call, since a token is sent by the page's own script, never by the browser on its behalf.

The headers are constant, and Flask-CORS would work them out again for every move.
"""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_ONLY_FOR_BROWSING = "/oauth/authorize"  # RFC 9700, section 2.6
_EXPOSED = "Content-Disposition, ETag, Mazzo-Ignored, Retry-After, WWW-Authenticate, X-Request-Id"
_ALWAYS = [("Access-Control-Allow-Origin", "*"), ("Access-Control-Expose-Headers", _EXPOSED)]
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT"),
    ("Access-Control-Max-Age", "7200"),
]


def any_origin(app: WSGIApplication) -> WSGIApplication:
    def with_headers(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            if "HTTP_ORIGIN" in environ and not environ["PATH_INFO"].startswith(_ONLY_FOR_BROWSING):
                headers += _ALWAYS
                if environ["REQUEST_METHOD"] == "OPTIONS":
                    asked = environ.get("HTTP_ACCESS_CONTROL_REQUEST_HEADERS")
                    headers += _PREFLIGHT + ([("Access-Control-Allow-Headers", asked)] if asked else [])
            return start_response(status, headers, error)

        return app(environ, start)

    return with_headers
