import subprocess
import sys

import pytest

from tests.support.node import ROOT, compiled
from tests.support.server import Server, eventually, free_port
from tests.support.signals import freeze_workers

pytestmark = pytest.mark.slow

EXAMPLES = ROOT / "docs/examples"


@pytest.mark.parametrize("language", ["py", "ts"])
def test_an_example_bot_finishes_both_games_although_the_server_is_killed(tmp_path, language):
    command = [sys.executable, EXAMPLES / "bot.py"] if language == "py" else compiled(EXAMPLES / "bot.ts", tmp_path)
    with Server(tmp_path, rate_limits="on") as server:
        freeze_workers(server)  # so that both games are still on when it is killed
        bots = [
            subprocess.Popen([*command, server.url, game], stdout=subprocess.PIPE, text=True)
            for game in ("mediatore", "mei")
        ]
        try:
            paths = [bot.stdout.readline().split()[-1] for bot in bots]
            eventually(lambda: all(server.operator().get(path)["status"] == "playing" for path in paths))
            server.kill()
            server.start()
            for bot, path in zip(bots, paths, strict=True):
                assert "Finished with stakes" in bot.communicate(timeout=180)[0]
                assert server.operator().get(f"{path}/audit")["ok"]
        finally:
            for bot in bots:
                bot.kill()


def test_the_example_receiver_takes_a_signed_ping_and_nothing_else(tmp_path):
    with Server(tmp_path, webhook_allow="127.0.0.1") as server:
        player, port = server.player(), free_port()
        true, false = (player.post("/v1/webhooks", {"url": f"http://127.0.0.1:{port}/"}) for _ in range(2))
        command = [sys.executable, EXAMPLES / "receiver.py", str(port), true["secret"]]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as receiver:
            try:
                for webhook, status in ((false, 401), (true, 204)):
                    path = f"/v1/webhooks/{webhook['id']}"
                    player.post(f"{path}/pings")
                    eventually(
                        lambda p=path, s=status: player.get(f"{p}/deliveries")["items"][0]["response_status"] == s
                    )
                assert receiver.stdout.readline() == "ping {}\n"
            finally:
                receiver.kill()
            assert receiver.stdout.read() == ""
