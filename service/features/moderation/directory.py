"""Finds any player, for the operator. Names have no index, so a search reads players until its page is full."""

from collections.abc import Iterator

from domain.account.decide import NoSuchPlayer
from domain.units import Json
from service.common.text import as_typed
from service.common.times import format_time
from service.features.players.accounts import Accounts
from service.features.players.players import ERASED_NAME, PLAYERS, Players
from service.features.quotas.usage import Newcomers


class Directory:
    def __init__(self, players: Players, accounts: Accounts, newcomers: Newcomers) -> None:
        self.newcomers = newcomers
        self.players = players
        self.accounts = accounts

    def find(self, text: str, after: str) -> Iterator[Json]:
        """The players whose id is the text, or whose name holds it, in order of id."""
        wanted = as_typed(text)
        for id in sorted(each for each in self.players.store.owners(PLAYERS) if each > after):
            if (player := self.players.read(id)) and (id == wanted or wanted in as_typed(player.name)):
                yield self.player(id)

    def player(self, id: str) -> Json:
        if not self.accounts.read(id):
            raise NoSuchPlayer
        account, player = self.accounts.repository.load(id), self.players.read(id)
        return {
            "id": id,
            "name": player.name if player else ERASED_NAME,
            "application": account.state.application or None,
            "registered_at": format_time(account.created_at),
            "deleted": not account.state.active,
            "suspended": account.state.suspension is not None,
            "name_locked": account.state.name_locked,
            "address": self.newcomers.group_of(id),
        }
