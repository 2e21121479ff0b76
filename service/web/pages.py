"""Serves the built web client."""

from pathlib import Path

from flask import Blueprint, Response

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

pages = Blueprint("web", __name__, static_folder="static", static_url_path="/static")


@pages.get("/")
def index() -> Response:
    return pages.send_static_file("index.html")


def page_below_oauth() -> Response:
    """The web client, at an address in /oauth/. Its links are relative, so that it works behind a path prefix."""
    assert pages.static_folder
    page = (Path(pages.static_folder) / "index.html").read_text().replace('"static/', '"../static/')
    return confine(Response(page, headers={"Cache-Control": "no-store"}, mimetype="text/html"))


@pages.after_request
def confine(response: Response) -> Response:
    response.headers.update(
        {"Content-Security-Policy": POLICY, "X-Frame-Options": "DENY", "Referrer-Policy": "no-referrer"}
    )
    return response
