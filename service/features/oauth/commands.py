"""Gives, redeems, refreshes, lists and ends grants."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from domain.account import commands as c
from domain.account.decide import within
from domain.account.events import ConsentGiven, GrantTokensIssued
from domain.account.granting import NoSuchGrant
from domain.account.grants import Grant
from domain.account.scopes import split_oauth_scope
from domain.rejections import NotFound
from domain.units import Json, Millis
from service.common.logs import log
from service.eventsourcing.clock import Clock
from service.features.oauth.clients import Client, GrantedClient, GrantedClients
from service.features.oauth.credentials import Credential, family_of
from service.features.oauth.links import Links
from service.features.players.authentication import Sender, hash_of
from service.features.players.commands import credential, id_from, new_secret, sent_with
from service.features.players.grants import Grants
from service.features.players.limits import REFRESHES, REFRESHES_OF_A_PLAYER, Limits
from service.features.players.locks import AccountLocks
from service.features.players.players import Grantee
from service.features.players.revocations import Revocations
from service.features.players.token_uses import TokenUses

ACCESS_LASTS: Millis = 60 * 60 * 1000


class Code(NamedTuple):
    """What the client must bring to redeem a consent."""

    hash: str
    expires_at: Millis
    redirect_uri: str = ""
    challenge: str = ""


class ListedGrant(NamedTuple):
    grant: Grant
    client: Client
    redirect_uri: str
    last_used_at: Millis | None


class GrantCommands:
    def __init__(
        self,
        grants: Grants,
        clients: GrantedClients,
        links: Links,
        token_uses: TokenUses,
        revocations: Revocations,
        locks: AccountLocks,
        limits: Limits,
        clock: Clock,
    ) -> None:
        self.grants = grants
        self.accounts = grants.accounts
        self.clients = clients
        self.links = links
        self.token_uses = token_uses
        self.revocations = revocations
        self.locks = locks
        self.limits = limits
        self.clock = clock

    def consent(self, sender: Sender, client: Client, scope: Collection[str], code: Code) -> None:
        """The grant can do no more, and last no longer, than the token that gives it. A repeat changes nothing."""
        expires_at = within(sender.token, *split_oauth_scope(scope), None).expires_at
        id, of = id_from(code.hash), (client.id, client.application.suspensions) if client.application else ("", 0)
        given = ConsentGiven(
            id, tuple(scope), code.hash, code.expires_at, code.challenge, *of, expires_at, sent_with(sender)
        )
        self.links.forget_ended(sender.id)
        self.accounts.execute(sender.id, c.GiveConsent(sent_with(sender), given))
        if client.application:
            self.links.note(sender.id, id, Grantee(client.id))
        self.clients.add(sender.id, id, GrantedClient(client.id, code.redirect_uri))  # last: it makes the code work

    def redeem(self, code: Credential, external_id: str) -> Json:
        """Returns the token response. With an external id, the grant is a link."""
        player, grant = code.player, code.grant
        family = credential(player, new_secret())
        response, tokens = self._new_tokens(code, family, grant.consent.scope)
        with self.locks.shared([player]) as deleted:
            if deleted:
                raise NoSuchGrant
            if external_id:
                self._end_others_link(player, grant.application, external_id)
                self.links.claim(player, grant.id, Grantee(grant.application, external_id))
            self._issue(player, c.RedeemCode(hash_of(family), tokens, bool(external_id)))
        if grant.application:
            # So that no process shows the seat without the application's name, or leaves a notice out of its feed.
            self.revocations.announce(player)
            self.revocations.wake(grant.application)  # this link may read less than the one that it replaces
        return response

    def refresh(self, old: Credential, refresh_token: str, scope: Collection[str]) -> Json:
        self.limits.spend(REFRESHES, old.grant.id)
        self.limits.spend(REFRESHES_OF_A_PLAYER, old.player)
        response, tokens = self._new_tokens(old, family_of(refresh_token), scope)
        self._issue(old.player, c.Refresh(hash_of(refresh_token), tokens))
        return response

    def of(self, player: str) -> list[ListedGrant]:
        """Oldest first. A device may take minutes to redeem its code, so its grant is listed from the start."""
        uses, listed = self.token_uses.of(player), []
        for grant in self.accounts.active(player).grants:
            if (grant.redeemed or not grant.consent.challenge) and self.grants.holds(grant):
                # A backup can hold a grant without its document. The player must still be able to end it.
                id, redirect_uri = self.clients.get(player, grant.id) or GrantedClient(grant.application)
                client = Client(id, self.grants.applications.get(grant.application))
                listed.append(ListedGrant(grant, client, redirect_uri, uses.get(grant.id)))
        return listed

    def end(self, player: str, command: c.EndGrant) -> None:
        """Once this returns, no process accepts the grant's tokens or its link."""
        grant = self.accounts.active(player).grant(command.grant)
        self.token_uses.forget_ended(self.accounts.execute(player, command))
        log("a grant was ended", player=player, grant=command.grant, by=command.by)
        self.revocations.announce(player)
        if grant and grant.linked:
            self.revocations.wake(grant.application)  # it may be watching the player's private tables

    def end_if_held(self, player: str, command: c.EndGrant) -> None:
        with suppress(NotFound):
            self.end(player, command)

    def _end_others_link(self, player: str, application: str, external_id: str) -> None:
        holder = self.links.holder(application, external_id)
        other = self.grants.players.read(holder) if holder and holder != player else None
        for grant, grantee in other.granted_to.items() if other else ():
            if other and grantee == (application, external_id):
                self.end_if_held(other.id, c.RevokeGrant(grant))

    def _new_tokens(self, held: Credential, family: str, scope: Collection[str]) -> tuple[Json, GrantTokensIssued]:
        access, refresh, now = credential(held.player, new_secret()), credential(family, new_secret()), self.clock.now()
        expires_at = min(now + ACCESS_LASTS, held.grant.consent.expires_at or now + ACCESS_LASTS)
        response = {"access_token": access, "token_type": "Bearer", "expires_in": (expires_at - now) // 1000}
        response |= {"refresh_token": refresh, "scope": " ".join(scope)}
        return response, GrantTokensIssued(held.grant.id, hash_of(access), hash_of(refresh), tuple(scope), expires_at)

    def _issue(self, player: str, command: c.RedeemCode | c.Refresh) -> None:
        if not self.accounts.execute(player, command).grant(command.tokens.grant):
            log("a code or refresh token was used again", "warning", player=player, grant=command.tokens.grant)
            self.revocations.announce(player)
            raise NoSuchGrant
