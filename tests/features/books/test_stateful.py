"""Tables, payments and reversals in any order, against real workers."""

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

PAIRS = st.permutations(range(4)).map(lambda order: order[:2])


def test_every_book_sums_to_zero_and_equals_its_rebuild(own_server):
    members, parts = own_server.players(4), bootstrap(Settings(redis_url=own_server.redis_url))

    class Evening(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.club, self.payments, self.paid = Club(members), [], Counter()

        @rule(pair=PAIRS, amount=st.integers(1, 10**9))
        def concede_a_duel(self, pair, amount):
            self.club.concede(members[pair[0]], members[pair[1]], amount)

        @rule(seed=st.integers(0, 9))
        def play_a_deal(self, seed):
            self.club.table(members).play(seed=seed)

        @rule(pair=PAIRS, share=st.sampled_from([1, 2, 3]), extra=st.integers(0, 1))
        def pay(self, pair, share, extra):
            payer, payee = (self.club.posted()["balances"][place] for place in pair)
            most = min(-payer["outstanding"], payee["outstanding"])
            body = {"from": payer["player"], "to": payee["player"], "amount": max(1, most // share + extra)}
            reply = members[pair[1]].send("POST", f"{self.club.path}/payments", body)
            assert reply.ok == (body["amount"] <= most)
            if reply.ok:
                self.payments.append(reply.json())
                self.paid.update(reply.json()["amounts"])

        @precondition(lambda self: self.payments)
        @rule(pick=st.integers(0, 99))
        def reverse(self, pick):
            payment = self.payments.pop(pick % len(self.payments))
            self.club.member(payment["from"]).post(f"{self.club.path}/payments/{payment['id']}/reversal")
            self.paid.subtract(payment["amounts"])

        @invariant()
        def balances_add_up(self):
            balances = self.club.posted()["balances"]
            assert sum(each["outstanding"] for each in balances) == sum(each["won"] for each in balances) == 0
            assert all(each["outstanding"] == each["won"] + self.paid[each["player"]] for each in balances)
            rebuilt = fold(
                parts[Books].type, self.club.id, None, parts[Books].stream(self.club.id).events()
            ).state.balances
            assert rebuilt == {each["player"]: (each["won"], each["outstanding"]) for each in balances}

    # Chance may never come to a payment that is accepted, and so to a reversal.
    evening = Evening()
    evening.concede_a_duel(pair=(0, 1), amount=10)
    for extra in (1, 0):
        evening.pay(pair=(0, 1), share=1, extra=extra)
    assert len(evening.payments) == 1
    evening.balances_add_up()
    evening.reverse(pick=0)
    evening.balances_add_up()

    quick = settings(max_examples=6, stateful_step_count=14, derandomize=True, deadline=None, database=None)
    run_state_machine_as_test(Evening, settings=settings(quick, suppress_health_check=list(HealthCheck)))
    assert eventually(lambda: not rebuild(parts, repair=False)[0])
