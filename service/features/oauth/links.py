"""Keeps the documents that go with a player's grants in step with the account, links among them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from domain.account.commands import RevokeGrant
from domain.account.events import AllTokensEnded, GrantEnded
from domain.account.granting import NoSuchGrant
from domain.account.state import Account
from domain.rejections import LimitReached
from service.eventsourcing.reactors import Change, Reactor, Trigger
from service.features.applications.external_ids import EXTERNAL_IDS, ExternalIds
from service.features.oauth.clients import GrantedClients
from service.features.players.grants import Grants
from service.features.players.limits import Limits
from service.features.players.locks import group_lock
from service.features.players.players import Grantee, Players


class Links:
    def __init__(
        self,
        grants: Grants,
        players: Players,
        clients: GrantedClients,
        external_ids: ExternalIds,
        limits: Limits,
    ) -> None:
        self.grants = grants
        self.accounts = grants.accounts
        self.players = players
        self.clients = clients
        self.external_ids = external_ids
        self.limits = limits

    def note(self, player: str, grant: str, grantee: Grantee) -> None:
        self.players.edit(player, lambda old: replace(old, granted_to={**old.granted_to, grant: grantee}))

    def holder(self, application: str, external_id: str) -> str | None:
        return self.external_ids.find(application, external_id, linked=True)

    def claim(self, player: str, grant: str, grantee: Grantee) -> None:
        """Makes the external id lead to the player, as soon as the grant is redeemed as a link."""
        application, external_id = grantee
        holder, most = self.holder(application, external_id), self.limits.cap_of(EXTERNAL_IDS)
        with group_lock(self.limits.reservations, player, "links", "linking"):
            self.note(player, grant, grantee)  # first, because erasure finds the external id by it
            other = holder if holder and holder != player else ""
            if not self.external_ids.claim(application, external_id, player, instead_of=other, most=most, linked=True):
                raise LimitReached("too_many_players", most=most)

    def forget_ended(self, id: str) -> None:
        """Erases what is kept for grants that have ended or lapsed. It is safe to repeat."""
        account = self.accounts.read(id)
        for grant in filter(self.grants.ended_by_suspension, account.grants if account else ()):
            with suppress(NoSuchGrant):
                self.accounts.execute(id, RevokeGrant(grant.id))
        with group_lock(self.limits.reservations, id, "links", "unlinking"):
            # Documents are stored after their grant's commit, so an account that is read after them has their grants.
            described, player, account = self.clients.grants(id), self.players.read(id), self.accounts.read(id)
            if not (player and account):
                return
            live = {grant.id for grant in account.without_expired(self.grants.clock.now()).grants}
            self.clients.remove(id, [grant for grant in described if grant not in live])
            ended = {grant: each for grant, each in player.granted_to.items() if grant not in live}
            kept = [each for grant, each in player.granted_to.items() if grant in live]
            for grantee in {each for each in ended.values() if each.external_id and each not in kept}:
                self.external_ids.unlink(grantee.application, id, grantee.external_id)
            if ended:
                self.players.edit(
                    id,
                    lambda old: replace(
                        old, granted_to={g: each for g, each in old.granted_to.items() if g not in ended}
                    ),
                )


def _a_grant_ends(change: Change[Account]) -> Iterator[Trigger]:
    if any(isinstance(event, GrantEnded | AllTokensEnded) for event in change.commit.events):
        yield Trigger((change.after.version,))


def forget_ended_grants(id: str, _: int, links: Links) -> None:
    links.forget_ended(id)


ENDED_GRANTS = Reactor("unlink", forget_ended_grants, "books", 10, {"account": _a_grant_ends}, at_once=True)
