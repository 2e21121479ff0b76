"""Holds what the clients were told against what the server has."""

import time

from service.audit.auditor import Auditor
from tests.support.server import eventually

NOT_MOVES = ("create", "sit")


def problems_of(load, server, settle_seconds=90):
    operator = server.operator()
    eventually(lambda: all(server.client().send("GET", "/readyz").ok for _ in range(10)))
    until = time.monotonic() + settle_seconds
    while "mazzo_outbox_tasks 0.0" not in operator.send("GET", "/metrics").text and time.monotonic() < until:
        time.sleep(0.5)

    problems = [f"a client met {surprise}" for surprise in load.surprises]
    auditor, reports = Auditor(operator.get("/v1/keys")["keys"]), {}
    for path, record in load.records.items():
        export = operator.send("GET", f"{path}/export").json()
        events = export.get("events", [])
        caused = [event for event in events if event.get("cause", {}).get("by") == "player"]
        made = [(each["version"], each["hash"]) for each in caused if each["cause"]["move"]["type"] not in NOT_MOVES]
        if set(record.acknowledged) - set(made):
            problems.append(f"{path}: an acknowledged move is lost")
        elif made != record.acknowledged:
            problems.append(f"{path}: a move was made more often than it was acknowledged")
        if record.streamed != [(event["version"], event["hash"]) for event in events]:
            problems.append(f"{path}: its reader did not see every event once and in order")
        if events:
            reports[path] = auditor.audit(export)

    payments = []
    for club in load.clubs:
        export = operator.get(f"{club.path}/export")
        payments += [event["data"]["payment"] for event in export["events"] if event["type"] == "payment_recorded"]
        reports[club.path] = auditor.audit(export)
    auditor.match_books_to_tables()
    if sorted(payments) != sorted(load.payments):
        problems.append("the books' payments are not those that were acknowledged")
    problems += [f"{path}: {report.problems[0].detail}" for path, report in reports.items() if not report.ok]
    problems += [
        f"{path}: {note}" for path, report in reports.items() for note in report.notes if "not checked" in note
    ]
    for failures in ("failed-jobs", "failed-audits"):
        problems += [f"{failures}: {each}" for each in operator.get(f"/v1/operator/{failures}")["items"]]
    return problems
