"""What a token may do, and what it may read."""

from collections.abc import Collection

from domain.phrases import Value, one_of
from domain.rejections import InsufficientScope

SCOPES = ("play", "money", "account")
READS = ("games", "hands", "books")  # what a token's maker chooses from
# `account` is the list of tokens, grants, passkeys and webhooks. A token that was never narrowed reads it too.
EVERYTHING = (*READS, "account")
OAUTH_SCOPES = ("read:games", "read:hands", "read:books", "play", "money")  # `account` is never granted

_COMES_WITH = {
    "hands": ("games",),
    "play": ("games", "hands"),
    "money": ("games", "hands", "books"),
}


class ScopeNeeded(InsufficientScope):
    """`scopes` are enough for the request that was refused."""

    def __init__(self, scopes: Collection[str], reason: str, /, **values: Value) -> None:
        super().__init__(reason, **values)
        self.scopes = tuple(scope for scope in (*OAUTH_SCOPES, "account") if scope in scopes)


def in_order(scopes: Collection[str]) -> tuple[str, ...]:
    return tuple(scope for scope in SCOPES if scope in scopes)


def reads_of(scopes: Collection[str], chosen: Collection[str]) -> tuple[str, ...]:
    """All that a token reads: what its maker chose, and what comes with that and with its scopes."""
    given = {*scopes, *chosen}
    given = given.union(*(_COMES_WITH.get(each, ()) for each in given))
    return tuple(read for read in EVERYTHING if read in given)


def scope_to_read(read: str) -> str:
    """The OAuth scope that allows a read."""
    return f"read:{read}" if read in READS else read


def split_oauth_scope(scope: Collection[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The scopes and the reads of a token with this OAuth scope."""
    scopes = in_order(scope)
    return scopes, reads_of(scopes, [read for read in READS if scope_to_read(read) in scope])


def with_included(scope: Collection[str]) -> list[str]:
    """An OAuth scope, with the names of all the reads that it includes."""
    scopes, reads = split_oauth_scope(scope)
    return [*map(scope_to_read, reads), *scopes]


def require_scope(held: Collection[str], *any_of: str) -> None:
    if set(any_of).isdisjoint(held):
        raise ScopeNeeded(any_of, "scope_needed", scope=one_of(any_of))


def require_reads(held: Collection[str], *needed: str) -> None:
    for read in needed:
        if read not in held:
            raise ScopeNeeded([*map(scope_to_read, needed)], "read_needed", read=read)
