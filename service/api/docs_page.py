"""Swagger UI at /docs. Its links are relative, so that it works behind a proxy's path prefix."""

from flask import Flask, redirect, request
from flask_swagger_ui import get_swaggerui_blueprint
from werkzeug.wrappers import Response


def add_docs_page(app: Flask) -> None:
    offline = {"app_name": "Mazzo API", "validatorUrl": None, "layout": "BaseLayout"}
    page = get_swaggerui_blueprint("docs", "openapi.json", offline)
    page.before_request(_to_where_its_links_work)
    app.register_blueprint(page, url_prefix="/docs")


def _to_where_its_links_work() -> Response | None:
    return redirect("../docs") if request.path in ("/docs/", "/docs/index.html") else None
