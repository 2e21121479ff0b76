"""What one run of `mazzo verify` has found, and how it is printed."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import click

from domain.phrases import Phrase, Text
from domain.units import Json
from service.audit.auditor import UNPINNED, Auditor, type_of
from service.audit.files import Unreadable
from service.audit.sources import Found
from service.cli import terminal
from service.common.languages import say
from service.eventsourcing.report import Report

MOST_SHOWN = 20  # of the many exports in a zip, folder or NDJSON file


class Audited(NamedTuple):
    name: str
    kind: str
    id: str
    alone: bool
    report: Report


class Verification:
    def __init__(self) -> None:
        self.audited: list[Audited] = []
        self.unreadable: list[tuple[str, str]] = []  # a name and the cause
        self.passed_over: list[str] = []
        self._bytes_done = 0.0

    def add(self, found: Found, auditor: Auditor, progress: Callable[[int], None]) -> None:
        name, export, before = click.format_filename(found.name), found.content, self._bytes_done
        self._bytes_done += found.size
        if export is None:
            self.passed_over.append(name)
        elif isinstance(export, Unreadable):
            self.unreadable.append((name, str(export)))
        elif kind := type_of(export, auditor.types):
            each_event = found.size / len(export["events"])
            report = auditor.audit(export, lambda done: progress(int(before + done * each_event)), name)
            self.audited.append(Audited(name, kind.name, export[kind.name], found.alone, report))

    @property
    def status(self) -> int:
        return 2 if self.unreadable else 0 if all(each.report.ok for each in self.audited) else 1

    @property
    def unchecked(self) -> int:
        return sum(each.report.unchecked for each in self.audited)

    def as_json(self) -> Json:
        files = [{"file": each.name, **each.report.as_json()} for each in self.audited]
        files += [
            {"file": click.format_filename(name), "ok": False, "unreadable": why} for name, why in self.unreadable
        ]
        return {"ok": self.status == 0, "unchecked": self.unchecked, "files": files, "passed_over": self.passed_over}

    def show(self, *, verbose: bool) -> None:
        """Prints the reports. Of exports that came in bulk it leaves out the sound tables, unless `verbose` is set."""
        many = [each for each in self.audited if not (each.alone or verbose)]
        worth_showing = [each for each in many if not each.report.ok or each.kind != "table"]
        worth_showing.sort(key=lambda each: each.report.ok)
        for each in [each for each in self.audited if each.alone or verbose] + worth_showing[:MOST_SHOWN]:
            terminal.show_report(each.name, each.report)
        for name, why in self.unreadable:
            terminal.say(f"{name}: {why}", colour="red", err=True)
        if self.passed_over:
            names = ", ".join(self.passed_over if verbose else self.passed_over[:3])
            terminal.say(f"{len(self.passed_over)} files were passed over for their names: {names}", colour="yellow")
        if many and not worth_showing and say(UNPINNED) in many[0].report.notes:
            terminal.say(say(UNPINNED), colour="yellow")
        if len(many) > len(worth_showing[:MOST_SHOWN]):
            noted = sum(each.report.notes not in ([], [say(UNPINNED)]) for each in many if each.kind == "table")
            terminal.say(
                "--verbose shows every report." + f" {noted} more have notes, such as of timeouts." * bool(noted)
            )
        said = {line for each in worth_showing[:MOST_SHOWN] for line in each.report.verdict}
        for line in map(say, self._verdict() if many else ()):
            if line not in said:
                terminal.say(line)
        if many or len(self.audited) > 1 or self.unchecked:
            terminal.say(self._summary(), colour="red" if self.status else "green", bold=True)

    def _verdict(self) -> list[Text]:
        """For all the sound tables together, since their own reports may not have been shown."""
        sound = {each.id: each.report.evidence for each in self.audited if each.report.ok}.values()
        tables = [each for each in sound if each.table and each.table.rounds]
        sealed = sum(each.table.deals == "sealed" for each in tables if each.table)
        unsigned = sum(any(signer.unsigned for signer in each.signers.values()) for each in tables)
        lines = [
            Phrase("verdict_sealed_tables", count=sealed),
            Phrase("verdict_unsealed_tables", count=len(tables) - sealed),
            Phrase("verdict_unsigned_tables", count=unsigned),
            Phrase("verdict_discarding_tables", count=sum(bool(each.table.discards) for each in tables if each.table)),
            Phrase("verdict_marked_tables", count=sum(bool(each.operator) for each in tables)),
        ]
        return [*(line for line in lines if line.values["count"]), Phrase("verdict_server_sees")] if tables else []

    def _summary(self) -> str:
        kinds = Counter(kind for kind, _ in {(each.kind, each.id) for each in self.audited})
        counted = " and ".join(f"{number:,} {kind}{'s' * (number != 1)}" for kind, number in sorted(kinds.items()))
        failures = Counter(terminal.heading_of(each.report)[0] for each in self.audited if not each.report.ok)
        said = [f"{counted}: {', '.join(f'{count:,} {how}' for how, count in failures.items()) or 'all sound'}."]
        said += [f"{len(self.unreadable):,} more could not be read."] if self.unreadable else []
        said += [f"{self.unchecked:,} results were not checked."] if self.unchecked else []
        return " ".join(said)
