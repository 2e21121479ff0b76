"""Long tables and books, made without HTTP, and every read of them."""

import random

from domain.book.commands import Approve, Open, Pay, PostResult, Propose
from domain.messages import Cause
from service.api.app import all_routes
from service.eventsourcing.idempotency import RequestKey
from service.eventsourcing.ids import new_id
from service.features.books.aggregate import Books
from service.features.tables.aggregate import Tables
from tests.support.club import Club
from tests.support.play import Sitting

SHOWN = ("status", "format")  # query members whose values go in a read's name


def play_directly(tables, sitting, until, seed=0):
    """Plays as a client would, with idempotency keys but no HTTP.

    The first bid is a chiamo, which is the longest kind of deal.
    """
    chance = random.Random(seed)

    instance, table, _ = tables.load(sitting.id).state
    while not until(table):
        seat = next(seat for seat, decision in enumerate(table.decisions) if decision)
        legal = instance.rules.legal_moves(table.play, seat) if table.in_round else [instance.game.player_moves[0]()]
        bidding = table.in_round and getattr(table.play, "phase", "") == "bid"
        cause = Cause("player", seat, legal[not table.play.bidding.contract] if bidding else chance.choice(legal))
        key = RequestKey.of("player", sitting.id, new_id(), repr(cause.move).encode())
        table = tables.execute(sitting.id, cause, key).aggregate.state.table


def own_book(books, amounts, currency="EUR"):
    """What a staked table of one round leaves when it names no book. Returns the book's id."""
    id, table = new_id(), new_id()
    books.execute(id, Open(id, f"Mei table {table[:6]}", currency, None, table, tuple(amounts)))
    books.execute(id, PostResult(table, 1, "", amounts))
    return id


def leave_proposals_open(books, club, each):
    """Every member makes `each` proposals, which wait for all the other members."""
    ids, chance = [member.id for member in club.members], random.Random(0)
    for by in ids * each:
        amounts = {**dict.fromkeys(ids, -1), by: len(ids) - 1}
        books.execute(club.id, Propose(new_id(), "result", amounts, by, reason=chance.randbytes(100).hex()))


class History:
    """A table of some deals, and a book of eight members whose lines are 70% results, 20% payments and 10% proposed.

    The second member has one line in twenty. A payment half way through can be repeated.
    """

    def __init__(self, service, container, deals, lines):
        self.club = club = Club(service.players(8))
        self.reader, self.rare = club.members[:2]
        self.sitting = Sitting(club.members[:4])
        play_directly(container[Tables], self.sitting, lambda table: table.round == deals)
        ids, chance, books = [each.id for each in club.members], random.Random(0), container[Books]
        for number in range(lines):
            payee, payer = (ids[1] if number % 20 == 1 else ids[0]), chance.choice(ids[2:])
            if number == lines // 2:
                self.payment = {"from": ids[2], "to": ids[0], "amount": 1}
                self.repeat_payment()
            if number % 10 in (8, 9) and number > 50:
                books.execute(club.id, Pay(new_id(), payer, payee, 1, payee))
            elif number % 10 == 7:
                self.proposal = new_id()
                books.execute(club.id, Propose(self.proposal, "result", {payee: 9, payer: -9}, payee))
                books.execute(club.id, Approve(self.proposal, payer))
            else:
                books.execute(club.id, PostResult(new_id(), 1, "", {payee: 9, payer: -9}))

    def repeat_payment(self):
        return self.reader.send("POST", f"{self.club.path}/payments", self.payment, key="once")

    def reads(self):
        """The path and the query of each way to read the table and the book, by the read's name."""
        version = self.sitting.view()["version"]
        at = self.club.lines(order="newest", limit=100)[-1]["at"]
        statements = [{"order": "newest"}, {"order": "newest", "to": at}, {"from": at}, {"format": "csv"}]
        queries = {
            "getTable": [{"at": version // 2}],
            "getScore": [{"limit": 1000}, {"cursor": version // 2}],
            "getEvents": [{"after": version - 1}, {"after": version // 2, "limit": 100, "text": "true"}, {"seat": 1}],
            "getBook": [{"at": at}],
            "getBookStatement": statements,
            "getMyStatement": statements,
            "listProposals": [{"status": "open"}, {"status": "rejected"}],
        }
        names, reads = {"<table>": self.sitting.id, "<book>": self.club.id, "<proposal>": self.proposal}, {}
        names["<line>"] = self.club.lines(limit=1)[0]["id"]
        for route in (route for each in all_routes() for route in each.all if route.method == "GET"):
            path = route.path
            for name, id in names.items():
                path = path.replace(name, id)
            theirs = route.path.startswith(("/v1/tables", "/v1/books", "/v1/players/me"))
            if theirs and not path.endswith(("/stream", "/rematch", "/invitation")):
                for query in [{}, *queries.get(route.operation, ())]:
                    reads[
                        " ".join(
                            (
                                route.operation,
                                *(f"{name}={value}" if name in SHOWN else name for name, value in query.items()),
                            )
                        )
                    ] = path, query
        return reads


def commands_for_each_read(service, history):
    """By name: Redis's count of commands, those within scripts too, and the reply's bytes.

    `service` is an `InMemoryService` on a real Redis that nothing else uses.
    """
    redis, costs = service.redis(), {}
    count = lambda: sum(each["calls"] for each in redis.info("commandstats").values())
    for name, (path, query) in history.reads().items():
        for _ in range(2):  # the first fills the caches
            before, reply = count(), history.reader.send("GET", path, **query)
            assert reply.ok, reply.text
            costs[name] = count() - before - 1, len(reply.content)
    return costs
