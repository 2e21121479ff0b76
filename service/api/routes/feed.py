from collections.abc import Generator
from contextlib import closing
from operator import itemgetter

from flask import Response
from marshmallow import fields, validate

from domain.units import Json
from service.api import sse
from service.api.call import Call
from service.api.routing import TEXT, Routes
from service.api.schemas.webhooks import FeedItem
from service.common.fields import Query, Reply, about, cursor_field, limit_field, text
from service.common.validation import load
from service.eventsourcing.watching import Watcher
from service.features.feeds.reading import FeedReader

routes = Routes("feed", "All that an application's players are told, each item once and each table's in order.")

MOST_ITEMS = 1000


class FeedCursor(Query):
    cursor = cursor_field("number", "number")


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
def get_feed(call: Call, reader: FeedReader) -> Json:
    """Read my feed, and wait for an item if there is none.

    With no cursor it starts at the oldest item that is kept. Keep `next` once you have handled the items.
    """
    application, query = call.signed_in.application, call.query
    page = reader.page(application, query.get("cursor"), query["limit"])
    if page["items"] or not query["wait"]:
        return page
    return call.long_poll(
        reader.topic(application), lambda _: reader.page(application, page["next"], query["limit"]), itemgetter("items")
    )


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
def stream_feed(call: Call, reader: FeedReader) -> Response:
    """Follow my feed.

    Each message has an item's `type` as `event`, its `id` as `id`, and the whole `FeedItem` as `data`.
    """
    application, cursor = call.signed_in.application, call.query.get("cursor")
    if last_id := call.header("Last-Event-ID"):
        cursor = load(FeedCursor, {"cursor": last_id}, within="Last-Event-ID")["cursor"]
    reader.page(application, cursor, 1)  # refuses an expired cursor while the status can still say so

    def read(_: bool) -> list[Json]:
        nonlocal cursor
        page = reader.page(application, cursor, MOST_ITEMS)
        cursor = page["next"]
        return list(page["items"])

    def messages(watcher: Watcher) -> Generator[sse.Message, None, None]:
        with closing(watcher.watch(reader.topic(application), read)) as pages:
            for items in pages:
                yield from ((item["type"], item["id"], item) for item in items)
                if not items:
                    yield None
                elif len(items) == MOST_ITEMS:
                    watcher.wake()

    return sse.event_stream(call, messages)
