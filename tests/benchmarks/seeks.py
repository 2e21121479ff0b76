"""How soon seekers are matched: python -m tests.benchmarks.seeks"""

import asyncio
import time
from statistics import median

from tests.benchmarks.applications import spread
from tests.benchmarks.growth import fresh_server
from tests.benchmarks.wire import Connection

RUNS = 5


async def waits(server, players, together):
    """For each seeker, the milliseconds from the last request at their table until they knew of it."""

    async def seek(player, connection, delay):
        await asyncio.sleep(delay)
        sent = time.perf_counter()
        found = await connection.call("POST", "/v1/seeks", player.token, {"game": "mediatore", "rated": True})
        while found["status"] == "waiting":
            found = await connection.call("GET", f"/v1/seeks/{found['id']}?wait=30", player.token)
        connection.close()
        return found["table"], sent, time.perf_counter()

    connections = [await Connection.open(server.settings["port"]) for _ in players]
    delays = (0 if together else number / 20 for number in range(len(players)))
    seated = await asyncio.gather(*map(seek, players, connections, delays))
    last_sent = {table: sent for table, sent, _ in sorted(seated, key=lambda each: each[1])}
    return [1000 * (knew - last_sent[table]) for table, _, knew in seated]


if __name__ == "__main__":
    with fresh_server() as server:
        for what, count, together in (("20 a second", 60, False), ("200 at once", 200, True)):
            runs = [asyncio.run(waits(server, server.players(count), together)) for _ in range(RUNS)]
            print(f"Seekers, {what}: median {spread([*map(median, runs)])} ms, slowest {spread([*map(max, runs)])} ms")
