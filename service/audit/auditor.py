"""Runs every check on some exports."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary, WeakValueDictionary

from domain.phrases import Phrase
from domain.units import Json
from service.audit.histories import Histories
from service.audit.seals import binds, check_chain, check_receipt, check_signature
from service.audit.verdicts import Unsigned, verdict_of
from service.common.languages import ENGLISH
from service.eventsourcing.aggregates import AggregateType
from service.eventsourcing.audit_rules import Progress
from service.eventsourcing.report import Report

AggregateTypes: TypeAlias = Sequence[type[AggregateType[Any]]]

UNPINNED = Phrase("signer_not_checked")


def type_of(export: Json, types: AggregateTypes) -> type[AggregateType[Any]] | None:
    """An export has its aggregate's id under the name of its type."""
    return next((each for each in types if each.name in export), None)


class Auditor:
    def __init__(
        self, types: AggregateTypes, keys: Collection[str] = (), receipts: Sequence[Json] = (), language: str = ENGLISH
    ) -> None:
        self.language = language
        self.types = types
        self.keys = keys
        self.receipts = receipts
        self._rules = {each.name: each.audit_rules() for each in types}
        self._histories = Histories()
        # What `check` returned for each aggregate's longest sound export, by type and id.
        self._kept = {name: rules.result_store() for name, rules in self._rules.items()}
        # Weak, because `cross_check` need not complete a report that the caller has dropped.
        self._reports = WeakValueDictionary[tuple[str, str], Report]()
        self._unsigned = WeakKeyDictionary[Report, Unsigned]()

    def audit(self, export: Json, progress: Progress = lambda done: None, name: str = "another export") -> Report:
        kind, report = type_of(export, self.types), Report(self.language)
        assert kind
        id, events = export[kind.name], export["events"]
        report.run("signature", partial(check_signature, export, kind.signed_as(), id, self.keys))
        if not self.keys:
            report.note(UNPINNED)
        report.run("hashes", partial(check_chain, events))
        sealed, known = report.ok, self._histories.length(subject := f"{kind.name} {id}")
        kept = self._rules[kind.name].check(export, report, progress)
        if sealed and known:
            report.run("history", partial(self._histories.add, subject, events, name))
        elif sealed:
            self._histories.add(subject, events, name)
        for receipt in (*self.receipts, *self._receipts_in(export, report)):
            if receipt.get(kind.name) == id:
                report.run("receipt", partial(check_receipt, receipt, id, export, self.keys))
        if report.ok and (len(events) > known or id not in self._kept[kind.name]):
            self._kept[kind.name][id], self._reports[kind.name, id] = kept, report
        if not report.ok and (table := report.evidence.table):
            table.deals, table.sealed_by = None, []
        self._unsigned[report] = Unsigned.of(export)
        self._conclude(report)
        return report

    def cross_check(self, *, complete: bool = False) -> None:
        """Completes the reports, once every export has been audited. For example, checks a book against its tables.

        With `complete`, a check that lacks another export fails.
        """
        for (kind, id), report in self._reports.items():
            self._rules[kind].cross_check(self._kept[kind][id], report, self._kept, complete)
            self._conclude(report)

    def _conclude(self, report: Report) -> None:
        if report.ok:
            report.conclude(verdict_of(report, self._unsigned[report]))

    def _receipts_in(self, export: Json, report: Report) -> list[Json]:
        """Those of a client's evidence file. Anybody can add one there, so it counts only if the server signed it."""
        if not isinstance(evidence := export.get("evidence"), dict):
            return []
        given = evidence["receipts"] if isinstance(evidence.get("receipts"), list) else []
        binding = [each for each in given if binds(each, export, self.keys)]
        report.note(Phrase("evidence_file", count=len(given) - len(binding)))
        return binding
