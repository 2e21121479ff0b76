"""Nobody's tasks wait behind somebody else's backlog."""

import threading
import time
from contextlib import nullcontext

import pytest

from service.adapters.redis.outbox import RedisOutbox
from service.bootstrap import REACTORS
from service.eventsourcing.reactors import Reactors, Share
from service.eventsourcing.tasks import Task
from service.worker import backlog, rq_worker
from service.worker.backlog import FairQueue, Waiting
from tests.support.play import duel
from tests.support.receiver import Receiver
from tests.support.server import Server, eventually


def queue_of(*tasks):
    queue = FairQueue()
    for subject, *share in tasks:
        queue.add(Waiting(Task("work", subject), 0), Share(*share))
    return queue


def drained(queue):
    return " ".join(queue.pop().task.subject for _ in range(100) if queue)


def test_owners_take_turns_and_a_task_that_is_claimed_twice_waits_once():
    tasks = [("a1", "a"), ("a2", "a"), ("a3", "a"), ("a2", "a"), ("b1", "b"), ("c1", "c"), ("b2", "b")]
    assert drained(queue_of(*tasks)) == "a1 b1 c1 a2 b2 a3"


def test_urgent_tasks_go_first_but_starve_no_others(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 0)
    queue = queue_of(("idle1", "a", False), ("idle2", "a", False), ("b1", "b"), ("b2", "b"), ("b3", "b"))
    assert queue.pop().task.subject == "b1"
    monkeypatch.setattr(time, "monotonic", lambda: backlog.UNHURRIED_EVERY_SECONDS + 0.1)
    assert drained(queue) == "idle1 b2 b3 idle2"


def test_bots_and_clocks_count_against_the_tables_creator_and_bots_alone_are_not_urgent(service):
    host, shares = service.player(), {}
    service.working = False
    for people in (0, 1):
        table = host.post("/v1/tables", {"game": "mei", "turn_seconds": 5})["id"]
        for seat in [{"deck": "rush"}] * people + [{"bot": "random"}] * (2 - people):
            host.post(f"/v1/tables/{table}/seats", seat)
        shares["bot", table], shares["clock", table] = Share(host.id, bool(people)), Share(host.id)
    service.wait(6)
    by_name = {each.name: each for each in REACTORS}
    assert {(task.kind, task.subject): by_name[task.kind].share(task) for task in service.due_tasks()} == shares


@pytest.mark.parametrize("reactor", REACTORS, ids=lambda each: each.name)
def test_a_task_with_no_details_has_a_share(reactor):
    assert reactor.share(Task(reactor.name, "subject")) == Share("subject")


@pytest.mark.slow
def test_receivers_that_hang_are_all_called_at_once_and_so_is_one_that_answers(tmp_path):
    all_there = threading.Barrier(13)
    with (
        Receiver(lambda handler: (all_there.wait(60), 204)[1]) as receiver,
        Server(tmp_path, webhook_allow="127.0.0.1/32", webhook_workers=1) as server,
    ):
        players = server.players(14)
        for player in players[:13]:
            player.post("/v1/webhooks", {"url": receiver.url, "events": ["turn"]})
        for pair in zip(players[::2], players[1::2], strict=True):
            duel(pair)
        eventually(lambda: len(receiver.calls) >= 13)
        logs = lambda: [
            each.get(f"/v1/webhooks/{each.get('/v1/webhooks')['items'][0]['id']}/deliveries")["items"][0]
            for each in players[:13]
        ]
        eventually(lambda: all(each["attempts"] for each in logs()))
        assert {(each["status"], each["attempts"]) for each in logs()} == {("delivered", 1)}


@pytest.mark.slow
def test_a_slow_task_keeps_its_lease(service, monkeypatch):
    outbox, task, claimed = service.container[RedisOutbox], Task("rate", "0" * 24), []
    lease_ends_at = lambda: service.redis().zscore("mazzo:{p0}:outbox", task.name)

    def slowly(_):
        for _ in range(2):
            service.clock.step(2)
            eventually(lambda: lease_ends_at() == service.clock.now() + outbox.lease)
            claimed.extend(service.due_tasks())

    outbox.add(task)
    assert service.due_tasks() == [task]
    monkeypatch.setattr(service.container[Reactors], "handle", slowly)
    monkeypatch.setattr(rq_worker, "UnixSignalDeathPenalty", nullcontext)
    runner = rq_worker._Runner(service.container[Reactors], outbox.lease)
    threading.Thread(target=runner.renew_leases, daemon=True).start()
    runner.run(task.name)
    assert claimed == [] and not outbox.holds(task)
