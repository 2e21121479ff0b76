"""`mazzo rebuild` finishes the deletions that no task will: those in a backup, and those of an earlier release."""

from collections.abc import Iterator
from functools import partial

from domain.account.commands import BeginDeletion
from service.eventsourcing.read_models import Difference, ReadModel
from service.eventsourcing.tasks import Outbox, Task
from service.features.deletion.process import DELETIONS, DeletionProcess
from service.features.players.accounts import Accounts
from service.features.players.players import PLAYERS


class UnfinishedDeletions(ReadModel):
    def __init__(self, accounts: Accounts, process: DeletionProcess, outbox: Outbox) -> None:
        self.accounts = accounts
        self.process = process
        self.outbox = outbox

    def leftovers(self) -> Iterator[Difference]:
        players = self.accounts.players
        for id in players.store.owners(PLAYERS):
            if not (account := self.accounts.repository.find(id)):
                continue
            # A backup of a live store can hold an account from before its deletion, and its profile from after.
            deleted = not account.state.active or not players.exists(id)
            if deleted and not self.outbox.holds(Task(DELETIONS.name, id, ())) and self.process.steps_left(id):
                yield Difference(f"account {id}: its deletion", partial(self._finish, id))

    def _finish(self, id: str) -> None:
        self.accounts.execute(id, BeginDeletion())
        self.process.finish(id)
