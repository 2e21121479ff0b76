"""Makes every projection and index again from the streams, or only says where they differ.

Each is replaced where it stands, so a running server goes on serving. No webhook is sent, and a book takes
each result once.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from domain.units import Json
from service.adapters.redis.book_index import BookIndex
from service.adapters.redis.documents import owners
from service.adapters.redis.event_store import stream_ids
from service.adapters.redis.heartbeat import steady_time
from service.adapters.redis.webhook_subscribers import set_subscribed, subscribers_by_partition
from service.bootstrap import Application
from service.eventsourcing.chain import canonical, commits
from service.eventsourcing.snapshots import same_snapshot, snapshot_after
from service.features.books.listing import entries_of
from service.features.tables.aggregate import Folded, advance
from service.features.tables.listing import listing_of
from service.worker.kinds import open_book, post_result


class Difference(NamedTuple):
    what: str
    repair: Callable[[], object]


class Rebuild:
    def __init__(self, mazzo: Application) -> None:
        self.mazzo = mazzo
        self.book_index = BookIndex(mazzo.store)
        # Read before the streams, so that whatever they name is among the streams that are found.
        self.filed, self.entries = mazzo.lobby.filed_tables(), mazzo.lobby.entries()
        self.book_entries = self.book_index.entries()
        self.tables, self.books = (list(stream_ids(mazzo.store, kind)) for kind in ("table", "book"))

    def differences(self, progress: Callable[[int], None]) -> Iterator[Difference]:
        lobby = self.mazzo.lobby
        for done, id in enumerate(self.tables):
            yield from self._table(id)
            progress(done + 1)
        for done, id in enumerate(self.books, len(self.tables)):
            yield from self._book(id)
            progress(done + 1)
        for id in self.filed - set(self.tables):
            yield Difference(f"lobby: a listing of {id}, which is no table", partial(lobby.drop, tables=[id]))
        for entry in self.entries:
            yield Difference(f"lobby: the stray entry {entry}", partial(lobby.drop, entries=[entry]))
        for entry in self.book_entries:
            yield Difference(f"books: the stray entry {entry}", partial(self.book_index.drop, entry))
        yield from self._webhook_owners()

    def _table(self, id: str) -> Iterator[Difference]:
        mazzo, stream = self.mazzo, self.mazzo.loader.stream(id)
        folded, snapshots, settled = self._fold(id)
        listing, filed = listing_of(folded), next(iter(mazzo.lobby.listings([id])), None)
        entries = {scope + listing["place"] for scope in listing["scopes"]}
        if not filed or _lasting(filed) != _lasting(listing) or entries - self.entries:
            yield Difference(f"table {id}: its listing", partial(self._file_again, id))
        self.entries -= entries

        stored = stream.snapshots(folded.version)
        if stored.keys() != snapshots.keys() or not all(same_snapshot(stored[at], snapshots[at]) for at in stored):
            yield Difference(f"table {id}: its snapshots", partial(stream.replace_snapshots, folded.version, snapshots))

        alarm, expected = stream.alarm(), mazzo.committer.alarm(folded)
        leased = alarm is not None and expected is not None and expected <= steady_time(mazzo.store, stream.partition)
        if alarm != expected and not leased:
            yield Difference(f"table {id}: its alarm", partial(mazzo.committer.reset_alarm, folded))
        yield from self._results(folded, settled)

    def _fold(self, id: str) -> tuple[Folded, dict[int, bytes], dict[int, int]]:
        """From the first event, trusting no snapshot. Also the snapshots, and each settled round's version."""
        events = self.mazzo.loader.stream(id).events()
        folded = self.mazzo.loader.first(next(events))
        snapshots: dict[int, bytes] = {}
        settled: dict[int, int] = {}
        for commit in commits(events):
            before, folded = folded, advance(folded, commit)
            if snapshot := snapshot_after(before, folded):
                if snapshot.replaces_newest and snapshots:
                    snapshots.popitem()
                snapshots[folded.version] = snapshot.data
            settled |= {each["data"]["round"]: each["version"] for each in commit if each["type"] == "round_settled"}
        return folded, snapshots, settled

    def _results(self, folded: Folded, settled: dict[int, int]) -> Iterator[Difference]:
        terms, id = folded.table.terms, folded.id
        if not (terms.stake and terms.book and folded.table.round):
            return
        book = self.mazzo.books.find(terms.book)
        if book is None:
            yield Difference(f"table {id}: its book is not open", partial(open_book.run, self.mazzo, id))
        for round, version in settled.items():
            if not (book and book.book.has_result(id, round)):
                post = partial(post_result.run, self.mazzo, id, version)
                yield Difference(f"table {id}: round {round} is not in its book", post)

    def _book(self, id: str) -> Iterator[Difference]:
        folded = self.mazzo.books.find(id)
        assert folded
        entries = set(entries_of(folded))
        if entries - self.book_entries:
            yield Difference(f"book {id}: its listing", partial(self.book_index.file, entries))
        self.book_entries -= entries

    def _webhook_owners(self) -> Iterator[Difference]:
        store = self.mazzo.store
        copies, expected = subscribers_by_partition(store), owners(store, "webhooks")
        for player in set().union(*(copy ^ expected for copy in copies)):
            yield Difference(
                f"player {player}: the mark for webhooks", partial(set_subscribed, store, player, player in expected)
            )

    def _file_again(self, id: str) -> None:
        self.mazzo.lobby.drop(tables=[id])
        self.mazzo.lobby.file(id, listing_of(self.mazzo.loader.current(id).folded))


def _lasting(listing: Json) -> bytes:
    """Moves do not touch the index, so of a table in play only its place is kept up to date."""
    playing = "|playing|" in listing["place"]
    return canonical([listing["scopes"], listing["place"], listing["heading"]["id"] if playing else listing["heading"]])
