"""What a book does about a member whose account has been deleted."""

from collections.abc import Sequence

from domain.book import events as e
from domain.book.state import Book
from domain.messages import Event
from domain.rejections import NotFound


def remove_deleted(book: Book, player: str) -> Sequence[Event]:
    """The account keeps its balance. A deleted treasurer's invite is withdrawn, since nobody else can withdraw it."""
    if player not in book.balances:
        raise NotFound("That player is not a member of this book.")
    if player in book.deleted:
        return []
    events: list[Event] = [e.AccountDeleted(player)]
    events += (e.ProposalRejected(id, None) for id in sorted(book.proposals_naming(player)))
    if player == book.settings.treasurer and not book.closed:
        events.append(e.InviteWithdrawn())
    if book.has_member(player):
        events.append(e.MemberLeft(player, None))
    return events
