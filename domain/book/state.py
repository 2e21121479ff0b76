"""A book's state, and the fold that builds it."""

from collections.abc import Mapping
from typing import NamedTuple

from rpds import HashTrieMap

from domain.book import events as e
from domain.messages import Event


class Balance(NamedTuple):
    won: int = 0  # at the tables, net of losses
    outstanding: int = 0  # after payments and adjustments too


class Book(NamedTuple):
    """What grows with its history is in persistent maps, so that a new line does not copy it all."""

    terms: e.BookOpened
    balances: Mapping[str, Balance]  # of every member, in the order of joining
    posted: "HashTrieMap[str, int]"  # by table: one bit for each round, so that a long table stays one number
    payments: "HashTrieMap[str, e.PaymentRecorded | None]"  # None once reversed

    def has_result(self, table: str, round: int) -> bool:
        return bool(self.posted.get(table, 0) >> round & 1)


def evolve(book: Book | None, event: Event) -> Book:
    if isinstance(event, e.BookOpened):
        return Book(event, {}, HashTrieMap(), HashTrieMap())
    assert book
    if isinstance(event, e.Line):
        balances = dict(book.balances)
        for player, amount in event.amounts.items():
            won, outstanding = balances[player]
            balances[player] = Balance(won + amount * isinstance(event, e.ResultPosted), outstanding + amount)
        book = book._replace(balances=balances)
    match event:
        case e.MemberJoined(player):
            return book._replace(balances={**book.balances, player: Balance()})
        case e.ResultPosted(table=table):
            return book._replace(posted=book.posted.insert(table, book.posted.get(table, 0) | 1 << event.round))
        case e.PaymentRecorded():
            return book._replace(payments=book.payments.insert(event.payment, event))
        case e.PaymentReversed():
            return book._replace(payments=book.payments.insert(event.payment, None))
    return book
