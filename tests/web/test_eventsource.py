"""Somebody else's page, with nothing but the browser's own EventSource."""

import os
import signal

from tests.support.play import Sitting, in_phase
from tests.support.server import eventually

LISTEN = """url => {
  window.heard = { versions: [], pings: 0 };
  window.source = new EventSource(url);
  source.addEventListener("update", ({ data }) => {
    for (const { version } of JSON.parse(data).events) heard.versions.push(version);
  });
  source.addEventListener("ping", () => heard.pings++);
}"""


def test_an_eventsource_hears_pings_outlasts_a_restart_and_an_outage_and_closes_at_the_end(own_server, page):
    sitting = Sitting(own_server.players(4), options={"deals": 1})
    page.goto(f"{own_server.url}/v1/games")
    page.evaluate(LISTEN, f"{sitting.path}/stream?eventsource=true")
    eventually(lambda: page.evaluate("heard.pings"))
    sitting.play(in_phase("play"))
    own_server.kill()
    own_server.start()
    (redis,) = own_server.pids("redis-server")
    os.kill(redis, signal.SIGSTOP)
    page.evaluate("url => (window.late = new EventSource(url)).url", f"{sitting.path}/stream?eventsource=true")
    outage = own_server.client().send("GET", f"{sitting.path}/stream", eventsource="true")
    assert (outage.status_code, outage.text) == (200, "retry: 1000\n\n")
    assert own_server.client().refused("GET", f"{sitting.path}/stream") == (503, "store_unavailable")
    assert page.evaluate("late.readyState != EventSource.CLOSED")
    os.kill(redis, signal.SIGCONT)
    own_server.wait_until_ready()
    last = sitting.play()["version"]
    eventually(lambda: page.evaluate("[source, late].every((each) => each.readyState == EventSource.CLOSED)"))
    assert page.evaluate("heard.versions") == list(range(1, last + 1))
    assert own_server.client().send("GET", f"{sitting.path}/stream", eventsource="true", after=last).status_code == 204
