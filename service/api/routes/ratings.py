from marshmallow import fields

from domain.account.decide import NoSuchPlayer
from domain.ladder import ESTABLISHED_DEVIATION
from domain.rejections import NotFound
from domain.units import Json
from service.api.call import Call
from service.api.paging import NumberedPageQuery, PageQuery
from service.api.routing import INVITE, Routes
from service.common.fields import (
    Reply,
    about,
    cursor_field,
    display_name_field,
    flag,
    number,
    page_of,
    text,
)
from service.features.players.players import Players
from service.features.ratings.queries import Ratings
from service.features.tables.access import Access
from service.games import GAMES

routes = Routes("ratings", "How strong each player is, from their rated tables.")


class _Figures(Reply):
    rating = number("A newcomer starts at 1500.")
    games = number("The rated tables behind it.")
    provisional = flag(f"Its deviation is still above {ESTABLISHED_DEVIATION}.")


class Rating(_Figures):
    game = text()
    deviation = number("How uncertain the rating is.")


class PlayerRatings(Reply):
    player = text()
    name = text()
    ratings = fields.List(fields.Nested(Rating), required=True)


class RatingChange(_Figures):
    """A player's figures as one table left them."""

    table = text()
    at = text("When it counted.")
    player = text()
    rank = number("From 1. Players can share one.")
    change = number()
    deviation = number()
    undoing = fields.Boolean(metadata=about("Only when the operator has taken the table out, and this gives it back."))


class TableRatings(Reply):
    ratings = fields.List(fields.Nested(RatingChange), required=True)
    taken_out = fields.Boolean(metadata=about("Only when the operator has taken the table out of the ratings."))


class Leader(_Figures):
    player = text()
    name = text()
    display_name = display_name_field()


class LeaderboardQuery(PageQuery):
    cursor = cursor_field("number", "id", "number")
    provisional = fields.Boolean(load_default=True, metadata=about("False leaves out the provisional ratings."))


@routes("GET /v1/players/<player>/ratings", "getRatings", auth="optional", reply=PlayerRatings)
def get_ratings(call: Call, player: str, players: Players, ratings: Ratings) -> Json:
    """Read a player's rating in each game at which they have played a rated table.

    `me` stands for my own id.
    """
    id = _player(call, player, players)
    return {"player": id, "name": players.name(id), "ratings": ratings.of_player(id)}


@routes(
    "GET /v1/players/<player>/ratings/<game>",
    "getRatingHistory",
    auth="optional",
    query=NumberedPageQuery,
    reply=page_of(RatingChange),
)
def get_history(call: Call, player: str, game: str, players: Players, ratings: Ratings) -> Json:
    """List the changes of a player's rating in one game, newest first."""
    with call.fair_queue():
        return ratings.history(
            _player(call, player, players), _game(game), call.query.get("cursor"), call.query["limit"]
        )


@routes("GET /v1/leaderboards/<game>", "getLeaderboard", auth="optional", query=LeaderboardQuery, reply=page_of(Leader))
def get_leaderboard(call: Call, game: str, ratings: Ratings) -> Json:
    """List a game's rated players, best first."""
    with call.fair_queue():
        cursor, limit = call.query.get("cursor", ""), call.query["limit"]
        return ratings.leaderboard(_game(game), cursor, limit, with_provisional=call.query["provisional"])


@routes("GET /v1/tables/<table>/ratings", "getTableRatings", auth="optional", headers=INVITE, reply=TableRatings)
def get_table_ratings(call: Call, table: str, access: Access, ratings: Ratings) -> Json:
    """Read what a rated table did to its players' ratings, by seat.

    The list is empty until the ratings are updated, a moment after the table ends. It stays empty if the table counts
    for nobody.
    """
    return ratings.changes_at(table, access.visible_table(table, call.viewer).state.table.terms.game)


def _player(call: Call, given: str, players: Players) -> str:
    if not players.exists(id := call.player if given == "me" else given):
        raise NoSuchPlayer
    return id


def _game(name: str) -> str:
    if name not in GAMES:
        raise NotFound("no_such_game", games=", ".join(GAMES))
    return name
