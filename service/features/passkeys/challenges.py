"""WebAuthn's challenges. Each proves itself, so that asking for one, which needs no token, stores nothing."""

import hmac
import secrets
import struct

from domain.units import Millis
from service.eventsourcing.clock import Clock
from service.eventsourcing.idempotent_responses import IdempotentResponses

LASTS: Millis = 5 * 60 * 1000

_BODY = struct.Struct(">Q16s")  # its expiry, and random bytes


class Challenges:
    def __init__(self, responses: IdempotentResponses, clock: Clock) -> None:
        self.responses = responses
        self.clock = clock

    def issue(self, purpose: str) -> bytes:
        return self._signed(_BODY.pack(self.clock.now() + LASTS, secrets.token_bytes(16)), purpose)

    def expiry(self, challenge: bytes, purpose: str) -> Millis:
        """Raises `ValueError` unless this server issued it for this purpose, and it has not expired."""
        body = challenge[: _BODY.size]
        if hmac.compare_digest(challenge, self._signed(body, purpose)):
            expires_at: Millis = _BODY.unpack(body)[0]
            if self.clock.now() < expires_at:
                return expires_at
        raise ValueError(purpose)

    def _signed(self, body: bytes, purpose: str) -> bytes:
        return body + hmac.digest(self.responses.salt.encode(), f"passkey {purpose} ".encode() + body, "sha256")
