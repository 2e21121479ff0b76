"""The payloads of webhooks. They hold only what the player may see of a table's events."""

from hashlib import sha256

from domain.units import Json, Millis
from projections.ledger import line_of
from service.common.times import format_time
from service.features.books.aggregate import Books
from service.features.tables.aggregate import Tables
from service.features.tables.views import copies, summary

TOPICS = ("turn", "round_settled", "table_finished", "payment_recorded")


class Notices:
    def __init__(self, tables: Tables, books: Books) -> None:
        self.tables = tables
        self.books = books

    def payload(self, subject: str, version: int, topic: str, player: str) -> Json:
        if topic == "payment_recorded":
            event = next(self.books.stream(subject).events(version - 1, version))
            line = line_of(subject, self.books.load(subject).state.terms.currency, event)
            data = {name: line[name] for name in ("book", "version", "payment", "from", "to", "amount", "currency")}
            return {"type": topic, "timestamp": event["at"], "data": data}

        aggregate = self.tables.load(subject)
        table, seat = aggregate.state.table, aggregate.state.table.seat_of(player)
        event = copies(aggregate, seat, self.tables.stream(subject).events(version - 1, version))[0]
        data = {"table": subject, "game": table.terms.game, "version": version, "seat": seat}
        if topic == "turn":
            still_owed = seat is not None and table.decisions[seat] == version
            data |= {"decision": version, "deadline": summary(aggregate)["deadline"] if still_owed else None}
        else:
            data |= event["data"]
        return {"type": topic, "timestamp": event["at"], "data": data}


def new_delivery(webhook: str, about: str, payload: Json, now: Millis) -> Json:
    """The same `about` gives the same id, so that a job that runs twice sends one message."""
    id = sha256(f"{webhook} {about}".encode()).hexdigest()[:24]
    nothing_yet = {"attempts": 0, "last_attempt_at": None, "response_status": None, "error": None}
    return afresh({"id": id, "webhook": webhook, "payload": payload, **nothing_yet}, now)


def afresh(delivery: Json, now: Millis) -> Json:
    """Due now, with a whole day of retries ahead."""
    at = format_time(now)
    return {**delivery, "status": "pending", "queued_at": at, "next_attempt_at": at}
