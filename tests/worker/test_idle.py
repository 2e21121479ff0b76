"""Workers do not poll every partition, so they must hear of work that is due soon, and find the rest in time."""

import orjson
import pytest

from domain.units import Timer
from service.adapters.redis.commit_log import RedisCommitLog
from service.adapters.redis.deliveries import RedisDeliveries
from service.adapters.redis.event_store import RedisEventStore
from service.adapters.redis.outbox import ANNOUNCED_WITHIN, RedisOutbox, outbox_key
from service.adapters.redis.topology import connect
from service.eventsourcing.chain import GENESIS, Sealed
from service.eventsourcing.event_store import Extras
from service.eventsourcing.tasks import Task
from service.worker.dispatcher import Dispatcher
from tests.support.in_memory import EVERY_PARTITION, InMemoryService, Jobs
from tests.support.redis_servers import RedisServer

ID = "00" + "a" * 22
TASK = Task("rate", ID)


def commit(service, **extras):
    event = {"type": "tick", "version": 1, "hash": "1" * 64}
    stream = service.container[RedisEventStore].stream("table", ID)
    stream.append(0, GENESIS, Sealed([event], [orjson.dumps(event)]), Extras(**extras))


def plant(service, delay):
    """As a process of an earlier release does, with no announcement."""
    service.redis().zadd(outbox_key(0), {TASK.name: service.clock.now() + delay})


def announces(service, schedule):
    with service.redis().pubsub() as channel:
        channel.ssubscribe(outbox_key(0))
        assert channel.get_message()["type"] == "ssubscribe"
        schedule()
        return channel.get_message() is not None


def dispatcher_of(service):
    return service.container.inject(Dispatcher)(EVERY_PARTITION, backlog=Jobs())


def run_for(service, dispatcher, millis):
    """Returns the tasks that it has handed over. The first call after a step of the clock only notices the step."""
    service.clock.step(millis / 1000)
    dispatcher.hand_over()
    dispatcher.hand_over()
    tasks, dispatcher.backlog[:] = [*dispatcher.backlog], []
    return tasks


@pytest.mark.parametrize("delay", [0, ANNOUNCED_WITHIN - 1, ANNOUNCED_WITHIN])
@pytest.mark.parametrize(
    "schedule",
    [
        lambda service, delay: commit(service, tasks=[TASK._replace(delay=delay)]),
        lambda service, delay: commit(service, starts=Timer(service.clock.now(), delay)),
        lambda service, delay: service.container[RedisOutbox].postpone(TASK, delay),
    ],
    ids=["a commit's task", "a commit's timer", "a postponed task"],
)
def test_work_is_announced_if_it_is_due_soon(service, schedule, delay):
    assert announces(service, lambda: schedule(service, delay)) == (delay < ANNOUNCED_WITHIN)


def test_a_delivery_that_is_put_off_is_announced(service):
    queue = service.container[RedisDeliveries].of(ID)
    queue.post(delivery := {"webhook": ID, "id": ID, "payload": {}})
    queue.record_attempt(ID, ID, delivery, 1000)
    assert announces(service, queue.reschedule_task)


def test_announced_work_is_claimed_when_it_is_due_and_again_when_its_lease_ends(service):
    dispatcher = dispatcher_of(service)
    assert run_for(service, dispatcher, 0) == []
    plant(service, 2000)
    dispatcher.hear(0)
    assert run_for(service, dispatcher, 1900) == [] and run_for(service, dispatcher, 200) == [TASK]
    assert run_for(service, dispatcher, 2900) == [] and run_for(service, dispatcher, 200) == [TASK]


def test_work_that_nobody_announced_is_found(service):
    dispatcher = dispatcher_of(service)
    assert run_for(service, dispatcher, 0) == []
    plant(service, 0)
    assert run_for(service, dispatcher, ANNOUNCED_WITHIN) == [TASK]


@pytest.mark.slow
@pytest.mark.parametrize("rule", ["+xread", "-xread"])
def test_an_idle_log_is_read_in_three_commands_if_the_acl_allows_that(tmp_path, rule):
    with RedisServer(tmp_path) as redis:
        redis.client.execute_command("ACL", "SETUSER", "default", rule)
        service = InMemoryService(None, connect(redis.url))
        read = lambda: service.container[RedisCommitLog].read("feed", EVERY_PARTITION)
        commands = lambda: redis.client.info("stats")["total_commands_processed"]
        assert read() == []
        before = commands()
        assert read() == [] and (commands() - before - 1 == 3) == (rule == "+xread")
        commit(service)
        assert [entry.id for batch in read() for entry in batch.entries] == [ID]
