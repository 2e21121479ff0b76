"""Why a command is refused. No message may depend on a fact hidden from the one who sent it."""

from collections.abc import Mapping
from itertools import islice
from typing import ClassVar


class Rejection(Exception):
    code: ClassVar[str]

    def __init__(self, detail: str, **members: object) -> None:
        super().__init__(detail)
        self.detail = detail
        self.members = members


class IllegalMove(Rejection):
    code = "illegal_move"

    def __init__(self, rule: str, detail: str) -> None:
        super().__init__(detail, rule=rule)
        self.rule = rule


MOST_FAULTS = 100  # the most that one reply lists


def first_faults(errors: Mapping[str, list[str]]) -> tuple[dict[str, list[str]], int]:
    """Returns the first `MOST_FAULTS` faults, and how many were left out."""
    first: dict[str, list[str]] = {}
    for field, message in islice(((name, each) for name in errors for each in errors[name]), MOST_FAULTS):
        first.setdefault(field, []).append(message)
    return first, max(0, sum(map(len, errors.values())) - MOST_FAULTS)


class Invalid(Rejection):
    """The faults in a request, by field."""

    code = "invalid_request"

    def __init__(self, errors: Mapping[str, list[str]], **members: object) -> None:
        self.errors, unlisted = first_faults(errors)
        faults = [f"{field}: {message}" for field, messages in self.errors.items() for message in messages]
        more = f" And {len(faults) + unlisted - 5} more: see errors." if len(faults) > 5 else ""
        counted = {"more_errors": unlisted} if unlisted else {}
        super().__init__(" ".join(faults[:5]) + more, errors=self.errors, **counted, **members)


class InvalidDeck(Invalid):
    code = "invalid_deck"


class NotFound(Rejection):
    code = "not_found"


class Unauthenticated(Rejection):
    code = "unauthenticated"


class InvalidToken(Unauthenticated):
    """A token was sent, and it is not valid."""


class Forbidden(Rejection):
    code = "forbidden"


class InsufficientScope(Rejection):
    code = "insufficient_scope"


class NotSeated(Rejection):
    code = "not_seated"


class NotYourTurn(Rejection):
    code = "not_your_turn"


class StaleDecision(Rejection):
    code = "stale_decision"


class UnknownVersion(Rejection):
    code = "unknown_version"


class TableFull(Rejection):
    code = "table_full"


class SeatTaken(Rejection):
    code = "seat_taken"


class SeatReserved(Rejection):
    code = "seat_reserved"


class AlreadyStarted(Rejection):
    code = "already_started"


class AlreadySeated(Rejection):
    code = "already_seated"


class TableNotPlaying(Rejection):
    code = "table_not_playing"


class Overpayment(Rejection):
    code = "overpayment"


class AlreadyReversed(Rejection):
    code = "already_reversed"


class BookFull(Rejection):
    code = "book_full"


class TableNotFinished(Rejection):
    code = "table_not_finished"


class LimitReached(Rejection):
    code = "limit_reached"


class PlayerInRound(Rejection):
    code = "player_in_round"


class BalanceOutstanding(Rejection):
    code = "balance_outstanding"


class StillTreasurer(Rejection):
    code = "still_treasurer"


class PlayerDeleted(Rejection):
    code = "player_deleted"


class OtherMembers(Rejection):
    code = "other_members"


class ProposalClosed(Rejection):
    code = "proposal_closed"


class CursorExpired(Rejection):
    code = "cursor_expired"

    def __init__(self) -> None:
        super().__init__("Items after this cursor are gone. Read your open tables, and go on with no cursor.")
