"""Turns a request for a new table into the terms that its first event records."""

from hashlib import sha256

from domain.rejections import Invalid
from domain.table.commands import Create
from domain.table.events import Stake
from domain.units import Json
from service.features.books.repository import Books, NoSuchBook
from service.features.tables.secrets import TableSecrets
from service.games import GAMES

STAKED_TURN_SECONDS = 120


def terms_for(books: Books, id: str, creator: str, request: Json, vault: TableSecrets) -> Create:
    game, book = GAMES[request["game"]], request.get("book")
    stake = Stake(**request["stake"]) if request.get("stake") else None
    if book:
        _require_usable(books, book, creator, stake)
    own_book = stake is not None and book is None
    return Create(
        table=id,
        game=game.name,
        rules_version=game.rules_versions[-1],
        options=dict(sorted(game.pin_options(request["options"], books.store).items())),  # as they read back
        stake=stake,
        book=sha256(f"book of {id}".encode()).hexdigest()[:24] if own_book else book,
        own_book=own_book,
        turn_seconds=request.get("turn_seconds", STAKED_TURN_SECONDS if stake else None),
        visibility=request.get("visibility", "private" if stake or book else "public"),
        creator=creator,
        commitment=vault.seed(0).hex(),
    )


def _require_usable(books: Books, id: str, creator: str, stake: Stake | None) -> None:
    folded = books.find(id)
    if folded is None or creator not in folded.book.balances:
        raise NoSuchBook
    if stake and stake.currency != (currency := folded.book.terms.currency):
        raise Invalid({"stake.currency": [f"The book is kept in {currency}. Stake that, or name another book."]})
