"""Who should pay whom, to square a book in few transfers."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

EXACT_UP_TO = 12  # the search visits every subset of those with a balance


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: int


def transfers(outstanding: Mapping[str, int]) -> list[Transfer]:
    """n players whose balances sum to zero need n - 1 transfers, so it splits them into the most such groups."""
    unsettled = {player: amount for player, amount in outstanding.items() if amount}
    groups = _most_groups(unsettled) if len(unsettled) <= EXACT_UP_TO else [unsettled]
    return [transfer for group in groups for transfer in _square(group)]


def _most_groups(balances: Mapping[str, int]) -> Iterator[dict[str, int]]:
    players = list(balances)
    subsets, bits = 1 << len(players), [1 << place for place in range(len(players))]
    totals, groups = [0] * subsets, [0] * subsets
    for subset in range(1, subsets):
        totals[subset] = totals[subset & (subset - 1)] + balances[players[(subset & -subset).bit_length() - 1]]
        groups[subset] = max([groups[subset ^ bit] for bit in bits if subset & bit]) + (totals[subset] == 0)

    subset, group = subsets - 1, {}
    while subset:
        _, bit = max((groups[subset ^ bit], bit) for bit in bits if subset & bit)
        player, subset = players[bits.index(bit)], subset ^ bit
        group[player] = balances[player]
        if totals[subset] == 0:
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
