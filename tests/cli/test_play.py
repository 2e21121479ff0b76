"""`mazzo play`, as a person or a program uses it."""

import json
import re
import shlex
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

import pytest

from tests.support.forwarder import Forwarder
from tests.support.node import ROOT
from tests.support.oauth import end_grants, grants_of
from tests.support.server import MAZZO, clean_environment, eventually, mazzo, one_line

EXAMPLE = shlex.join([sys.executable, str(ROOT / "docs/examples/line_bot.py")])


class Terminal:
    def __init__(self, process, log):
        self.process, self.log = process, log

    def shows(self, pattern):
        return eventually(lambda: re.search(pattern, self.log.read_text()), 90)

    def type(self, text):
        self.process.stdin.write(text.encode())

    def finish(self):
        """Takes the first move each time."""
        with suppress(BrokenPipeError):  # the game may be over
            self.type("1\n" * 5000)
        assert self.process.wait(240) == 0, self.log.read_text()
        return self.log.read_text()


@contextmanager
def playing(url, folder, name, *arguments, under=("env", "--default-signal")):
    """It does not inherit the signals that the test run ignores."""
    where = ("--url", url, "--name", name, "--token-file", folder / name / "tokens")
    command = [*under, MAZZO, "play", *arguments, *where]
    with (
        (folder / f"{name}.log").open("wb") as log,
        subprocess.Popen(
            command, bufsize=0, stdin=subprocess.PIPE, stdout=log, stderr=log, env=clean_environment()
        ) as process,
    ):
        try:
            yield Terminal(process, folder / f"{name}.log")
        finally:
            process.kill()


def test_a_person_plays_bots_through_a_restart_quits_and_comes_back(own_server, tmp_path):
    with playing(own_server.url, tmp_path, "Anna", "--deals", "1") as first:
        first.shows("Your move")
        first.type("what?\n")
        first.shows("Type the number")
        own_server.kill()
        first.type("1\n")
        first.shows("does not answer")
        own_server.start()
        first.shows(r"does not answer[\s\S]*Your move")
        first.type("quit\n")
        link = first.shows(r"--join (\w+) --url")[1]
        assert first.log.read_text().count("Round 1 starts.") == 1
    file = tmp_path / "Anna/tokens"
    assert file.stat().st_mode & 0o077 == 0
    with playing(own_server.url, tmp_path, "Anna", "--join", link) as second:
        told = second.finish()
    token = json.loads(file.read_text())[own_server.url]
    events = own_server.client(token).get(f"/v1/tables/{link[-24:]}/events", text="true")["events"]
    assert all(each["text"] in told for each in events if each["text"]) and "Totals: Anna" in told and token not in told


def test_a_person_and_the_example_bot_meet_by_seek_for_a_rated_duel(server, tmp_path):
    terms = ("mei", "--seek", "--rated", "--turn-seconds", "603")
    with playing(server.url, tmp_path, "Gone", *terms) as impatient:
        eventually(lambda: any(each["turn_seconds"] == 603 for each in server.client().get("/v1/seek-pools")["items"]))
        impatient.process.send_signal(signal.SIGHUP)
        impatient.shows("Stopped")
    with (
        playing(server.url, tmp_path, "Bot", *terms, "--bot", EXAMPLE) as bot,
        playing(server.url, tmp_path, "Anna", *terms) as anna,
    ):
        told = anna.finish()
        assert "Your hand:" in told and "Gone" not in told
        assert re.search(r"Your rating: \d+ \([+-]\d+\), provisional", told) and "Totals: " in bot.finish()
        assert "Sealed by Anna and Bot" in told


def stopped(server, folder, player, *arguments, replies, number=signal.SIGINT):
    """What it says when it is sent a signal just before each of these 201s, counted from 1, reaches it."""
    created, started = count(1), []

    def watch(data):
        if data.startswith(b"HTTP/1.1 201") and next(created) in replies:
            eventually(lambda: started)[0].send_signal(number)

    with (
        Forwarder(server.settings["port"], watch) as front,
        playing(f"http://127.0.0.1:{front.port}", folder, "Gone", *arguments, "--token", player.token) as terminal,
    ):
        started.append(terminal.process)
        assert terminal.process.wait(90) == 1
        return terminal.log.read_text()


@pytest.mark.parametrize(
    ("number", "replies"), [(signal.SIGINT, {1}), (signal.SIGHUP, {1, 2}), (signal.SIGTERM, {1, 2})]
)
def test_a_stop_cancels_a_seek_whose_reply_has_not_come(server, tmp_path, number, replies):
    player, terms = server.player(), ("mei", "--seek", "--sealed", "--turn-seconds", "604")
    told = stopped(server, tmp_path, player, *terms, replies=replies, number=number)
    assert told.endswith("Stopped.\n") and not player.get("/v1/seeks")["items"]


