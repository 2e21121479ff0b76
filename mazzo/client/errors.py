"""What a call raises. Act on `code`, and show `detail`."""

from mazzo.client.schemas import Problem

_MOVED_ON = ("stale_decision", "not_your_turn", "table_not_playing", "not_seated")


class MazzoError(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.detail} ({self.code})"


class Refused(MazzoError):
    """The server answered with a problem."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem["code"], problem["detail"])
        self.args = (problem,)  # so that it can be pickled, as a process pool does
        self.problem = problem
        self.status = problem["status"]


class MovedOn(Refused):
    """The game has gone on without that request, as when the clock or another device made the move first."""


class OAuthRefused(MazzoError):
    """`code` is OAuth's: `access_denied`, `expired_token`, or `invalid_grant` when the player must sign in again."""


class NoAnswer(MazzoError):
    """The client's patience ran out. A change may or may not have been made: repeat it with the same `key`.

    `code` is that of the last problem, such as `store_unavailable` or `rate_limited`, or else `no_answer`.
    """

    key: str | None = None  # the idempotency key that a POST was sent with


def refusal(problem: Problem) -> Refused:
    return (MovedOn if problem["code"] in _MOVED_ON else Refused)(problem)
