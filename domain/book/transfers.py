"""Who should pay whom, to square a book in few transfers."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

EXACT_UP_TO = 12  # players with a balance; the exact search sums every subset of them
MOST_PENDING = 50


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: int


class Plan(NamedTuple):
    """The transfers that a book suggests. Paying one, in whole or in part, leaves the others as they are.

    Computing them with `draw` is slow, and any line but a payment discards the result. So payments are only collected
    in `pending` until somebody asks for the transfers.
    """

    drawn: tuple[Transfer, ...] | None = None  # the transfers before the pending payments, or None if not yet computed
    pending: tuple[Transfer, ...] = ()

    def after(self, payment: Transfer, outstanding: Mapping[str, int]) -> "Plan":
        """Returns the plan after a payment. `outstanding` already includes that payment."""
        plan = Plan(self.drawn, (*self.pending, payment))
        return plan if len(plan.pending) < MOST_PENDING else Plan(plan.transfers(outstanding))

    def transfers(self, outstanding: Mapping[str, int]) -> tuple[Transfer, ...]:
        then = dict(outstanding)
        for payer, payee, amount in self.pending:
            then[payer], then[payee] = then[payer] - amount, then[payee] + amount
        plan = draw(then) if self.drawn is None else self.drawn
        for payer, payee, amount in self.pending:
            then[payer], then[payee] = then[payer] + amount, then[payee] - amount
            rest = [Transfer(*each[:2], each.amount - amount * (each[:2] == (payer, payee))) for each in plan]
            as_planned = rest != list(plan) and all(each.amount >= 0 for each in rest)
            plan = tuple(each for each in rest if each.amount) if as_planned else draw(then)
        return plan


def draw(outstanding: Mapping[str, int]) -> tuple[Transfer, ...]:
    """Returns transfers that settle every balance.

    A group of n players whose balances sum to zero needs n - 1 transfers, so more groups mean fewer transfers.
    """
    unsettled = {player: amount for player, amount in outstanding.items() if amount}
    groups = _most_groups(unsettled) if len(unsettled) <= EXACT_UP_TO else [unsettled]
    return tuple(transfer for group in groups for transfer in _square(group))


def _most_groups(balances: Mapping[str, int]) -> Iterator[dict[str, int]]:
    """Splits the players into as many groups that sum to zero as possible. A subset is a bit mask of players."""
    players, totals = list(balances), [0]
    for player in players:
        totals += [total + balances[player] for total in totals]
    square: dict[int, int] = {}  # the subsets that sum to zero, each with the most groups that it splits into

    def most_within(subset: int) -> int:
        return max([groups for each, groups in square.items() if each & subset == each], default=-1)

    for subset in [subset for subset, total in enumerate(totals) if not total]:
        square[subset] = most_within(subset) + 1

    subset, group = len(totals) - 1, {}
    while subset:
        _, place = max(
            (most_within(subset ^ 1 << place), place) for place in range(len(players)) if subset >> place & 1
        )
        subset ^= 1 << place
        group[players[place]] = balances[players[place]]
        if subset in square:
            yield group
            group = {}


def _square(group: Mapping[str, int]) -> Iterator[Transfer]:
    """Each transfer settles at least one player, and the last settles two."""
    left = dict(group)
    order = sorted(left, key=lambda player: (abs(left[player]), player))
    payers, payees = [each for each in order if left[each] < 0], [each for each in order if left[each] > 0]
    while payers:
        amount = min(-left[payers[-1]], left[payees[-1]])
        yield Transfer(payers[-1], payees[-1], amount)
        for side, change in ((payers, amount), (payees, -amount)):
            left[side[-1]] += change
            if not left[side[-1]]:
                side.pop()