def test_a_stop_does_not_wait_for_a_server_that_is_away(server, tmp_path):
    player = server.player()
    with ExitStack() as connected:
        url = f"http://127.0.0.1:{connected.enter_context(Forwarder(server.settings['port'])).port}"
        with playing(url, tmp_path, "Gone", "--seek", "--turn-seconds", "606", "--token", player.token) as gone:
            [seek] = eventually(lambda: player.get("/v1/seeks")["items"], 90)
            connected.close()
            gone.shows("does not answer")
            gone.process.terminate()
            assert gone.process.wait(90) == 1 and "could not be cancelled" in gone.log.read_text()
    player.delete(f"/v1/seeks/{seek['id']}")


def test_a_stop_names_the_table_of_a_seek_that_was_matched_first(server, tmp_path):
    other = server.player()
    seek = other.post("/v1/seeks", {"game": "mei", "turn_seconds": 605, "deck": "wall"})
    told = stopped(server, tmp_path, server.player(), "mei", "--seek", "--turn-seconds", "605", replies={1})
    table = other.get(f"/v1/seeks/{seek['id']}")["table"]
    assert f"--join {table} " in told


@pytest.mark.parametrize(("reply", "status"), [(1, "finished"), (2, "finished"), (3, "playing")])
def test_a_stop_cancels_a_table_that_is_being_opened_or_names_it(server, tmp_path, reply, status):
    player = server.player()
    told = stopped(server, tmp_path, player, "mei", replies={reply})
    [table] = player.get("/v1/tables", player="me")["items"]
    assert (table["status"], f"--join {table['id']} " in told) == (status, status == "playing")


def test_under_nohup_it_plays_on_after_a_hang_up(server, tmp_path):
    with playing(server.url, tmp_path, "Anna", "--deals", "1", under=["nohup"]) as anna:
        anna.shows("Your move")
        anna.process.send_signal(signal.SIGHUP)
        assert "Totals: Anna" in anna.finish()


def test_a_prompt_gives_way_when_the_clock_runs_out(server, tmp_path):
    with playing(server.url, tmp_path, "Idle", "mei", "--turn-seconds", "1") as idle:
        assert idle.shows("Idle runs out of time") and idle.shows("Totals: Idle")


def test_a_friend_joins_by_the_invite_and_the_example_bot_plays_mediatore(server, tmp_path):
    with playing(server.url, tmp_path, "Host", "mei", "--invite", "--deck", "wall") as host:
        with playing(server.url, tmp_path, "Guest", "--join", host.shows(r"--join: (\S+)\n")[1]) as guest:
            guest.type("leave\n")
            guest.shows("Guest -1")
        assert "Host +1" in host.finish()
    with playing(server.url, tmp_path, "Bot", "--deals", "1", "--bot", EXAMPLE) as bot:
        assert "Totals: Bot" in bot.finish()


@pytest.mark.parametrize(
    ("saved", "arguments", "message"),
    [
        ("{}", ["mei", "--deck", "none"], "one of: "),
        ("not json", [], "is not a JSON object of tokens"),
        ("{}", ["--token", "wrong é"], "Check --token"),
        ("{}", ["--join", "0" * 24], "no such table"),
    ],
)
def test_a_mistake_is_one_line(server, tmp_path, saved, arguments, message):
    (file := tmp_path / "tokens").write_text(saved)
    assert message in one_line(mazzo("play", *arguments, "--url", server.url, "--token-file", file))


def test_sign_in_plays_as_the_players_own_account_until_it_is_ended_and_keeps_the_terminals_old_one(server, tmp_path):
    player, old, file = server.player("Anna"), server.player("Old"), tmp_path / "me/tokens"
    file.parent.mkdir()
    file.write_text(json.dumps({server.url.replace("localhost", "127.0.0.1"): old.token}))
    play = lambda *more: mazzo("play", "--url", server.url, "--token-file", file, "--deals", 1, "--bot", EXAMPLE, *more)

    def sign_in():
        with playing(server.url, tmp_path, "me", "--sign-in", "--deals", "1") as terminal:
            code = terminal.shows(r"/oauth/device\?user_code=([A-Z-]{9})")[1]
            player.post("/v1/oauth/device-consents", {"user_code": code, "approved": True})
            assert "Totals: Anna" in terminal.finish()

    sign_in()
    assert "Totals: Anna" in play().stdout and file.stat().st_mode & 0o077 == 0
    end_grants(player)
    assert "Run mazzo play --sign-in again" in one_line(play())
    sign_in()
    assert "Signed out" in play("--sign-out").stdout and grants_of(player) == []
    assert "Totals: Old" in play().stdout
