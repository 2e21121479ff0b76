import time
from collections.abc import Generator

from flask import Response
from gevent.event import Event
from marshmallow import fields, validate

from domain.units import Json
from service.api import sse
from service.api.call import Call
from service.api.routing import TEXT, Routes
from service.api.schemas.webhooks import FeedItem
from service.common.fields import Query, Reply, about, cursor_field, limit_field, text
from service.common.validation import load
from service.eventsourcing.subscriptions import HEARTBEAT_SECONDS, Subscriptions
from service.features.feeds.external_ids import ExternalIdLookup
from service.features.feeds.ports import ApplicationFeeds, ApplicationSeeks
from service.features.tables.aggregate import TableState

routes = Routes("feed", "All that an application's players are told, each item once and each table's in order.")

MOST_ITEMS = 1000


class FeedCursor(Query):
    cursor = cursor_field("[0-9]{1,15}-[0-9]{1,15}")


class FeedQuery(FeedCursor):
    limit = limit_field(100, MOST_ITEMS)
    wait = fields.Float(
        load_default=0, validate=validate.Range(0, 60), metadata=about("Seconds to wait for a first item.")
    )


class FeedStreamQuery(FeedCursor, sse.StreamOptions):
    pass


class FeedPage(Reply):
    items = fields.List(fields.Nested(FeedItem), required=True)
    next = text("The `cursor` for what follows. It is never null.")


@routes("GET /v1/feed", "getFeed", auth="application", query=FeedQuery, reply=FeedPage, errors=(410,))
def get_feed(
    call: Call,
    feeds: ApplicationFeeds,
    seeks: ApplicationSeeks,
    external_ids: ExternalIdLookup,
    subscriptions: Subscriptions[TableState],
) -> Json:
    """Read my feed, and wait for an item if there is none.

    With no cursor it starts at the oldest item that is kept. Keep `next` once you have handled the items.
    """
    application, query = call.signed_in.application, call.query
    seeks.keep_applications_alive(application)
    items, next = feeds.page(application, query.get("cursor"), query["limit"])
    if query["wait"] and not items:
        until = time.monotonic() + query["wait"]
        with call.listening() as woken, feeds.listening(application, woken.set), subscriptions.until_closing(woken.set):
            while True:
                woken.clear()
                call.require_still_valid()
                seeks.keep_applications_alive(application)
                items, next = feeds.page(application, next, query["limit"])
                if items or subscriptions.closing or (left := until - time.monotonic()) <= 0:
                    break
                woken.wait(min(left, HEARTBEAT_SECONDS))
    return {"items": [*map(external_ids.item, items)], "next": next}


@routes(
    "GET /v1/feed/stream",
    "streamFeed",
    auth="application",
    query=FeedStreamQuery,
    headers=("Last-Event-ID",),
    reply=None,
    also_gives={sse.MEDIA_TYPE: TEXT},
    errors=(410,),
)
def stream_feed(
    call: Call,
    feeds: ApplicationFeeds,
    seeks: ApplicationSeeks,
    external_ids: ExternalIdLookup,
    subscriptions: Subscriptions[TableState],
) -> Response:
    """Follow my feed.

    Each message has an item's `type` as `event`, its `id` as `id`, and the whole `FeedItem` as `data`.
    """
    application, start = call.signed_in.application, call.query.get("cursor")
    if last_id := call.header("Last-Event-ID"):
        start = load(FeedCursor, {"cursor": last_id}, within="Last-Event-ID")["cursor"]
    feeds.page(application, start, 1)  # so that an expired cursor gets its status

    def messages(woken: Event) -> Generator[sse.Message, None, None]:
        cursor = start
        with feeds.listening(application, woken.set), subscriptions.until_closing(woken.set):
            while not subscriptions.closing:
                woken.clear()
                seeks.keep_applications_alive(application)
                items, cursor = feeds.page(application, cursor, MOST_ITEMS)
                yield from ((item["type"], item["id"], external_ids.item(item)) for item in items)
                if not items:
                    yield None
                if len(items) < MOST_ITEMS:
                    woken.wait(HEARTBEAT_SECONDS)

    return sse.event_stream(call, messages)
