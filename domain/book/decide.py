"""Judges a book's command: the events that it causes, none if it is already done, or a rejection."""

from collections.abc import Mapping, Sequence

from domain.book import events as e
from domain.book.commands import Adjust, Join, Open, Pay, PostResult, Reverse
from domain.book.state import Book
from domain.fairness import MAX_ROUNDS
from domain.messages import Command, Event
from domain.rejections import AlreadyReversed, BookFull, Forbidden, Invalid, NotFound, Overpayment

MOST_MEMBERS = 500


def decide(book: Book | None, command: Command) -> Sequence[Event]:
    if isinstance(command, Open):
        opened = e.BookOpened(command.book, command.name, command.currency, command.treasurer, command.table)
        return [] if book else [opened, *map(e.MemberJoined, dict.fromkeys(command.members))]
    if book is None:
        raise NotFound("The book has not been opened.")
    match command:
        case Join(player):
            return _join(book, player)
        case PostResult(table, round, settled, amounts):
            if not 1 <= round <= MAX_ROUNDS:
                raise Invalid({"round": [f"Rounds run from 1 to {MAX_ROUNDS}."]})
            _require_balanced(book, amounts)
            return [] if book.has_result(table, round) else [e.ResultPosted(amounts, table, round, settled)]
        case Pay():
            return [_pay(book, command)]
        case Reverse():
            return [_reverse(book, command)]
        case Adjust(adjustment, amounts, reason, entered_by):
            _require_balanced(book, amounts)
            if not amounts or 0 in amounts.values():
                raise Invalid({"amounts": ["Name at least two members, and leave out those whose amount is 0."]})
            _require_entitled(book, entered_by, amounts, "An adjustment is entered by the one player whom it costs")
            return [e.AdjustmentMade(amounts, adjustment, reason, entered_by)]
    raise Forbidden(f"A book takes no command {command.type}.")


def _join(book: Book, player: str) -> Sequence[Event]:
    if player in book.balances:
        return []
    if book.terms.treasurer is None:
        raise Forbidden("This book belongs to one table's players, and takes no others.")
    if len(book.balances) >= MOST_MEMBERS:
        raise BookFull(f"A book has at most {MOST_MEMBERS} members. Open another.")
    return [e.MemberJoined(player)]


def _pay(book: Book, pay: Pay) -> Event:
    if pay.amount <= 0 or pay.payment in book.payments:
        raise Invalid({"amount": ["A payment is new, and its amount is above 0."]})
    if pay.payer == pay.payee:
        raise Invalid({"to": ["Nobody pays themselves. Name another member."]})
    _require_members(book, {"from": pay.payer, "to": pay.payee})
    amounts = {pay.payer: pay.amount, pay.payee: -pay.amount}
    _require_entitled(book, pay.entered_by, amounts, "A payment is recorded by the one who was paid")
    most = max(0, min(-book.balances[pay.payer].outstanding, book.balances[pay.payee].outstanding))
    if pay.amount > most:
        raise Overpayment(f"That is more than the payer owes or the payee is owed. The most is {most}, in minor units.")
    return e.PaymentRecorded(amounts, pay.payment, pay.entered_by)


def _reverse(book: Book, reverse: Reverse) -> Event:
    if reverse.payment not in book.payments:
        raise NotFound("This book has no such payment. Its statement lists them.")
    if (payment := book.payments[reverse.payment]) is None:
        raise AlreadyReversed("This payment has been reversed already. Record it again if that was a mistake.")
    amounts = {player: -amount for player, amount in payment.amounts.items()}
    _require_entitled(book, reverse.entered_by, amounts, "A payment is reversed by its payer")
    return e.PaymentReversed(amounts, reverse.payment, reverse.entered_by)


def _require_entitled(book: Book, player: str, amounts: Mapping[str, int], rule: str) -> None:
    """Nobody can enter a line in their own favour."""
    costs = [member for member, amount in amounts.items() if amount < 0]
    if costs != [player] and not (player == book.terms.treasurer and amounts.get(player, 0) <= 0):
        raise Forbidden(f"{rule}, or by the treasurer unless it favours them.")


def _require_balanced(book: Book, amounts: Mapping[str, int]) -> None:
    _require_members(book, {f"amounts.{player}": player for player in amounts})
    if total := sum(amounts.values()):
        raise Invalid({"amounts": [f"The amounts must sum to 0, and these sum to {total}."]})


def _require_members(book: Book, players: Mapping[str, str]) -> None:
    if strangers := [field for field, player in players.items() if player not in book.balances]:
        raise Invalid({field: ["Not a member of this book. Players go by id."] for field in strangers})
