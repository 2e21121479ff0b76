from typing import Any

from domain.account.decide import NoSuchPlayer
from domain.phrases import Phrase
from domain.rejections import Invalid
from domain.units import Json
from service.api.call import Call
from service.api.paging import PageQuery, page_by_id
from service.api.routes.players import Acquaintance
from service.api.routing import Routes
from service.common.fields import page_of
from service.common.names import display_names
from service.features.players.applications import Applications
from service.features.players.blocks import BLOCKS, Blocks
from service.features.players.limits import Limits
from service.features.players.players import Players
from service.features.tables.views import Naming

routes = Routes("moderation")

# Either scope will do, because whoever can be invited to play must be able to stop it.
_CHANGES: dict[str, Any] = {"auth": "player", "scope": "play account", "reply": None, "status": 204}


@routes("PUT /v1/players/me/blocks/<player>", "block", effect="ends", errors=(409,), **_CHANGES)
def block(
    call: Call, player: str, blocks: Blocks, players: Players, applications: Applications, limits: Limits
) -> None:
    """Block a player.

    Their invitations and rematches stop reaching you, those already sent too, and you are never matched with them.
    They are not told.
    """
    if player == call.player:
        raise Invalid({"player": [Phrase("not_yourself")]})
    if not (players.exists(player) or applications.get(player)):
        raise NoSuchPlayer
    with limits.room_for(BLOCKS, call.player, player):
        blocks.add(call.player, player)


@routes("DELETE /v1/players/me/blocks/<player>", "unblock", **_CHANGES)
def unblock(call: Call, player: str, blocks: Blocks) -> None:
    """Stop blocking a player.

    Their invitations that are still open show again.
    """
    blocks.remove(call.player, player)


@routes(
    "GET /v1/players/me/blocks",
    "listBlocks",
    auth="player",
    scope="play account",
    query=PageQuery,
    reply=page_of(Acquaintance),
)
def list_blocks(call: Call, blocks: Blocks, naming: Naming) -> Json:
    """List the players whom I have blocked."""
    page = page_by_id(({"id": id} for id in blocks.of(call.player)), call.query)
    names = {each["id"]: naming.name_of_owner(each["id"]) for each in page["items"]}
    shown = display_names(names)
    return {**page, "items": [{"id": id, "name": name, "display_name": shown[id]} for id, name in names.items()]}
