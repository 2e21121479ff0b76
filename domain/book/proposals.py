"""A proposal becomes a line once every player who would lose by it has approved it."""

from collections.abc import Sequence
from dataclasses import fields

from domain.book import events as e
from domain.book import lines
from domain.book.commands import Propose
from domain.book.members import NoSuchBook
from domain.book.state import Book, Proposal, costs, transfer_of
from domain.messages import Event
from domain.phrases import Phrase
from domain.rejections import AlreadyReversed, Forbidden, Invalid, NotFound, ProposalClosed


def sees(book: Book, proposal: Proposal, player: str | None) -> bool:
    """Whether the player may see the proposal. A `player` of None is the operator."""
    return player is None or book.has_member(player) or proposal.names(player)


def visible_proposal(book: Book, id: str, player: str | None) -> Proposal:
    if player is not None and player not in book.balances:
        raise NoSuchBook
    if (proposal := book.proposal(id)) and sees(book, proposal, player):
        return proposal
    raise NotFound("no_such_proposal")


def propose(book: Book, command: Propose) -> Sequence[Event]:
    """The caller must check that a reversal's amounts undo its line, because a book's state does not hold the lines."""
    made = e.ProposalMade(*(getattr(command, field.name) for field in fields(command)))
    if not (book.has_member(made.by) or (made.by in book.former and made.by in made.amounts)):
        raise NoSuchBook
    if book.proposal(made.proposal) or made.proposal in book.history.payments:
        raise Invalid({"id": [Phrase("proposal_not_new")]})
    lines.require_balanced(book, made.amounts)
    if not costs(made.amounts):
        raise Invalid({"line" if made.line else "amounts": [Phrase("changes_no_balance")]})
    line = _line_for(book, made)
    return [made, *(_enter(book, made, line, made.by) if costs(made.amounts) == (made.by,) else ())]


def approve(book: Book, id: str, by: str) -> Sequence[Event]:
    proposal = visible_proposal(book, id, by)
    if by != proposal.made.by and by not in costs(proposal.made.amounts):
        raise Forbidden("may_not_approve")
    if proposal.status == "rejected":
        raise ProposalClosed("proposal_rejected")
    if by not in proposal.waiting_for:
        return []
    last = proposal.waiting_for == (by,)
    return [
        e.ProposalApproved(id, by),
        *(_enter(book, proposal.made, _line_for(book, proposal.made), by) if last else ()),
    ]


def reject(book: Book, id: str, by: str) -> Sequence[Event]:
    proposal = visible_proposal(book, id, by)
    if not may_reject(proposal, by):
        raise Forbidden("may_not_reject")
    if proposal.status == "entered":
        raise ProposalClosed("proposal_entered")
    return [e.ProposalRejected(id, by)] if proposal.status == "open" else []


def may_reject(proposal: Proposal, player: str) -> bool:
    return player == proposal.made.by or player in costs(proposal.made.amounts)


def overtaken_by(book: Book, line: Event) -> list[e.ProposalRejected]:
    """Ends the proposals that a new line makes pointless, so that nobody approves the same thing a second time."""
    match line:
        case e.PaymentReversed(payment=undone) | e.LineReversed(line=undone):
            ids = [id for id, each in book.open_proposals.items() if each.made.line == undone]
        case e.PaymentRecorded() if line.payment not in book.open_proposals:
            ids = [claim.made.proposal] if (claim := lines.claim_of(book, line.amounts)) else []
        case _:
            ids = []
    return [e.ProposalRejected(id, None) for id in ids]


def _enter(book: Book, made: e.ProposalMade, line: e.Line, by: str) -> Sequence[Event]:
    ended = [each for each in overtaken_by(book, line) if each.proposal != made.proposal]
    return [line, e.ProposalEntered(made.proposal, by), *ended]


def _line_for(book: Book, made: e.ProposalMade) -> e.Line:
    """Returns the line that the proposal becomes, or raises if the book cannot take that line now."""
    id, amounts, reason = made.proposal, made.amounts, made.reason
    if made.kind == "reversal" and made.line and made.line_kind:
        if made.line in book.history.reversed:
            raise AlreadyReversed("line_already_reversed")
        return e.LineReversed(amounts, id, made.line, made.line_kind, reason, made.by)
    if made.kind == "result" and not made.line:
        return e.ResultEntered(amounts, id, reason, made.game, made.played_at, made.by)
    if made.kind == "adjustment" and not made.line:
        lines.require_adjustment(book, amounts)
        return e.AdjustmentMade(amounts, id, reason or "", made.by, made.played_at)
    if made.kind == "payment" and not made.line and len(amounts) == 2:
        payment = transfer_of(amounts)
        # A payee's own proposal confirms a claim of the same payment, as recording the payment does.
        claim = lines.claim_of(book, amounts) if made.by == payment.payee else book.open_proposals.get(id)
        excess = lines.require_owed(book, payment, claim)
        return e.PaymentRecorded(amounts, id, made.by, reason, excess)
    raise Invalid({"kind": [Phrase("proposal_of_the_wrong_kind")]})
