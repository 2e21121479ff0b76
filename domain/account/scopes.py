"""What a token may do."""

from collections.abc import Collection

from domain.phrases import Value, one_of
from domain.rejections import InsufficientScope

SCOPES = ("play", "money", "account")


class ScopeNeeded(InsufficientScope):
    """`scopes` are enough for the request that was refused."""

    def __init__(self, scopes: Collection[str], reason: str, /, **values: Value) -> None:
        super().__init__(reason, **values)
        self.scopes = in_order(scopes)


def in_order(scopes: Collection[str]) -> tuple[str, ...]:
    return tuple(scope for scope in SCOPES if scope in scopes)


def require_scope(held: Collection[str], *any_of: str) -> None:
    if set(any_of).isdisjoint(held):
        raise ScopeNeeded(any_of, "scope_needed", scope=one_of(any_of))
