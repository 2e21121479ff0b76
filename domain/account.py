"""A player's tokens and codes, and what may be done with them. Each is known here only by its hash."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from domain.rejections import InsufficientScope, InvalidToken, LimitReached, NotFound
from domain.units import Millis

SCOPES = ("play", "money", "account")
MOST_TOKENS = 20
CODE_LASTS: Millis = 10 * 60 * 1000


@dataclass(frozen=True, slots=True)
class Token:
    id: str
    hash: str
    name: str
    scopes: tuple[str, ...] = SCOPES
    created_at: Millis | None = None  # the first release kept no time
    expires_at: Millis | None = None
    next_hash: str = ""  # takes the place of `hash` when it is first used
    recovers: bool = False  # it came from the recovery code, which its first use spends

    def live(self, now: Millis) -> bool:
        return self.expires_at is None or now < self.expires_at


@dataclass(frozen=True, slots=True)
class SignInCode:
    """It is good only while the token or key whose hash is `maker` is."""

    hash: str
    maker: str
    expires_at: Millis
    scopes: tuple[str, ...]
    token_expires_at: Millis | None


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    tokens: tuple[Token, ...] = ()
    codes: tuple[SignInCode, ...] = ()
    recovery_hash: str = ""
    application: str = ""  # the id of the one that made this player
    external_id: str = ""
    deleted: bool = False
    changed_until: Millis = 0  # when every cache has dropped the token that was last replaced

    def token_with(self, hash: str) -> Token | None:
        return next((token for token in self.tokens if hash in (token.hash, token.next_hash)), None)


class InvalidCode(InvalidToken):
    def __init__(self) -> None:
        super().__init__("That code is wrong, has expired or has been used. Get a new one from a signed-in device.")


class ScopeNeeded(InsufficientScope):
    """`scopes` are enough for the request that was refused."""

    def __init__(self, detail: str, scopes: Collection[str]) -> None:
        super().__init__(detail)
        self.scopes = [scope for scope in SCOPES if scope in scopes]


def require_scope(held: Collection[str], *any_of: str) -> None:
    if not any(scope in held for scope in any_of):
        raise ScopeNeeded(f"This needs a token with the scope {' or '.join(any_of)}.", any_of)


def within(maker: Token, scopes: Collection[str], expires_at: Millis | None) -> tuple[tuple[str, ...], Millis | None]:
    """The scopes and expiry of what `maker` makes, which may not exceed its own. With no expiry it gets the maker's."""
    needed = ("account", *scopes)
    for scope in scopes:
        if scope not in maker.scopes:
            raise ScopeNeeded(f"This needs a token with the scope {scope}.", needed)
    if maker.expires_at and expires_at and expires_at > maker.expires_at:
        raise ScopeNeeded("A token cannot make one that outlasts it. Leave out expires_at to match its own.", needed)
    return tuple(scope for scope in SCOPES if scope in scopes), expires_at or maker.expires_at


def without_expired(player: Player, now: Millis) -> Player:
    tokens = tuple(token for token in player.tokens if token.live(now))
    return replace(player, tokens=tokens, codes=tuple(code for code in player.codes if now < code.expires_at))


def add_token(player: Player, token: Token) -> Player:
    if any(each.id == token.id for each in player.tokens):
        return player
    if len(player.tokens) >= MOST_TOKENS:
        raise LimitReached(f"You have {MOST_TOKENS} tokens, which is the most that one player may have. End one first.")
    return replace(player, tokens=(*player.tokens, token))


def end_token(player: Player, id: str) -> Player:
    if not any(token.id == id for token in player.tokens):
        raise NotFound("There is no token with this id. It may have been ended already.")
    return replace(player, tokens=tuple(token for token in player.tokens if token.id != id))


def end_everything(player: Player) -> Player:
    return replace(player, tokens=(), codes=(), recovery_hash="")


def offer_token(player: Player, id: str, hash: str) -> Player:
    """The old one works until this is first used, so a lost reply locks nobody out."""
    return replace(player, tokens=tuple(replace(t, next_hash=hash) if t.id == id else t for t in player.tokens))


def first_use(player: Player, hash: str, caches_clear_at: Millis) -> Player:
    """A replacement takes its token's place, and a token that came from the recovery code spends it."""
    if (token := player.token_with(hash)) is None:
        return player
    used = replace(token, hash=hash, recovers=False, next_hash=token.next_hash if token.hash == hash else "")
    return replace(
        player,
        tokens=tuple(used if each is token else each for each in player.tokens),
        recovery_hash="" if token.recovers else player.recovery_hash,
        changed_until=player.changed_until if token.hash == hash else caches_clear_at,
    )


def add_code(player: Player, code: SignInCode) -> Player:
    return replace(player, codes=(*(each for each in player.codes if each.hash != code.hash), code))


def set_recovery_code(player: Player, maker: Token, hash: str) -> Player:
    if set(maker.scopes) != set(SCOPES) or maker.expires_at:
        raise ScopeNeeded("Only a token with all three scopes and no expiry can make a recovery code.", SCOPES)
    tokens = _settled_tokens(player)
    if len(tokens) > MOST_TOKENS:  # or recovering again and again would add tokens without end
        raise LimitReached(f"You have more than {MOST_TOKENS} tokens. End one first.")
    return replace(player, tokens=tokens, recovery_hash=hash)


def redeem(player: Player, hash: str, token: Token, application_key: str) -> Player:
    """Adds `token` for either kind of code. `application_key` is the hash of the player's application's, if any."""
    if hash == player.recovery_hash:
        return replace(player, tokens=(*_settled_tokens(player), replace(token, recovers=True)))
    code = next((code for code in player.codes if code.hash == hash), None)
    if code is None or code.maker not in (application_key, *(each.hash for each in player.tokens)):
        raise InvalidCode
    player = replace(player, codes=tuple(each for each in player.codes if each is not code))
    return add_token(player, replace(token, scopes=code.scopes, expires_at=code.token_expires_at))


def _settled_tokens(player: Player) -> tuple[Token, ...]:
    return tuple(token for token in player.tokens if not token.recovers)
