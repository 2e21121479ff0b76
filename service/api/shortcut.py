"""Takes moves straight to their route. Flask's contexts and routing would be a tenth of a move's cost."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson

from service.api.problems import answer_error
from service.api.routes.play import routes
from service.bootstrap import Application

_MOVES = re.compile(r"/v1/tables/([0-9a-f]{24})/moves")


class Shortcut:
    def __init__(self, app: WSGIApplication, mazzo: Application) -> None:
        self.app = app
        self.mazzo = mazzo

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # A browser's move goes the long way, for its CORS headers.
        plain = environ["REQUEST_METHOD"] == "POST" and "HTTP_ORIGIN" not in environ
        if not (plain and (path := _MOVES.fullmatch(environ["PATH_INFO"]))):
            return self.app(environ, start_response)
        try:
            body = orjson.dumps(routes.operations["move"](self.mazzo, environ, table=path[1]))
        except Exception as error:
            return answer_error(error)(environ, start_response)
        start_response("200 OK", [("Content-Type", "application/json"), ("Content-Length", str(len(body)))])
        return [body]
