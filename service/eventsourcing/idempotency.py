"""Idempotency keys. The key of a request that commits events is stored with the stream, and never expires."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from typing import NamedTuple

from domain.rejections import Rejection
from service.eventsourcing.chain import canonical


class KeyReused(Rejection):
    code = "idempotency_key_reused"

    def __init__(self) -> None:
        super().__init__("idempotency_key_reused")


class Repeat(NamedTuple):
    """The versions of the events that a key's first use committed."""

    first: int
    last: int


class RequestKey(NamedTuple):
    """A request's Idempotency-Key. The digests are short, because a table stores one record for each move."""

    player: str
    digest: str  # of the player, the route and the key
    fingerprint: str  # of the body

    @classmethod
    def of(cls, player: str, route: str, key: str, body: bytes) -> "RequestKey":
        return cls(player, _digest(canonical([player, route, key]), 12), _digest(body, 6))

    def for_credential(self, credential: str) -> "RequestKey":
        """The key as one token's own, for a reply that the player's other tokens must not get by repeating it."""
        return self._replace(digest=_digest(canonical([self.digest, credential]), 12))

    def derived_id(self, salt: str) -> str:
        """The id of what the request creates, so that a repeat finds it and cannot create another."""
        return sha256(f"{salt}:{self.digest}".encode()).hexdigest()[:24]

    def record(self, first: int, last: int) -> str:
        return f"{self.fingerprint} {first} {last - first}"

    def repeat(self, record: bytes) -> Repeat:
        fingerprint, first, more = record.decode().split()
        if fingerprint != self.fingerprint:
            raise KeyReused
        return Repeat(int(first), int(first) + int(more))


def _digest(data: bytes, size: int) -> str:
    return urlsafe_b64encode(sha256(data).digest()[:size]).decode()
