import secrets
from base64 import b64encode

from domain.rejections import Invalid, NotFound
from domain.units import Json
from service.api.call import Call
from service.api.paging import NumberedPageQuery, PageQuery, page_by_id
from service.api.routing import Routes
from service.api.schemas.webhooks import Delivery, NewWebhook, Webhook, WebhookChange
from service.common.fields import page_of
from service.common.times import format_time
from service.eventsourcing.clock import Clock
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.feeds.external_ids import ExternalIdLookup, without_external_id
from service.features.feeds.ports import ApplicationFeeds
from service.features.notices.notices import TOPICS, read_for
from service.features.players.limits import Limits
from service.features.webhooks.delivery_records import new_delivery, requeued
from service.features.webhooks.guard import Guard, Refused
from service.features.webhooks.ports import Deliveries, WebhookSubscribers
from service.features.webhooks.removal import WebhookRemoval
from service.features.webhooks.saved import SavedWebhooks

routes = Routes("webhooks", "Signed calls to your own server, to the Standard Webhooks specification.")


@routes(
    "POST /v1/webhooks",
    "createWebhook",
    scope="account",
    auth="owner",
    body=NewWebhook,
    example={"url": "https://example.com/mazzo", "events": ["turn"]},
    reply=Webhook,
    status=201,
    errors=(409,),
)
def create_webhook(
    call: Call,
    guard: Guard,
    responses: IdempotentResponses,
    clock: Clock,
    limits: Limits,
    webhooks: SavedWebhooks,
    subscribers: WebhookSubscribers,
    feeds: ApplicationFeeds,
    deliveries: Deliveries,
) -> Json:
    """Create a webhook.

    An application's webhook gets the application's whole feed from now on, in order.
    """
    events = call.body.get("events") or [topic for topic in TOPICS if read_for(topic) in call.reads] or TOPICS
    call.require_reads(*map(read_for, events))

    def create() -> Json:
        try:
            guard.destination(call.body["url"])
        except Refused as refusal:
            raise Invalid({"url": [refusal.why]}) from None
        webhook: Json = {
            "id": responses.id_for(call.key),
            "url": call.body["url"],
            "events": list(dict.fromkeys(events)),
            "created_at": format_time(clock.now()),
            "disabled": False,
            "secret": "whsec_" + b64encode(secrets.token_bytes(32)).decode(),
        }
        if not call.signed_in.is_player:
            webhook["after"] = feeds.end(call.owner)
        with limits.room_for(webhooks.kind, call.owner, webhook["id"]):
            kept = webhooks.add(call.owner, webhook)
        subscribers.mark(call.owner, True)
        if "after" in kept:
            deliveries.of(call.owner).wake()
        return {**_without_secret(kept), "secret": kept["secret"]}

    return _readable(call, responses.once(call.key, create))  # a repeat may give one that another token created


@routes("GET /v1/webhooks", "listWebhooks", auth="owner", reads="account", query=PageQuery, reply=page_of(Webhook))
def list_webhooks(call: Call, webhooks: SavedWebhooks) -> Json:
    """List my webhooks."""
    return page_by_id(map(_without_secret, webhooks.all(call.owner)), call.query)


@routes("GET /v1/webhooks/<webhook>", "getWebhook", auth="owner", reads="account", reply=Webhook)
def get_webhook(call: Call, webhook: str, webhooks: SavedWebhooks) -> Json:
    """Read a webhook."""
    if found := webhooks.get(call.owner, webhook):
        return _without_secret(found)
    raise NotFound("no_such_webhook")


@routes(
    "PATCH /v1/webhooks/<webhook>",
    "changeWebhook",
    effect="plays",
    scope="account",
    auth="owner",
    body=WebhookChange,
    example={"disabled": False},
    reply=Webhook,
)
def change_webhook(call: Call, webhook: str, webhooks: SavedWebhooks, deliveries: Deliveries) -> Json:
    """Disable a webhook, or enable it again.

    Messages that come up while it is disabled are logged as failed, and can be sent again. An application's messages
    wait in its feed instead.
    """
    if found := webhooks.get(call.owner, webhook):
        webhooks.replace(call.owner, {**_readable(call, found), **call.body})
        if "after" in found:
            deliveries.of(call.owner).wake()
    return get_webhook(call, webhook, webhooks)


@routes("DELETE /v1/webhooks/<webhook>", "deleteWebhook", scope="account", auth="owner", reply=None, status=204)
def delete_webhook(call: Call, webhook: str, webhooks: SavedWebhooks, removal: WebhookRemoval) -> None:
    """Delete a webhook, with its log and its pending deliveries."""
    get_webhook(call, webhook, webhooks)
    removal.remove(call.owner, webhook)


@routes("POST /v1/webhooks/<webhook>/pings", "pingWebhook", scope="account", auth="owner", reply=Delivery, status=202)
def ping_webhook(
    call: Call,
    webhook: str,
    webhooks: SavedWebhooks,
    clock: Clock,
    deliveries: Deliveries,
    responses: IdempotentResponses,
) -> Json:
    """Send a test message."""
    get_webhook(call, webhook, webhooks)

    def ping() -> Json:
        at = clock.now()
        payload = {"type": "ping", "timestamp": format_time(at), "data": {}}
        deliveries.of(call.owner).post(delivery := new_delivery(webhook, responses.id_for(call.key), payload, at))
        return delivery

    return responses.once(call.key, ping)


@routes(
    "GET /v1/webhooks/<webhook>/deliveries",
    "listDeliveries",
    auth="owner",
    reads="account",
    query=NumberedPageQuery,
    reply=page_of(Delivery),
)
def list_deliveries(
    call: Call, webhook: str, webhooks: SavedWebhooks, external_ids: ExternalIdLookup, deliveries: Deliveries
) -> Json:
    """Read a webhook's log, newest first.

    It keeps the latest 1,000 deliveries.
    """
    _readable(call, get_webhook(call, webhook, webhooks))
    items, next = deliveries.of(call.owner).page(webhook, call.query.get("cursor"), call.query["limit"])
    return {"items": [external_ids.delivery(call.owner, item) for item in items], "next": next}


@routes(
    "POST /v1/webhooks/<webhook>/deliveries/<delivery>/redelivery",
    "redeliver",
    scope="account",
    auth="owner",
    reply=Delivery,
    status=202,
)
def redeliver(
    call: Call,
    webhook: str,
    delivery: str,
    webhooks: SavedWebhooks,
    deliveries: Deliveries,
    clock: Clock,
    responses: IdempotentResponses,
    external_ids: ExternalIdLookup,
) -> Json:
    """Send a delivery again, with the same id."""
    _readable(call, get_webhook(call, webhook, webhooks))

    def again() -> Json:
        if (found := deliveries.of(call.owner).get(webhook, delivery)) is None:
            raise NotFound("no_such_delivery")
        deliveries.of(call.owner).post(fresh := requeued(found, clock.now()), again=True)
        return {**fresh, "payload": without_external_id(fresh["payload"])}

    return external_ids.delivery(call.owner, responses.once(call.key, again))


def _readable(call: Call, webhook: Json) -> Json:
    """Raises unless the sender's token may read all that the webhook is told."""
    call.require_reads(*map(read_for, webhook["events"]))
    return webhook


def _without_secret(webhook: Json) -> Json:
    return {"disabled": False} | {name: value for name, value in webhook.items() if name not in ("secret", "after")}
