"""A deletion that has begun is finished without its player."""

from itertools import count
from unittest.mock import patch

import pytest
from redis import ConnectionError

from service.adapters.redis.reservations import LAPSES_AFTER
from service.bootstrap import READ_MODELS
from service.eventsourcing.event_store import ArchiveUnavailable
from service.eventsourcing.tasks import Outbox, Task
from service.features.deletion.process import DELETIONS
from service.features.players.accounts import Accounts
from service.features.tables.ports import Lobby, TableSearch
from service.maintenance.rebuild import Rebuild
from tests.support.club import Club
from tests.support.erasure import keys_holding
from tests.support.play import duel
from tests.support.rivals import ME, STAKE, is_member

pytestmark = pytest.mark.usefixtures("uncached")

BEGUN = 3  # scripts of a deletion: two for its lock, and the commit


class Leaver:
    """A player with something for every step of a deletion to do."""

    def __init__(self, service):
        self.service, self.friend, application = service, service.player(), service.application()
        self.client = leaver = service.player_of(application, "Forget me")
        leaver.ok("PATCH", ME, {"name": "Forget me"})
        self.club = Club([self.friend, leaver])
        self.table = duel([leaver, self.friend], stake=STAKE, name="Forget me")
        leaver.post("/v1/decks", {**leaver.get("/v1/card-sets/starter")["decks"][0], "name": "Forget me"}, key="k")
        leaver.post("/v1/webhooks", {"url": "https://never-called.invalid/Forget", "events": ["payment_recorded"]})

    @property
    def status(self):
        return self.service.container[Accounts].read(self.client.id).status

    def assert_gone(self):
        assert self.status == "deleted" and keys_holding(self.service.redis(), "Forget") == []
        assert self.table.view(1)["status"] == "finished"
        assert not is_member(self.club, self.client)

    def delete_until(self, last_script):
        """The store hears nothing more from the request after this script, as if it were killed. True if it was."""
        redis, scripts = self.service.redis(), 0
        send = redis.execute_command

        def sending(command, *arguments, **options):
            nonlocal scripts
            scripts += command == "EVALSHA"
            if scripts > last_script and command != "KEYS":
                raise ConnectionError
            return send(command, *arguments, **options)

        self.service.working = False
        with patch.object(redis, "execute_command", sending):
            reply = self.client.send("DELETE", ME)
        self.service.working = True
        return not reply.ok


def test_whichever_write_is_its_last(service):
    seen = set()
    for last_script in count():
        leaver = Leaver(service)
        killed = leaver.delete_until(last_script)
        seen.add(leaver.status)
        if leaver.status == "active":
            assert leaver.table.view(0)["status"] == "playing" and leaver.client.get("/v1/decks")["items"]
            leaver.client.delete(ME)
        elif killed:
            service.clock.step(4)
            service.work()
        leaver.assert_gone()
        if not killed:
            break
    assert seen == {"active", "deleting", "deleted"}


def test_until_then_the_player_can_do_nothing_and_no_round_starts(service):
    leaver = Leaver(service)
    leaver.table.move(0, {"type": "ready"})
    assert leaver.delete_until(BEGUN) and leaver.status == "deleting"
    service.working = False
    service.wait(LAPSES_AFTER / 1000 + 1)
    assert not leaver.client.send("GET", ME).ok
    assert leaver.friend.refused("POST", f"{leaver.table.path}/moves", {"type": "ready"}) == (503, "store_unavailable")


def test_a_rebuild_finishes_one_whose_task_is_lost(service):
    leaver = Leaver(service)
    assert leaver.delete_until(BEGUN)
    differences = lambda: [
        *service.container.inject(Rebuild)([service.container.inject(m)() for m in READ_MODELS]).differences(int)
    ]
    assert differences() == []
    service.container[Outbox].done(Task(DELETIONS.name, leaver.client.id))
    [difference] = differences()
    difference.repair()
    leaver.assert_gone()
    assert differences() == []


def test_a_table_that_is_listed_only_after_the_deletion(service):
    leaver, friend = service.players(2)
    joined = f"/v1/tables/{friend.post('/v1/tables', {'game': 'mediatore'})['id']}"
    service.working = False
    with patch.object(service.container[Lobby], "file", side_effect=ConnectionError):
        leaver.post(f"{joined}/seats")
        own = leaver.post("/v1/tables", {"game": "mei", "name": "Forget me", "reserved": [friend.id]})
    leaver.delete(ME)
    service.working = True
    service.wait(4)
    assert not any(friend.get(joined)["seats"]) and friend.get(f"/v1/tables/{own['id']}")["status"] == "finished"
    assert keys_holding(service.redis(), "Forget") == []


def test_the_name_of_a_table_whose_request_died_before_creating_it(service):
    leaver = service.player()
    with patch("service.eventsourcing.repository.seal", side_effect=ConnectionError):
        assert leaver.refused("POST", "/v1/tables", {"game": "mei", "name": "Forget me"}) == (503, "store_unavailable")
    assert keys_holding(service.redis(), "Forget")
    service.wait(LAPSES_AFTER / 1000 + 1)
    leaver.delete(ME)
    assert keys_holding(service.redis(), "Forget") == []


def test_the_name_goes_at_once_even_while_the_archive_is_down(service):
    leaver = Leaver(service)
    with patch.object(service.container[TableSearch], "search", side_effect=ArchiveUnavailable("it is down")):
        assert leaver.client.send("DELETE", ME).status_code == 503
    assert [each["name"] for each in leaver.club.read()["balances"]] == ["player", "(erased)"]
    service.wait(4)
    leaver.assert_gone()
