"""Reads and changes accounts. Checking a token is one read of this cache."""

from domain.account.commands import AccountCommand
from domain.account.decide import NoSuchPlayer
from domain.account.state import Account
from service.common.settings import Settings
from service.features.players.aggregate import AccountRepository
from service.features.players.caches import ShortCache
from service.features.players.earlier_records import Record
from service.features.players.players import Players


class Accounts(ShortCache[Account]):
    """A player who has no stream yet, because an earlier release registered them, gets one when first looked up."""

    def __init__(self, repository: AccountRepository, players: Players, settings: Settings) -> None:
        super().__init__(settings)
        self.repository = repository
        self.players = players

    def fetch(self, id: str) -> tuple[Account | None, int]:
        found = self.repository.find(id)
        if not found and (player := self.players.read(id)):
            migration = (player.earlier or Record()).migration(id, player.application, deleted=player.deleted)
            found = self.repository.execute(id, migration).aggregate
        return (found.state, self.repository.type.footprint(found.state).own) if found else (None, 0)

    def active(self, id: str) -> Account:
        """Reads the account from the store. Raises if there is none, or if its deletion has begun."""
        if (account := self.read(id)) and account.active:
            return account
        raise NoSuchPlayer

    def execute(self, id: str, command: AccountCommand) -> Account:
        """Read an existing account before calling this, because reading migrates a player of an earlier release."""
        account = self.repository.execute(id, command).aggregate.state
        self.forget(id)
        return account
