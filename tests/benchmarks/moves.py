"""Moves a second, doing the work of the peer's benchmark: python -m tests.benchmarks.moves [PEER_FOLDER]

Each round seats 16 new tables, untimed, and then plays their 36 cards with one move in flight at each.
A move counts when its reply has come and all four players' streams have it. With OTHER set to another release's
`mazzo` program, that one runs in turn with this one.
"""

import asyncio
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

from tests.benchmarks.wire import Connection
from tests.support.server import AS_SHIPPED, MAZZO, Server, descendants

TABLES = int(os.environ.get("TABLES", 16))
RUNS = int(os.environ.get("RUNS", 5))
WARMUP_SECONDS = float(os.environ.get("WARMUP_S", 3))
MEASURE_SECONDS = float(os.environ.get("MEASURE_S", 6))
FIGURES = ("moves_per_s", "p50_ms", "p99_ms", "server_cpu_us_per_move")


class Table:
    def __init__(self, port, tokens):
        self.port, self.tokens = port, tokens

    async def seat(self):
        self.api, self.streams = await Connection.open(self.port), [await Connection.open(self.port) for _ in range(4)]
        table = await self.api.call(
            "POST", "/v1/tables", self.tokens[0], {"game": "mediatore", "options": {"deals": 1}}
        )
        self.path = f"/v1/tables/{table['id']}"
        for token in self.tokens:
            table = await self.api.call("POST", f"{self.path}/seats", token, {})
        for move in ({"type": "cut", "at": 20}, {"type": "bid", "contract": "arcisolissimo"}):
            table = (await self.api.call("POST", f"{self.path}/moves", self.tokens[table["to_act"][0]], move))["table"]
        self.views = [None] * 4
        heard = self.expect()
        for seat, stream in enumerate(self.streams):
            stream.follow(f"{self.path}/stream?after={table['version']}", self.tokens[seat], partial(self.hear, seat))
        await heard

    def expect(self):
        self.missing, self.heard = 4, asyncio.get_running_loop().create_future()
        return self.heard

    def hear(self, seat, update):
        self.views[seat] = update["table"]
        self.missing -= 1
        if not self.missing:
            self.heard.set_result(time.perf_counter())

    async def play(self, latencies):
        for number in range(36):
            seat = self.views[0]["to_act"][0]
            view, heard, sent = self.views[seat], self.expect(), time.perf_counter()
            await self.api.send(
                "POST",
                f"{self.path}/moves?decision={view['decision']}",
                self.tokens[seat],
                view["legal_moves"][0],
                f"k{number}",
            )
            latencies.append(await heard - sent)
        assert [view["status"] for view in self.views] == ["finished"] * 4
        for connection in (self.api, *self.streams):
            connection.close()


def cpu_seconds(server):
    ticks = 0
    for pid in [server.process.pid, *descendants(server.process.pid)]:
        with suppress(OSError):
            ticks += sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]))
    return ticks / os.sysconf("SC_CLK_TCK")


async def measure(server, tables, seconds):
    latencies, timed, cpu = [], 0.0, 0.0
    while timed < seconds:
        await asyncio.gather(*(table.seat() for table in tables))
        await asyncio.sleep(0.05)
        cpu, started = cpu - cpu_seconds(server), time.perf_counter()
        await asyncio.gather(*(table.play(latencies) for table in tables))
        timed += time.perf_counter() - started
        await asyncio.sleep(0.05)
        cpu += cpu_seconds(server)
    latencies.sort()
    percentiles = (1000 * latencies[int(share * len(latencies))] for share in (0.5, 0.99))
    return dict(zip(FIGURES, (len(latencies) / timed, *percentiles, 1e6 * cpu / len(latencies)), strict=True))


def tables_at(server, count=TABLES):
    return [Table(server.settings["port"], [player.token for player in server.players(4)]) for _ in range(count)]


@contextmanager
def warmed_up(program=MAZZO):
    """Gives a function that measures this program's server for some seconds. The server is paused between calls."""
    with (
        patch("tests.support.server.MAZZO", program),
        tempfile.TemporaryDirectory() as folder,
        Server(folder, **AS_SHIPPED | {"workers": os.environ.get("WORKERS")}) as server,
    ):
        tables = tables_at(server)
        asyncio.run(measure(server, tables, WARMUP_SECONDS))
        processes = [server.process.pid, *descendants(server.process.pid)]

        def signal_all(number):
            for pid in processes:
                os.kill(pid, number)

        def measure_for(seconds):
            signal_all(signal.SIGCONT)
            try:
                return asyncio.run(measure(server, tables, seconds))
            finally:
                signal_all(signal.SIGSTOP)

        signal_all(signal.SIGSTOP)
        yield measure_for


def mazzo():
    with warmed_up() as measure_for:
        return measure_for(MEASURE_SECONDS)


def against(program, pairs=40):
    """The servers take a second's turn each, so that a drift in the machine's speed falls on both.

    Each is paused during the other's turn, or its idle load and its audits would count against the other.
    """
    with warmed_up() as ours, warmed_up(program) as theirs:
        turns = [(ours(1), theirs(1)) if number % 2 else (theirs(1), ours(1))[::-1] for number in range(pairs)]
    for figure in FIGURES:
        low, middle, high = quantiles(one[figure] / other[figure] for one, other in turns)
        print(f"{figure}, to the other release's: median {middle:.2f}x, quartiles {low:.2f} and {high:.2f}")


def peer(folder):
    printed = subprocess.run(
        ["bash", "run.sh"], cwd=folder, env={**os.environ, "RUNS": "1"}, stdout=subprocess.PIPE, check=True
    )
    return {f"peer, {run['store']}": run for run in map(json.loads, printed.stdout.splitlines())}


if __name__ == "__main__":
    if os.environ.get("OTHER"):
        against(os.environ["OTHER"])
    runs = [{"Mazzo": mazzo(), **(peer(sys.argv[1]) if sys.argv[1:] else {})} for _ in range(RUNS)]
    print(f"{'medians of ' + str(RUNS):<16}", *(f"{figure:>12}" for figure in FIGURES), " Mazzo's rate to this")
    for name in runs[0]:
        medians = (f"{median(run[name][figure] for run in runs):>{max(12, len(figure))}.1f}" for figure in FIGURES)
        ratios = [run["Mazzo"]["moves_per_s"] / run[name]["moves_per_s"] for run in runs]
        rates = [run[name]["moves_per_s"] for run in runs]
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}; {min(rates):.0f} to {max(rates):.0f} a second"
        print(f"{name:<16}", *medians, f" {median(ratios):.2f}x ({spread})")
