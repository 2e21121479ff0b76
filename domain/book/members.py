"""Who belongs to a book, and who runs it."""

from collections.abc import Sequence

from domain.book import events as e
from domain.book.commands import ChangeSettings, Open, ReplaceInvite, WithdrawInvite
from domain.book.state import Book
from domain.messages import Event
from domain.phrases import Phrase
from domain.rejections import BalanceOutstanding, BookFull, Forbidden, Invalid, NotFound, OtherMembers, StillTreasurer

MOST_MEMBERS = 500


class NoSuchBook(NotFound):
    def __init__(self) -> None:
        super().__init__("no_such_book")


def open_book(command: Open) -> Sequence[Event]:
    terms = (command.book, command.name, command.currency, command.treasurer, command.table, command.needs_signatures)
    events: list[Event] = [e.BookOpened(*terms)]
    if command.max_stake or command.needs_consent:
        events.append(e.SettingsChanged(command.name, command.treasurer, command.max_stake, command.needs_consent))
    return [*events, *map(e.MemberJoined, dict.fromkeys(command.members))]


def change_settings(book: Book, change: ChangeSettings) -> Sequence[Event]:
    old = book.settings
    if old.treasurer in book.deleted and book.has_member(change.by):
        if change != ChangeSettings(change.by, treasurer=change.by):
            raise Forbidden("take_over_first")
    elif change.by or not old.treasurer:
        _require_treasurer(book, change.by, "settings")
    if change.by is None and change != ChangeSettings(None, treasurer=change.treasurer):
        raise Forbidden("operator_only_hands_over")
    if change.treasurer is not None and not book.has_member(change.treasurer):
        raise Invalid({"treasurer": [Phrase("treasurer_not_a_member")]})
    if old.needs_consent and change.needs_consent is False:
        raise Invalid({"needs_consent": [Phrase("consent_stays_on")]})
    new = e.SettingsChanged(
        change.name or old.name,
        change.treasurer or old.treasurer,
        old.max_stake if change.max_stake is None else change.max_stake or None,
        change.needs_consent or old.needs_consent,
    )
    return [] if new == old else [new]


def change_invite(book: Book, command: ReplaceInvite | WithdrawInvite) -> Sequence[Event]:
    _require_treasurer(book, command.by, "invite")
    if isinstance(command, ReplaceInvite):
        return [e.InviteReplaced()]
    return [] if book.closed else [e.InviteWithdrawn()]


def join(book: Book, player: str) -> Sequence[Event]:
    if book.has_member(player):
        return []
    if book.terms.treasurer is None:
        raise Forbidden("book_of_one_table")
    if book.closed:
        raise NoSuchBook
    if book.member_count >= MOST_MEMBERS:
        raise BookFull("book_full", most=MOST_MEMBERS)
    return [e.MemberJoined(player)]


def admit(book: Book, player: str) -> Sequence[Event]:
    if book.terms.table is None:
        raise NoSuchBook
    return [] if book.has_member(player) or player in book.deleted else [e.MemberJoined(player)]


def remove(book: Book, player: str, by: str) -> Sequence[Event]:
    if by != player:
        _require_treasurer(book, by, "removal")
    if player not in book.balances:
        raise NotFound("not_a_member")
    if player in book.former:
        return []
    if player == book.settings.treasurer:
        raise StillTreasurer("hand_over_before_leaving")
    if by != player:
        # The removed member knows the invite, so it must stop working.
        return [e.MemberLeft(player, by), *([] if book.closed else [e.InviteReplaced()])]
    if book.balances[player].outstanding:
        raise BalanceOutstanding("settle_before_leaving")
    return [e.MemberLeft(player, None)]


def close_book(book: Book, by: str) -> Sequence[Event]:
    if by in book.former and not book.member_count:
        return []
    if not book.has_member(by):
        raise NoSuchBook
    if book.member_count > 1:
        raise OtherMembers("other_members")
    if any(book.outstanding.values()):
        raise BalanceOutstanding("settle_before_closing")
    takes_newcomers = book.terms.treasurer and not book.closed
    return [*([e.InviteWithdrawn()] if takes_newcomers else []), e.MemberLeft(by, None)]


def _require_treasurer(book: Book, player: str | None, action: str) -> None:
    if player and not book.has_member(player):
        raise NoSuchBook
    if player is None or player != book.settings.treasurer:
        raise Forbidden("treasurer_only", action=action)
