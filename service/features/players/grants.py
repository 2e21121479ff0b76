"""Which grants hold now, and so which applications may see or act for a player. It reads only caches."""

from domain.account.grants import Grant
from service.eventsourcing.clock import Clock
from service.features.players.accounts import Accounts
from service.features.players.applications import Applications
from service.features.players.players import Player, Players


class Grants:
    def __init__(self, accounts: Accounts, players: Players, applications: Applications, clock: Clock) -> None:
        self.accounts = accounts
        self.players = players
        self.applications = applications
        self.clock = clock

    def holds(self, grant: Grant) -> bool:
        return grant.live(self.clock.now()) and not self.ended_by_suspension(grant)

    def ended_by_suspension(self, grant: Grant) -> bool:
        if not grant.application:
            return False
        application = self.applications.get(grant.application)
        return not application or application.suspensions > grant.consent.suspensions

    def links(self, player: Player) -> list[Grant]:
        return [grant for grant in self._to_applications(player) if grant.linked]

    def link(self, player: Player, application: str) -> Grant | None:
        return next((grant for grant in self.links(player) if grant.application == application), None)

    def external_id(self, player: Player, application: str) -> str:
        """The application's id for one of its own or linked players. It is empty for anybody else."""
        if player.application == application:
            return player.external_id
        link = self.link(player, application)
        return player.granted_to[link.id].external_id if link else ""

    def applications_told(self, id: str, read: str) -> set[str]:
        """The application that made the player, and those that have linked them and may read this."""
        if not (player := self.players.get(id)):
            return set()
        return {player.application, *(each.application for each in self.links(player) if each.allows_reading(read))} - {
            ""
        }

    def applications_seeing_hands(self, player: Player) -> str | None:
        """Their names, for the player's seat."""
        if not (player.application or player.granted_to):
            return None
        granted = (each.application for each in self._to_applications(player) if each.allows_reading("hands"))
        found = map(self.applications.get, filter(None, dict.fromkeys([player.application, *granted])))
        return ", ".join(each.name for each in found if each) or None

    def _to_applications(self, player: Player) -> list[Grant]:
        account = self.accounts.get(player.id) if player.granted_to else None
        grants = account.grants if account else ()
        return [each for each in grants if each.id in player.granted_to and each.redeemed and self.holds(each)]
