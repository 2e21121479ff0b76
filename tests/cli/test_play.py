"""`mazzo play`, as a person or a program uses it."""

import json
import re
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tests.support.node import ROOT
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
def playing(server, folder, name, *arguments):
    command = [MAZZO, "play", *arguments, "--url", server.url, "--name", name, "--token-file", folder / name / "tokens"]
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
    with playing(own_server, tmp_path, "Anna", "--deals", "1") as first:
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
    with playing(own_server, tmp_path, "Anna", "--join", link) as second:
        told = second.finish()
    token = json.loads(file.read_text())[own_server.url]
    events = own_server.client(token).get(f"/v1/tables/{link[-24:]}/events", text="true")["events"]
    assert all(each["text"] in told for each in events if each["text"]) and "Totals: Anna" in told and token not in told


def test_a_person_and_the_example_bot_meet_by_seek_for_a_rated_duel(server, tmp_path):
    terms = ("mei", "--seek", "--rated", "--turn-seconds", "603")
    with playing(server, tmp_path, "Gone", *terms) as impatient:
        eventually(lambda: any(each["turn_seconds"] == 603 for each in server.client().get("/v1/seek-pools")["items"]))
        impatient.process.send_signal(signal.SIGHUP)
        impatient.shows("Stopped")
    with (
        playing(server, tmp_path, "Bot", *terms, "--bot", EXAMPLE) as bot,
        playing(server, tmp_path, "Anna", *terms) as anna,
    ):
        told = anna.finish()
        assert "Your hand:" in told and "Gone" not in told
        assert re.search(r"Your rating: \d+ \([+-]\d+\), provisional", told) and "Totals: " in bot.finish()


def test_a_prompt_gives_way_when_the_clock_runs_out(server, tmp_path):
    with playing(server, tmp_path, "Idle", "mei", "--turn-seconds", "1") as idle:
        assert idle.shows("Idle runs out of time") and idle.shows("Totals: Idle")


def test_a_friend_joins_by_the_invite_and_the_example_bot_plays_mediatore(server, tmp_path):
    with playing(server, tmp_path, "Host", "mei", "--invite", "--deck", "wall") as host:
        with playing(server, tmp_path, "Guest", "--join", host.shows(r"--join: (\S+)\n")[1]) as guest:
            guest.type("leave\n")
            guest.shows("Guest -1")
        assert "Host +1" in host.finish()
    with playing(server, tmp_path, "Bot", "--deals", "1", "--bot", EXAMPLE) as bot:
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
