"""A bot as a program: it reads a table on each line of its input, and answers with a move on a line of its output."""

import os
import select
import shlex
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import orjson

from domain.units import Json
from service.common.settings import SetupError
from service.common.text import for_terminal
from service.eventsourcing.chain import canonical
from service.hosting.children import die_with

LONGEST_ANSWER = 64 * 1024  # bytes
START_SECONDS = 5  # extra time for a program's first answer


class Forfeit(Exception):
    """The message completes "The bot ..."."""


class BotProgram:
    def __init__(self, command: str, seconds: float, environment: dict[str, str]) -> None:
        self.seconds = seconds
        self._starting = True
        try:
            self._process = subprocess.Popen(
                shlex.split(command) or [""],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={name: value for name, value in os.environ.items() if name != "MAZZO_TOKEN"} | environment,
                start_new_session=True,
                preexec_fn=partial(die_with, os.getpid()),
            )
        except (OSError, ValueError) as error:
            why = error.strerror if isinstance(error, OSError) else str(error)
            raise SetupError(f"Cannot run the bot {for_terminal(command)!r}: {why}.") from None
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin.fileno(), self._process.stdout.fileno()
        os.set_blocking(self._input, False)
        self._unread = b""

    def move(self, table: Json) -> Json:
        line = self._exchange(orjson.dumps(table, option=orjson.OPT_APPEND_NEWLINE))
        said = for_terminal(line[:200].decode(errors="replace").strip())
        try:
            answer = canonical(orjson.loads(line))
        except (orjson.JSONDecodeError, orjson.JSONEncodeError):
            raise Forfeit(f"answered {said!r}, which is not JSON. Print anything else to standard error") from None
        moves: list[Json] = table["legal_moves"]
        for move in moves:
            if canonical(move) == answer:
                return move
        raise Forfeit(f"answered {said}, which is not one of legal_moves")

    def stop(self) -> None:
        """Kills the program, and any processes that it started."""
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _exchange(self, unsent: bytes) -> bytes:
        until, self._starting = time.monotonic() + self.seconds + START_SECONDS * self._starting, False
        while unsent or b"\n" not in self._unread:
            left = max(0.0, until - time.monotonic())
            readable, writable, _ = select.select([self._output], [self._input] if unsent else [], [], left)
            if not (readable or writable):
                raise Forfeit(f"gave no answer within {self.seconds:g} s. It must end each with a newline, and flush")
            if readable:
                if not (more := os.read(self._output, LONGEST_ANSWER)):
                    raise self._ended()
                if len(self._unread) + len(more) > LONGEST_ANSWER:
                    raise Forfeit(f"answered with more than {LONGEST_ANSWER // 1024} KiB")
                self._unread += more
            if writable:
                try:
                    unsent = unsent[os.write(self._input, unsent) :]
                except BrokenPipeError:
                    raise self._ended() from None
        line, _, self._unread = self._unread.partition(b"\n")
        return line

    def _ended(self) -> Forfeit:
        try:
            status = self._process.wait(1)
        except subprocess.TimeoutExpired:
            return Forfeit("closed its input or its output")
        return Forfeit(f"was killed by signal {-status}" if status < 0 else f"exited with status {status}")


@contextmanager
def environment_with(card_set: Json | None) -> Iterator[dict[str, str]]:
    """A table names its cards by id, so a bot is given their set, as the API shows it, in a file."""
    with tempfile.NamedTemporaryFile(prefix="mazzo-cards-", suffix=".json") as file:
        file.write(orjson.dumps(card_set))
        file.flush()
        yield {"MAZZO_CARD_SET": file.name} if card_set else {}
