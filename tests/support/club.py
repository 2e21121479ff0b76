"""A book with members who play for stakes."""

from collections import Counter

from tests.support.play import Sitting, duel
from tests.support.server import eventually


class Club:
    """The first member is the treasurer."""

    def __init__(self, members, currency="EUR", **settings):
        self.members, self.currency, self.sittings = members, currency, []
        book = members[0].post("/v1/books", {"name": "Club", "currency": currency, **settings})
        self.id, self.path = book["id"], f"/v1/books/{book['id']}"
        for member in members[1:]:
            member.post(f"{self.path}/members", {"invite": book["invite"]})

    def table(self, players, amount=25, deals=1, **terms):
        terms = {"stake": {"amount": amount, "currency": self.currency}, "book": self.id, **terms}
        sitting = duel(players, **terms) if len(players) == 2 else Sitting(players, options={"deals": deals}, **terms)
        sitting.play(lambda table: table["round"])
        self.sittings.append(sitting)
        return sitting

    def concede(self, loser, winner, amount):
        loser.delete(f"{self.table([loser, winner], amount).path}/seats/me")

    def adjust(self, amount, may_fail=False):
        """Adds `amount` to what the treasurer owes the second member. The amount is also the idempotency key."""
        body = {"amounts": {self.members[0].id: -amount, self.members[1].id: amount}}
        body["reason"] = f"an adjustment of {amount}"
        reply = self.members[0].send("POST", f"{self.path}/adjustments", body, key=str(amount))
        assert reply.ok or (may_fail and reply.status_code == 503), reply.text
        return reply.ok

    def propose(self, proposer, amounts, kind="result", **more):
        """`amounts` are by member."""
        body = {"kind": kind, "amounts": {each.id: amount for each, amount in amounts.items()}, "reason": "at home"}
        return proposer.post(f"{self.path}/proposals", {**body, **more})

    def dispute(self, proposer, line):
        return proposer.post(f"{self.path}/proposals", {"kind": "reversal", "line": line["id"], "reason": "misdeal"})

    def approve(self, proposal):
        """Approves the proposal as every member whom it waits for."""
        for id in proposal["waiting_for"]:
            proposal = self.member(id).post(f"{self.path}/proposals/{proposal['id']}/approval")
        return proposal

    def lines(self, **query):
        return self.members[0].get(f"{self.path}/statement", **query)["items"]

    def outstanding(self):
        return [each["outstanding"] for each in self.read()["balances"]]

    def read(self):
        return self.members[0].get(self.path)

    def member(self, id):
        return next(member for member in self.members if member.id == id)

    def posted(self):
        """Waits until the book's balances match its tables' settlements, and returns the book."""
        won = Counter()
        for sitting in self.sittings:
            amounts = self.members[0].get(f"{sitting.path}/settlement")["amounts"]
            won.update(dict(zip((player.id for player in sitting.players), amounts, strict=True)))
        equal = lambda book: all(each["won"] == won[each["player"]] for each in book["balances"])
        return eventually(lambda: equal(book := self.read()) and book, 60)
