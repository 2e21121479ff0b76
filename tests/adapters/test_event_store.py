"""What the core relies on. Real Redis and the in-memory one that quick tests use must both keep to it."""

import time
from contextlib import ExitStack

import orjson
import pytest

from domain.units import Timer
from service.adapters.redis.client import RedisClient
from service.adapters.redis.commit_log import RedisCommitLog
from service.adapters.redis.event_store import RedisEventStore
from service.adapters.redis.keys import partition_of
from service.adapters.redis.outbox import RedisOutbox
from service.adapters.redis.packing import pack, unpack
from service.adapters.redis.topology import connect
from service.bootstrap import bootstrap
from service.common.settings import Settings
from service.eventsourcing.chain import GENESIS, Sealed
from service.eventsourcing.commit_log import BATCH, Checkpoint
from service.eventsourcing.event_store import PAGE, Conflict, Extras, Snapshot
from service.eventsourcing.idempotency import KeyReused, RequestKey
from service.eventsourcing.ids import new_id
from service.eventsourcing.tasks import ALARM, Task
from service.features.webhooks.ports import WebhookSubscribers
from tests.support.in_memory import InMemoryRedis
from tests.support.redis_servers import RedisServer
from tests.support.server import eventually
from tests.support.tabletop import Tabletop

ID = "00" + "a" * 22
PARTITIONS = [partition_of(ID)]


@pytest.fixture(params=["in memory", pytest.param("redis", marks=pytest.mark.slow)])
def container(request, tmp_path):
    with ExitStack() as stack:
        real = request.param == "redis"
        yield bootstrap(
            Settings(), connect(stack.enter_context(RedisServer(tmp_path)).url) if real else InMemoryRedis()
        )


@pytest.fixture
def stream(container):
    return container[RedisEventStore].stream("scratch", ID)


@pytest.fixture(scope="module")
def events():
    return Tabletop(deals=5).play().events


def raw(event):
    return orjson.dumps({name: event[name] for name in [*sorted(event.keys() - {"hash"}), "hash"]})


def append(stream, events, start, end, **extras):
    head = events[start - 1]["hash"] if start else GENESIS
    return stream.append(start, head, Sealed(events[start:end], [*map(raw, events[start:end])]), Extras(**extras))


def test_packing_is_lossless_and_an_event_of_another_shape_stays_json():
    events = Tabletop("mei").play().events
    for event in events:
        packed = pack(raw(event), event["version"])
        assert len(packed) < len(raw(event)) - 90 and unpack(packed, event["version"]) == raw(event)
    later = raw({**events[0], "zone": "a member that a later release adds"})
    assert pack(later, 1) == unpack(later, 1) == later


@pytest.mark.parametrize("extra", [{}, {"zone": 1}])
def test_an_append_checks_the_head_and_is_safe_when_sent_twice(stream, events, extra):
    first, second, third = ({**event, **extra} for event in events[:3])
    for _ in range(2):
        append(stream, [first], 0, 1)
    with pytest.raises(Conflict):
        append(stream, [third, second], 1, 2)  # the right version of another history
    append(stream, [first, second], 1, 2)
    with pytest.raises(Conflict):
        append(stream, [first, third], 1, 2)
    assert list(stream.pages()) == [[raw(first), raw(second)]]


def test_any_range_reads_back_across_pages(container, stream, events):
    assert stream.open() is None and list(stream.events()) == [] and len(events) > PAGE + 2
    append(stream, events, 0, len(events))
    for after, upto in ((0, None), (1, PAGE + 2), (PAGE, PAGE), (len(events), None)):
        assert [raw(event) for event in stream.events(after, upto)] == [*map(raw, events[after:upto])]
    assert (list(container[RedisEventStore].ids("scratch")), list(container[RedisEventStore].ids("table"))) == (
        [ID],
        [],
    )


def test_a_used_key_gives_its_first_commit_and_writes_nothing(stream, events):
    key = RequestKey.of("player", "/route", "key", b"body")
    assert stream.repeat_of(key) is None and append(stream, events, 0, 2, key=key) is None
    assert append(stream, events, 2, 3, key=key) == stream.repeat_of(key) == (1, 2)
    with pytest.raises(KeyReused):
        append(stream, events, 2, 3, key=RequestKey.of("player", "/route", "key", b"another"))
    assert len(list(stream.events())) == 2


def test_secrets_and_the_newest_snapshot_that_fits_come_with_an_opening(stream, events):
    for version, replaces in ((1, False), (2, False), (3, True)):
        extras = {"secrets": {f"of {version}": "x"}, "snapshot": Snapshot(b"at %d" % version, replaces)}
        append(stream, events, version - 1, version, **extras)
    assert stream.open() == ({"of 1": "x", "of 2": "x", "of 3": "x"}, b"at 3") and stream.open(2).snapshot == b"at 1"
    stream.replace_snapshots(3, {2: b"again"})
    assert stream.snapshots(3) == {2: b"again"}


