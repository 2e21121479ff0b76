"""`mazzo rebuild` gives a stream to each player of an earlier release who has not been looked up since."""

from collections.abc import Iterator
from functools import partial

from service.eventsourcing.documents import DocumentStore
from service.eventsourcing.read_models import Difference, ReadModel
from service.features.players.accounts import Accounts
from service.features.players.players import PLAYERS


class MigratedAccounts(ReadModel):
    def __init__(self, accounts: Accounts, documents: DocumentStore) -> None:
        self.accounts = accounts
        self.documents = documents

    def leftovers(self) -> Iterator[Difference]:
        for id in self.documents.owners(PLAYERS):
            if not self.accounts.repository.stream(id).open():
                yield Difference(f"account {id}: its stream", partial(self.accounts.read, id))
