"""Enters a book's export again, and checks its results against the tables that they come from."""

from collections.abc import Iterable, Mapping

from domain.book.decide import decide
from domain.book.state import Book, evolve
from domain.units import Json
from service.audit.deciding import Progress, compare, judging, quote, time_of
from service.audit.report import Report, Unsound
from service.eventsourcing.chain import commits
from service.eventsourcing.codec import members_of
from service.features.books.aggregate import CODEC, cause_of
from service.features.books.results import result_of
from service.features.tables.audit_rules import PROGRESS_EVERY, TableAudit


def check_lines(export: Json, progress: Progress) -> str:
    book: Book | None = None
    version, at = 1, 0
    for number, commit in enumerate(commits(export["events"])):
        at = time_of(version, commit, at)
        with judging(version, commit[0]):
            command = CODEC.move(commit[0]["cause"]["move"])
            expected = decide(book, command)
        if not expected:
            raise Unsound(version, "This is in the book already.", None, quote(commit[0].get("data")))
        compare(version, cause_of(command), expected, commit)
        for event in expected:
            book = evolve(book, event)
        version += len(commit)
        if number % PROGRESS_EVERY == 0:
            progress(version)
    assert book
    if book.terms.book != export["book"]:
        raise Unsound(1, "The events belong to another book.", export["book"], book.terms.book)
    return "Every line sums to zero, was entered by someone entitled to, and is there once."


class Results:
    """What a sound table owes its book. It is small, so that many tables can be checked against one book."""

    def __init__(self, audit: TableAudit) -> None:
        terms = audit.table.terms
        self.table, self.book, self.currency = terms.table, terms.book, terms.stake and terms.stake.currency
        self.finished = audit.table.status == "finished"
        self.last_round = audit.table.round
        settled = [event for event in audit.events if event["type"] == "round_settled" and terms.stake]
        self.by_round = {event["data"]["round"]: members_of(result_of(audit.table, event)) for event in settled}


def check_results(export: Json, tables: Mapping[str, Results], own: Iterable[Results], report: Report) -> str:
    """For a book whose lines are sound. `own` are those of the tables that name it."""
    currency, posted, unchecked = export["events"][0]["data"]["currency"], set(), 0
    for line in _results(export["events"]):
        data, results = line["data"], tables.get(line["data"]["table"])
        if results is None or (data["round"] > results.last_round and not results.finished):
            unchecked += 1
            continue
        if (results.book, results.currency) != (export["book"], currency):
            raise Unsound(line["version"], f"Table {results.table} is not staked in this book and currency.")
        if (expected := results.by_round.get(data["round"])) != data:
            detail = f"The line is not the result of round {data['round']} at table {results.table}."
            raise Unsound(line["version"], detail, quote(expected), quote(data))
        posted.add((data["table"], data["round"]))
    for results in own:
        for round in results.by_round:
            if (results.table, round) not in posted:
                detail = f"Round {round} of table {results.table} is not in the book."
                raise Unsound(None, f"{detail} If the book's export is the older file, download it again.")
    if unchecked:
        report.notes.append(
            f"{unchecked} results were not checked against their rounds. Pass their tables' exports too."
        )
    return f"{len(posted)} results match their rounds."


def _results(events: Iterable[Json]) -> Iterable[Json]:
    return (event for event in events if event["type"] == "result_posted")
