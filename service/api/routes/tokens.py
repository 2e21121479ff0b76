from typing import Any
from urllib.parse import urlencode

from domain.account.commands import EndToken, GiveUpGrant
from domain.account.scopes import require_scope
from domain.rejections import Forbidden
from domain.units import Json
from service.api.call import Call
from service.api.routes.players import PlayerWithToken
from service.api.routing import Routes
from service.api.schemas import tokens as schemas
from service.api.schemas.dates import end_of
from service.common.times import LATEST, format_time
from service.eventsourcing.chain import canonical
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.oauth.commands import GrantCommands
from service.features.passkeys.commands import Passkeys
from service.features.players.commands import AccountCommands, credential, new_secret
from service.features.players.limits import NEW_CODES, NEW_TOKENS, SIGN_INS
from service.features.players.players import Players

routes = Routes("tokens", "A token for each device and bot, and the codes that give one.")

SHORTEST_SIGN_IN_KEY = 16  # whoever finds a used code must not be able to guess the key
_ISSUES: dict[str, Any] = {"auth": "player", "scope": "account", "status": 201}


@routes(
    "POST /v1/players/me/tokens",
    "createToken",
    effect="settles",
    body=schemas.NewToken,
    example={"name": "my bot", "scopes": ["play"]},
    reply=schemas.IssuedToken,
    errors=(409,),
    **_ISSUES,
)
def create_token(call: Call, accounts: AccountCommands, responses: IdempotentResponses) -> Json:
    """Make a token.

    It cannot have more scopes, more reads or a later expiry than the one that makes it.
    """
    call.spend(NEW_TOKENS)
    body = call.body
    expires_at = min(end_of(body["expires_at"]), LATEST) if body.get("expires_at") else None

    def add(secret: str) -> Json:
        token = accounts.add_token(call.signed_in, secret, body["name"], body["scopes"], body.get("reads"), expires_at)
        return schemas.shown_token(token, body["name"])

    shown, secret = responses.once_with_secret(call.key, call.bearer, add)
    return {**shown, "token": credential(call.player, secret)}


@routes("GET /v1/players/me/tokens", "listTokens", auth="player", reads="account", reply=schemas.TokenList)
def list_tokens(call: Call, accounts: AccountCommands) -> Json:
    """List my tokens. They all fit one page."""
    return schemas.token_list(accounts.tokens(call.player), call.signed_in.token.id)


@routes("DELETE /v1/players/me/tokens/<token>", "endToken", auth="player", locks_account=False, reply=None, status=204)
def end_token(call: Call, token: str, accounts: AccountCommands, grants: GrantCommands) -> None:
    """End a token, with its streams, tickets and unused sign-in codes.

    `current` names the one that you send. Any token may end itself, and another needs the scope `account`. It takes
    two seconds. An OAuth token that ends itself ends its grant, and so does a key that acts as a linked player.
    """
    own = call.signed_in.token
    if token not in ("current", own.id):
        require_scope(own.scopes, "account")
    if grant := call.signed_in.grant:
        grants.end(call.player, GiveUpGrant(grant.id))
    else:
        accounts.revoke(call.player, EndToken(own.id if token == "current" else token))


@routes(
    "POST /v1/players/me/token",
    "newToken",
    effect="settles",
    auth="player",
    reply=PlayerWithToken,
    status=201,
    repeatable=False,
)
def new_token(call: Call, accounts: AccountCommands, players: Players) -> Json:
    """Replace the token that you send with one of the same scopes, reads and expiry.

    The old one works until the new one is first used. That first use takes two seconds.
    """
    if call.signed_in.by_key:
        raise Forbidden("key_not_replaceable")
    if call.signed_in.grant:
        raise Forbidden("oauth_token_not_replaceable")
    call.spend(NEW_TOKENS)
    return {"id": call.player, "name": players.name(call.player), "token": accounts.offer_replacement(call.signed_in)}


@routes(
    "POST /v1/sign-in-codes",
    "createSignInCode",
    effect="settles",
    body=schemas.NewSignInCode,
    example={},
    reply=schemas.SignInCode,
    **_ISSUES,
)
def create_sign_in_code(call: Call, accounts: AccountCommands, responses: IdempotentResponses) -> Json:
    """Make a code that signs another device in, once and within ten minutes."""
    call.spend(NEW_CODES)
    sender, body = call.signed_in, call.body

    def add(secret: str) -> Json:
        scopes = body.get("scopes", sender.token.scopes)
        expires_at = accounts.issue_sign_in_code(sender, secret, scopes, body.get("reads"))
        return {"expires_at": format_time(expires_at)}

    reply, secret = responses.once_with_secret(call.key, call.bearer, add)
    link = {"code": credential(sender.id, secret), **({"table": body["table"]} if "table" in body else {})}
    return {"code": link["code"], "path": f"/#/sign-in?{urlencode(link)}", **reply}


@routes(
    "POST /v1/players/me/recovery-code",
    "createRecoveryCode",
    effect="settles",
    reply=schemas.RecoveryCode,
    errors=(409,),
    **_ISSUES,
)
def create_recovery_code(call: Call, accounts: AccountCommands, responses: IdempotentResponses) -> Json:
    """Make a code that gets my account back, once and at any time.

    It replaces the one before. It needs a token with all three scopes and no expiry.
    """
    call.spend(NEW_CODES)

    def keep(secret: str) -> Json:
        accounts.issue_recovery_code(call.signed_in, secret)
        return {}

    return {"code": credential(call.player, responses.once_with_secret(call.key, call.bearer, keep)[1])}


@routes(
    "POST /v1/sessions",
    "signIn",
    auth="none",
    headers=("Idempotency-Key",),
    body=schemas.NewSession,
    reply=PlayerWithToken,
    status=201,
    errors=(401, 409),
)
def sign_in(
    call: Call, accounts: AccountCommands, passkeys: Passkeys, players: Players, responses: IdempotentResponses
) -> Json:
    """Get a token for a sign-in code, a recovery code or a passkey.

    For ten minutes, or a passkey's five, a repeat with the same `Idempotency-Key` gives the same token, if the key has
    16 characters or more. Make it random. A recovery code is spent only when its token is first used. Until then a
    request with another key gives another token in its place.
    """
    call.spend(SIGN_INS)
    body, key = call.body, call.header("Idempotency-Key") or ""
    proof = body["code"].strip() if "code" in body else canonical(body["passkey"]).decode()
    secret = responses.secret_for(proof, key) if len(key) >= SHORTEST_SIGN_IN_KEY else new_secret()
    if "code" in body:
        id, token, recovered = accounts.sign_in(proof, body.get("name", "Signed in with a code"), secret)
    else:
        id, token, recovered = passkeys.sign_in(body["passkey"], body.get("name", "Signed in with a passkey"), secret)
    return {"id": id, "name": players.name(id), "token": token, "recovered": recovered}
