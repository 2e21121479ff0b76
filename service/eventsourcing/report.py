"""What an audit found."""

from collections.abc import Callable
from typing import NamedTuple

from domain.units import Json


class Problem(NamedTuple):
    check: str
    version: int | None
    detail: str
    expected: str | None = None
    found: str | None = None


class Unsound(Exception):
    """Ends a check at its first problem, since nothing after that can be judged."""

    def __init__(self, version: int | None, detail: str, expected: str | None = None, found: str | None = None) -> None:
        self.members = (version, detail, expected, found)


class Report:
    def __init__(self) -> None:
        self.checks: list[Json] = []
        self.notes: list[str] = []
        self.unchecked = 0  # facts that rest on an export that was not given
        self._problems: list[Problem] = []

    @property
    def ok(self) -> bool:
        return not self._problems

    @property
    def problems(self) -> list[Problem]:
        return sorted(self._problems, key=lambda problem: (problem.version is None, problem.version))

    def passed(self, check: str, detail: str) -> None:
        self.checks.append({"name": check, "ok": True, "detail": detail})

    def failed(self, check: str, unsound: Unsound) -> None:
        self._problems.append(problem := Problem(check, *unsound.members))
        self.checks.append({"name": check, "ok": False, "detail": problem.detail})

    def run(self, check: str, test: Callable[[], str]) -> bool:
        """`test` says what it has shown, or raises `Unsound`."""
        try:
            self.passed(check, test())
        except Unsound as unsound:
            self.failed(check, unsound)
        return bool(self.checks[-1]["ok"])

    def as_json(self) -> Json:
        problems = [problem._asdict() for problem in self.problems]
        return {
            "ok": self.ok,
            "checks": self.checks,
            "problems": problems,
            "notes": self.notes,
            "unchecked": self.unchecked,
        }
