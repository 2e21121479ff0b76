"""The Flask app."""

import pkgutil
from functools import cache
from importlib import import_module

import orjson
from flask import Flask, Request, Response, request
from flask.sessions import NullSession, SessionInterface, SessionMixin
from werkzeug.exceptions import HTTPException
from werkzeug.routing import BaseConverter

from domain.units import Json
from service.api import routes, spec, sse
from service.api.admission import Admission
from service.api.cross_origin import any_origin
from service.api.docs_page import add_docs_page
from service.api.etags import restore_cached_tags
from service.api.fork_server import ForkServer
from service.api.languages import language_of
from service.api.observing import Observed
from service.api.problems import answer_error
from service.api.proxies import behind_proxies
from service.api.routing import Routes
from service.common.settings import Settings
from service.eventsourcing.container import Container
from service.web.pages import pages


class _NoSessions(SessionInterface):
    """Mazzo sets no cookie, and Flask would make and examine an empty session for every request."""

    _none = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._none

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        """Flask does not call it for a null session."""


class _AnyText(BaseConverter):
    """The rest of the path, with its slashes and line breaks."""

    regex = r"[\s\S]+"
    part_isolating = False


def create_app(container: Container, fork_server: ForkServer) -> Flask:
    container.add(fork_server, ForkServer)
    container.build(Admission)
    app = Flask("mazzo", static_folder=None)
    app.session_interface = _NoSessions()
    app.url_map.merge_slashes = False
    app.url_map.converters["text"] = _AnyText
    for route in (route for each in all_routes() for route in each.all):
        route.add_to(app, container)
    for kind in (Exception, HTTPException):
        app.register_error_handler(
            kind, lambda error: sse.as_empty_stream(answer_error(error, language_of(request.environ)))
        )

    document = cache(lambda: orjson.dumps(openapi_document()))
    app.add_url_rule("/openapi.json", "spec", lambda: Response(document(), content_type="application/json"))
    app.url_map.strict_slashes = False
    add_docs_page(app)
    app.register_blueprint(pages)
    for name in app.blueprints:  # only they have static files, and a hook on the app would slow every move
        app.before_request_funcs.setdefault(name, []).append(restore_cached_tags)

    wsgi, settings = any_origin(app.wsgi_app), container[Settings]
    if proxies := settings.trusted_proxies:
        wsgi = behind_proxies(wsgi, proxies)
    app.wsgi_app = Observed(wsgi, access_log=settings.access_log)  # type: ignore[method-assign]
    return app


def openapi_document() -> Json:
    return spec.document(all_routes())


def all_routes() -> list[Routes]:
    names = sorted(module.name for module in pkgutil.iter_modules(routes.__path__))
    return [import_module(f"{routes.__name__}.{name}").routes for name in names]
