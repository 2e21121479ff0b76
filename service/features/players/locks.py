"""Locks that every process shares, for changes to a player that span several aggregates."""

import random
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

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

    @contextmanager
    def shared(self, players: Iterable[str]) -> Iterator[set[str]]:
        """No deletion of these accounts begins while the block runs. Yields those whose deletion has begun already."""
        ids = {id for id in players if is_id(id)}  # a house bot has no account
        with ExitStack() as locks:
            for id in ids:
                locks.enter_context(group_lock(self.reservations, id, "account", "using"))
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

    def exclusive(self, player: str) -> AbstractContextManager[None]:
        """For checking that an account can be deleted, and beginning its deletion."""
        return group_lock(self.reservations, player, "account", "deleting")
