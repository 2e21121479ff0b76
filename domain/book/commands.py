"""What can be asked of a book."""

from dataclasses import dataclass

from domain.messages import Move


@dataclass(frozen=True, slots=True)
class Open(Move):
    type = "open"
    book: str
    name: str
    currency: str
    treasurer: str | None
    table: str | None
    members: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Join(Move):
    type = "join"
    player: str


@dataclass(frozen=True, slots=True)
class PostResult(Move):
    type = "post_result"
    table: str
    round: int
    settled: str
    amounts: dict[str, int]


@dataclass(frozen=True, slots=True)
class Pay(Move):
    type = "pay"
    payment: str
    payer: str
    payee: str
    amount: int
    entered_by: str


@dataclass(frozen=True, slots=True)
class Reverse(Move):
    type = "reverse"
    payment: str
    entered_by: str


@dataclass(frozen=True, slots=True)
class Adjust(Move):
    type = "adjust"
    adjustment: str
    amounts: dict[str, int]
    reason: str
    entered_by: str


COMMANDS: tuple[type[Move], ...] = (Open, Join, PostResult, Pay, Reverse, Adjust)
