"""What a member signs for each of a book's commands, as docs/fairness.md defines it."""

from domain.book import commands as c
from domain.book import events as e
from domain.book.state import Book
from domain.messages import Commit
from domain.units import Json
from service.eventsourcing.signed_commands import Statement


def statement_of(book: Book, commit: Commit) -> Statement | None:
    command = commit.cause.move
    if commit.cause.by != "player":
        return None
    player = c.sender_of(command)
    members = {"type": command.type, "player": player, **_agreed(book, commit)}
    server_may_send = isinstance(command, c.Reject) or command == c.Remove(player, player)
    return Statement(player, members, book.key_uses, book.terms.needs_signatures, server_may_send=server_may_send)


def _agreed(book: Book, commit: Commit) -> Json:
    currency, first = {"currency": book.terms.currency}, commit.events[0]
    match commit.cause.move:
        case c.Join():
            limits = {"max_stake": book.settings.max_stake, "needs_consent": book.settings.needs_consent}
            return {**currency, **limits, "needs_signatures": book.terms.needs_signatures}
        case c.ChangeSettings(treasurer=treasurer, max_stake=max_stake, needs_consent=needs_consent):
            return {"treasurer": treasurer, "max_stake": max_stake, "needs_consent": needs_consent}
        case c.Remove(player):
            return {"member": player}
        case c.Reverse(payment) if isinstance(first, e.Line):
            return {**currency, "amounts": first.amounts, "payment": payment}
        case c.Pay() | c.WriteOff() | c.Adjust() if isinstance(first, e.Line):
            return {**currency, "amounts": first.amounts}
        case c.Propose(kind=kind, amounts=amounts, line=line):
            return {**currency, "kind": kind, "amounts": amounts, "line": line}
        case c.Approve(proposal):
            made = book.open_proposals[proposal].made
            return {**currency, "kind": made.kind, "amounts": made.amounts, "proposal": proposal}
        case c.Reject(proposal):
            return {"proposal": proposal}
    return {}
