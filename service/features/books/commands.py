"""The commands that need more than a book's own state. The others go straight to the repository."""

from domain.book.commands import ChangeSettings, Open, Propose, WriteOff
from domain.book.lines import amounts_of, opposite
from domain.book.state import Book
from domain.book.transfers import Transfer
from domain.phrases import Phrase
from domain.rejections import Invalid
from domain.table.clock import DAY
from domain.units import Json
from service.common.times import format_time
from service.eventsourcing.clock import Clock
from service.eventsourcing.idempotency import RequestKey
from service.eventsourcing.ids import new_id
from service.eventsourcing.repository import Committed
from service.eventsourcing.signed_commands import Origin
from service.features.books.aggregate import BookAggregate, Books, UseInvite
from service.features.books.deleted_members import DeletedMembers
from service.features.books.ledger import Ledger
from service.features.books.listing import BookLists
from service.features.players.limits import Limits
from service.features.players.locks import AccountLocks
from service.features.players.players import Players

WRITE_OFF_REASON = "Written off: the account was deleted"


class BookCommands:
    def __init__(
        self,
        books: Books,
        lists: BookLists,
        limits: Limits,
        players: Players,
        clock: Clock,
        ledger: Ledger,
        locks: AccountLocks,
        deleted_members: DeletedMembers,
    ) -> None:
        self.deleted_members = deleted_members
        self.locks = locks
        self.ledger = ledger
        self.clock = clock
        self.books = books
        self.lists = lists
        self.limits = limits
        self.players = players

    def open(self, id: str, treasurer: str, request: Json, key: RequestKey | None, origin: Origin) -> Committed[Book]:
        with self.limits.room("books", treasurer, id, lambda: self.lists.opened_by(treasurer)):
            opening = Open(id, treasurer=treasurer, table=None, members=(treasurer,), **request)
            return self._add_member(id, treasurer, opening, key, origin)

    def join(self, id: str, player: str, invite: str, key: RequestKey | None, origin: Origin) -> Committed[Book]:
        return self._add_member(id, player, UseInvite(player, invite), key, origin)

    def change_settings(
        self, aggregate: BookAggregate, by: str | None, request: Json, origin: Origin
    ) -> Committed[Book]:
        if "treasurer" in request and not self.players.exists(request["treasurer"]):
            raise Invalid({"treasurer": [Phrase("player_unknown")]})
        lifted: Json = {"max_stake": 0} if request.get("max_stake", 0) is None else {}
        if treasurer := aggregate.state.settings.treasurer:
            self.deleted_members.record(aggregate, [treasurer])
        return self.books.execute(aggregate.id, ChangeSettings(by, **{**request, **lifted}), origin=origin)

    def write_off(
        self, aggregate: BookAggregate, by: str, request: Json, key: RequestKey | None, origin: Origin
    ) -> Committed[Book]:
        payer, payee = request["from"], request["to"]
        self.deleted_members.record(aggregate, filter(aggregate.state.outstanding.get, (payer, payee)))
        reason = request.get("reason", WRITE_OFF_REASON)
        command = WriteOff(new_id(), payer, payee, request["amount"], reason, by)
        return self.books.execute(aggregate.id, command, key, origin=origin)

    def propose(
        self, aggregate: BookAggregate, by: str, request: Json, key: RequestKey | None, origin: Origin
    ) -> Committed[Book]:
        members = {name: request.get(name) for name in ("amounts", "reason", "game", "played_at")}
        # A day's leeway, since it is already tomorrow in some zones.
        if request.get("played_at", "") > format_time(self.clock.now() + DAY):
            raise Invalid({"played_at": [Phrase("in_the_future")]})
        if request["kind"] == "payment":
            payment = Transfer(request["from"], request["to"], request["amount"])
            members |= {"amounts": amounts_of(aggregate.state, payment), "reason": request.get("note")}
        elif request["kind"] == "reversal":
            line = self._line(aggregate, request["line"], by)
            members |= {"amounts": opposite(line["amounts"]), "line": line["id"], "line_kind": line["type"]}
        terms: Json = {"proposal": new_id(), "kind": request["kind"], "by": by, **members}
        return self.books.execute(aggregate.id, Propose(**terms), key, origin=origin)

    def _add_member(
        self, id: str, player: str, command: Open | UseInvite, key: RequestKey | None, origin: Origin
    ) -> Committed[Book]:
        """Holds the account's lock until the book is in the player's list, which is where a deletion looks for it."""
        with self.locks.shared([player]):
            return self.books.execute(id, command, key, origin=origin)

    def _line(self, aggregate: BookAggregate, id: str, reader: str) -> Json:
        line = self.ledger.visible_line(aggregate.state, id, reader)
        if line["type"] == "reversal":
            raise Invalid({"line": [Phrase("reversal_of_a_reversal")]})
        return line
