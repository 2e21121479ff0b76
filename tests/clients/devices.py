"""Clients that keep evidence, on a wire to the in-memory service that a test can listen to or lie on."""

import json
import random
from itertools import count

import httpx
from click.testing import CliRunner

from mazzo.client import Client
from service.cli.main import main

READY = {"type": "ready"}
SHORT = {"mediatore": {"deals": 2}, "mei": {"max_turns": 10}}


class Wire(httpx.BaseTransport):
    """`instead(request)` may answer for the server, and `rewrite(request, reply)` may change its JSON in place."""

    def __init__(self, service):
        self.service, self.requests = service, []
        self.server = httpx.WSGITransport(service._flask.application)
        self.honest()

    def honest(self):
        self.instead, self.rewrite = lambda request: None, lambda request, reply: None

    def handle_request(self, request):
        self.requests.append(request)
        return self.instead(request) or self.forward(request)

    def forward(self, request):
        reply = self.server.handle_request(request)
        reply.read()
        if request.method != "GET":
            self.service.work()
        if reply.headers.get("Content-Type") != "application/json":
            return reply
        self.rewrite(request, body := reply.json())
        return httpx.Response(reply.status_code, json=body)

    def sent(self, ending):
        return [each for each in self.requests if each.method != "GET" and each.url.path.endswith(ending)]

    def reveals(self):
        return [each for each in self.sent("/moves") if "entropy" in json.loads(each.content)]


class Devices:
    def __init__(self, service, folder):
        self.service, self.folder, self.opened, self.numbers = service, folder, [], count()

    def open(self, player=None, folder=None, **options):
        """A new player on a new device, unless they are given."""
        player, wire = player or self.service.player(), Wire(self.service)
        folder = folder or self.folder / f"device {next(self.numbers)}"
        client = Client(self.service.url, player.token, evidence=folder, transport=wire, **options)
        client.id, client.wire, client.unsigned = player.id, wire, player
        self.opened.append(client)
        return client

    def restart(self, client):
        client.close()
        return self.open(client.unsigned, client.evidence)

    def table(self, game="mei", **terms):
        """A full sealed table, and its players."""
        clients = [self.open() for _ in range(2 if game == "mei" else 4)]
        terms = {"game": game, "options": SHORT[game], "sealed": True, "visibility": "public", **terms}
        id = clients[0].create_table(terms)["id"]
        for client in clients:
            client.sit(id, {"deck": "rush"} if game == "mei" else {})
        return id, clients

    def book(self, members=2, **terms):
        clients = [self.open() for _ in range(members)]
        book = clients[0].create_book({"name": "Club", "currency": "EUR", **terms})
        for client in clients[1:]:
            client.join_book(book["id"], {"invite": book["invite"]})
        return book["id"], clients


def play(id, clients, moves=10_000, until=lambda table: False):
    """Makes random moves for whoever is asked."""
    for _ in range(moves):
        views = ((client, client.get_table(id)) for client in clients)
        client, view = next(((client, view) for client, view in views if view["legal_moves"]), (None, None))
        if not client or until(view):
            return
        client.make_move(view, random.choice(view["legal_moves"]))


def ready(client, id):
    return client.make_move(client.get_table(id), READY)


def problem(status, code, **more):
    body = {"type": "about:blank", "title": code, "status": status, "code": code, "detail": "No.", **more}
    return httpx.Response(status, json=body, headers={"Content-Type": "application/problem+json"})


def found(result):
    """The codes of a check or of an `EvidenceFailed`, each with whether it is a failure."""
    return {(each.code, each.failure) for each in result.findings}


def verify(folder, export, *flags):
    (file := folder / "export.json").write_text(json.dumps(export))
    result = CliRunner().invoke(main, ["verify", str(file), "--json", *flags])
    assert result.exit_code == 0, result.output
    return json.loads(result.output)["files"][0]
