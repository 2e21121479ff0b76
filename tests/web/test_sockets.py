"""The socket from a real browser, from the docs' own clients, and behind a real nginx."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mazzo.client import Client
from tests.support.node import ROOT, run
from tests.support.play import against_bots, duel
from tests.support.server import eventually, free_port, listens


def block(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)[1]


@pytest.fixture
def nginx(server, tmp_path):
    """Gives the address at which it serves Mazzo, set up as the docs say."""
    port, site = free_port(), block("deployment.md", "nginx").replace(":8000", f":{server.settings['port']}")
    folders = "".join(f"{each}_temp_path {each};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}\n"
        f"http {{ access_log off; {folders}\n{site.replace('listen 80', f'listen 127.0.0.1:{port}')} }}"
    )
    command = [(Path(sys.executable).parent / "nginx").resolve(), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        try:
            eventually(lambda: listens(port))
            yield f"http://127.0.0.1:{port}/mazzo"
        finally:
            process.kill()


@pytest.mark.parametrize("game", ["mediatore", "mei"])
def test_the_docs_clients_play_behind_nginx(server, nginx, page, game):
    player = server.player()
    tables = [against_bots(player, game) for _ in range(2)]
    printed = run(sys.executable, "-c", block("socket.md", "python"), nginx, player.token, tables[0])
    page.goto(f"{server.url}/healthz")  # another origin than nginx's
    totals = page.evaluate(f"given => ({block('socket.md', 'js')})(...given)", [nginx, player.token, tables[1]])
    stored = [player.get(f"/v1/tables/{id}") for id in tables]
    assert [each["status"] for each in stored] == ["finished"] * 2
    assert (printed, totals) == (f"Finished with stakes {stored[0]['score']['totals']}\n", stored[1]["score"]["totals"])


def test_nginx_passes_streams_and_hides_the_metrics(server, nginx):
    sitting, outside = duel(server.players(2)), server.client()
    assert next(Client(nginx).stream_table(sitting.id)).data["table"]["id"] == sitting.id
    outside.url = nginx
    assert outside.send("GET", "/metrics").status_code == 404


def test_ten_tabs_each_follow_a_table_behind_nginx(server, nginx, visit):
    player, rival = server.players(2)
    sittings = [duel([player, rival]) for _ in range(10)]
    tabs = [visit(f"{nginx}/#/tables/{sittings[0].id}", player)]
    tabs += [tabs[0].new_tab(f"{nginx}/#/tables/{each.id}") for each in sittings[1:]]
    for tab in tabs:
        tab.awaits_move()
    tabs[-1].move()
    for sitting in sittings:
        rival.delete(f"{sitting.path}/seats/me")
    for tab in tabs:
        expect(tab.page.locator(".result")).to_be_visible()
        assert not [each.url for each in tab.requests if re.search("/moves|/stream|wait=", each.url)]


def test_a_page_says_that_it_is_reconnecting_and_then_goes_on(own_server, visit):
    sitting = duel(own_server.players(2))
    guest = visit(sitting.page(), sitting.players[0])
    guest.awaits_move()
    own_server.kill()
    guest.sees("Reconnecting…")
    guest.check_screen("reconnecting")
    own_server.start()
    guest.misses("Reconnecting…")
    eventually(lambda: "mazzo_open_sockets 1.0" in own_server.client().send("GET", "/metrics").text)
    guest.move()
    sitting.players[1].delete(f"{sitting.path}/seats/me")
    guest.sees("You win")
