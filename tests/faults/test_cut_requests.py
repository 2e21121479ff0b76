"""A body that did not arrive whole is 400, changes nothing, and leaves its key unused."""

import pytest

from tests.support.play import Sitting
from tests.support.raw_http import head, send_and_close

JSON = "application/json"


def with_length(body, kept):
    return {"Content-Length": len(body)}, body[:kept]


def chunked(ending):
    return lambda body, kept: ({"Transfer-Encoding": "chunked"}, b"%x\r\n%s\r\n" % (kept, body[:kept]) + ending)


CUTS = {
    "short of its length": with_length,
    "with no last chunk": chunked(b""),
    "inside a chunk": chunked(b"5\r\nab"),
    "inside the last chunk": chunked(b"0\r\n"),
    "with a bad size": chunked(b"zz\r\n"),
    "with a chunk that runs over": chunked(b"1\r\nabc\r\n0\r\n\r\n"),
    "with a bad trailer": chunked(b"0\r\nno colon\r\n\r\n"),
}


def refused(server, player, method, path, media_type, framing, sent):
    headers = {"Content-Type": media_type, "Idempotency-Key": "k", **framing}
    reply, problem = send_and_close(server.settings["port"], head(method, path, player.token, headers) + sent)
    return (reply.status, problem and problem.get("code")) == (400, "malformed_request")


def test_a_head_with_no_body_seats_nobody(server):
    host, body = server.player(), b'{"bot": "strong"}'
    path = "/v1/tables/" + host.post("/v1/tables", {"game": "mediatore"})["id"]
    for kept in range(len(body)):
        assert refused(server, host, "POST", f"{path}/seats", JSON, *with_length(body, kept))
    assert host.get(path)["seats"] == [None] * 4
    assert host.post(f"{path}/seats", {"bot": "strong"}, key="k")["seats"][0]["bot"]


@pytest.mark.parametrize("cut", CUTS.values(), ids=CUTS)
def test_a_list_or_sheet_that_is_cut_at_a_lines_end_is_not_stored(server, cut):
    player = server.player()
    cards = player.get("/v1/card-sets/starter")["decks"][0]["cards"]
    deck = "".join(f"1 {card}\n" * count for card, count in cards.items()).encode()
    sheet = b"id,name,kind,attack,defense\na,A,mei,1,1\nb,B,mei,1,1\n"
    for path, media_type, body in (("/v1/decks", "text/plain", deck), ("/v1/card-sets", "text/csv", sheet)):
        before = player.get(path)
        assert refused(server, player, "POST", path, media_type, *cut(body, body[:-1].rindex(b"\n") + 1))
        assert player.get(path) == before
        whole = player.post(path, data=body, headers={"Content-Type": media_type}, key="k")
        assert whole["cards"] == cards or len(whole["cards"]) == 2


@pytest.mark.parametrize("cut", CUTS.values(), ids=CUTS)
def test_a_route_that_takes_no_body_does_nothing_either(server, cut):
    sitting = Sitting(server.players(4))
    version = sitting.view()["version"]
    assert refused(server, sitting.players[0], "DELETE", f"{sitting.path}/seats/me", JSON, *cut(b"{}", 1))
    assert sitting.view()["version"] == version
