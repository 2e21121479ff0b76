"""Prometheus metrics. Processes that share PROMETHEUS_MULTIPROC_DIR are summed. No label holds user text."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess
from prometheus_client.core import Metric
from prometheus_client.registry import Collector

_OWN = CollectorRegistry()

MOVES = Counter("mazzo_moves", "Moves committed.", ["game", "by"], registry=_OWN)
COMMITS = Counter("mazzo_commits", "Commits made.", ["aggregate"], registry=_OWN)
CONFLICTS = Counter("mazzo_conflicts", "Commits decided again because another came first.", registry=_OWN)
STREAMS = Gauge("mazzo_open_streams", "Event streams now open.", multiprocess_mode="livesum", registry=_OWN)
SOCKETS = Gauge("mazzo_open_sockets", "WebSockets now open.", multiprocess_mode="livesum", registry=_OWN)
REQUESTS = Histogram(
    "mazzo_request_seconds",
    "Time until a reply starts.",
    ["operation", "status"],
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5),
    registry=_OWN,
)

_commits = cache(COMMITS.labels)
_moves = cache(MOVES.labels)
_requests = cache(REQUESTS.labels)


def count_commit(aggregate_type: str) -> None:
    _commits(aggregate_type).inc()


def count_move(game: str, by: str) -> None:
    _moves(game, by).inc()


def time_request(operation: str, status: int, seconds: float) -> None:
    _requests(operation, status).observe(seconds)


class _Readings(Collector):
    def __init__(self, readings: Iterable[Metric]) -> None:
        self.readings = readings

    def collect(self) -> Iterable[Metric]:
        return self.readings


def exposition(readings: Iterable[Metric]) -> bytes:
    """All metrics as text, with `readings` that were just taken from the store."""
    registry = CollectorRegistry()
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(_OWN)
    registry.register(_Readings(readings))
    return generate_latest(registry)


def forget_earlier_processes() -> None:
    """A gunicorn master that is killed cannot report the end of its workers, whose gauges would count for ever."""
    for file in Path(os.environ["PROMETHEUS_MULTIPROC_DIR"]).glob("gauge_live*.db"):
        if (pid := int(file.stem.rpartition("_")[2])) != os.getpid():
            multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]
    STREAMS.set(0)  # a fork's first write creates its files, so that every metric is listed from the start
