"""Reads tables from their streams, through a cache that only ever saves work."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from cachetools import LRUCache

from domain.rejections import NotFound
from domain.table.events import TableCreated
from domain.units import Json
from service.adapters.redis.client import RedisClient
from service.adapters.redis.event_store import PAGE, Stream
from service.adapters.redis.keys import is_id
from service.common.settings import SetupError
from service.eventsourcing import snapshots
from service.features.tables.aggregate import Folded, fold, start
from service.features.tables.secrets import TableSecrets
from service.games import GAMES
from service.games.game import GameInstance

CACHED_TABLES = 6000


class NoSuchTable(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such table, or it is private. Check the id, your token and the invite.")


class Loaded(NamedTuple):
    folded: Folded
    vault: TableSecrets


class Loader:
    def __init__(self, store: RedisClient) -> None:
        self.store = store
        self._cache: LRUCache[str, Loaded] = LRUCache(CACHED_TABLES)

    def stream(self, id: str) -> Stream:
        if not is_id(id):
            raise NoSuchTable
        return Stream(self.store, "table", id)

    def cached(self, id: str) -> Loaded | None:
        """The table as this process last saw it, which may be behind."""
        return self._cache.get(id)

    def current(self, id: str) -> Loaded:
        cached = self._cache.get(id)
        loaded = cached and self._catch_up(cached)
        if not loaded:
            self._cache.pop(id, None)
            loaded = self.cold(id)
        self.remember(loaded)
        return loaded

    def at(self, folded: Folded, version: int) -> Folded:
        """The same table as it was at an earlier version."""
        return folded if version == folded.version else self.cold(folded.id, version).folded

    def events(self, folded: Folded, after: int) -> Iterator[Json]:
        """The stored events after a version, up to that of `folded`."""
        missing = folded.version - after
        if missing <= len(folded.recent):
            return iter(folded.recent[len(folded.recent) - missing :])
        return self.stream(folded.id).events(after, folded.version)

    def remember(self, loaded: Loaded) -> None:
        cached = self._cache.get(loaded.folded.id)
        if cached is None or cached.folded.version <= loaded.folded.version:
            self._cache[loaded.folded.id] = loaded

    def cold(self, id: str, upto: int | None = None) -> Loaded:
        stream = self.stream(id)
        secrets, snapshot = stream.open(upto)
        if not secrets:
            raise NoSuchTable
        if snapshot and (folded := snapshots.restore(snapshot, self.host)):
            return Loaded(fold(folded, stream.events(folded.version, upto)), TableSecrets(secrets))
        events = stream.events(0, upto)
        return Loaded(fold(self.first(next(events)), events), TableSecrets(secrets))

    def first(self, event: Json) -> Folded:
        """A table as its first event leaves it."""
        if (game := GAMES.get(event["data"]["game"])) is None:
            raise SetupError("A table plays a game that this Mazzo does not know. Upgrade Mazzo.")
        terms = game.codec.event(event)
        assert isinstance(terms, TableCreated)
        return start(self.host(terms), event)

    def host(self, terms: TableCreated) -> GameInstance:
        game = GAMES[terms.game]
        if terms.rules_version not in game.rules_versions:
            raise SetupError(f"A table uses {game.title} rules {terms.rules_version}. Upgrade Mazzo.")
        return game.host(terms.rules_version, terms.options, game.attachments(terms.options, self.store))

    def _catch_up(self, cached: Loaded) -> Loaded | None:
        folded = cached.folded
        events = self.stream(folded.id).events(folded.version - 1)
        page = list(islice(events, PAGE))
        # After a failover the cached version can belong to a history that the store has lost.
        if not page or page[0]["hash"] != folded.head:
            return None
        if len(page) == PAGE and folded.instance.rules.many_rounds:
            return None  # far behind: a snapshot is nearer
        return Loaded(fold(folded, chain(page[1:], events)), cached.vault) if len(page) > 1 else cached
