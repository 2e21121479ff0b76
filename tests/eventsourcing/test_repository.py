"""Two processes on one store, each with its own cache."""

import pytest

from domain.book.commands import Adjust, Open, Pay, PostResult, Reverse
from domain.rejections import Forbidden, NotFound
from service.eventsourcing.idempotency import RequestKey
from service.eventsourcing.ids import new_id
from service.eventsourcing.repository import Repository
from service.features.books.aggregate import Books
from tests.support.in_memory import InMemoryService
from tests.support.tally import Add

ID = new_id()


@pytest.fixture
def processes(listed, clock):
    first = InMemoryService(clock)
    return first, InMemoryService(clock, first.topology)


@pytest.fixture
def pair(processes):
    return [each.container[Repository[int]] for each in processes]


def test_a_stale_cache_neither_loses_a_commit_nor_refuses_a_command(pair):
    one, other = pair
    one.execute(ID, Add(1))
    other.execute(ID, Add(10))
    assert one.cached(ID).state == 1 and one.execute(ID, Add(-5)).aggregate.state == 6
    assert other.execute(ID, Add(100)).aggregate.state == 106
    with pytest.raises(Forbidden):
        one.execute(ID, Add(-107))
    with pytest.raises(NotFound):
        one.load(new_id())


def test_a_repeated_key_gives_its_first_result_even_where_the_command_would_now_be_refused(pair):
    key = RequestKey.of("player", "/route", "key", b"")
    pair[0].execute(ID, Add(5))
    first = pair[0].execute(ID, Add(-5), key)
    for repository in pair:
        again = repository.execute(ID, Add(-5), key)
        assert (again.after, again.aggregate.head) == (1, first.aggregate.head)
    assert pair[1].load(ID).version == 2


def test_a_cache_of_a_history_that_the_store_has_lost_is_dropped(processes, pair):
    one, other = pair
    for amount in (1, 2):
        one.execute(ID, Add(amount))
    redis = processes[0].redis()
    (key,) = redis.keys(f"*:tally:{ID}")
    ((position, entry), _) = redis.xrange(key)
    redis.delete(key)
    redis.xadd(key, entry, position)
    other.execute(ID, Add(30))  # the same version as the lost commit
    assert one.execute(ID, Add(400)).aggregate.state == 431


def test_times_come_from_the_clock_and_never_run_backwards(pair, clock):
    start = clock.now()
    for seconds in (0, 60, -3600):
        clock.step(seconds)
        aggregate = pair[0].execute(ID, Add(1)).aggregate
    assert (aggregate.created_at, aggregate.updated_at) == (start, start + 60_000)


def test_a_cold_load_starts_from_a_snapshot_of_its_own_version_only(pair, monkeypatch):
    one, other = pair
    for _ in range(9):
        one.execute(ID, Add(1))
    folded, evolve = [], other.type.evolve
    monkeypatch.setattr(other.type, "evolve", lambda *arguments: folded.append(1) or evolve(*arguments))
    assert (other.read(ID).state, len(folded)) == (9, 1)
    other.type.snapshot_version = "2"
    assert (other.read(ID).state, len(folded)) == (9, 1 + 9)


def test_a_book_comes_back_whole_from_its_snapshot(processes, monkeypatch):
    monkeypatch.setattr("service.features.books.aggregate.SNAPSHOT_EVERY", 8)
    one, other = (each.container[Books] for each in processes)
    for command in (
        Open(ID, "Club", "EUR", "a", None, ("a", "b")),
        PostResult("table", 1000, "hash", {"a": 9, "b": -9}),
        *(Pay(payment, "b", "a", 1, "a") for payment in ("kept", "reversed")),
        Reverse("reversed", "b"),
        Adjust("line", {"a": -1, "b": 1}, "why", "a"),
    ):
        book = one.execute(ID, command).aggregate
    assert other.stream(ID).snapshots(book.version).keys() == {book.version}
    assert other.load(ID) == book._replace(recent=())
