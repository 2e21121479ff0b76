import time
from contextlib import contextmanager

import pytest

from service.eventsourcing import watching
from service.eventsourcing.watching import Watcher, Watchers


class Topic:
    def __init__(self):
        self.wakers = []

    @contextmanager
    def __call__(self, wake):
        self.wakers.append(wake)
        try:
            yield
        finally:
            self.wakers.remove(wake)

    def notify(self):
        for wake in self.wakers:
            wake()


def rechecks(recheck):
    return recheck


def test_a_notification_that_comes_during_a_read_causes_another_read():
    topic = Topic()

    def read(recheck):
        topic.notify()
        return recheck

    watch = Watcher(Watchers()).watch(topic, read, time.monotonic() + 5)
    assert [next(watch), next(watch)] == [False, False]
    watch.close()
    assert not topic.wakers


def test_the_read_at_the_deadline_rechecks_the_store_and_is_the_last():
    *earlier, last = Watcher(Watchers()).watch(topic := Topic(), rechecks, time.monotonic() + 0.05)
    assert last and not any(earlier) and not topic.wakers


def test_a_busy_topic_is_rechecked_too(monkeypatch):
    monkeypatch.setattr(watching, "RECHECK_EVERY_SECONDS", 0)
    watch = Watcher(Watchers()).watch(topic := Topic(), rechecks)
    next(watch)
    topic.notify()
    assert next(watch)


@pytest.mark.parametrize("started", [False, True])
def test_a_shutdown_ends_a_watch_after_one_more_read(started):
    watch = Watcher(watchers := Watchers()).watch(Topic(), rechecks)
    if started:
        next(watch)
    watchers.close()
    assert len([*watch]) == 1
