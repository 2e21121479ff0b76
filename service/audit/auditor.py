"""Runs every check on some exports."""

from collections.abc import Collection, Sequence
from functools import partial

from domain.units import Json
from service.audit.deciding import Progress
from service.audit.report import Report
from service.audit.seals import check_chain, check_receipt, check_signature
from service.features.books.audit_rules import Results, check_lines, check_results
from service.features.tables.audit_rules import TableAudit

UNPINNED = "The signer was not checked: anyone can sign a file. Pass --key with a key from the server's /v1/keys."


class Auditor:
    def __init__(self, keys: Collection[str] = (), receipts: Sequence[Json] = ()) -> None:
        self.keys = keys
        self.receipts = receipts
        self._tables: dict[str, Results] = {}
        self._books: list[tuple[Json, Report]] = []

    def audit(self, export: Json, progress: Progress = lambda done: None) -> Report:
        report = Report()
        report.run("signature", partial(check_signature, export, self.keys))
        if not self.keys:
            report.notes.append(UNPINNED)
        report.run("hashes", partial(check_chain, export["events"]))
        if "table" in export:
            self._audit_table(export, report, progress)
        elif report.run("lines", partial(check_lines, export, progress)) and report.ok:
            self._books.append((export, report))
        return report

    def match_books_to_tables(self) -> None:
        """Completes the books' reports, once every table has been audited."""
        by_book: dict[str | None, list[Results]] = {}
        for results in self._tables.values():
            by_book.setdefault(results.book, []).append(results)
        for export, report in self._books:
            own = by_book.get(export["book"], [])
            report.run("results", partial(check_results, export, self._tables, own, report))

    def _audit_table(self, export: Json, report: Report, progress: Progress) -> None:
        audit = TableAudit(export, report, progress)
        audit.run()
        for receipt in self.receipts:
            if receipt["table"] == export["table"]:
                report.run("receipt", partial(check_receipt, receipt, export, self.keys))
        if report.ok:
            self._tables[export["table"]] = Results(audit)
