"""Currencies. Amounts are integers in the minor unit everywhere but in what people read."""

from decimal import Decimal

from iso4217 import Currency

LARGEST_STAKE = 10**9
LARGEST_AMOUNT = 10**15

# Gold, test codes and the like have no minor unit, and cannot be staked.
DECIMALS: dict[str, int] = {each.code: each.exponent for each in Currency if each.exponent is not None}


def in_major_units(amount: int, decimals: int) -> Decimal:
    return Decimal(amount).scaleb(-decimals)
