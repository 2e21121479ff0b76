"""Every command of a book in any order, against real workers and a model of who should owe what."""

from collections import Counter

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from service.bootstrap import bootstrap
from service.cli.commands.rebuild import rebuild
from service.common.settings import Settings
from service.eventsourcing.aggregates import fold
from service.features.books.aggregate import Books
from tests.support.club import Club
from tests.support.server import eventually

ORDERS = st.permutations(range(4))
PICKS = st.integers(0, 99)


class Evening(RuleBasedStateMachine):
    """The first member reads the book, and so stays in it."""

    def __init__(self, members, books):
        super().__init__()
        self.members, self.books, self.club = members, books, Club(members)
        self.treasurer, self.former = members[0], set()
        self.expected, self.reversed, self.payments = Counter(), set(), {}
        self.open = {}  # by id: the proposal, and the model's own list of those who have yet to approve
        self.claimable = {}  # by a claim's id: what its payer owed and its payee was owed, less payments since

    def book(self):
        eventually(lambda: len([each for each in self.club.lines(limit=1000) if each["table"]]) == self.results())
        return self.club.read()

    def results(self):
        scores = (each.view()["score"] for each in self.club.sittings)
        return sum(len(score.get("rounds", [None])) + ("forfeit" in score) for score in scores)

    def played(self):
        sitting = self.club.sittings[-1]
        amounts = sitting.players[0].get(f"{sitting.path}/settlement")["amounts"]
        self.expected.update(dict(zip((each.id for each in sitting.players), amounts, strict=True)))

    @rule(order=ORDERS, amount=st.integers(1, 10**9))
    def concede_a_duel(self, order, amount):
        if len(present := [self.members[each] for each in order if self.members[each].id not in self.former]) > 1:
            self.club.concede(*present[:2], amount)
            self.played()

    @precondition(lambda self: not self.former)
    @rule(seed=st.integers(0, 9))
    def play_a_deal(self, seed):
        self.club.table(self.members).play(seed=seed)
        self.played()

    @precondition(lambda self: not self.former)
    @rule(seat=st.integers(0, 3), forfeit=st.integers(1, 6))
    def walk_away_and_pay_or_come_back(self, seat, forfeit):
        sitting = self.club.table(self.members, deals=2, forfeit=forfeit, substitutes=seat % 2 == 0)
        self.members[seat].delete(f"{sitting.path}/seats/me")
        if sitting.view()["open_seats"]:
            self.members[seat].post(f"{sitting.path}/seats", {"forfeit": forfeit})
        sitting.play()
        self.played()

    @rule(order=ORDERS, share=st.sampled_from([1, 2, 3]), extra=st.integers(0, 1), by_the_payer=st.booleans())
    def pay(self, order, share, extra, by_the_payer):
        payer, payee = (self.members[each] for each in order[:2])
        most = min(-self.expected[payer.id], self.expected[payee.id])
        body = {"from": payer.id, "to": payee.id, "amount": max(1, most // share + extra)}
        if by_the_payer:
            reply = payer.send("POST", f"{self.club.path}/proposals", {"kind": "payment", **body})
        else:
            reply = payee.send("POST", f"{self.club.path}/payments", body)
        claim = next((id for id, (each, _) in self.open.items() if body.items() <= each.items()), None)
        assert reply.ok == self.enterable(body, None if by_the_payer else claim)
        if reply.ok and by_the_payer:
            self.claimable[reply.json()["id"]] = {payer.id: -self.expected[payer.id], payee.id: self.expected[payee.id]}
            self.proposed(reply.json(), payer)
        elif reply.ok:
            self.entered({**reply.json(), "line": None})
            self.open.pop(claim, None)

    def enterable(self, payment, claim):
        owed = min(-self.expected[payment["from"]], self.expected[payment["to"]])
        return payment["amount"] <= max(owed, min(self.claimable[claim].values()) if claim else 0)

    def paid(self, payment, sign):
        for claim, _ in self.open.values():
            for side in ("from", "to"):
                if claim.get(side) == payment[side]:
                    self.claimable[claim["id"]][payment[side]] -= sign * payment["amount"]

    @rule(pick=PICKS)
    def reverse_or_dispute(self, pick):
        if not (
            lines := [
                each for each in self.club.lines() if each["type"] != "reversal" and any(each["amounts"].values())
            ]
        ):
            return
        line = lines[pick % len(lines)]
        if at_once := line["type"] == "payment" and line["from"] not in self.former:
            reply = self.club.member(line["from"]).send("POST", f"{self.club.path}/payments/{line['id']}/reversal")
        else:
            body = {"kind": "reversal", "line": line["id"], "reason": "x"}
            reply = self.members[0].send("POST", f"{self.club.path}/proposals", body)
        assert reply.ok == (line["id"] not in self.reversed)
        if reply.ok:
            assert reply.json()["amounts"] == {player: -amount for player, amount in line["amounts"].items()}
            self.entered({**reply.json(), "line": line["id"]}) if at_once else self.proposed(
                reply.json(), self.members[0]
            )

    @rule(order=ORDERS, amount=st.integers(1, 99), kind=st.sampled_from(["result", "adjustment"]))
    def propose(self, order, amount, kind):
        a, b, c, _ = (self.members[each] for each in order)
        self.proposed(self.club.propose(b, {a: amount + 1, b: -amount, c: -1}, kind), b)

    def proposed(self, proposal, by):
        waiting = {player for player, amount in proposal["amounts"].items() if amount < 0} - {by.id}
        self.open[proposal["id"]] = (proposal, waiting)
        if not waiting:
            self.entered(proposal)

    def entered(self, proposal):
        self.expected.update(proposal["amounts"])
        self.open.pop(proposal["id"], None)
        if "amount" in proposal and not proposal["line"]:
            self.payments[proposal["id"]] = proposal
            self.paid(proposal, 1)
        if line := proposal["line"]:
            self.reversed.add(line)
            if line in self.payments:
                self.paid(self.payments[line], -1)
            self.open = {id: each for id, each in self.open.items() if each[0]["line"] != line}

    @precondition(lambda self: self.open)
    @rule(pick=PICKS, how=st.sampled_from(["approval", "approval", "rejection"]))
    def answer(self, pick, how):
        proposal, waiting = list(self.open.values())[pick % len(self.open)]
        player = next(each for each in self.members if each.id in waiting)
        reply = player.send("POST", f"{self.club.path}/proposals/{proposal['id']}/{how}")
        owed = "amount" not in proposal or self.enterable(proposal, proposal["id"])
        assert reply.ok == (owed or how == "rejection")
        if how == "rejection":
            del self.open[proposal["id"]]
        elif reply.ok:
            waiting.remove(player.id)
            if not waiting:
                self.entered(proposal)

    @rule(place=st.integers(1, 3), by_themselves=st.booleans())
    def leave_or_come_back(self, place, by_themselves):
        member = self.members[place]
        if member.id in self.former:
            member.post(f"{self.club.path}/members", self.treasurer.post(f"{self.club.path}/invite"))
            self.former.remove(member.id)
            return
        reply = (member if by_themselves else self.treasurer).send("DELETE", f"{self.club.path}/members/{member.id}")
        assert reply.ok == (member is not self.treasurer and not (by_themselves and self.expected[member.id]))
        self.former |= {member.id} if reply.ok else set()

    @rule(place=st.integers(0, 3))
    def hand_over(self, place):
        reply = self.treasurer.send("PATCH", self.club.path, {"treasurer": self.members[place].id})
        assert reply.ok == (self.members[place].id not in self.former)
        self.treasurer = self.members[place] if reply.ok else self.treasurer

    @invariant()
    def the_book_is_the_models_and_its_own_rebuild(self):
        balances = self.book()["balances"]
        assert sum(each["won"] for each in balances) == 0
        assert [each["outstanding"] for each in balances] == [self.expected[each.id] for each in self.members]
        assert {each["player"] for each in balances if each["former"]} == self.former
        listed = self.members[0].get(f"{self.club.path}/proposals", status="open")["items"]
        assert {each["id"]: set(each["waiting_for"]) for each in listed} == {
            id: each[1] for id, each in self.open.items()
        }
        kind = self.books.type
        rebuilt = fold(kind, self.club.id, None, self.books.stream(self.club.id).events()).state
        assert rebuilt.balances == {each["player"]: (each["won"], each["outstanding"]) for each in balances}
        assert kind.decode_state(kind.encode_state(rebuilt)) == rebuilt

    def teardown(self):
        assert self.members[0].get(f"{self.club.path}/audit")["ok"]


def test_every_book_sums_to_zero_and_equals_its_rebuild(own_server):
    members, container = own_server.players(4), bootstrap(Settings(redis_url=own_server.redis_url))

    # Chance may never come to a payment that is accepted, and so to a reversal.
    evening = Evening(members, container[Books])
    for step, *arguments in (
        (evening.concede_a_duel, (0, 1), 10),
        (evening.pay, (0, 1), 1, 1, False),
        (evening.pay, (0, 1), 2, 0, True),
        (evening.answer, 0, "approval"),
        (evening.reverse_or_dispute, 1),
        (evening.reverse_or_dispute, 0),
        (evening.leave_or_come_back, 1, False),
        (evening.answer, 0, "approval"),
        (evening.concede_a_duel, (2, 3), 10),
        (evening.pay, (2, 3), 1, 0, True),
        (evening.pay, (2, 3), 1, 0, True),
        (evening.concede_a_duel, (3, 0), 2),
        (evening.answer, 0, "approval"),
        (evening.answer, 0, "approval"),
    ):
        step(*arguments)
        evening.the_book_is_the_models_and_its_own_rebuild()
    assert len(evening.reversed) == 2 and len(evening.open) == 1 and evening.expected[members[3].id] == -2

    quick = settings(max_examples=6, stateful_step_count=25, derandomize=True, deadline=None, database=None)
    quick = settings(quick, suppress_health_check=list(HealthCheck))
    run_state_machine_as_test(lambda: Evening(members, container[Books]), settings=quick)
    assert eventually(lambda: not rebuild(container, repair=False)[0])