def test_a_refused_commit_leaves_nothing(container, stream, events):
    with pytest.raises(Conflict):
        append(stream, events, 1, 2, tasks=[Task("work", ID)], secrets={"a": "b"}, starts=Timer(0, 0))
    assert container[RedisClient].redis.keys() == []


def test_tasks_and_alarms_are_leased_until_they_are_done(container, stream, events):
    outbox, (subscriber, other) = container[RedisOutbox], (new_id(), new_id())
    container[WebhookSubscribers].mark(subscriber, True)
    tasks = [Task("now", ID, (1, "a")), Task("later", ID, delay=60_000)]
    tasks += [Task("tell", ID, (player,), if_subscribed=player) for player in (subscriber, other)]
    append(stream, events, 0, 1, tasks=tasks, starts=Timer(5, 0, "owner"))
    heartbeat, claimed, next_due = outbox.claim(range(64), range(64))
    assert claimed == [Task(ALARM, ID, ("owner",)), tasks[0], Task("tell", ID, (subscriber,))]
    assert next_due == dict.fromkeys(range(64)) | dict.fromkeys(PARTITIONS, heartbeat.now + outbox.lease)
    assert outbox.claim(PARTITIONS, PARTITIONS).tasks == [] and [*map(outbox.holds, tasks)] == [True, True, True, False]
    outbox.done(tasks[0])
    assert not outbox.holds(tasks[0])

    append(stream, events, 1, 2, starts=(timer := Timer(6, 60_000)))
    assert stream.alarm_fits(timer) and not stream.alarm_fits(timer._replace(length=70_000))
    append(stream, events, 2, 3, stops_timer=True)
    assert stream.alarm_fits(None) and not stream.alarm_fits(timer)


def test_a_subscriber_hears_each_commits_head(stream, events):
    heard = []
    with stream.subscribe(heard.append):
        eventually(lambda: heard)
        append(stream, events, 0, 2)
        assert eventually(lambda: heard[1:] and heard) == [None, events[1]["hash"]]


def test_a_second_subscriber_makes_nobody_else_read_again(stream, events):
    first, second = [], []
    with stream.subscribe(first.append):
        eventually(lambda: first)
        with stream.subscribe(second.append):
            append(stream, events, 0, 2)
            eventually(lambda: first[-1] and second[-1])
    assert first == second == [None, events[1]["hash"]]


def test_the_log_gives_each_reactor_every_commit_in_order_and_keeps_it_until_all_have_passed(container, stream, events):
    log, redis = RedisCommitLog(container[RedisClient], ["quick", "slow"]), container[RedisClient].redis
    for version in range(BATCH + 1):
        append(stream, events, version, version + 1)

    def read_all(reactor):
        entries = []
        while batches := log.read(reactor, PARTITIONS):
            assert log.read(reactor, PARTITIONS) == [], "a second reader must be kept away"
            entries += batches[0].entries
            log.advance(reactor, PARTITIONS, batches[0].lease, [Checkpoint(*PARTITIONS, entries[-1].position, {})])
        return [entry[1:] for entry in entries]

    expected = [("scratch", ID, version, (events[version]["type"],)) for version in range(BATCH + 1)]
    time.sleep(0.002)
    assert read_all("quick") == expected and log.lag("quick") == 0 < log.lag("slow")
    assert redis.xlen("mazzo:{p0}:log") == BATCH + 1
    assert read_all("slow") == expected and redis.xlen("mazzo:{p0}:log") == 0


def test_parked_tasks_come_back_until_they_are_cleared_and_a_checkpoint_never_moves_back(container, stream, events):
    log, tasks = (
        RedisCommitLog(container[RedisClient], ["one", "other"]),
        [Task("one", ID, (1,)), Task("one", ID, (2,))],
    )
    for version in range(2):
        append(stream, events, version, version + 1)
    (batch,) = log.read("one", PARTITIONS)
    for entry in reversed(batch.entries):
        log.advance("one", PARTITIONS, batch.lease, [Checkpoint(*PARTITIONS, entry.position, {ID: tasks})])
        (batch,) = log.read("one", PARTITIONS)
        assert (batch.entries, batch.parked) == ([], {ID: tasks})
    log.advance("one", PARTITIONS, batch.lease, [Checkpoint(*PARTITIONS, None, {ID: ()})])
    assert log.read("one", PARTITIONS) == []
