"""Idempotency keys of requests that commit no event. Their replies are kept for a day."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable
from functools import cached_property

import orjson

from domain.units import Json
from service.eventsourcing.documents import ONLY, DocumentKind, DocumentStore, get_or_add
from service.eventsourcing.idempotency import KeyReused, RequestKey
from service.eventsourcing.ids import new_id

RESPONSES = DocumentKind("request", "player", personal=True, backed_up=False, kept_for=86_400_000, own_key=True)
SALT = DocumentKind("id-salt", "server", personal=False, own_key=True)


class IdempotentResponses:
    def __init__(self, store: DocumentStore) -> None:
        self.store = store

    def id_for(self, key: RequestKey | None) -> str:
        """The id of what a request creates. A repeat of the request gets the same one."""
        return key.derived_id(self.salt) if key else new_id()

    def has(self, key: RequestKey) -> bool:
        return self.store.read(RESPONSES, key.player, key.digest) != [None]

    def once(self, key: RequestKey | None, act: Callable[[], Json]) -> Json:
        """Runs `act` once for each key. After a crash it may run again, so it should get any new id from `id_for`."""
        if key is None:
            return act()
        (record,) = self.store.read(RESPONSES, key.player, key.digest)
        record = record or get_or_add(
            self.store, RESPONSES, key.player, key.digest, orjson.dumps([key.fingerprint, act()])
        )
        fingerprint, reply = orjson.loads(record)
        if fingerprint != key.fingerprint:
            raise KeyReused
        return dict(reply)

    def once_with_secret(self, key: RequestKey | None, bearer: str, act: Callable[[str], Json]) -> tuple[Json, str]:
        """Like `once`, for an `act` that is given a new secret, and must leave it out of what it returns.

        A repeat derives the secret again from the sender's own token, which the store does not hold.
        """
        if key is None:
            return act(secret := secrets.token_urlsafe(32)), secret
        key = key._replace(digest=_derived(bearer, key.digest))
        nonce = self.once(RequestKey(key.player, f"{key.digest}:nonce", ""), lambda: {"nonce": new_id()})["nonce"]
        secret = _derived(bearer, nonce + key.fingerprint)
        return self.once(key, lambda: act(secret)), secret

    def secret_for(self, credential: str, key: str) -> str:
        """A secret for a sender who has no token. A repeat gets the same one, and nothing is stored."""
        return _derived(credential, self.salt + key)

    @cached_property
    def salt(self) -> str:
        """A secret of this store, so that nobody can foresee a derived id."""
        return get_or_add(self.store, SALT, "", ONLY, secrets.token_hex(16).encode()).decode()


def _derived(bearer: str, text: str) -> str:
    return urlsafe_b64encode(hmac.digest(bearer.encode(), text.encode(), "sha256")).decode().rstrip("=")
