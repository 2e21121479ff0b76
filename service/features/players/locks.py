"""Locks that every process shares, for changes to a player that span several aggregates."""

import random
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar

from service.eventsourcing.event_store import LockTimeout
from service.eventsourcing.ids import is_id
from service.features.players.accounts import Accounts
from service.features.players.ports import Reservations

WAITS_SECONDS = 3


@contextmanager
def group_lock(reservations: Reservations, player: str, what: str, group: str) -> Iterator[None]:
    """Blocks of the same group may run together, and never with a block of another group."""
    until = time.monotonic() + WAITS_SECONDS
    while time.monotonic() < until:
        with reservations.reserved(player, what, group) as groups:
            if groups == {group}:
                yield
                return
        time.sleep(random.uniform(0, 0.1))
    raise LockTimeout


class AccountLocks:
    """Keeps an account's deletion apart from whatever would tie the player to a table, a book or a document."""

    def __init__(self, reservations: Reservations, accounts: Accounts) -> None:
        self.reservations = reservations
        self.accounts = accounts
        # What the current request holds. To ask for it again would wait for a deletion that waits for this request.
        self._held: ContextVar[frozenset[str]] = ContextVar("held", default=frozenset())

    @contextmanager
    def shared(self, players: Iterable[str]) -> Iterator[set[str]]:
        """No deletion of these accounts begins while the block runs. Yields those whose deletion has begun already."""
        ids = {id for id in players if is_id(id)}  # a house bot has no account
        with ExitStack() as locks:
            for id in ids - self._held.get():
                locks.enter_context(group_lock(self.reservations, id, "account", "using"))
            locks.callback(self._held.reset, self._held.set(self._held.get() | ids))
            yield {id for id in ids if (account := self.accounts.read(id)) and not account.active}

    @contextmanager
    def shared_or_retry(self, players: Iterable[str]) -> Iterator[None]:
        """Like `shared`, but raises `LockTimeout` if any player's deletion has begun.

        The caller can try again once the deletion has unseated that player.
        """
        with self.shared(players) as deleted:
            if deleted:
                raise LockTimeout
            yield

    @contextmanager
    def exclusive(self, player: str) -> Iterator[None]:
        """For checking that an account can be deleted, and beginning its deletion.

        The first reservation keeps new requests out while those under way finish, so that a busy account gets its turn.
        """
        lock = (player, "account", "deleting")
        with self.reservations.reserved(*lock), group_lock(self.reservations, *lock):
            yield
