from copy import copy
from operator import attrgetter

from marshmallow import Schema, fields, validate

from domain import matching
from domain.units import Json
from service.api.call import Call
from service.api.paging import NumberedPageQuery
from service.api.routing import Routes
from service.api.schemas.new_table import WEEK_SECONDS
from service.api.schemas.tables import Seating
from service.common.fields import Flag, Query, Reply, about, flag, limit_field, number, page_of, ref, text
from service.common.paging import first_page
from service.common.times import format_time
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.matchmaking.commands import BETWEEN_POLLS, TURN_SECONDS, SeekCommands
from service.features.matchmaking.matchmaker import is_public
from service.features.matchmaking.ports import Seeks
from service.games import GAMES

routes = Routes("seeks", "Finding opponents.")

MOST_POOLS = 100


def _keep_for() -> fields.Integer:
    most = matching.LIVES_FOR // 1000
    means = f"Seconds until the seek expires, unless it is read again. A long poll can extend it. Default: {most}."
    return fields.Integer(validate=validate.Range(BETWEEN_POLLS // 1000, most), metadata=about(means))


class NewSeek(Schema):
    game = fields.String(required=True, validate=validate.OneOf(list(GAMES)))
    options = ref("Options", metadata=about("As for a table, but Mediatore's `deals` is 4 by default."))
    turn_seconds = fields.Integer(
        strict=True,
        allow_none=True,
        validate=validate.Range(1, WEEK_SECONDS),
        metadata=about(f"Default: {TURN_SECONDS}."),
    )
    rated = Flag(metadata=about("Default: false."))
    sealed = Flag(metadata=about("The table is sealed, and opens with a `ready` of 30 seconds. Default: false."))
    entropy_hash = copy(Seating().fields["entropy_hash"])
    deck = copy(Seating().fields["deck"])
    entropy = fields.String(
        validate=validate.Length(max=64),
        metadata=about("It goes into every shuffle. The server has it before it commits to the table's seeds."),
    )
    keep_for = _keep_for()


class _Terms(Reply):
    game = text()
    options = ref("Options", required=True)
    turn_seconds = number(null=True)
    rated = flag()
    sealed = flag()


class Seek(_Terms):
    id = text()
    status = fields.String(required=True, validate=validate.OneOf(["waiting", "matched", "cancelled", "expired"]))
    table = text("Once it is matched. You are then seated, and unless it is sealed round 1 has started.", null=True)
    created_at = text()


class SeekPool(_Terms):
    """The seeks that are waiting with the same terms. A new seek with these terms joins them."""

    waiting = number()


class SeekPoolQuery(NumberedPageQuery):
    limit = limit_field(MOST_POOLS, MOST_POOLS)


class SeekQuery(Query):
    wait = fields.Float(load_default=0, validate=validate.Range(0, 60), metadata=about("Seconds to wait for its end."))
    keep_for = _keep_for()


@routes(
    "POST /v1/seeks",
    "seek",
    auth="player",
    scope="play",
    body=NewSeek,
    example={"game": "mediatore", "rated": True},
    reply=Seek,
    status=201,
    errors=(409,),
)
def seek(call: Call, responses: IdempotentResponses, commands: SeekCommands) -> Json:
    """Ask for a game against others who ask for the same terms.

    Keep reading the seek, because it expires if nobody reads it for a minute. The seeks of an application's players
    last as long as the application reads its feed.
    """

    def make() -> Json:
        commands.seek(id := responses.id_for(call.key), call.signed_in, call.body)
        return {"id": id}

    return _shown(commands.read(responses.once(call.key, make)["id"], call.player, 0, call.body.get("keep_for")))


@routes("GET /v1/seeks", "listSeeks", auth="player", reads="games", reply=page_of(Seek))
def list_seeks(call: Call, seeks: Seeks) -> Json:
    """List my waiting seeks, oldest first.

    It does not keep them from expiring.
    """
    mine = sorted(seeks.all(seeks.open_of(call.player)), key=lambda each: each.created_at)
    return {"items": [*map(_shown, mine)], "next": None}


@routes("GET /v1/seeks/<seek>", "getSeek", auth="player", reads="games", query=SeekQuery, reply=Seek)
def get_seek(call: Call, seek: str, commands: SeekCommands) -> Json:
    """Read a seek, and wait for it to be matched."""
    found = commands.read(seek, call.player, int(1000 * call.query["wait"]), call.query.get("keep_for"))
    if call.query["wait"] and not found.closed:
        found = call.long_poll(commands.topic(seek), lambda _: commands.own(seek, call.player), attrgetter("closed"))
    return _shown(found)


@routes("DELETE /v1/seeks/<seek>", "cancelSeek", auth="player", scope="play", reply=Seek, errors=(409,))
def cancel_seek(call: Call, seek: str, commands: SeekCommands) -> Json:
    """Cancel a seek.

    One that has been matched is refused with `already_matched`. A repeat changes nothing.
    """
    return _shown(commands.cancel(seek, call.player))


@routes("GET /v1/seek-pools", "listSeekPools", auth="optional", query=SeekPoolQuery, reply=page_of(SeekPool))
def list_pools(call: Call, seeks: Seeks) -> Json:
    """List the terms that seeks wait with, fullest pool first.

    Those with an uploaded card set are left out. A pool can move to another page as seeks come and go.
    """
    limit = call.query["limit"]
    listed = seeks.pools(int(call.query.get("cursor", 0)), limit + 1)
    # An earlier release listed private pools too, and their seeks may still wait.
    pools, next = first_page((each for each in listed if is_public(each.terms)), limit, attrgetter("place"))
    return {"items": [{**each.terms._asdict(), "waiting": each.waiting} for each in pools], "next": next}


def _shown(seek: matching.Seek) -> Json:
    """A seek that is being seated still shows as waiting."""
    status, table = ("waiting", None) if seek.status == "claimed" else (seek.status, seek.table)
    return {
        "id": seek.id,
        "status": status,
        "table": table,
        **seek.terms._asdict(),
        "created_at": format_time(seek.created_at),
    }
