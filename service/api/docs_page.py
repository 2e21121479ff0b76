"""Swagger UI at /docs. Its links are relative, so that it works behind a proxy's path prefix."""

from flask import Flask, redirect, request
from flask_swagger_ui import get_swaggerui_blueprint
from werkzeug.wrappers import Response


def add_docs_page(app: Flask) -> None:
    offline = {"app_name": "Mazzo API", "validatorUrl": None, "layout": "BaseLayout"}
    # Swagger UI draws only the part of a long list that is in view, where the browser's own search misses the rest.
    page = get_swaggerui_blueprint("docs", "openapi.json", {**offline, "filter": True})
    page.before_request(_to_where_its_links_work)
    app.register_blueprint(page, url_prefix="/docs")


def _to_where_its_links_work() -> Response | None:
    return redirect("../docs") if request.path in ("/docs/", "/docs/index.html") else None
