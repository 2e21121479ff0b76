"""A query name that a route does not take is answered all the same, and named in `Mazzo-Ignored`."""

import re
from urllib.parse import quote, unquote

import pytest

from tests.support.client import spec
from tests.support.play import duel

NOTHING = "0" * 24


def ignored(client, path, method="GET", **options):
    with client.send(method, path, **options) as reply:
        return reply.status_code, reply.headers.get("Mazzo-Ignored")


def test_a_misspelt_name_changes_nothing_but_the_header(service):
    player = service.player()
    player.post("/v1/tables", {"game": "mei"})
    assert (
        player.get("/v1/tables?stauts=finished") == player.get("/v1/tables") != player.get("/v1/tables?status=finished")
    )
    assert ignored(player, "/v1/tables?stauts=a&game=mei&Limit&stauts=b") == (200, "stauts, Limit")
    assert ignored(player, "/v1/tables?limit=x&stauts=") == (422, "stauts")
    assert ignored(player, "/v1/tables?st%61tus=waiting&&") == ignored(player, "/v1/tables") == (200, None)


def test_every_operation_names_all_but_the_names_in_its_spec_even_when_it_refuses(service):
    for path, operations in spec()["paths"].items():
        for method, operation in operations.items():
            if method != "parameters":
                known = [each["name"] for each in operation.get("parameters", ()) if each.get("in") == "query"]
                url = re.sub(r"{\w+}", NOTHING, path) + "?" + "&".join([*known, "typo"])
                assert ignored(service.client("wrong"), url, method.upper())[1] == "typo", url
                for reply in operation["responses"].values():
                    shared = spec()["components"]["responses"].get(reply.get("$ref", "").rpartition("/")[2])
                    assert "Mazzo-Ignored" in (shared or reply)["headers"]


def test_streams_and_downloads_have_it_and_another_origin_may_read_it(server):
    sitting = duel(server.players(2))
    player = sitting.players[0]
    for path in (f"{sitting.path}/stream?after=0", "/v1/card-sets/starter?format=csv", "/v1/exports?player=me"):
        assert ignored(player, f"{path}&typo=1", stream=True) == (200, "typo")
    exposed = player.send("GET", "/v1/time", headers={"Origin": "https://example.com"}).headers
    assert "Mazzo-Ignored" in exposed["Access-Control-Expose-Headers"].split(", ")


@pytest.mark.parametrize("name", ["a\r\nSet-Cookie: b", "a, b", "*", "état", "牌🂡", "\0", "100%", " "])
def test_a_name_stays_text(backend, name):
    status, header = ignored(backend.client(), f"/v1/time?{quote(name, safe='')}=1")
    assert status == 200 and re.fullmatch(r"[\w%-]+", header, re.ASCII) and unquote(header) == name


def test_the_header_is_bounded_and_says_when_it_leaves_names_out(service):
    client = service.client()
    assert ignored(client, f"/v1/time?{'x' * 3000}&short") == (200, "short, *")
    assert ignored(client, "/v1/time?=1") == (200, "*")
    assert ignored(client, "/v1/time?%FF") == (200, quote("\ufffd"))
    _, header = ignored(client, "/v1/time?" + "&".join(f"n{number}" for number in range(700)))
    assert header.startswith("n0, n1, ") and header.endswith(", *") and 400 < len(header) <= 512
