from collections.abc import Iterator
from contextlib import suppress

from flask import Response
from prometheus_client import CONTENT_TYPE_LATEST
from prometheus_client.core import GaugeMetricFamily, Metric

from domain.units import Json, Millis
from service.adapters.archived.archive import Archive
from service.adapters.redis.archive_marks import ArchiveMarks
from service.adapters.redis.client import STORE_ERRORS, RedisClient
from service.adapters.redis.commit_log import RedisCommitLog
from service.adapters.redis.failed_audits import FailedAudits
from service.adapters.redis.heartbeat import beat
from service.adapters.redis.lobby import Lobby
from service.adapters.redis.outbox import RedisOutbox
from service.adapters.redis.queues import JobQueues
from service.api.call import Call
from service.api.routing import TEXT, Routes
from service.common import metrics
from service.common.fields import Reply, text
from service.common.settings import Settings
from service.eventsourcing.clock import Clock
from service.eventsourcing.event_store import ArchiveUnavailable
from service.eventsourcing.reactors import Reactors

routes = Routes("health", "For load balancers and monitoring.")


class Health(Reply):
    status = text()


@routes("GET /healthz", "checkAlive", auth="none", reply=Health)
def check_alive(call: Call) -> Json:
    """Is the process alive?"""
    return {"status": "ok"}


@routes("GET /readyz", "checkReady", auth="none", reply=Health)
def check_ready(call: Call, client: RedisClient) -> Json:
    """Can it write to its store?"""
    beat(client)
    return {"status": "ok"}


@routes("GET /metrics", "getMetrics", auth="none", reply=None, also_gives={"text/plain": TEXT})
def get_metrics(
    call: Call,
    client: RedisClient,
    outbox: RedisOutbox,
    queues: JobQueues,
    log: RedisCommitLog,
    reactors: Reactors,
    failed: FailedAudits,
    archive: Archive,
    marks: ArchiveMarks,
    lobby: Lobby,
    settings: Settings,
    clock: Clock,
) -> Response:
    """Read Prometheus metrics.

    It answers while the store is away too, with `mazzo_store_up 0` and none of the figures that the store keeps.
    """
    readings: list[Metric] = []
    up = False
    with suppress(*STORE_ERRORS):
        waited = outbox.age()
        with suppress(*STORE_ERRORS):  # the other figures still count when the queues' own Redis is away
            waited = max(waited, queues.longest_wait({each.queue for each in reactors.by_name.values()}))
        lag = GaugeMetricFamily(
            "mazzo_log_lag_seconds", "The age of the oldest commit not yet read.", labels=["reactor"]
        )
        for reactor in log.followers:
            lag.add_metric([reactor], log.lag(reactor) / 1000)
        readings += [
            GaugeMetricFamily(
                "mazzo_outbox_age_seconds", "How long the oldest due task has waited for a worker.", waited / 1000
            ),
            GaugeMetricFamily("mazzo_failed_audits", "Finished tables that failed their audit.", len(failed.all())),
            GaugeMetricFamily("mazzo_outbox_tasks", "Tasks not yet done.", outbox.size()),
            GaugeMetricFamily("mazzo_failed_jobs", "Tasks whose last attempt failed.", len(outbox.failures())),
            GaugeMetricFamily("mazzo_archive_missing_tables", "Tables that the archive lacks.", marks.count_missing()),
            lag,
        ]
        readings += _of_the_archive(archive, lobby, clock.now() - 1000 * settings.archive_after)
        beat(client)
        up = True
    readings.append(GaugeMetricFamily("mazzo_store_up", "Whether the store answers, and takes writes.", up))
    return Response(metrics.exposition(readings), content_type=CONTENT_TYPE_LATEST)


def _of_the_archive(archive: Archive, lobby: Lobby, due_by: Millis) -> Iterator[Metric]:
    if archive.url:
        waited = (due_by - min(lobby.finished_by(due_by, 0, 1).values(), default=due_by)) / 1000
        yield GaugeMetricFamily("mazzo_archive_wait_seconds", "How long the oldest due table has waited.", waited)
    if archive.in_use:
        up = False
        with suppress(ArchiveUnavailable):
            archive.check()
            up = True
        yield GaugeMetricFamily("mazzo_archive_up", "Whether this process can read the archive.", up)
