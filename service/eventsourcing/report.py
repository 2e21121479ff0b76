"""What an audit found."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from domain.phrases import Text
from domain.units import Json
from service.common.languages import ENGLISH, say
from service.eventsourcing.evidence import Evidence


class Problem(NamedTuple):
    check: str
    version: int | None
    detail: str
    expected: str | None = None
    found: str | None = None


class Unsound(Exception):
    """Ends a check at its first problem, since nothing after that can be judged."""

    def __init__(
        self, version: int | None, detail: Text, expected: str | None = None, found: str | None = None
    ) -> None:
        self.members = (version, detail, expected, found)


class Report:
    def __init__(self, language: str = ENGLISH) -> None:
        self.language = language
        self.checks: list[Json] = []
        self.notes: list[str] = []
        self.unchecked = 0  # facts that rest on an export that was not given
        self.evidence = Evidence()
        self._verdict: list[str] = []
        self._problems: list[Problem] = []

    @property
    def ok(self) -> bool:
        return not self._problems

    @property
    def problems(self) -> list[Problem]:
        return sorted(self._problems, key=lambda problem: (problem.version is None, problem.version))

    @property
    def verdict(self) -> list[str]:
        """What is proved, for whom, and what is not. Nothing is proved if a check has failed."""
        return self._verdict if self.ok else []

    def conclude(self, verdict: Iterable[Text]) -> None:
        self._verdict = [say(line, self.language) for line in verdict]

    def note(self, text: Text) -> None:
        self.notes.append(say(text, self.language))

    def passed(self, check: str, detail: Text) -> None:
        self.checks.append({"name": check, "ok": True, "detail": say(detail, self.language)})

    def failed(self, check: str, unsound: Unsound) -> None:
        version, detail, expected, found = unsound.members
        self._problems.append(problem := Problem(check, version, say(detail, self.language), expected, found))
        self.checks.append({"name": check, "ok": False, "detail": problem.detail})

    def run(self, check: str, test: Callable[[], Text]) -> bool:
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
            **self.evidence.as_json(),
            "verdict": self.verdict,
        }
