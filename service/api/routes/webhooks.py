import secrets
from base64 import b64encode

from domain.rejections import Invalid, NotFound
from domain.units import Json
from service.adapters.redis.deliveries import Deliveries
from service.adapters.redis.documents import Documents
from service.adapters.redis.idempotency import once
from service.adapters.redis.webhook_subscribers import set_subscribed
from service.api.call import Call
from service.api.paging import PageQuery, page_by_id
from service.api.routing import Routes
from service.api.schemas.webhooks import DeliveriesQuery, Delivery, NewWebhook, Webhook, WebhookChange
from service.common.fields import page_of
from service.common.times import format_time
from service.features.webhooks.guard import Refused
from service.features.webhooks.notices import TOPICS, afresh, new_delivery

routes = Routes("webhooks", "Signed calls to your own server, to the Standard Webhooks specification.")


@routes(
    "POST /v1/webhooks",
    "createWebhook",
    auth="player",
    body=NewWebhook,
    example={"url": "https://example.com/mazzo", "events": ["turn"]},
    reply=Webhook,
    status=201,
    errors=(409,),
)
def create_webhook(call: Call) -> Json:
    """Create a webhook."""
    mazzo = call.mazzo

    def create() -> Json:
        try:
            mazzo.guard.destination(call.body["url"])
        except Refused as refusal:
            raise Invalid({"url": [str(refusal)]}) from None
        webhook: Json = {
            "id": mazzo.id_for(call.key),
            "url": call.body["url"],
            "events": list(dict.fromkeys(call.body.get("events", TOPICS))),
            "created_at": format_time(mazzo.clock.now()),
            "disabled": False,
            "secret": "whsec_" + b64encode(secrets.token_bytes(32)).decode(),
        }
        with mazzo.limits.room("webhooks", call.player, webhook["id"], _documents(call).ids):
            kept = _documents(call).add(webhook)
        set_subscribed(mazzo.store, call.player, True)
        return kept

    return once(mazzo.store, call.key, create)


@routes("GET /v1/webhooks", "listWebhooks", auth="player", query=PageQuery, reply=page_of(Webhook))
def list_webhooks(call: Call) -> Json:
    """List my webhooks."""
    return page_by_id(map(_without_secret, _documents(call).all()), call.query)


@routes("GET /v1/webhooks/<webhook>", "getWebhook", auth="player", reply=Webhook)
def get_webhook(call: Call, webhook: str) -> Json:
    """Read a webhook."""
    if found := _documents(call).get(webhook):
        return _without_secret(found)
    raise NotFound("You have no webhook with this id. GET /v1/webhooks lists yours.")


@routes(
    "PATCH /v1/webhooks/<webhook>",
    "changeWebhook",
    auth="player",
    body=WebhookChange,
    example={"disabled": False},
    reply=Webhook,
)
def change_webhook(call: Call, webhook: str) -> Json:
    """Disable a webhook, or enable it again.

    Messages that come up while it is disabled are logged as failed, and can be sent again.
    """
    if found := _documents(call).get(webhook):
        _documents(call).replace({**found, **call.body})
    return get_webhook(call, webhook)


@routes("DELETE /v1/webhooks/<webhook>", "deleteWebhook", auth="player", reply=None, status=204)
def delete_webhook(call: Call, webhook: str) -> None:
    """Delete a webhook, with its log and its pending deliveries."""
    documents, deliveries = _documents(call), _deliveries(call, webhook)
    documents.remove(webhook)
    deliveries.drop_log(webhook)
    if not documents.ids():
        set_subscribed(call.mazzo.store, call.player, False)
        if documents.ids():  # one was created meanwhile
            set_subscribed(call.mazzo.store, call.player, True)


@routes("POST /v1/webhooks/<webhook>/pings", "pingWebhook", auth="player", reply=Delivery, status=202)
def ping_webhook(call: Call, webhook: str) -> Json:
    """Send a test message."""
    deliveries = _deliveries(call, webhook)

    def ping() -> Json:
        at = call.mazzo.clock.now()
        payload = {"type": "ping", "timestamp": format_time(at), "data": {}}
        deliveries.post(delivery := new_delivery(webhook, call.mazzo.id_for(call.key), payload, at))
        return delivery

    return once(call.mazzo.store, call.key, ping)


@routes(
    "GET /v1/webhooks/<webhook>/deliveries",
    "listDeliveries",
    auth="player",
    query=DeliveriesQuery,
    reply=page_of(Delivery),
)
def list_deliveries(call: Call, webhook: str) -> Json:
    """Read a webhook's log, newest first.

    It keeps the latest 1,000 deliveries.
    """
    items, next = _deliveries(call, webhook).page(webhook, call.query.get("cursor"), call.query["limit"])
    return {"items": items, "next": next}


@routes(
    "POST /v1/webhooks/<webhook>/deliveries/<delivery>/redelivery",
    "redeliver",
    auth="player",
    reply=Delivery,
    status=202,
)
def redeliver(call: Call, webhook: str, delivery: str) -> Json:
    """Send a delivery again, with the same id."""
    deliveries = _deliveries(call, webhook)

    def again() -> Json:
        if (found := deliveries.get(webhook, delivery)) is None:
            raise NotFound("The webhook's log has no such delivery.")
        deliveries.post(fresh := afresh(found, call.mazzo.clock.now()), again=True)
        return fresh

    return once(call.mazzo.store, call.key, again)


def _documents(call: Call) -> Documents:
    return Documents(call.mazzo.store, call.player, "webhooks")


def _deliveries(call: Call, webhook: str) -> Deliveries:
    get_webhook(call, webhook)
    return Deliveries(call.mazzo.store, call.player)


def _without_secret(webhook: Json) -> Json:
    return {"disabled": False} | {name: value for name, value in webhook.items() if name != "secret"}
