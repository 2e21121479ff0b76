"""Decides a recorded commit again, and compares what the rules give with what was recorded."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec

from domain.messages import Event
from domain.phrases import Phrase
from domain.rejections import Rejection
from domain.units import Json, Millis
from service.common.times import format_time, parse_time
from service.eventsourcing.chain import canonical
from service.eventsourcing.codec import members_of
from service.eventsourcing.report import Unsound

PROGRESS_EVERY = 100  # commits
LONGEST_QUOTE = 600


@contextmanager
def judging(version: int, first: Json) -> Iterator[None]:
    """Raises `Unsound` if the rules refuse a commit's cause, or if the cause is malformed."""
    try:
        yield
    except Rejection as refusal:
        raise Unsound(
            version, Phrase("refused_by_the_rules", why=refusal.detail), None, quote(first.get("cause"))
        ) from None
    except (msgspec.ValidationError, KeyError, TypeError, ValueError):
        raise Unsound(version, Phrase("cause_malformed"), None, quote(first.get("cause"))) from None


def time_of(version: int, commit: list[Json], not_before: Millis) -> Millis:
    text = commit[0].get("at")
    try:
        at = parse_time(str(text))
        well_formed = format_time(at) == text
    except (TypeError, ValueError, OverflowError):
        well_formed = False
    if not well_formed or at < not_before:
        raise Unsound(version, Phrase("time_malformed"), None, str(text)[:40])
    for offset, event in enumerate(commit):
        if event.get("at") != text:
            raise Unsound(version + offset, Phrase("times_differ"), text, str(event.get("at")))
    return at


def compare(version: int, cause: Json, expected: Sequence[Event], commit: list[Json]) -> None:
    """Compares the events as bytes, because in Python True, 1 and 1.0 are equal."""
    if canonical(cause) != canonical({name: commit[0]["cause"].get(name) for name in cause}):
        raise Unsound(version, Phrase("cause_not_canonical"), quote(cause), quote(commit[0]["cause"]))
    for offset in range(max(len(expected), len(commit))):
        ours = [expected[offset].type, members_of(expected[offset])] if offset < len(expected) else None
        theirs = [commit[offset].get("type"), commit[offset].get("data")] if offset < len(commit) else None
        if canonical(ours) != canonical(theirs):
            detail = Phrase("event_differs")
            raise Unsound(version + offset, detail, _event(ours), _event(theirs))


def quote(value: object) -> str:
    text = canonical(value).decode()
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def _event(event: Sequence[object] | None) -> str:
    return f"{str(event[0])[:40]} {quote(event[1])}" if event else "no further event in this commit"
