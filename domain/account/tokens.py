"""A bearer token, as the account knows it."""

from dataclasses import dataclass

from domain.account.scopes import EVERYTHING, SCOPES
from domain.units import Millis


@dataclass(frozen=True, slots=True)
class Token:
    id: str
    hash: str
    scopes: tuple[str, ...] = SCOPES
    created_at: Millis | None = None
    expires_at: Millis | None = None
    recovers: bool = False  # it came from the recovery code, and has not been used
    reads: tuple[str, ...] = EVERYTHING
    by_passkey: bool = False
    next_hash: str = ""  # the hash of its replacement, until the replacement is first used
    replaced_at: Millis = 0

    @property
    def is_full(self) -> bool:
        """Only such a token can make a recovery code or a passkey, since those give a full token."""
        return {*self.scopes, *self.reads} == {*SCOPES, *EVERYTHING} and not self.expires_at

    def live(self, now: Millis) -> bool:
        return self.expires_at is None or now < self.expires_at
