"""An audit keeps what grows with a history in temporary files."""

import tracemalloc
from pathlib import Path

import orjson
import pytest

from domain.book.commands import Pay, PostResult
from service.audit.auditor import Auditor
from service.audit.sources import exports_in
from service.bootstrap import AGGREGATE_TYPES
from service.common import spilling_dict
from service.eventsourcing import stored_events
from service.eventsourcing.ids import new_id
from service.features.audits.stored import StoredAudits
from service.features.books import audit_rules
from service.features.books.aggregate import Books
from tests.support.club import Club


def spill_at_once(monkeypatch):
    monkeypatch.setattr(spilling_dict, "IN_MEMORY", 0)
    monkeypatch.setattr(audit_rules, "RESULTS_IN_MEMORY", 0)
    monkeypatch.setattr(stored_events, "BATCH_BYTES", 2000)


def reports_on(exports):
    auditor = Auditor(AGGREGATE_TYPES)
    reports = [*map(auditor.audit, exports)]
    auditor.cross_check(complete=True)
    return [each.as_json() for each in reports]


@pytest.mark.parametrize(("chosen", "ok"), [((0, 1), True), ((0, 1, 1, 0), True), ((0,), False), ((1,), False)])
def test_files_give_the_reports_that_memory_does(monkeypatch, chosen, ok):
    bundle = [each.content for each in exports_in(Path(__file__).parents[1] / "golden/book-2.zip", AGGREGATE_TYPES)]
    exports = [bundle[each] for each in chosen]
    expected = reports_on(exports)
    spill_at_once(monkeypatch)
    stored = lambda export: stored_events.StoredEvents([[*map(orjson.dumps, export["events"])]])
    assert reports_on([{**each, "events": stored(each)} for each in exports]) == expected
    assert all(each["ok"] for each in expected) == ok


def test_a_longer_book_takes_hardly_more_memory_to_audit(service_on_redis, monkeypatch):
    spill_at_once(monkeypatch)
    service = service_on_redis
    club, books, peaks = Club(service.players(2)), service.container[Books], []
    payee, payer = (each.id for each in club.members)
    for pairs in (250, 750):
        for _ in range(pairs):
            books.execute(club.id, PostResult(new_id(), 1, "", {payee: 9, payer: -9}))
            books.execute(club.id, Pay(new_id(), payer, payee, 1, payee))
        tracemalloc.start()
        report = service.container[StoredAudits].audit("book", club.id)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        assert report.ok
    assert (peaks[1] - peaks[0]) / 1500 < 250  # bytes for each further line, until buffers of a fixed size are full
