"""Reads the records in which releases before store format 3 kept their players.

A record was a Redis hash. `account` was the whole player as JSON. The first release knew only `name`, and `token` and
`next_token` for the token that registering gave, so those fields overrule `account`.
"""

from dataclasses import dataclass

import orjson

from domain.account.commands import Migrate
from domain.account.events import SignInCodeIssued, TokenAdded
from domain.account.scopes import SCOPES
from domain.units import Json, Millis


@dataclass(frozen=True, slots=True)
class RecordedToken:
    id: str
    hash: str
    scopes: tuple[str, ...] = SCOPES
    created_at: Millis | None = None
    expires_at: Millis | None = None
    recovers: bool = False
    next_hash: str = ""


@dataclass(frozen=True, slots=True)
class Record:
    tokens: tuple[RecordedToken, ...] = ()
    codes: tuple[SignInCodeIssued, ...] = ()
    recovery_hash: str = ""

    def migration(self, id: str, application: str, *, deleted: bool) -> Migrate:
        tokens = tuple(TokenAdded(t.id, t.hash, t.scopes, t.created_at, t.expires_at, t.recovers) for t in self.tokens)
        replacements = tuple((token.id, token.next_hash) for token in self.tokens if token.next_hash)
        return Migrate(id, application, tokens, replacements, self.codes, self.recovery_hash, deleted)


def as_player(converted: Json) -> Json:
    """The members of a `Player`, from the document that convert_player.lua makes of a record."""
    id, fields = converted["id"], converted["fields"]
    account = orjson.loads(fields.get("account") or "{}")
    recorded = {token["id"]: token for token in account.get("tokens", ())}
    first = {**recorded.pop(id, {}), "id": id, "hash": fields.get("token"), "next_hash": fields.get("next_token", "")}
    tokens = [*([first] if first["hash"] else []), *recorded.values()]
    return {
        **account,
        "id": id,
        "name": fields["name"],
        "token_names": {token["id"]: token["name"] for token in tokens if token["id"] != id},
        "earlier": {**account, "tokens": tokens},
    }
