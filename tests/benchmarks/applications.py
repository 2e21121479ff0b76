"""How fast an application gets its players and its feed, with the limits on: python -m tests.benchmarks.applications"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from service.common.times import parse_time
from tests.support.node import ROOT
from tests.support.server import AS_SHIPPED, Server

RUNS = 5


def feed_delays(server, folder):
    """The example plays 75 tables as fast as it can, and a second reader notes each item's age as it comes."""
    application, delays, cursor = server.application(), [], None
    command = [sys.executable, ROOT / "docs/examples/application.py", server.url, "75", Path(folder) / application.id]
    with subprocess.Popen(command, env={"MAZZO_KEY": application.token}, stdout=subprocess.DEVNULL) as example:
        while example.poll() is None:
            reply = application.session.get(
                f"{server.url}/v1/feed",
                params={"wait": 1, "limit": 1000, "cursor": cursor},
                headers={"Authorization": f"Bearer {application.token}"},
            )
            now, page = 1000 * time.time(), reply.json()
            delays += [(now - parse_time(item["at"]), now) for item in page["items"]]
            cursor = page["next"]
    ages, seconds = [age for age, _ in delays], (delays[-1][1] - delays[0][1]) / 1000
    return median(ages), quantiles(ages, n=100)[98], len(ages) / seconds


def players_a_minute(server):
    application, started = server.application(), time.perf_counter()
    for number in range(1000):
        application.ok("PUT", f"/v1/application/players/{number}", {"name": "user"})
    return 60_000 / (time.perf_counter() - started)


def spread(figures):
    return f"{median(figures):,.0f} ({min(figures):,.0f} to {max(figures):,.0f})"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder, **AS_SHIPPED, rate_limits="on") as server:
        print(
            f"1,000 new players, one after another: {spread([players_a_minute(server) for _ in range(RUNS)])} a minute"
        )
        middle, tail, rate = map(spread, zip(*(feed_delays(server, folder) for _ in range(RUNS)), strict=True))
        print(
            f"From a commit to a waiting reader of the feed: median {middle} ms, p99 {tail} ms, {rate} items a second"
        )
