import http.client
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.support.client import Client


@pytest.fixture
def prefixed(server):
    """A proxy that serves Mazzo below /games/mazzo, and does not tell it so."""

    class Proxy(BaseHTTPRequestHandler):
        def do_GET(self):
            if not self.path.startswith("/games/mazzo/"):
                self.send_error(404)
                return
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {name: value for name, value in self.headers.items() if name != "Upgrade"}
            upstream = http.client.HTTPConnection("127.0.0.1", server.settings["port"])
            upstream.request(self.command, self.path.removeprefix("/games/mazzo"), body, headers)
            reply = upstream.getresponse()
            self.send_response(reply.status)
            for name in {"Content-Type", "Location"} & {*reply.headers}:
                self.send_header(name, reply.headers[name])
            self.end_headers()
            while data := reply.read1():
                self.wfile.write(data)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        proxy.handle_error, proxy.block_on_close = lambda *_: None, False
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}/games/mazzo"
        proxy.shutdown()


def test_the_spec_names_the_server_that_it_came_from(prefixed):
    base = urljoin(f"{prefixed}/openapi.json", Client(prefixed).get("/openapi.json")["servers"][0]["url"])
    assert Client(base.rstrip("/")).get("/v1/games")["items"]


def test_the_docs_page_calls_the_server(page, prefixed):
    page.goto(f"{prefixed}/docs/")
    assert page.url == f"{prefixed}/docs"
    page.get_by_placeholder("Filter by tag").fill("games")
    page.get_by_text("List the games.").click()
    page.get_by_role("button", name="Try it out").click()
    with page.expect_response("**/v1/games") as called:
        page.get_by_role("button", name="Execute").click()
    assert (called.value.url, called.value.status) == (f"{prefixed}/v1/games", 200)


def test_the_web_client_follows_a_table_although_the_proxy_passes_no_socket(page, prefixed, server):
    host = server.player("Seen from afar")
    table = host.post("/v1/tables", {"game": "mediatore"})["id"]
    with page.expect_response("**/events?*wait=0*"):
        page.goto(f"{prefixed}/#/tables/{table}")
    host.post(f"/v1/tables/{table}/seats", {})
    expect(page.get_by_text("Seen from afar").first).to_be_visible()
