"""Tokens and codes."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from domain.account.scopes import READS, SCOPES
from domain.account.tokens import Token as StoredToken
from domain.phrases import Phrase
from domain.units import Json, Millis
from service.api.schemas.dates import Moment
from service.common.fields import Reply, about, flag, id_field, name_field, page_of, text
from service.common.times import format_time
from service.features.players.commands import Tokens


def _scopes(description: str, **options: Any) -> fields.List[str]:
    one = fields.String(validate=validate.OneOf(SCOPES))
    return fields.List(one, validate=validate.Length(max=len(SCOPES)), metadata=about(description), **options)


def _reads() -> fields.List[str]:
    description = "`play` adds `games` and `hands`, and `money` adds all three. Default: what you read."
    one = fields.String(validate=validate.OneOf(READS))
    return fields.List(one, validate=validate.Length(max=len(READS)), metadata=about(description))


class NewToken(Schema):
    name = name_field(80, required=True)
    scopes = _scopes("With none it can only read.", required=True)
    reads = _reads()
    expires_at = Moment(allow_none=True, metadata=about("Default: when the token that makes it expires."))


class Token(Reply):
    id = text()
    name = text()
    scopes = fields.List(fields.String(), required=True)
    reads = fields.List(fields.String(), required=True, metadata=about("With those that its scopes add."))
    created_at = text("Null for a token of the first release.", null=True)
    expires_at = text(null=True)


class IssuedToken(Token):
    token = text("Keep it: the server stores only its hash.")


class ListedToken(Token):
    by_operator = flag("An operator issued it, or the token that it stems from. Its commands are marked so.")
    last_used_at = text("To the minute.", null=True)
    current = fields.Boolean(required=True, metadata=about("It is the one that sent this request."))


TokenList = page_of(ListedToken).from_dict({"has_recovery_code": flag(), "has_passkey": flag()}, name="TokenList")


class NewSignInCode(Schema):
    table = id_field(metadata=about("The table that `path` opens."))
    scopes = _scopes("Those of the token that the code gives. Default: your own.")
    reads = _reads()


class SignInCode(Reply):
    code = text()
    path = text("Below the server's address, it opens the web client signed in.")
    expires_at = text()


class RecoveryCode(Reply):
    code = text("Keep it: the server stores only its hash.")


def webauthn_field(description: str, **options: Any) -> fields.Dict:
    """An object in WebAuthn's own JSON form, whose members that standard describes."""
    return fields.Dict(fields.String(), metadata=about(description), **options)


class NewSession(Schema):
    """Give either `code` or `passkey`."""

    code = fields.String(metadata=about("A sign-in code or a recovery code."))
    passkey = webauthn_field("What the browser gave for the options of POST /v1/session-options.")
    name = name_field(80, metadata=about('Of the new token. Default: "Signed in with a code", or with a passkey.'))

    @validates_schema
    def one_credential(self, body: Json, **_: Any) -> None:
        if ("code" in body) == ("passkey" in body):
            raise ValidationError([Phrase("code_or_passkey") if "code" in body else Phrase("field_required")], "code")


def shown_token(token: StoredToken, name: str) -> Json:
    times = {"created_at": _time(token.created_at), "expires_at": _time(token.expires_at)}
    reads = [read for read in token.reads if read in READS]
    return {"id": token.id, "name": name, "scopes": token.scopes, "reads": reads, **times}


def token_list(tokens: Tokens, current: str = "") -> Json:
    items = [
        {
            **shown_token(token, name),
            "last_used_at": _time(last_used_at),
            "current": token.id == current,
            "by_operator": tokens.by_operator,
        }
        for token, name, last_used_at in tokens.listed
    ]
    return {
        "items": items,
        "next": None,
        "has_recovery_code": tokens.has_recovery_code,
        "has_passkey": tokens.has_passkey,
    }


def _time(at: Millis | None) -> str | None:
    return None if at is None else format_time(at)
