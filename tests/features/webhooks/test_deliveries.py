import json
import threading
from contextlib import ExitStack
from functools import partial

import pytest
from standardwebhooks import Webhook

from service.bootstrap import bootstrap
from service.common.settings import Settings
from service.eventsourcing.reactors import Reactors
from service.eventsourcing.tasks import Task
from service.features.players.ports import Reservations
from service.features.webhooks.delivery import TIMEOUT_SECONDS, only_sender
from tests.support.club import Club
from tests.support.play import until_finished
from tests.support.receiver import Receiver
from tests.support.server import Server, eventually, mazzo


@pytest.fixture(scope="module")
def hooked(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("hooked"), webhook_allow="127.0.0.1/32") as server:
        yield server


def log_of(player, webhook, **query):
    return player.get(f"/v1/webhooks/{webhook['id']}/deliveries", **query)


@pytest.mark.slow
def test_each_topic_arrives_signed_with_no_card_in_it_and_a_rebuild_sends_nothing(hooked):
    club = Club(hooked.players(2))
    loser, winner = club.members
    with Receiver() as receiver:
        webhook = loser.post("/v1/webhooks", {"url": receiver.url})
        club.concede(loser, winner, 30)
        winner.post(f"{club.path}/payments", club.posted()["transfers"][0])
        eventually(lambda: len(receiver.calls) == 5)
        assert mazzo("rebuild", "--data", hooked.data).returncode == 0
        # Whatever the rebuild set off has been sent once the outbox is empty.
        eventually(lambda: "mazzo_outbox_tasks 0.0" in loser.send("GET", "/metrics").text)
    assert len(receiver.calls) == 5
    cards = [card["id"] for card in loser.get("/v1/card-sets/starter")["cards"]]
    assert cards and not [card for card in cards for _, _, body in receiver.calls if f'"{card}"'.encode() in body]
    notices = [Webhook(webhook["secret"]).verify(body, headers) for _, headers, body in receiver.calls]
    by_type = {notice["type"]: notice["data"] for notice in notices}
    assert sorted(by_type) == ["payment_recorded", "round_settled", "table_finished", "turn"]
    assert (by_type["round_settled"]["stakes"], by_type["payment_recorded"]["amount"]) == ([-1, 1], 30)
    assert set(by_type["turn"]) == {"table", "game", "version", "seat", "decision", "deadline"}
    first = log_of(loser, webhook, limit=3)
    assert len(first["items"] + log_of(loser, webhook, cursor=first["next"])["items"]) == 5
    assert "secret" not in loser.get("/v1/webhooks")["items"][0]
    assert winner.refused("GET", f"/v1/webhooks/{webhook['id']}/deliveries") == (404, "not_found")


@pytest.mark.slow
def test_a_failed_delivery_is_retried_with_the_same_id_and_can_be_sent_again(hooked):
    player, answers = hooked.player(), iter([500, 200, 200])
    with Receiver(lambda handler: next(answers)) as receiver:
        webhook = player.post("/v1/webhooks", {"url": receiver.url, "events": ["turn"]})
        path = f"/v1/webhooks/{webhook['id']}"
        ping = player.post(f"{path}/pings")
        attempts = lambda count: eventually(
            lambda: (d := log_of(player, webhook)["items"][0])["attempts"] == count and d
        )
        assert attempts(2)["status"] == "delivered"
        player.post(f"{path}/deliveries/{ping['id']}/redelivery")
        assert attempts(3)["response_status"] == 200
    assert [(headers["webhook-id"], json.loads(body)["type"]) for _, headers, body in receiver.calls] == [
        (ping["id"], "ping")
    ] * 3
    player.delete(path)
    assert player.get("/v1/webhooks")["items"] == []


@pytest.mark.slow
def test_a_stuck_receiver_holds_up_no_book_no_bot_and_no_other_players_webhook(hooked):
    club, release = Club(hooked.players(2)), threading.Event()
    slow, other = club.members
    with Receiver(lambda handler: release.wait() and 200) as stuck, Receiver() as prompt:
        webhook = slow.post("/v1/webhooks", {"url": stuck.url})
        for _ in range(40):
            slow.post(f"/v1/webhooks/{webhook['id']}/pings")
        eventually(lambda: stuck.calls)
        other.post("/v1/webhooks", {"url": prompt.url, "events": ["round_settled"]})
        club.concede(slow, other, 1)
        path = "/v1/tables/" + slow.post("/v1/tables", {"game": "mei"})["id"]
        for _ in range(2):
            slow.post(f"{path}/seats", {"bot": "strong"})
        assert club.posted() and until_finished(slow, path) and eventually(lambda: prompt.calls)
        assert len(stuck.calls) < 20
        slow.delete(f"/v1/webhooks/{webhook['id']}")
        release.set()


@pytest.mark.slow
def test_a_task_that_two_workers_are_handed_sends_each_message_once(hooked):
    player, release = hooked.player(), threading.Event()
    other_worker = bootstrap(Settings(redis_url=hooked.redis_url, webhook_allow="127.0.0.1/32"))
    with Receiver(lambda handler: release.wait() and 200) as receiver:
        webhook = player.post("/v1/webhooks", {"url": receiver.url})
        player.post(f"/v1/webhooks/{webhook['id']}/pings")
        delivery = lambda: log_of(player, webhook)["items"][0]
        eventually(lambda: receiver.calls)
        other_worker[Reactors].run(Task("deliver", player.id))
        assert delivery()["attempts"] == 0  # the first worker is still waiting for its answer
        assert hooked.operator().get("/v1/operator/failed-jobs")["items"] == []
        release.set()
        eventually(lambda: delivery()["status"] == "delivered")
    assert len(receiver.calls) == 1


def test_a_worker_that_outlasts_its_turn_does_not_end_the_next_workers(service, clock):
    lock = partial(only_sender, service.player().id, service.container[Reservations])
    with ExitStack() as slow, ExitStack() as next_worker:
        assert slow.enter_context(lock())
        clock.step(TIMEOUT_SECONDS + 1)
        assert next_worker.enter_context(lock())
        slow.close()
        with lock() as mine:
            assert not mine
    with lock() as mine:
        assert mine


def test_by_default_loopback_is_refused(backend):
    with Receiver() as receiver:
        for url in (receiver.url, receiver.url.replace("http:", "https:")):
            assert backend.player().refused("POST", "/v1/webhooks", {"url": url}) == (422, "invalid_request")
