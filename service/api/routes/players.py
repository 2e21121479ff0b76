from marshmallow import Schema, fields, validate

from domain.rejections import Forbidden
from domain.units import Json
from service.api.call import Call
from service.api.paging import PageQuery, page_by_id
from service.api.routing import Routes
from service.common.fields import Reply, about, display_name_field, name_field, page_of, text
from service.common.settings import Settings
from service.common.text import same_secret
from service.features.acquaintances.search import Acquaintances
from service.features.deletion.commands import AccountDeletion
from service.features.players.accounts import Accounts
from service.features.players.commands import AccountCommands
from service.features.players.invitations import Invitations
from service.features.players.limits import REGISTRATIONS, Limits
from service.features.players.players import Players
from service.features.quotas.quotas import ACCOUNT_BYTES, Payer, Quotas
from service.features.quotas.usage import Newcomers

routes = Routes("players", "Who you are.")


class PlayerName(Schema):
    name = name_field(required=True)


class Player(Reply):
    id = text()
    name = text()


class Me(Player):
    suspension = fields.String(metadata=about("Only while you are suspended: the operator's reason."))
    name_locked = fields.Boolean(metadata=about("Only while the operator has locked your name."))


class PlayerWithToken(Player):
    token = text("Keep it: the server stores only its hash.")
    recovered = fields.Boolean(metadata=about("After a sign-in: whether the code was the recovery code."))


class Acquaintance(Player):
    display_name = display_name_field()


class AcquaintanceQuery(PageQuery):
    q = fields.String(
        load_default="",
        validate=validate.Length(max=40),
        metadata=about("Part of a name. Case and accents are ignored."),
    )


@routes(
    "POST /v1/players",
    "register",
    auth="none",
    body=PlayerName,
    example={"name": "north"},
    headers=("Registration-Key",),
    reply=PlayerWithToken,
    status=201,
    errors=(403, 409),
)
def register(
    call: Call,
    limits: Limits,
    settings: Settings,
    accounts: AccountCommands,
    invitations: Invitations,
    quotas: Quotas,
    newcomers: Newcomers,
) -> Json:
    """Register a player.

    Names need not be unique, but may not pass for the server's own.
    """
    limits.spend(REGISTRATIONS, call.address)
    given = call.header("Registration-Key") or ""
    invitation = invitations.with_code(given)
    if invitation and invitation["status"] != "open":
        raise Forbidden("invitation_spent")
    if settings.registration_closed and not (invitation or same_secret(given, settings.registration_key)):
        raise Forbidden("registration_closed")
    group = None if invitation else newcomers.group_at(call.address)
    quotas.require_room_at(group)
    id, token = accounts.register(call.body["name"], invitation["id"] if invitation else None)
    if group:
        newcomers.add(id, group)
        quotas.charge(Payer(id), {}, ACCOUNT_BYTES)
    return {"id": id, "name": call.body["name"], "token": token}


@routes("GET /v1/players", "findPlayers", auth="player", query=AcquaintanceQuery, reply=page_of(Acquaintance))
def find_players(call: Call, acquaintances: Acquaintances) -> Json:
    """Find people whom I know, by name.

    They are the members of your books, if your token reads `books`, and the players at your newest 1,000 tables, if
    it reads `games`. Nobody else can be found.
    """
    if "books" not in call.reads:
        call.require_reads("games")
    with call.fair_queue():
        return page_by_id(acquaintances.find(call.player, call.query["q"], call.reads), call.query)


@routes("GET /v1/players/me", "getMe", auth="player", reply=Me)
def me(call: Call, players: Players, accounts: Accounts) -> Json:
    """Who am I?"""
    account = accounts.get(call.player)
    standing = {"suspension": account.suspension, "name_locked": account.name_locked} if account else {}
    return {
        "id": call.player,
        "name": players.name(call.player),
        **{name: each for name, each in standing.items() if each},
    }


@routes(
    "PATCH /v1/players/me",
    "rename",
    effect="plays",
    auth="player",
    scope="account",
    body=PlayerName,
    example={"name": "south"},
    reply=Player,
)
def rename(call: Call, accounts: AccountCommands) -> Json:
    """Change my name."""
    accounts.rename(call.player, call.body["name"])
    return {"id": call.player, "name": call.body["name"]}


@routes(
    "DELETE /v1/players/me",
    "deleteMe",
    auth="player",
    locks_account=False,
    scope="account",
    reply=None,
    status=204,
    errors=(409,),
)
def delete_me(call: Call, deletion: AccountDeletion) -> None:
    """Delete my account.

    It ends your tokens and seeks, takes you out of your tables and books, and erases your name, decks and webhooks.
    Games and books keep your id. It is refused with `player_in_round`, with `balance_outstanding`, or with
    `still_treasurer` if you are the treasurer of a book that has other members. If your token has ended after a 503,
    the deletion has begun, and the server finishes it.
    """
    deletion.delete(call.player)
