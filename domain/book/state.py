"""A book's state, and the fold that builds it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from rpds import HashTrieMap

from domain.book import events as e
from domain.book.transfers import Plan, Transfer
from domain.messages import Event
from domain.units import Millis


class Balance(NamedTuple):
    won: int = 0  # at play, net of losses
    outstanding: int = 0  # after payments and adjustments too


class Proposal(NamedTuple):
    made: e.ProposalMade
    number: int  # in its book, from 1
    at: Millis
    waiting_for: tuple[str, ...]
    status: Literal["open", "entered", "rejected"] = "open"
    rejected_by: str | None = None

    def names(self, player: str) -> bool:
        return player == self.made.by or player in self.made.amounts


class Book(NamedTuple):
    """What grows with its history is in persistent maps, so that a new line does not copy it all."""

    terms: e.BookOpened
    settings: e.SettingsChanged
    invite: int = 0  # how often it has been replaced
    closed: bool = False  # to newcomers
    balances: Mapping[str, Balance] = {}  # of everybody who has been a member, in the order of joining
    former: Mapping[str, str] = {}  # those who no longer are, each with the name that they knew the book by
    plan: Plan = Plan()
    open_proposals: Mapping[str, Proposal] = {}
    closed_proposals: "HashTrieMap[str, Proposal]" = HashTrieMap()
    posted: "HashTrieMap[str, int]" = HashTrieMap()  # by table: one bit for each round, so a long table is one number
    payments: "HashTrieMap[str, e.PaymentRecorded | None]" = HashTrieMap()  # None once reversed
    reversed: "HashTrieMap[str, bool]" = HashTrieMap()  # the ids of lines

    def has_member(self, player: str | None) -> bool:
        return player in self.balances and player not in self.former

    def has_result(self, table: str, round: int) -> bool:
        return bool(self.posted.get(table, 0) >> round & 1)

    def proposal(self, id: str) -> Proposal | None:
        return self.open_proposals.get(id) or self.closed_proposals.get(id)

    @property
    def outstanding(self) -> dict[str, int]:
        return {player: balance.outstanding for player, balance in self.balances.items()}


def new_book(terms: e.BookOpened) -> Book:
    return Book(terms, e.SettingsChanged(terms.name, terms.treasurer, None, False))


def costs(amounts: Mapping[str, int]) -> tuple[str, ...]:
    """Sorted, because the store does not keep the order of `amounts`."""
    return tuple(sorted(player for player, amount in amounts.items() if amount < 0))


def transfer_of(amounts: Mapping[str, int]) -> Transfer:
    """For a payment's amounts, of which the payer's is the positive one."""
    payee, payer = sorted(amounts, key=amounts.__getitem__)
    return Transfer(payer, payee, amounts[payer])


def evolve(book: Book | None, event: Event, at: Millis) -> Book:
    if isinstance(event, e.BookOpened):
        return new_book(event)
    assert book
    match event:
        case e.Line():
            return _with_line(book, event)
        case e.SettingsChanged():
            return book._replace(settings=event)
        case e.InviteReplaced():
            return book._replace(invite=book.invite + 1, closed=False)
        case e.InviteWithdrawn():
            return book._replace(closed=True)
        case e.MemberJoined(player):
            former = {each: name for each, name in book.former.items() if each != player}
            return book._replace(
                balances={**book.balances, player: book.balances.get(player, Balance())}, former=former
            )
        case e.MemberLeft(player):
            return book._replace(former={**book.former, player: book.settings.name})
        case e.ProposalMade():
            number = len(book.open_proposals) + len(book.closed_proposals) + 1
            return _with_proposal(book, _approved(Proposal(event, number, at, costs(event.amounts)), event.by))
        case e.ProposalApproved(id, by):
            return _with_proposal(book, _approved(book.open_proposals[id], by))
        case e.ProposalEntered(id):
            return _with_proposal(book, book.open_proposals[id]._replace(status="entered"))
        case e.ProposalRejected(id, by):
            rejected = book.open_proposals[id]._replace(status="rejected", waiting_for=(), rejected_by=by)
            return _with_proposal(book, rejected)
    return book


def _with_line(book: Book, line: e.Line) -> Book:
    of_a_game = isinstance(line, e.ResultPosted | e.ResultEntered) or (
        isinstance(line, e.LineReversed) and line.line_kind == "result"
    )
    balances = dict(book.balances)
    for player, amount in line.amounts.items():
        won, outstanding = balances[player]
        balances[player] = Balance(won + amount * of_a_game, outstanding + amount)
    plan, book = book.plan, book._replace(balances=balances, plan=Plan())
    match line:
        case e.ResultPosted(table=table):
            return book._replace(posted=book.posted.insert(table, book.posted.get(table, 0) | 1 << line.round))
        case e.PaymentRecorded():
            plan = plan.after(transfer_of(line.amounts), book.outstanding)
            return book._replace(payments=book.payments.insert(line.payment, line), plan=plan)
        case e.PaymentReversed(payment=id) | e.LineReversed(line=id):
            payments = book.payments.insert(id, None) if id in book.payments else book.payments
            return book._replace(payments=payments, reversed=book.reversed.insert(id, True))
    return book


def _approved(proposal: Proposal, by: str) -> Proposal:
    return proposal._replace(waiting_for=tuple(player for player in proposal.waiting_for if player != by))


def _with_proposal(book: Book, proposal: Proposal) -> Book:
    id = proposal.made.proposal
    if proposal.status == "open":
        return book._replace(open_proposals={**book.open_proposals, id: proposal})
    still_open = {other: each for other, each in book.open_proposals.items() if other != id}
    return book._replace(open_proposals=still_open, closed_proposals=book.closed_proposals.insert(id, proposal))
