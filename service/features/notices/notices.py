"""What players are told by webhooks and in an application's feed. It is public to the table, and holds no card."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from domain.book.state import Book
from domain.table.state import Table
from domain.units import Json, Seat
from projections.ledger import line_of
from service.features.books.aggregate import Books
from service.features.books.ledger import Ledger
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.views import copies, summary

TOPICS = (
    "turn",
    "round_settled",
    "table_finished",
    "payment_recorded",
    "invited",
    "proposal",
    "seek_matched",
    "seek_expired",
)
RESULTS = ("round_settled", "table_finished")
PROPOSAL_STATUSES = {"proposal_made": "open", "proposal_entered": "entered", "proposal_rejected": "rejected"}


def who_is_told(table: Table[Any], event_types: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str, str]]:
    """A version, a topic and a player, for a commit's events by version and the table as they leave it."""
    people = [seated for seated in table.seats if seated and not seated.bot]
    for version, type in event_types:
        if type == "table_created":
            yield from ((version, "invited", player) for player in table.invited.values())
        elif type in RESULTS:
            # A player who was only invited is told too when the table ends, since their invitation does.
            players = dict.fromkeys([*(each.player for each in people), *filter(None, table.reserved)])
            yield from ((version, type, player) for player in players)
    yield from ((table.version, "turn", each.player) for each in people if table.decisions[each.seat] == table.version)


def table_notice(aggregate: TableAggregate, event: Json, topic: str, player: str | None) -> Json:
    """`aggregate` is not older than the event's commit. With no player, it is for the application that created it."""
    table, version = aggregate.state.table, event["version"]
    seat = table.seat_of(player)
    if player and player in table.terms.reserved and (seat is None or topic == "invited"):
        seat = Seat(table.terms.reserved.index(player))
    data = {"table": aggregate.id, "game": table.terms.game, "version": version, "seat": seat}
    if topic == "turn":
        still_owed = seat is not None and table.decisions[seat] == version
        data |= {"decision": version, "deadline": summary(aggregate)["deadline"] if still_owed else None}
    elif topic in RESULTS:
        data |= copies(aggregate, None, [event])[0]["data"]
    if topic == "table_finished":
        score = aggregate.state.instance.projection.score(aggregate.state.viewer_state(None))
        data |= {"winners": score["winners"], "totals": score["totals"]}
    return {"type": topic, "timestamp": event["at"], "data": data}


def proposals_in(events: Iterable[Json]) -> set[str]:
    """Those whose history the next two functions need."""
    return {each["data"]["proposal"] for each in events if each["type"] in PROPOSAL_STATUSES}


def who_is_told_in(book: Book, events: Sequence[Json]) -> Iterator[tuple[int, str, str]]:
    """The same for a book's commit. A proposal is news to those whom it names, but for the one who acts."""
    last_change = {each["data"]["proposal"]: each for each in events if each["type"] in PROPOSAL_STATUSES}
    for event in events:
        data = event["data"]
        if event["type"] == "payment_recorded":
            yield from ((event["version"], "payment_recorded", player) for player in data["amounts"])
        elif last_change.get(data.get("proposal")) is event and (proposal := book.proposal(data["proposal"])):
            named = dict.fromkeys((proposal.made.by, *proposal.made.amounts))
            yield from ((event["version"], "proposal", player) for player in named if player != data["by"])


def book_notice(book: Book, event: Json) -> Json:
    id, data = book.terms.book, event["data"]
    if event["type"] == "payment_recorded":
        line = line_of(id, book.terms.currency, event)
        data = {name: line[name] for name in ("book", "version", "payment", "from", "to", "amount", "currency")}
        return {"type": "payment_recorded", "timestamp": event["at"], "data": data}
    proposal = book.proposal(data["proposal"])
    assert proposal
    data = {"book": id, "version": event["version"], "proposal": data["proposal"], "kind": proposal.made.kind}
    return {"type": "proposal", "timestamp": event["at"], "data": {**data, "status": PROPOSAL_STATUSES[event["type"]]}}


class Notices:
    def __init__(self, tables: Tables, books: Books, ledger: Ledger) -> None:
        self.ledger = ledger
        self.tables = tables
        self.books = books

    def payload(self, subject: str, version: int, topic: str, player: str) -> Json:
        if topic in ("payment_recorded", "proposal"):
            event = next(self.books.stream(subject).events(version - 1, version))
            return book_notice(self.ledger.recall(self.books.load(subject).state, *proposals_in([event])), event)
        event = next(self.tables.stream(subject).events(version - 1, version))
        return table_notice(self.tables.load(subject), event, topic, player)
