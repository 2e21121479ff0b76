from contextlib import suppress

from flask import Response
from prometheus_client import CONTENT_TYPE_LATEST

from domain.units import Json
from service.adapters.redis.client import STORE_ERRORS
from service.adapters.redis.failed_audits import failed_audits
from service.adapters.redis.heartbeat import beat
from service.api.call import Call
from service.api.routing import TEXT, Routes
from service.bootstrap import Application
from service.common import metrics
from service.common.fields import Reply, text
from service.worker.queues import longest_wait

routes = Routes("health", "For load balancers and monitoring.")


class Health(Reply):
    status = text()


@routes("GET /healthz", "checkAlive", auth="none", reply=Health)
def check_alive(call: Call) -> Json:
    """Is the process alive?"""
    return {"status": "ok"}


@routes("GET /readyz", "checkReady", auth="none", reply=Health)
def check_ready(call: Call) -> Json:
    """Can it write to its store?"""
    beat(call.mazzo.store)
    return {"status": "ok"}


@routes("GET /metrics", "getMetrics", auth="none", reply=None, also_gives={"text/plain": TEXT})
def get_metrics(call: Call) -> Response:
    """Read Prometheus metrics.

    It answers while the store is away too, with `mazzo_store_up 0` and none of the figures that the store keeps.
    """
    mazzo, readings, up = call.mazzo, {}, False
    with suppress(*STORE_ERRORS):
        readings = _from_the_store(mazzo)
        beat(mazzo.store)
        up = True
    readings["mazzo_store_up"] = ("Whether the store answers, and takes writes.", up)
    return Response(metrics.exposition(readings), content_type=CONTENT_TYPE_LATEST)


def _from_the_store(mazzo: Application) -> dict[str, tuple[str, float]]:
    outbox, waited = mazzo.outbox, mazzo.outbox.age()
    with suppress(*STORE_ERRORS):  # the other figures still count when the queues' own Redis is away
        waited = max(waited, longest_wait(mazzo.queue_topology.client, mazzo.clock.now()))
    return {
        "mazzo_outbox_age_seconds": ("How long the oldest due task has waited for a worker.", waited / 1000),
        "mazzo_failed_audits": ("Finished tables that failed their audit.", len(failed_audits(mazzo.store))),
        "mazzo_outbox_tasks": ("Tasks not yet done.", outbox.size()),
        "mazzo_failed_jobs": ("Tasks whose last attempt failed.", len(outbox.failures())),
    }
