"""Puts one process's parts together."""

from functools import cached_property, partial

from service.adapters.redis.client import MIGRATION_WITHIN_SECONDS, RedisClient
from service.adapters.redis.clock import StoreClock
from service.adapters.redis.idempotency import RequestKey
from service.adapters.redis.identity import id_salt
from service.adapters.redis.keys import new_id
from service.adapters.redis.lobby import Lobby
from service.adapters.redis.outbox import Outbox
from service.adapters.redis.players import Players
from service.adapters.redis.topology import Topology, connect
from service.common.settings import Settings
from service.eventsourcing.reactors import run_task
from service.eventsourcing.repository import Loader
from service.eventsourcing.subscriptions import Subscriptions
from service.features.books.repository import Books
from service.features.players.limits import Limits
from service.features.tables.access import Access
from service.features.tables.commands import Committer
from service.features.tables.listing import Lister
from service.features.tables.queries import Reader
from service.features.webhooks.guard import Guard


class Application:
    def __init__(self, settings: Settings, migration_seconds: float = MIGRATION_WITHIN_SECONDS) -> None:
        self.settings = settings
        self.store = RedisClient(settings.redis_url, settings.wait_replicas, migration_seconds)
        self.clock = StoreClock(self.store)
        self.limits = Limits(self.store, self.clock, enabled=settings.rate_limits)
        self.guard = Guard(settings.webhook_allow)
        self.players = Players(self.store, self.clock)
        self.outbox = Outbox(self.store)
        self.lobby = Lobby(self.store)
        self.loader = Loader(self.store)
        self.books = Books(self.store, self.clock, partial(run_task, self))
        self.access = Access(self.books)
        self.committer = Committer(self.loader, self.clock, partial(run_task, self))
        self.reader = Reader(self.loader, self.players)
        self.lister = Lister(self.lobby, self.loader, self.players)
        self.subscriptions = Subscriptions(self.loader, self.committer)

    def id_for(self, key: RequestKey | None) -> str:
        """The id of what a request creates. A repeat of the request gets the same one."""
        return key.derived_id(self._id_salt) if key else new_id()

    def follow_failovers(self) -> None:
        for topology in {self.store.topology, self.queue_topology}:
            topology.follow_failovers()

    @cached_property
    def queue_topology(self) -> Topology:
        return connect(self.settings.queue_url) if self.settings.queue_url else self.store.topology

    @cached_property
    def _id_salt(self) -> str:
        return id_salt(self.store)
