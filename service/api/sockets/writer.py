"""The one loop that writes to a socket: answers, and whatever its sources have to tell."""

import time
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from contextlib import ExitStack, closing, nullcontext

import gevent
from gevent.event import Event
from websockets.frames import CloseCode

from domain.rejections import InvalidToken
from service.adapters.redis.client import STORE_ERRORS
from service.api.sockets.connection import TOKEN_ENDED, Connection
from service.common.logs import describe, log
from service.eventsourcing.event_store import Conflict
from service.eventsourcing.watching import Watcher

MOST_UNANSWERED = 64  # then the socket is not read until some answers have been sent
RETRY_SECONDS = 1  # for a source whose store is away
SEND_WITHIN_SECONDS = 0.002  # messages that are ready together share one write


class Source(ABC):
    """Something that a socket watches, such as one table. It is read after every `wake`, and at every recheck."""

    def __init__(self, writer: "Writer") -> None:
        self.writer = writer
        self.held = ExitStack()  # its subscriptions
        self.active = False

    @abstractmethod
    def read(self, recheck: bool) -> Iterable[bytes]:
        """Gives the messages to send. With `recheck` it must not trust a cache."""

    def wake(self) -> None:
        self.writer.changed[self] = None
        self.writer.watcher.wake()


class Writer:
    """Nothing is queued for a slow client but answers: a source is read only once the last write has gone."""

    def __init__(self, connection: Connection, watcher: Watcher) -> None:
        self.connection = connection
        self.watcher = watcher
        self.changed: dict[Source, None] = {}  # in the order in which they were woken
        self._unchecked: set[Source] = set()
        self._sources: dict[Hashable, Source] = {}
        self._unsent: list[bytes] = []
        self._unsent_answers = 0
        self._unanswered = 0
        self._answers_sent = Event()

    def add(self, key: Hashable, source: Source) -> None:
        self._sources[key], source.active = source, True
        source.wake()

    def remove(self, key: Hashable) -> None:
        if source := self._sources.pop(key, None):
            source.active = False
            source.held.close()

    def remove_all(self) -> None:
        for key in [*self._sources]:
            self.remove(key)

    def expect_answer(self) -> None:
        """The reader calls it for each message. It waits while too many have no answer yet."""
        while self._unanswered >= MOST_UNANSWERED and self.connection.open:
            self._answers_sent.clear()
            self._answers_sent.wait()
        self._unanswered += 1

    def answer(self, message: bytes) -> None:
        self._unsent.append(message)
        self._unsent_answers += 1
        self.watcher.wake()

    def run(self) -> None:
        try:
            self._watch()
            self.connection.close(CloseCode.SERVICE_RESTART, "The server is stopping. Connect again.")
        except InvalidToken:
            self.connection.close(TOKEN_ENDED, "The token has ended.")
        except Exception as error:
            log("a socket failed", "error", **describe(error))
            self.connection.close(CloseCode.INTERNAL_ERROR)
        self._send()
        self._answers_sent.set()

    def _watch(self) -> None:
        # Each source has its own subscriptions, so the watch needs no topic. It only says when to recheck.
        with closing(self.watcher.watch(nullcontext, bool)) as wakes:  # type: ignore[arg-type]
            for recheck in wakes:
                if recheck:
                    self._unchecked.update(self._sources.values())
                if self._unanswered > self._unsent_answers:
                    gevent.sleep(0)  # a move's answer is often ready just after its update, and can share its write
                self._read_sources()
                self._send()
                if not self.connection.open:
                    return

    def _read_sources(self) -> None:
        """News goes before rechecks, which take long on a socket with thousands of tables."""
        send_at = time.monotonic() + SEND_WITHIN_SECONDS
        while (self.changed or self._unchecked) and self.connection.open:
            if self.changed:
                del self.changed[source := next(iter(self.changed))]
                self._read(source, False)
            else:
                self._read(self._unchecked.pop(), True)
            if time.monotonic() > send_at:
                self._send()
                gevent.sleep(0)  # reads from the cache never wait, and would keep other sockets waiting
                send_at = time.monotonic() + SEND_WITHIN_SECONDS

    def _read(self, source: Source, recheck: bool) -> None:
        try:
            for message in source.read(recheck) if source.active else ():
                if not source.active:  # it was removed while it waited for the store
                    return
                self._unsent.append(message)
        except (*STORE_ERRORS, Conflict):
            gevent.spawn_later(RETRY_SECONDS, self._recheck, source)

    def _recheck(self, source: Source) -> None:
        self._unchecked.add(source)
        self.watcher.wake()

    def _send(self) -> None:
        messages, answers, self._unsent, self._unsent_answers = self._unsent, self._unsent_answers, [], 0
        self.connection.send(messages)
        if answers:
            self._unanswered -= answers
            self._answers_sent.set()
