"""A reactor that follows the commit log."""

import pytest
from redis import ResponseError

from service import bootstrap
from service.adapters.redis.commit_log import RedisCommitLog
from service.adapters.redis.keys import partition_of
from service.eventsourcing.log_reader import LogReader
from service.eventsourcing.reactors import Reactor, Reactors, Trigger
from service.eventsourcing.repository import Repository
from tests.support.in_memory import EVERY_PARTITION, InMemoryService
from tests.support.tally import Add

ONE, OTHER = "00" + "1" * 22, "00" + "2" * 22


class Death(BaseException):
    pass


class Follower:
    def __init__(self):
        self.handled, self.troubles = [], {}

    def handle(self, id, version):
        if trouble := self.troubles.get((id, version)):
            raise trouble
        self.handled.append((id, version))

    def versions(self, id):
        return [version for each, version in self.handled if each == id]


@pytest.fixture
def follower(listed, monkeypatch):
    follower, follows = Follower(), lambda entry: [Trigger((entry.after + 1,))]
    reactor = Reactor("follower", follower.handle, "books", 5, follows=follows)
    monkeypatch.setattr(bootstrap, "REACTORS", [*bootstrap.REACTORS, reactor])
    return follower


@pytest.fixture
def service(follower, clock):
    return InMemoryService(clock)


def commit(service, *ids):
    for id in ids:
        service.container[Repository[int]].execute(id, Add(1))


def lag(service):
    lines = service.client().send("GET", "/metrics").text.splitlines()
    return next(
        float(line.split()[1]) for line in lines if line.startswith('mazzo_log_lag_seconds{reactor="follower"}')
    )


def test_it_gets_a_partitions_commits_in_their_order_and_the_log_is_then_trimmed(service, follower):
    assert partition_of(ONE) == partition_of(OTHER)
    commit(service, ONE, OTHER, OTHER, ONE)
    service.wait(3)
    assert lag(service) == 3 and service.redis().xlen("mazzo:{p0}:log") == 4
    for _ in range(2):
        service.read_log()
    assert follower.handled == [(ONE, 1), (OTHER, 1), (OTHER, 2), (ONE, 2)]
    assert lag(service) == 0 and service.redis().xlen("mazzo:{p0}:log") == 0


def test_one_that_dies_goes_on_from_its_checkpoint(service, follower, clock):
    commit(service, ONE, ONE)
    service.read_log()
    commit(service, ONE, ONE, ONE)
    follower.troubles[ONE, 4] = Death()
    with pytest.raises(Death):
        service.read_log()
    follower.troubles.clear()
    restarted = InMemoryService(clock, service.topology)
    assert restarted.container[RedisCommitLog].read("follower", list(range(64))) == [], (
        "the dead one's lease still holds"
    )
    restarted.wait(restarted.settings.log_lease_ms / 1000)
    restarted.read_log()
    assert follower.versions(ONE) == [1, 2, 3, 3, 4, 5]


@pytest.mark.parametrize("cure", ["it succeeds", "it is dismissed"])
def test_a_failing_item_holds_up_only_its_own_aggregates_later_ones(service, follower, cure):
    follower.troubles[ONE, 2] = ValueError()
    for _ in range(3):
        commit(service, ONE, OTHER)
        service.read_log()
        service.wait(2)
    assert (follower.versions(ONE), follower.versions(OTHER), lag(service)) == ([1], [1, 2, 3], 0)
    (failure,) = service.operator().get("/v1/operator/failed-jobs")["items"]
    assert (failure["kind"], failure["subject"]) == ("follower", ONE) and failure["attempts"] > 1

    if cure == "it succeeds":
        follower.troubles.clear()
        service.wait(10)
    else:
        service.operator().delete(f"/v1/operator/failed-jobs/{failure['id']}")
    commit(service, ONE)
    service.read_log()
    assert follower.versions(ONE) == ([1, 2, 3, 4] if cure == "it succeeds" else [1, 3, 4])
    assert service.operator().get("/v1/operator/failed-jobs")["items"] == [] == service.redis().keys("*:parked:*")


def test_a_stream_that_redis_cannot_read_holds_up_no_other(service, follower):
    follower.troubles[ONE, 1] = ResponseError("WRONGTYPE")
    commit(service, ONE, OTHER)
    service.read_log()
    assert follower.handled == [(OTHER, 1)] and lag(service) == 0
    follower.troubles.clear()
    service.work()
    assert follower.versions(ONE) == [1]


def stall(service, monkeypatch, meanwhile):
    """The next task outlasts its reader's lease, and then `meanwhile` runs."""
    reactors = service.container[Reactors]

    def slowly(task):
        monkeypatch.setattr(reactors, "handle", handle)
        service.clock.step(service.settings.log_lease_ms / 1000 + 1)
        meanwhile()
        handle(task)

    handle = reactors.handle
    monkeypatch.setattr(reactors, "handle", slowly)
    LogReader(reactors.by_name["follower"], EVERY_PARTITION, service.container[RedisCommitLog], reactors).read()


def test_a_reader_that_outlasts_its_lease_saves_its_work_and_leaves_the_next_lease_alone(
    service, follower, monkeypatch
):
    read, taken = lambda: service.container[RedisCommitLog].read("follower", EVERY_PARTITION), []
    commit(service, ONE)
    stall(service, monkeypatch, lambda: taken.extend(read()))
    commit(service, ONE)
    assert taken and read() == []
    service.wait(service.settings.log_lease_ms / 1000)
    service.read_log()
    assert follower.versions(ONE) == [1, 2]


def test_a_reader_that_outlasts_its_lease_does_not_drop_the_tasks_that_the_next_has_parked(
    service, follower, monkeypatch
):
    def another_reader_gets_further():
        commit(service, ONE, ONE)
        service.read_log()

    follower.troubles[ONE, 1] = ValueError()
    commit(service, ONE)
    stall(service, monkeypatch, another_reader_gets_further)
    follower.troubles.clear()
    service.wait(10)
    service.read_log()
    assert follower.versions(ONE) == [1, 2, 3]
