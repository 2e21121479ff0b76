from marshmallow import fields

from domain.units import Json
from service.api.call import Call
from service.api.routing import Routes
from service.common.fields import Reply, about, number, page_of, ref, text
from service.common.validation import load
from service.games import GAMES
from service.games.game import HOUSE_BOTS

routes = Routes("games", "What can be played.")


class Game(Reply):
    id = text("What `game` says in a table.")
    name = text()
    seats = number()
    rules_version = number("The newest. A table that uses none of its new options may have an older one.")
    options = ref("Options", required=True, metadata=about("Each option, with its default."))
    bots = fields.List(fields.String(), required=True)


@routes("GET /v1/games", "listGames", auth="none", reply=page_of(Game))
def list_games(call: Call) -> Json:
    """List the games."""
    items = [
        {
            "id": game.name,
            "name": game.title,
            "seats": game.seats,
            "rules_version": game.newest_rules,
            "options": load(game.options, {}),
            "bots": HOUSE_BOTS,
        }
        for game in GAMES.values()
    ]
    return {"items": items, "next": None}
