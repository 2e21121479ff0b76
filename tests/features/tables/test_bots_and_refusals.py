import pytest

from service.features.tables import reactors


@pytest.mark.parametrize("share", [0, 60])
def test_a_bot_moves_however_short_its_share_of_the_worker_is(service, monkeypatch, share):
    monkeypatch.setattr(reactors, "BOTS_SHARE_SECONDS", share)
    host = service.player()
    path = "/v1/tables/" + host.post("/v1/tables", {"game": "mei"})["id"]
    for _ in range(2):
        host.post(f"{path}/seats", {"bot": "strong"})
    assert host.get(path)["status"] == "finished"
