"""The Flask app."""

import pkgutil
from functools import cache
from importlib import import_module
from wsgiref.types import WSGIApplication

import orjson
from flask import Flask, Response
from flask_cors import CORS
from werkzeug.exceptions import HTTPException

from domain.units import Json
from service.api import routes, spec
from service.api.docs_page import add_docs_page
from service.api.observing import Observed
from service.api.problems import answer_error
from service.api.proxies import behind_proxies
from service.api.routing import Routes
from service.api.shortcut import Shortcut
from service.bootstrap import Application
from service.web.pages import pages


def create_app(mazzo: Application) -> Flask:
    app = Flask("mazzo", static_folder=None)
    app.url_map.merge_slashes = False
    app.extensions["mazzo"] = mazzo
    api = spec.register(app, _all_routes())
    app.register_error_handler(Exception, answer_error)
    app.register_error_handler(HTTPException, answer_error)

    document = cache(lambda: orjson.dumps(spec.document(api)))
    app.add_url_rule("/openapi.json", "spec", lambda: Response(document(), content_type="application/json"))
    app.url_map.strict_slashes = False
    add_docs_page(app)
    app.register_blueprint(pages)

    # Any origin: a token is sent by the page's own script, never by the browser on its behalf.
    exposed = ["X-Request-Id", "Retry-After", "Content-Disposition"]
    CORS(app, send_wildcard=True, always_send=False, expose_headers=exposed, max_age=7200)
    wsgi: WSGIApplication = Shortcut(app.wsgi_app, mazzo)
    if proxies := mazzo.settings.trusted_proxies:
        wsgi = behind_proxies(wsgi, proxies)
    app.wsgi_app = Observed(wsgi, access_log=mazzo.settings.access_log)  # type: ignore[method-assign]
    return app


def openapi_document() -> Json:
    return spec.document(spec.register(Flask("mazzo", static_folder=None), _all_routes()))


def _all_routes() -> list[Routes]:
    names = sorted(module.name for module in pkgutil.iter_modules(routes.__path__))
    return [import_module(f"{routes.__name__}.{name}").routes for name in names]
