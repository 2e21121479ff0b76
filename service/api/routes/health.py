from contextlib import suppress

from flask import Response
from marshmallow import fields, validate
from prometheus_client import CONTENT_TYPE_LATEST
from prometheus_client.core import GaugeMetricFamily, Metric

from domain.units import Json
from service.api.call import Call
from service.api.routing import TEXT, Routes
from service.common import metrics
from service.common.fields import Reply, about, flag, number, text
from service.common.settings import Settings
from service.eventsourcing.event_store import StoreErrors
from service.eventsourcing.store_health import StoreHealth
from service.features.moderation.health import HealthSummary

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


class ServerHealth(Reply):
    store_up = flag("Whether the store takes writes.")
    private = flag()
    memory_bytes = number()
    memory_limit_bytes = number(null=True)
    nearly_full = flag("New tables, uploads and registrations are refused.")
    archive_up = fields.Boolean(required=True, allow_none=True, metadata=about("Null until a table is archived."))
    archive_missing_tables = number()
    open_reports = number()
    failed_jobs = number()
    failed_audits = number()
    outbox_age_seconds = fields.Float(required=True, metadata=about("How long the oldest due job has waited."))
    log_lag_seconds = fields.Float(required=True, metadata=about("How far feeds and audits are behind."))


@routes("GET /v1/operator/health", "getHealth", auth="operator", reply=ServerHealth)
def get_health(call: Call, summary: HealthSummary) -> Json:
    """Read the server's health at a glance."""
    return summary.read()
