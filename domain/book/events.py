"""What a book records. Every line is double-entry: its `amounts`, by player id, sum to zero."""

from dataclasses import dataclass

from domain.messages import Event


@dataclass(frozen=True, slots=True)
class BookOpened(Event):
    """A book that a staked table opened for itself has that `table`, and no treasurer."""

    type = "book_opened"
    book: str
    name: str
    currency: str
    treasurer: str | None
    table: str | None


@dataclass(frozen=True, slots=True)
class MemberJoined(Event):
    type = "member_joined"
    player: str


@dataclass(frozen=True, slots=True)
class Line(Event):
    amounts: dict[str, int]


@dataclass(frozen=True, slots=True)
class ResultPosted(Line):
    """`settled` is the hash of the table's `round_settled` event."""

    type = "result_posted"
    table: str
    round: int
    settled: str


@dataclass(frozen=True, slots=True)
class PaymentRecorded(Line):
    type = "payment_recorded"
    payment: str
    entered_by: str


@dataclass(frozen=True, slots=True)
class PaymentReversed(Line):
    type = "payment_reversed"
    payment: str
    entered_by: str


@dataclass(frozen=True, slots=True)
class AdjustmentMade(Line):
    type = "adjustment_made"
    adjustment: str
    reason: str
    entered_by: str


EVENTS: tuple[type[Event], ...] = (
    BookOpened,
    MemberJoined,
    ResultPosted,
    PaymentRecorded,
    PaymentReversed,
    AdjustmentMade,
)
