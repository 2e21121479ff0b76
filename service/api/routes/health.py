from contextlib import suppress

from flask import Response
from marshmallow import fields, validate
from prometheus_client import CONTENT_TYPE_LATEST
from prometheus_client.core import GaugeMetricFamily, Metric

from domain.units import Json
from service.api.call import Call
from service.api.routing import TEXT, Routes
from service.common import metrics
from service.common.fields import Reply, about, flag, text
from service.common.settings import Settings
from service.eventsourcing.event_store import StoreErrors
from service.eventsourcing.store_health import StoreHealth

routes = Routes("health", "For load balancers and monitoring.")


class Health(Reply):
    status = text()


@routes("GET /healthz", "checkAlive", auth="none", reply=Health)
def check_alive(call: Call) -> Json:
    """Is the process alive?"""
    return {"status": "ok"}


@routes("GET /readyz", "checkReady", auth="none", reply=Health)
def check_ready(call: Call, health: StoreHealth) -> Json:
    """Can it write to its store?"""
    health.require_writable()
    return {"status": "ok"}


@routes("GET /metrics", "getMetrics", auth="none", reply=None, also_gives={"text/plain": TEXT})
def get_metrics(call: Call, health: StoreHealth, store_errors: StoreErrors) -> Response:
    """Read Prometheus metrics.

    It answers while the store is away too, with `mazzo_store_up 0` and none of the figures that the store keeps.
    """
    readings: list[Metric] = []
    up = False
    with suppress(*store_errors):
        readings += health.gauges()
        health.require_writable()
        up = True
    readings.append(GaugeMetricFamily("mazzo_store_up", "Whether the store answers, and takes writes.", up))
    return Response(metrics.exposition(readings), content_type=CONTENT_TYPE_LATEST)


class ServerTerms(Reply):
    private = flag("Whether players, tables, books and card sets can be read only with a token.")
    registration = fields.String(
        required=True,
        validate=validate.OneOf(["open", "closed"]),
        metadata=about("If closed, it needs a `Registration-Key`."),
    )


@routes("GET /v1/server", "getServer", auth="none", reply=ServerTerms)
def get_server(call: Call, settings: Settings) -> Json:
    """Is this server private, and may anybody register?"""
    return {"private": settings.private, "registration": "closed" if settings.registration_closed else "open"}
