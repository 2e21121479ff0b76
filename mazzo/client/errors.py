"""What a call raises. Act on `code`, and show `detail`."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from mazzo.client.schemas import Problem

_MOVED_ON = ("stale_decision", "not_your_turn", "table_not_playing", "not_seated")


class MazzoError(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.detail} ({self.code})"


class Refused(MazzoError):
    """The server answered with a problem."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem["code"], problem["detail"])
        self.args = (problem,)  # so that it can be pickled, as a process pool does
        self.problem = problem
        self.status = problem["status"]


class MovedOn(Refused):
    """The game has gone on without that request, as when the clock or another device made the move first."""


class OAuthRefused(MazzoError):
    """`code` is OAuth's: `access_denied`, `expired_token`, or `invalid_grant` when the player must sign in again."""


class NoAnswer(MazzoError):
    """The client's patience ran out. A change may or may not have been made: repeat it with the same `key`.

    `code` is that of the last problem, such as `store_unavailable` or `rate_limited`, or else `no_answer`.
    """

    key: str | None = None  # the idempotency key that a POST was sent with


class Finding(NamedTuple):
    """docs/evidence.md lists the codes. One that is no `failure` has an honest explanation."""

    code: str
    failure: bool
    version: int | None
    detail: str


class Check(NamedTuple):
    findings: list[Finding]  # failures first
    file: Path | None  # the evidence file, which is saved only after a failure
    export: dict[str, Any] | None  # None if the server gave none, as before a table's first round has ended


Audit: TypeAlias = Callable[[dict[str, Any]], Iterable[Finding]]  # a caller's own check of an export


class EvidenceFailed(MazzoError):
    """What the server did or showed does not fit what this device kept. Hand `file` to anybody."""

    def __init__(self, findings: list[Finding], file: Path) -> None:
        first = next(each for each in findings if each.failure)
        super().__init__("evidence_failed", f"{first.detail} The evidence is in {file}.")
        self.args = (findings, file)
        self.findings = findings
        self.file = file


def refusal(problem: Problem) -> Refused:
    return (MovedOn if problem["code"] in _MOVED_ON else Refused)(problem)
