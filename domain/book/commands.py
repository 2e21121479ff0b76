"""What can be asked of a book."""

from dataclasses import dataclass

from domain.messages import Cause, Command


@dataclass(frozen=True, slots=True)
class Open(Command):
    type = "open"
    book: str
    name: str
    currency: str
    treasurer: str | None
    table: str | None
    members: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Join(Command):
    type = "join"
    player: str


@dataclass(frozen=True, slots=True)
class PostResult(Command):
    type = "post_result"
    table: str
    round: int
    settled: str
    amounts: dict[str, int]


@dataclass(frozen=True, slots=True)
class Pay(Command):
    type = "pay"
    payment: str
    payer: str
    payee: str
    amount: int
    entered_by: str


@dataclass(frozen=True, slots=True)
class Reverse(Command):
    type = "reverse"
    payment: str
    entered_by: str


@dataclass(frozen=True, slots=True)
class Adjust(Command):
    type = "adjust"
    adjustment: str
    amounts: dict[str, int]
    reason: str
    entered_by: str


SENDERS = ("player", "table")
COMMANDS: tuple[type[Command], ...] = (Open, Join, PostResult, Pay, Reverse, Adjust)


def cause_of(command: Command) -> Cause:
    by_table = isinstance(command, PostResult) or (isinstance(command, Open) and command.table)
    return Cause("table" if by_table else "player", None, command)
