"""A book as its members see it."""

from collections.abc import Iterable

from domain.book.state import Balance
from domain.book.transfers import transfers
from domain.units import Json
from service.adapters.redis.players import Players
from service.common.money import DECIMALS
from service.common.names import display_names
from service.common.times import format_time
from service.features.books.aggregate import BookAggregate


def decimals_of(currency: str) -> int:
    """A file from a later Mazzo can name a currency that this one lacks. Nearly all have two."""
    return DECIMALS.get(currency, 2)


def shown_book(aggregate: BookAggregate, players: Players) -> Json:
    terms, balances = aggregate.state.terms, aggregate.state.balances
    squaring = transfers({player: balance.outstanding for player, balance in balances.items()})
    names = {player: players.name(player) for player in balances}
    shown = display_names(names)
    return {
        "id": terms.book,
        "name": terms.name,
        "currency": terms.currency,
        "decimals": decimals_of(terms.currency),
        "treasurer": terms.treasurer,
        "table": terms.table,
        "created_at": format_time(aggregate.created_at),
        "version": aggregate.version,
        "balances": [
            {"player": player, "name": names[player], "display_name": shown[player], **balance._asdict()}
            for player, balance in balances.items()
        ],
        "transfers": [{"from": payer, "to": payee, "amount": amount} for payer, payee, amount in squaring],
        "settled": not squaring,
    }


def balances_by_currency(books: Iterable[BookAggregate], player: str) -> list[Json]:
    totals: dict[str, Balance] = {}
    for aggregate in books:
        currency, mine = aggregate.state.terms.currency, aggregate.state.balances[player]
        won, outstanding = totals.get(currency, Balance())
        totals[currency] = Balance(won + mine.won, outstanding + mine.outstanding)
    return [{"currency": currency, **total._asdict()} for currency, total in sorted(totals.items())]
