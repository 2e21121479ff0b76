"""What a token may do."""

from collections.abc import Collection

from domain.rejections import InsufficientScope

SCOPES = ("play", "money", "account")


class ScopeNeeded(InsufficientScope):
    """`scopes` are enough for the request that was refused."""

    def __init__(self, detail: str, scopes: Collection[str]) -> None:
        super().__init__(detail)
        self.scopes = in_order(scopes)


def in_order(scopes: Collection[str]) -> tuple[str, ...]:
    return tuple(scope for scope in SCOPES if scope in scopes)


def require_scope(held: Collection[str], *any_of: str) -> None:
    if set(any_of).isdisjoint(held):
        raise ScopeNeeded(f"This needs a token with the scope {' or '.join(any_of)}.", any_of)
