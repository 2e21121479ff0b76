from typing import Any

from domain.book.commands import Approve, Reject
from domain.units import Json
from service.api.call import Call
from service.api.routing import SIGNED, Routes
from service.api.schemas.proposals import NEW_PROPOSALS, Proposal, ProposalKind, ProposalsQuery
from service.common.fields import page_of
from service.common.validation import load
from service.features.books.aggregate import Books
from service.features.books.commands import BookCommands
from service.features.books.membership import BookMembership
from service.features.books.views import BookViews

routes = Routes("proposals", "Lines that enter a book once everybody whom they cost has approved.")

_WRITES: dict[str, Any] = {"auth": "player", "scope": "money", "headers": SIGNED, "reply": Proposal, "errors": (409,)}


@routes("POST /v1/books/<book>/proposals", "propose", effect="settles", body="NewProposal", status=201, **_WRITES)
def propose(
    call: Call, book: str, membership: BookMembership, books: Books, commands: BookCommands, views: BookViews
) -> Json:
    """Propose a line: a game played elsewhere, an adjustment, a payment, or the reversal of a line that you dispute.

    Proposing counts as approving, so a proposal that costs only you is entered at once.
    """
    aggregate = membership.known_book(book, call.player)
    if not (committed := books.repeated(book, call.key)):
        request = load(NEW_PROPOSALS[load(ProposalKind, call.json)["kind"]], call.json)
        if request["kind"] not in ("payment", "reversal"):
            call.require_not_suspended()
        committed = commands.propose(aggregate, call.player, request, call.key, call.origin)
    aggregate, after = committed
    id = next(books.events(aggregate, after))["data"]["proposal"]
    return views.proposal(aggregate.state, id, call.player)


@routes(
    "GET /v1/books/<book>/proposals",
    "listProposals",
    auth="reader",
    reads="books",
    query=ProposalsQuery,
    reply=page_of(Proposal),
)
def list_proposals(call: Call, book: str, membership: BookMembership, views: BookViews) -> Json:
    """List a book's proposals, newest first.

    A former member gets only the proposals that name them.
    """
    with call.fair_queue():
        return views.proposals(membership.known_book(book, call.reader).state, call.reader, call.query)


@routes("GET /v1/books/<book>/proposals/<proposal>", "getProposal", auth="reader", reads="books", reply=Proposal)
def get_proposal(call: Call, book: str, proposal: str, membership: BookMembership, views: BookViews) -> Json:
    """Read a proposal."""
    state = membership.known_book(book, call.reader).state
    return views.proposal(state, proposal, call.reader)


@routes("POST /v1/books/<book>/proposals/<proposal>/approval", "approveProposal", effect="settles", **_WRITES)
def approve(call: Call, book: str, proposal: str, books: Books, views: BookViews) -> Json:
    """Approve a proposal that costs me.

    The last approval enters its line. Approving again changes nothing.
    """
    state = books.execute(book, Approve(proposal, call.player), call.key, origin=call.origin).aggregate.state
    return views.proposal(state, proposal, call.player)


@routes("POST /v1/books/<book>/proposals/<proposal>/rejection", "rejectProposal", effect="settles", **_WRITES)
def reject(call: Call, book: str, proposal: str, books: Books, views: BookViews) -> Json:
    """Reject an open proposal that costs me, or withdraw my own."""
    state = books.execute(book, Reject(proposal, call.player), call.key, origin=call.origin).aggregate.state
    return views.proposal(state, proposal, call.player)
