"""Finds the grant behind a code or a token, in the form in which Authlib takes it."""

from collections.abc import Callable
from dataclasses import dataclass

from authlib.oauth2.rfc6749 import AuthorizationCodeMixin, TokenMixin

from domain.account.grants import Grant
from domain.account.scopes import with_included
from service.features.oauth.clients import Client, GrantedClient, GrantedClients
from service.features.players.authentication import hash_of
from service.features.players.grants import Grants


@dataclass(frozen=True)
class Credential(AuthorizationCodeMixin, TokenMixin):
    player: str
    grant: Grant
    given_to: GrantedClient
    code_challenge_method = "S256"

    @property
    def code_challenge(self) -> str:
        return self.grant.consent.challenge

    def get_redirect_uri(self) -> str:
        return self.given_to.redirect_uri

    def get_scope(self) -> str:
        return " ".join(with_included(self.grant.consent.scope))

    def check_client(self, client: Client) -> bool:
        return client.id == self.given_to.client_id


def family_of(refresh_token: str) -> str:
    """A refresh token is its player's id, the secret that all its grant's refresh tokens share, and its own."""
    return refresh_token.rpartition(".")[0]


class Credentials:
    """Each lookup reads the store, and finds a code or refresh token that is spent too."""

    def __init__(self, grants: Grants, clients: GrantedClients) -> None:
        self.grants = grants
        self.clients = clients

    def code(self, code: str, player: str = "") -> Credential | None:
        """A device's code does not start with its player's id, so `player` gives it."""
        hash = hash_of(code)
        return self._find(player or code, lambda grant: grant.consent.code_hash == hash)

    def refresh_token(self, token: str) -> Credential | None:
        hash = hash_of(family_of(token))
        return self._find(token, lambda grant: grant.family_hash == hash)

    def access_token(self, token: str) -> Credential | None:
        hash = hash_of(token)
        return self._find(token, lambda grant: bool(grant.token_with(hash)))

    def _find(self, starts_with_player: str, matches: Callable[[Grant], bool]) -> Credential | None:
        account = self.grants.accounts.read(player := starts_with_player.partition(".")[0])
        grant = next(filter(matches, account.grants if account else ()), None)
        given_to = self.clients.get(player, grant.id) if grant and self.grants.holds(grant) else None
        return Credential(player, grant, given_to) if grant and given_to else None
