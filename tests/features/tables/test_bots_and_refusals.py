import pytest

from service.features.tables import reactors
from tests.support.in_memory import InMemoryService


@pytest.mark.parametrize("share", [0, 60])
def test_a_bot_moves_however_short_its_share_of_the_worker_is(service, monkeypatch, share):
    monkeypatch.setattr(reactors, "BOTS_SHARE_SECONDS", share)
    host = service.player()
    path = "/v1/tables/" + host.post("/v1/tables", {"game": "mei"})["id"]
    for _ in range(2):
        host.post(f"{path}/seats", {"bot": "strong"})
    assert host.get(path)["status"] == "finished"


def test_to_an_outsider_every_refusal_of_a_move_is_404_even_from_a_stale_cache(service, clock):
    host, guest = service.players(2)
    table = host.post("/v1/tables", {"game": "mediatore", "visibility": "private"})
    path, elsewhere = f"/v1/tables/{table['id']}", InMemoryService(clock, service.topology)
    guest.post(f"{path}/seats", {"invite": table["invite"]})
    elsewhere.client(guest.token).delete(f"{path}/seats/me")
    for request in ({"body": {"type": "nonsense"}}, {"data": b"{", "headers": {"Content-Type": "application/json"}}):
        for each in (path, f"/v1/tables/{'0' * 24}"):
            assert guest.refused("POST", f"{each}/moves", **request) == (404, "not_found")
    assert service.operator().refused("POST", f"/v1/operator/tables/{'0' * 24}/void", {}) == (404, "not_found")
