"""Books and proposals as their members see them."""

from collections.abc import Iterator

from domain.book.members import NoSuchBook
from domain.book.proposals import sees, visible_proposal
from domain.book.state import Balance, Book, Proposal, new_book, transfer_of
from domain.book.transfers import Transfer
from domain.units import Json, Millis
from service.common.money import decimals_of
from service.common.names import display_names
from service.common.paging import first_page
from service.common.text import same_secret
from service.common.times import format_time
from service.features.books.aggregate import BookAggregate, Books, invite_secret
from service.features.books.ledger import EVERYBODY, Ledger
from service.features.books.player_balances import SomeBooks
from service.features.players.players import Players


class BookViews:
    def __init__(self, books: Books, players: Players, ledger: Ledger) -> None:
        self.ledger = ledger
        self.books = books
        self.players = players

    def book(self, aggregate: BookAggregate) -> Json:
        book = aggregate.state
        terms, settings, transfers = book.terms, book.settings, book.plan.transfers(book.outstanding)
        names = self.names(book)
        shown = display_names(names)
        return {
            "id": terms.book,
            "name": settings.name,
            "currency": terms.currency,
            "decimals": decimals_of(terms.currency),
            "treasurer": settings.treasurer,
            "table": terms.table,
            "max_stake": settings.max_stake,
            "needs_consent": settings.needs_consent,
            "needs_signatures": terms.needs_signatures,
            "closed": not self._takes_newcomers(book),
            "created_at": format_time(aggregate.created_at),
            "version": aggregate.version,
            "balances": [
                {
                    "player": player,
                    "name": names[player],
                    "display_name": shown[player],
                    **balance._asdict(),
                    "former": player in book.former,
                    "deleted": not self.players.exists(player),
                }
                for player, balance in book.balances.items()
            ],
            "transfers": [*map(_transfer, transfers)],
            "settled": not transfers,
        }

    def book_at(self, aggregate: BookAggregate, time: Millis) -> Json:
        before_it_opened = aggregate._replace(state=new_book(aggregate.state.terms), version=0)
        then = self.books.as_of(aggregate, time) or before_it_opened
        # `closed` comes from the events alone, since a later deletion of the treasurer did not close the book then.
        return {**self.book(then), "closed": then.state.closed or then.state.terms.treasurer is None}

    def invite(self, aggregate: BookAggregate) -> str | None:
        if not self._takes_newcomers(aggregate.state):
            return None
        name = invite_secret(aggregate.state.invite)
        # Secrets are read only on a cold load, so a cached book lacks an invite that another process has made since.
        fresh = aggregate if name in aggregate.secrets else self.books.read(aggregate.id)
        assert fresh
        return fresh.secrets[name]

    def invited_to(self, id: str, invite: str) -> BookAggregate:
        aggregate = self.books.load(id)
        if not (current := self.invite(aggregate)) or not same_secret(invite, current):
            raise NoSuchBook
        return aggregate

    def invitation(self, id: str, invite: str) -> Json:
        """What the holder of the book's invite may know before joining."""
        book = self.book(self.invited_to(id, invite))
        members = [each for each in book["balances"] if not (each["former"] or each["deleted"])]
        return {
            **{name: book[name] for name in ("id", "name", "currency", "decimals", "max_stake", "needs_consent")},
            "needs_signatures": book["needs_signatures"],
            "treasurer_name": self.players.name(book["treasurer"]),
            "members": len(members),
        }

    def names(self, book: Book) -> dict[str, str]:
        return {player: self.players.name(player) for player in book.balances}

    def proposals(self, book: Book, reader: str | None, query: Json) -> Json:
        """A page, newest first. `reader` is None for the operator."""
        status, limit = query.get("status"), query["limit"]
        every = self._proposals(book, reader, status, int(query.get("cursor", book.version + 1)), limit + 1)
        wanted = (each for each in every if status in (None, each.status) and sees(book, each, reader))
        page, next = first_page(wanted, limit, lambda each: each.version)
        return {"items": self._shown(book, page), "next": next}

    def proposal(self, book: Book, id: str, reader: str | None) -> Json:
        return self._shown(book, [visible_proposal(self.ledger.recall(book, id), id, reader)])[0]

    def _takes_newcomers(self, book: Book) -> bool:
        treasurer = book.settings.treasurer
        return not book.closed and treasurer is not None and self.players.exists(treasurer)

    def _shown(self, book: Book, proposals: list[Proposal]) -> list[Json]:
        names = display_names(self.names(book))
        lines = self.ledger.lines_by_id(book, {each.made.line for each in proposals if each.made.line})
        return [_proposal(book, each, names, lines.get(each.made.line or "")) for each in proposals]

    def _proposals(
        self, book: Book, reader: str | None, status: str | None, before: int, at_once: int
    ) -> Iterator[Proposal]:
        """Yields proposals newest first, from the shortest list that includes all the wanted ones."""
        if status == "open":
            earlier = (each for each in book.open_proposals.values() if each.version < before)
            yield from sorted(earlier, key=lambda each: -each.version)
            return
        scope = status or EVERYBODY
        if reader and reader in book.former:  # a former member's list has every status, so read more at once
            scope, at_once = reader, max(at_once, 100)
        while ids := self.ledger.proposals(book, scope, before, at_once):
            yield from filter(None, map(self.ledger.recall(book, *ids.values()).proposal, ids.values()))
            before = min(ids)

    def balances_of(self, player: str, some: SomeBooks) -> Json:
        rows, totals = [self._standing(each.state, player) for each in some.books], dict(some.others)
        for row in rows:
            won, outstanding = totals.get(row["currency"], Balance())
            totals[row["currency"]] = Balance(won + row["won"], outstanding + row["outstanding"])
        by_currency = [{"currency": currency, **total._asdict()} for currency, total in sorted(totals.items())]
        return {"balances": by_currency, "books": rows}

    def _standing(self, book: Book, player: str) -> Json:
        """Returns the player's balance in a book. It holds only what a former member may know."""
        plan = book.plan.transfers(book.outstanding) if book.balances[player].outstanding else ()
        mine = [each for each in plan if player in each[:2]]
        return {
            "book": book.terms.book,
            "name": book.former.get(player, book.settings.name),
            "currency": book.terms.currency,
            "decimals": decimals_of(book.terms.currency),
            "former": player in book.former,
            "has_members": book.member_count > 0,
            **book.balances[player]._asdict(),
            "transfers": [*map(_transfer, mine)],
            "display_names": display_names({id: self.players.name(id) for each in mine for id in each[:2]}),
            "deleted_players": sorted({id for each in mine for id in each[:2] if not self.players.exists(id)}),
            "proposals_waiting": book.proposals_waiting_for(player),
        }


def _transfer(transfer: Transfer) -> Json:
    return {"from": transfer.payer, "to": transfer.payee, "amount": transfer.amount}


def _proposal(book: Book, proposal: Proposal, names: dict[str, str], disputed: Json | None) -> Json:
    made, is_payment = proposal.made, proposal.made.kind == "payment"
    return {
        "id": made.proposal,
        "book": book.terms.book,
        "currency": book.terms.currency,
        "kind": made.kind,
        "status": proposal.status,
        "waiting_for": proposal.waiting_for,
        "at": format_time(proposal.at),
        "proposed_by": made.by,
        "rejected_by": proposal.rejected_by,
        "amounts": made.amounts,
        "display_names": {player: names[player] for player in (made.by, *made.amounts)},
        "reason": None if is_payment else made.reason,
        "note": made.reason if is_payment else None,
        "game": made.game,
        "played_at": made.played_at,
        "line": made.line,
        "disputed_line": disputed,
        **(_transfer(transfer_of(made.amounts)) if is_payment else {}),
    }
