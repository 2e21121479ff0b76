"""Requests that arrive between a rebuild's finding a difference and its repairing it."""

from service.adapters.redis.lobby import INDEX_KEY, RedisLobby
from service.bootstrap import READ_MODELS
from service.eventsourcing.repository import Repositories
from service.features.tables.aggregate import Tables
from service.features.tables.listing import listing_of
from service.features.webhooks.ports import WebhookSubscribers
from service.maintenance.rebuild import Rebuild

WEBHOOK = {"url": "https://never-called.invalid/"}


def start_rebuild(service):
    return Rebuild((service.container.inject(each)() for each in READ_MODELS), service.container[Repositories])


def differences(rebuild):
    return [*rebuild.differences(lambda done: None)]


def repair(found):
    assert found
    for difference in found:
        difference.repair()


def seated_player(service):
    player = service.player()
    id = player.post("/v1/tables", {"game": "mediatore"})["id"]
    player.post(f"/v1/tables/{id}/seats")
    return player, id


def test_a_player_who_leaves_and_sits_again_stays_listed(service):
    player, id = seated_player(service)
    rebuild = start_rebuild(service)
    player.delete(f"/v1/tables/{id}/seats/me")
    found = differences(rebuild)
    player.post(f"/v1/tables/{id}/seats")
    repair(found)
    assert [each["id"] for each in player.get("/v1/tables", player="me")["items"]] == [id]
    assert differences(start_rebuild(service)) == []


def test_a_table_stays_listed_while_its_listing_is_repaired(service, monkeypatch):
    player, id = seated_player(service)
    lobby, listed = service.container[RedisLobby], []
    service.redis().zrem(INDEX_KEY, *(entry for entry in lobby.entries() if entry.startswith("public|")))
    found, file = differences(start_rebuild(service)), lobby.file

    def look_and_file(*arguments):
        listed.extend(each["id"] for each in player.get("/v1/tables", player="me")["items"])
        file(*arguments)

    monkeypatch.setattr(lobby, "file", look_and_file)
    repair(found)
    assert listed == [id] and differences(start_rebuild(service)) == []


def test_a_listing_from_a_history_that_a_failover_lost_is_replaced(service):
    _, id = seated_player(service)
    lobby, listing = service.container[RedisLobby], listing_of(service.container[Tables].load(id))
    for ahead in (0, 1):
        lost = {"version": listing["version"] + ahead, "place": listing["place"].replace("waiting", "finished")}
        lobby.file(id, {**listing, **lost, "result": {"finished_at": "2020-01-01T00:00:00.000Z"}})
        repair(differences(start_rebuild(service)))
        assert differences(start_rebuild(service)) == [] and lobby.finished_by(service.clock.now(), 0, 10) == {}


def test_a_player_who_creates_a_webhook_meanwhile_keeps_the_mark_for_it(service):
    player = service.player()
    service.container[WebhookSubscribers].mark(player.id, True)
    found = differences(start_rebuild(service))
    player.post("/v1/webhooks", WEBHOOK)
    repair(found)
    assert differences(start_rebuild(service)) == []
