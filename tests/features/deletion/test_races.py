"""A deletion either wins a race or is refused."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from service.features.players import locks
from tests.support.in_memory import InMemoryService
from tests.support.rivals import ME, RIVALS

RACES = 4  # of each rival, on the real server
LAST_RACING_SCRIPT = 9  # of a deletion; by then it has begun, and has taken some steps


@contextmanager
def interrupted(service, before, interruption):
    """Runs `interruption` before this script of the block. Yields a list, which then holds its result."""
    redis, scripts, results = service.redis(), count(), []
    send = redis.execute_command

    def sending(command, *arguments, **options):
        if command == "EVALSHA" and next(scripts) == before:
            results.append(interruption())
        return send(command, *arguments, **options)

    with patch.object(redis, "execute_command", sending):
        yield results


@pytest.mark.parametrize("first", ["the deletion", "the rival"])
@pytest.mark.parametrize("rival", RIVALS)
def test_one_request_between_any_two_writes_of_the_other(service, uncached, monkeypatch, rival, first):
    # Nothing else runs while a request waits for a lock, so it may as well give up at once.
    monkeypatch.setattr(locks, "time", SimpleNamespace(monotonic=count(0, 2).__next__, sleep=lambda _: None))
    one, other = (InMemoryService(service.clock, service.topology) for _ in range(2))
    one.working = other.working = False
    outcomes = set()
    for script in range(LAST_RACING_SCRIPT if first == "the deletion" else 100):
        leaver, friend, stranger = one.players(3)
        send, left_behind = rival(leaver, friend, stranger)
        delete = lambda token=leaver.token: other.client(token).send("DELETE", ME)
        outer, inner = (delete, send) if first == "the deletion" else (send, delete)
        with interrupted(service, script, inner) as results:
            reply = outer()
        if not results:
            assert reply.ok, "with nothing in its way"
            break
        deleted, answer = (reply, results[0]) if first == "the deletion" else (results[0], reply)
        assert deleted.status_code in (204, 409, 503) and answer.status_code != 500
        assert deleted.ok or answer.ok, "both were refused"
        assert leaver.send("GET", ME).status_code == (401 if deleted.ok else 200)
        assert not (deleted.ok and left_behind()), f"before script {script}"
        outcomes.add(deleted.ok)
    assert True in outcomes or first == "the deletion"


def test_on_a_real_server(server, race):
    def deleted_and_left_behind(rival):
        leaver, friend, stranger = server.players(3)
        send, left_behind = rival(leaver, friend, stranger)
        return [send, lambda: server.client(leaver.token).send("DELETE", ME)], left_behind

    with ThreadPoolExecutor(4) as pool:
        requests, checks = zip(*pool.map(deleted_and_left_behind, RIVALS * RACES), strict=True)
    replies = race(lambda send: send(), [send for pair in requests for send in pair])
    assert not [reply.text for reply in replies if reply.status_code == 500]
    won = [
        (rival, check) for rival, check, reply in zip(RIVALS * RACES, checks, replies[1::2], strict=True) if reply.ok
    ]
    assert won and [rival.__name__ for rival, left_behind in won if left_behind()] == []


def test_a_deletion_that_waits_keeps_new_requests_out_and_lets_one_under_way_finish(service, monkeypatch):
    leaver, account_locks = service.player(), service.container[locks.AccountLocks]
    phone, other = service.device(leaver), InMemoryService(service.clock, service.topology)
    running, replies = ExitStack(), {}

    def while_waiting(_):
        if not replies:
            replies["waiting"] = True
            replies["new"] = other.client(leaver.token).send("POST", "/v1/tables", {"game": "mei"}).status_code
            replies["ending"] = other.client(leaver.token).send("DELETE", f"{ME}/tokens/{phone.token_id}").status_code
            with running, account_locks.shared([leaver.id]) as deleted:  # as a book's guard does
                replies["deleted"] = deleted
            locks.time.monotonic = count().__next__  # so that the deletion has not run out of time

    monkeypatch.setattr(locks, "time", SimpleNamespace(monotonic=count().__next__, sleep=while_waiting))
    monkeypatch.setattr(locks, "WAITS_SECONDS", 20)
    running.enter_context(account_locks.shared([leaver.id]))
    other.client(leaver.token).delete(ME)
    assert replies == {"waiting": True, "new": 503, "ending": 204, "deleted": set()}
