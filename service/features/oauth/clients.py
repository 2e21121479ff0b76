"""An OAuth client: an application, which proves itself with its key, or a public client, which has none."""

from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from authlib.oauth2.rfc6749 import ClientMixin

from domain.account.scopes import OAUTH_SCOPES
from service.common.text import same_secret
from service.eventsourcing.documents import DocumentKind, DocumentStore
from service.features.oauth.redirects import destination_of
from service.features.players.applications import Application, Applications
from service.features.players.authentication import hash_of

GRANTED_CLIENTS = DocumentKind("granted-clients", "player", personal=True)
LONGEST_CLIENT_ID = 200


@dataclass(frozen=True)
class Client(ClientMixin):
    id: str
    application: Application | None

    def get_client_id(self) -> str:
        return self.id

    def get_default_redirect_uri(self) -> None:
        return None

    def get_allowed_scope(self, scope: str | None) -> str:
        return " ".join(each for each in OAUTH_SCOPES if each in (scope or "").split())

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return (
            redirect_uri in self.application.redirect_uris if self.application else bool(destination_of(redirect_uri))
        )

    def check_client_secret(self, client_secret: str) -> bool:
        return bool(self.application and same_secret(hash_of(client_secret), self.application.key_hash))

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return (method == "none") == (self.application is None)

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return True


def client_with(id: str, applications: Applications) -> Client | None:
    """A suspended application's id is refused, and is not taken for a public client's."""
    application = applications.read(id)
    refused = len(id) > LONGEST_CLIENT_ID or (application and application.suspended)
    return None if refused else Client(id, application)


class GrantedClient(NamedTuple):
    client_id: str
    redirect_uri: str = ""  # empty for a device


class GrantedClients:
    """Who each grant was given to. That tells which sites a player uses, so it is a document and not in the events."""

    def __init__(self, store: DocumentStore) -> None:
        self.store = store

    def add(self, player: str, grant: str, client: GrantedClient) -> None:
        self.store.write(GRANTED_CLIENTS, player, {grant: msgspec.json.encode(client)})

    def get(self, player: str, grant: str) -> GrantedClient | None:
        (stored,) = self.store.read(GRANTED_CLIENTS, player, grant)
        return msgspec.json.decode(stored, type=GrantedClient) if stored else None

    def grants(self, player: str) -> list[str]:
        return self.store.ids(GRANTED_CLIENTS, player)

    def remove(self, player: str, grants: list[str]) -> None:
        if grants:
            self.store.write(GRANTED_CLIENTS, player, dict.fromkeys(grants))
