"""Tells every process at once that a token or key has ended, so that the streams that it opened end too."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

from service.features.players.accounts import Accounts
from service.features.players.applications import Applications
from service.features.players.players import Players
from service.features.players.ports import RevocationChannel


class Revocations:
    """If an announcement is lost, a stream still ends just before it would send its next event or heartbeat."""

    def __init__(
        self, channel: RevocationChannel, accounts: Accounts, players: Players, applications: Applications
    ) -> None:
        self.channel = channel
        self.caches = (accounts, players, applications)
        self._wakers: dict[str, set[Callable[[], None]]] = {}  # by player or application
        self._subscription: ExitStack | None = None

    def announce(self, id: str) -> None:
        """Returns once no process trusts what it had read of this player or application."""
        self.wake(id)
        self.caches[0].wait_until_dropped()
        self.wake(id)  # again, for a process whose read was under way the first time

    def wake(self, id: str) -> None:
        self.channel.publish(id)

    @contextmanager
    def watching(self, ids: Iterable[str], wake: Callable[[], None]) -> Iterator[None]:
        if self._subscription is None:
            self._subscription = ExitStack()
            self._subscription.enter_context(self.channel.listening(self._hear))
        watched = set(ids)
        for id in watched:
            self._wakers.setdefault(id, set()).add(wake)
        try:
            yield
        finally:
            for id in watched:
                self._wakers[id].discard(wake)
                if not self._wakers[id]:
                    del self._wakers[id]

    def _hear(self, message: bytes | None) -> None:
        for id in [message.decode(errors="replace")] if message else list(self._wakers):
            for cache in self.caches:
                cache.forget(id)
            for wake in list(self._wakers.get(id, ())):
                wake()
