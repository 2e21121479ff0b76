from collections.abc import Generator
from contextlib import closing
from functools import partial
from itertools import chain

from flask import Response
from marshmallow import Schema, fields
from orjson import Fragment

from domain.units import Json
from service.api import sse
from service.api.call import Call
from service.api.following import Follower
from service.api.routing import INVITE, TEXT, Routes
from service.api.schemas.tables import TextQuery
from service.common.fields import Reply, about, id_field, text, version_field
from service.common.times import format_time
from service.common.validation import load
from service.eventsourcing.clock import Clock
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.eventsourcing.subscriptions import Subscriptions
from service.eventsourcing.watching import Watcher
from service.features.notices.player_stream import PlayerStreams
from service.features.players.tickets import VALID_FOR, Tickets
from service.features.tables.access import Access
from service.features.tables.aggregate import TableState
from service.features.tables.queries import require_version
from service.features.tables.updates import TableUpdates

routes = Routes("streams", "Server-sent events.")

_OWN_STREAM = "me"


class TicketQuery(sse.StreamOptions):
    ticket = fields.String(metadata=about("From POST /v1/stream-tickets, in place of a token."))


class StreamQuery(TicketQuery, TextQuery):
    after = version_field(0, "The last version that you have.", load_default=0)


class NewStreamTicket(Schema):
    table = id_field(metadata=about("Leave it out for a ticket to /v1/players/me/stream."))


class StreamTicket(Reply):
    ticket = text()
    expires_at = text("A stream that is open by then stays open.")


@routes(
    "POST /v1/stream-tickets",
    "createStreamTicket",
    effect="settles",  # its reply is stored, if it has an idempotency key
    auth="player",
    locks_account=False,
    body=NewStreamTicket,
    example={},
    reply=StreamTicket,
    status=201,
)
def create_ticket(call: Call, clock: Clock, tickets: Tickets, responses: IdempotentResponses) -> Json:
    """Get a ticket for one stream.

    It lets an EventSource, which cannot send headers, connect with no token in its URL.
    """
    sender, expires = call.signed_in, clock.now() + VALID_FOR
    if "table" not in call.body:
        call.require_reads("games")

    def issue() -> Json:
        ticket = tickets.issue(sender, call.body.get("table", _OWN_STREAM), expires)
        return {"ticket": ticket, "expires_at": format_time(expires)}

    return responses.once(call.key and call.key.for_credential(sender.credential), issue)


@routes(
    "GET /v1/tables/<table>/stream",
    "streamTable",
    auth="optional",
    query=StreamQuery,
    headers=(*INVITE, "Last-Event-ID"),
    reply=None,
    also_gives={sse.MEDIA_TYPE: TEXT},
    other_status=204,
    errors=(409,),
)
def stream_table(
    call: Call,
    table: str,
    tickets: Tickets,
    access: Access,
    updates: TableUpdates,
    subscriptions: Subscriptions[TableState],
) -> Response:
    """Follow a table.

    Each message has `event: update`, the table's version as `id`, and an `Update` as `data`. The first
    comes at once.
    """
    after = call.query["after"]
    _redeem_ticket(call, table, tickets)
    if last_id := call.header("Last-Event-ID"):
        after = load(StreamQuery, {"after": last_id}, within="Last-Event-ID")["after"]
    ends, language = call.query["eventsource"], call.language if call.query["text"] else None
    follower = Follower(call, access, updates, after, language=language)
    require_version(now := access.visible_table(table, call.viewer), after)
    if ends and now.state.table.status == "finished" and after == now.version:
        return Response(status=204)

    def messages(watcher: Watcher) -> Generator[sse.Message, None, None]:
        with closing(watcher.watch(subscriptions.topic(table), partial(subscriptions.latest, table))) as aggregates:
            for newest in aggregates:
                if not (update := follower.update(newest)):
                    yield None
                    continue
                follower.sent(update)
                yield "update", follower.version, Fragment(update.encoded)
                if ends and update.aggregate.state.table.status == "finished":
                    return
                if follower.version < newest.version:  # the update was cut at its limit of events
                    watcher.wake()

    return sse.event_stream(call, messages)


@routes(
    "GET /v1/players/me/stream",
    "streamMyTables",
    auth="optional",
    query=TicketQuery,
    reply=None,
    also_gives={sse.MEDIA_TYPE: TEXT},
)
def stream_my_tables(call: Call, tickets: Tickets, streams: PlayerStreams) -> Response:
    """Follow all my tables.

    `turn` and `finished` messages have `table`, `game`, `version` and `seat`, and `turn` adds `decision`
    and `deadline`. `invited` is the same for a seat that is kept for you, and `unseated` for one that you lose.
    Every table that waits for you is
    announced on connecting. Needs a token or a ticket.
    """
    _redeem_ticket(call, _OWN_STREAM, tickets)
    player = call.player
    call.require_reads("games")

    def messages(watcher: Watcher) -> Generator[sse.Message, None, None]:
        yield None  # sends the headers
        stream = streams.open(player, watcher.wake)
        with closing(watcher.watch(stream.topic, stream.read)) as reads:
            for each in chain.from_iterable(reads):
                yield None if each is None else (each[0], None, each[1])

    return sse.event_stream(call, messages)


def _redeem_ticket(call: Call, stream: str, tickets: Tickets) -> None:
    if "ticket" in call.query:
        call.sender = tickets.redeem(call.query["ticket"], stream)
