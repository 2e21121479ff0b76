"""What a socket watches: its hello, its token, its tables and its notices."""

import time
from collections.abc import Iterable, Iterator

from orjson import dumps

from domain.rejections import Rejection
from domain.units import Json
from service.api.call import Call
from service.api.following import Follower
from service.api.sockets.connection import TIMED_OUT
from service.api.sockets.writer import Source, Writer
from service.eventsourcing.subscriptions import Subscriptions
from service.features.feeds.reading import FeedReader
from service.features.notices.player_stream import NAMES, PlayerStreams
from service.features.tables.aggregate import TableState

HELLO_WITHIN_SECONDS = 10
FEED_PAGE = 100
_IN_A_NOTICE = ("table", "game", "version", "seat", "decision", "deadline")  # a feed's item also has results


class HelloDeadline(Source):
    """Until its hello, a socket counts against the limits of its address."""

    def __init__(self, writer: Writer, opening: Call) -> None:
        super().__init__(writer)
        self.held.enter_context(opening.listening(self.wake))
        self.deadline = writer.watcher.recheck_at = time.monotonic() + HELLO_WITHIN_SECONDS

    def read(self, recheck: bool) -> Iterable[bytes]:
        if time.monotonic() >= self.deadline:
            self.writer.connection.close(TIMED_OUT, f"Say hello within {HELLO_WITHIN_SECONDS} seconds.")
        return ()


class TokenCheck(Source):
    def __init__(self, writer: Writer, hello: Call) -> None:
        super().__init__(writer)
        self.hello = hello
        self.held.enter_context(hello.listening(self.wake))

    def read(self, recheck: bool) -> Iterable[bytes]:
        self.hello.require_still_valid()
        return ()


class FollowedTable(Source):
    """`player` is the one whom an application named, if it named one."""

    def __init__(
        self,
        writer: Writer,
        hello: Call,
        table: str,
        player: str | None,
        follower: Follower,
        subscriptions: Subscriptions[TableState],
    ) -> None:
        super().__init__(writer)
        self.hello = hello
        self.table = table
        self.player = player
        self.follower = follower
        self.subscriptions = subscriptions
        self.opening = _message("update", player, table=table)[:-1]
        self.held.enter_context(follower.call.listening(self.wake))
        self.held.enter_context(subscriptions.listening(table, self.wake))

    def read(self, recheck: bool) -> Iterator[bytes]:
        try:
            newest = self.subscriptions.latest(self.table, recheck)
            update = self.follower.update(newest)
            self.follower.call.require_still_valid()
        except Rejection:
            self.hello.require_still_valid()  # if the socket's own token has ended, it closes instead
            yield _message("unfollowed", self.player, table=self.table)
            self.writer.remove((self.table, self.player))
            return
        if update:
            self.follower.sent(update)
            yield b'%b,"body":%b}' % (self.opening, update.encoded)
            if update.aggregate.version < newest.version:  # the update was cut at its limit of events
                self.wake()
            elif newest.state.table.status == "finished":
                self.writer.remove((self.table, self.player))


class PlayersNotices(Source):
    def __init__(self, writer: Writer, hello: Call, named: str | None, streams: PlayerStreams) -> None:
        super().__init__(writer)
        self.hello = hello
        self.named = named
        self.stream = streams.open(hello.player, self.wake)
        self.held.enter_context(self.stream.topic(self.wake))

    def read(self, recheck: bool) -> Iterator[bytes]:
        self.hello.require_still_valid()
        for name, data in filter(None, self.stream.read(recheck)):
            yield _message("notice", self.named, body={"type": name, **data})


class ApplicationsNotices(Source):
    """The notices of all its players, which its feed has from the hello on."""

    def __init__(self, writer: Writer, hello: Call, feed: FeedReader) -> None:
        super().__init__(writer)
        self.hello = hello
        self.feed = feed
        self.cursor = feed.end(hello.owner)
        self.held.enter_context(feed.topic(hello.owner)(self.wake))

    def read(self, recheck: bool) -> Iterator[bytes]:
        page = self.feed.page(self.hello.owner, self.cursor, FEED_PAGE)
        self.hello.require_still_valid()
        self.cursor = page["next"]
        for item in page["items"]:
            if item["player"] and item["type"] in NAMES:
                data = {name: value for name, value in item["data"].items() if name in _IN_A_NOTICE}
                yield _message("notice", item["player"], body={"type": NAMES[item["type"]], **data})
        if len(page["items"]) == FEED_PAGE:
            self.wake()


def _message(type: str, player: str | None, **members: str | Json) -> bytes:
    return dumps({"type": type, **({"player": player} if player else {}), **members})
