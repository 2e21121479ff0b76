"""Serves the built web client."""

from flask import Blueprint, Response

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

pages = Blueprint("web", __name__, static_folder="static", static_url_path="/static")


@pages.get("/")
def index() -> Response:
    return pages.send_static_file("index.html")


@pages.after_request
def confine(response: Response) -> Response:
    response.headers.update({"Content-Security-Policy": POLICY, "Referrer-Policy": "no-referrer"})
    return response
