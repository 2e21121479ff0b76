"""Replays a book's export, and checks its results against the tables that they come from."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from domain.book.state import Book
from domain.units import Json
from service.audit.deciding import quote
from service.audit.replay import Replay
from service.eventsourcing.audit_rules import Progress
from service.eventsourcing.codec import members_of
from service.eventsourcing.report import Report, Unsound
from service.features.books.results import result_of
from service.features.tables.audit_rules import Settlements


class BookAuditRules(Replay):
    check_name = "lines"
    _by_book: dict[str, list[Settlements]] | None = None

    def check(self, export: Json, report: Report, progress: Progress) -> Json:
        super().check(export, report, progress)
        return export

    def conclude(self, export: Json, state: Book) -> str:
        if state.terms.book != export["book"]:
            raise Unsound(1, "The events belong to another book.", export["book"], state.terms.book)
        return "Every line sums to zero, was entered by someone entitled to, and is there once."

    def cross_check(self, kept: Json, report: Report, others: Mapping[str, Mapping[str, Any]]) -> None:
        if self._by_book is None:
            self._by_book = {}
            for each in others["table"].values():
                self._by_book.setdefault(each.table.terms.book, []).append(each)
        own = self._by_book.get(kept["book"], [])
        report.run("results", partial(_check_results, kept, others["table"], own, report))


def _check_results(export: Json, tables: Mapping[str, Settlements], own: list[Settlements], report: Report) -> str:
    """For a book whose lines are sound. `own` are the tables that name it."""
    currency, posted, unchecked = export["events"][0]["data"]["currency"], set(), 0
    owed = {each.table.terms.table: _owed(each) for each in own}
    for line in _results(export["events"]):
        data, id = line["data"], line["data"]["table"]
        table = tables[id].table if id in tables else None
        if table is None or (data["round"] > table.round and table.status != "finished"):
            unchecked += 1
            continue
        if id not in owed or not table.terms.stake or table.terms.stake.currency != currency:
            raise Unsound(line["version"], f"Table {id} is not staked in this book and currency.")
        if (expected := owed[id].get(data["round"])) != data:
            detail = f"The line is not the result of round {data['round']} at table {id}."
            raise Unsound(line["version"], detail, quote(expected), quote(data))
        posted.add((id, data["round"]))
    for id, rounds in owed.items():
        for round in rounds:
            if (id, round) not in posted:
                detail = f"Round {round} of table {id} is not in the book."
                raise Unsound(None, f"{detail} If the book's export is the older file, download it again.")
    if unchecked:
        report.notes.append(
            f"{unchecked} results were not checked against their rounds. Pass their tables' exports too."
        )
    return f"{len(posted)} results match their rounds."


def _results(events: Iterable[Json]) -> Iterable[Json]:
    return (event for event in events if event["type"] == "result_posted")


def _owed(settlements: Settlements) -> dict[int, Json]:
    """The lines that a table owes its book, by round."""
    return {event["data"]["round"]: members_of(result_of(settlements.table, event)) for event in settlements.settled}
