"""Runs every check on some exports."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any, TypeAlias

from domain.units import Json
from service.audit.seals import check_chain, check_receipt, check_signature
from service.eventsourcing.aggregates import AggregateType
from service.eventsourcing.audit_rules import AuditRules, Progress
from service.eventsourcing.report import Report

AggregateTypes: TypeAlias = Sequence[type[AggregateType[Any]]]

UNPINNED = "The signer was not checked: anyone can sign a file. Pass --key with a key from the server's /v1/keys."


def type_of(export: Json, types: AggregateTypes) -> type[AggregateType[Any]] | None:
    """An export has its aggregate's id under the name of its type."""
    return next((each for each in types if each.name in export), None)


class Auditor:
    def __init__(self, types: AggregateTypes, keys: Collection[str] = (), receipts: Sequence[Json] = ()) -> None:
        self.types = types
        self.keys = keys
        self.receipts = receipts
        self._rules = {each.name: each.audit_rules() for each in types}
        self._kept: dict[str, dict[str, Any]] = {each.name: {} for each in types}
        self._sound: list[tuple[AuditRules, Any, Report]] = []

    def audit(self, export: Json, progress: Progress = lambda done: None) -> Report:
        kind, report = type_of(export, self.types), Report()
        assert kind
        id, rules = export[kind.name], self._rules[kind.name]
        report.run("signature", partial(check_signature, export, kind.signed_as(), id, self.keys))
        if not self.keys:
            report.notes.append(UNPINNED)
        report.run("hashes", partial(check_chain, export["events"]))
        kept = rules.check(export, report, progress)
        for receipt in self.receipts:
            if receipt.get(kind.name) == id:
                report.run("receipt", partial(check_receipt, receipt, export, self.keys))
        if report.ok:
            self._kept[kind.name][id] = kept
            self._sound.append((rules, kept, report))
        return report

    def cross_check(self) -> None:
        """Completes the reports, once every export has been audited. For example, checks a book against its tables."""
        for rules, kept, report in self._sound:
            rules.cross_check(kept, report, self._kept)
