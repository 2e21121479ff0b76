"""What `mazzo play` does and says about evidence: the device's key, the audit of a finished table, and a failure."""

import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NoReturn

import click
import orjson

from domain.phrases import Phrase, commas, sentences
from domain.units import Json
from mazzo.client import Check, Client, EvidenceFailed, Finding, MazzoError
from service.cli import terminal
from service.cli.connecting import in_words, patient_client
from service.common.languages import ENGLISH
from service.common.loading import loading_code
from service.eventsourcing.report import Report

FAILED = 3  # the exit status. 1 is a stop or a refusal, and 2 a wrong flag

_KEY = re.compile(r"[0-9a-f]{64}")


def client_with_evidence(url: str, token: str | Callable[[], str], given: Json) -> Client:
    """A bot that is given its token may have no folder to write in. It can still play, though not with a secret."""
    try:
        client = patient_client(url, token, given["token_file"].parent / "evidence")
    except MazzoError as error:
        if given["sealed"]:
            raise
        terminal.say(sentences(in_words(error, url), Phrase("playing_without_evidence")), colour="yellow", err=True)
        return patient_client(url, token)
    terminal.say(Phrase("device_key", key=client.device_key()))
    return client


class Verdict:
    """Adds all the checks of `mazzo verify` to the library's, and tells the result."""

    def __init__(self) -> None:
        self._report: Report | None = None
        self.check: Check | None = None

    def audit(self, export: Json) -> Iterator[Finding]:
        with loading_code():  # only now, since it takes a second
            from service.audit.auditor import Auditor
            from service.audit.files import Unreadable, parse_export
            from service.bootstrap import AGGREGATE_TYPES

        try:
            export = parse_export(orjson.dumps(export), AGGREGATE_TYPES)
        except (Unreadable, orjson.JSONEncodeError) as error:
            yield Finding("export_unsound", True, None, str(error))
            return
        self._report = Auditor(AGGREGATE_TYPES, language=terminal.language).audit(export)
        for problem in self._report.problems:
            yield Finding("export_unsound", True, problem.version, problem.detail)

    def keep(self, check: Check) -> None:
        self.check = check

    def tell(self) -> None:
        if not (check := self.check):
            return
        if check.file:
            tell_failure(check.findings, check.file)
            # The player may have taken the seat, or made some moves, with a client that does not sign.
            if any(each.failure and each.code != "command_unsigned" for each in check.findings):
                sys.exit(FAILED)
            return
        click.echo()
        terminal.say(Phrase("record_checked"), colour="green", bold=True)
        for line in self._report.verdict if self._report else ():
            terminal.say(f"  {line}")
        _tell_findings(check.findings, err=False)


def stop_before_the_reveal(failure: EvidenceFailed) -> NoReturn:
    tell_failure(failure.findings, failure.file)
    terminal.say(Phrase("secret_not_sent"), colour="red", err=True)
    sys.exit(FAILED)


def tell_failure(findings: list[Finding], file: Path) -> None:
    click.echo(err=True)
    terminal.say(Phrase("evidence_failed"), colour="red", bold=True, err=True)
    _tell_findings(findings, err=True)
    terminal.say(Phrase("evidence_saved", file=click.format_filename(file)), colour="red", bold=True, err=True)


def _tell_findings(findings: list[Finding], *, err: bool) -> None:
    """One line for each kind. The file has them all."""
    first_of_each = {(each.code, each.failure): each for each in reversed(findings)}
    for finding in sorted(first_of_each.values(), key=findings.index):
        code, failure = finding.code.replace("_", "-"), finding.failure
        keys = commas(key for each in findings if each.code == "unknown_key" for key in _KEY.findall(each.detail))
        said = Phrase("finding", code=code, failure=failure, version=finding.version, key=keys)
        terminal.say(f"  {terminal.words(said)}", colour="red" if failure else "yellow", err=err)
        if failure and terminal.language == ENGLISH:  # the library has no other language
            terminal.say(f"    {finding.detail}", err=err)
