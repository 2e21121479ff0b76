"""Every command of a table in any order, against a model of who owes what and who may see what."""

from collections import Counter
from contextlib import suppress
from functools import partial

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from domain.messages import Cause
from domain.rejections import Rejection
from domain.table import clock
from domain.table.commands import AskPause, Close, RemovePlayer, Reserve, Void, WithdrawPause
from service.audit.auditor import Auditor
from service.bootstrap import AGGREGATE_TYPES
from service.cli.narration import table_story
from tests.support.tabletop import Tabletop

SEATS, PEOPLE = st.integers(0, 3), st.sampled_from([f"p{number}" for number in range(7)])


class Evening(RuleBasedStateMachine):
    def __init__(self, started, seen):
        super().__init__()
        self.started, self.seen = started, seen

    @initialize(seed=st.integers(1, 99), forfeit=st.sampled_from([1, 6, None]), substitutes=st.booleans())
    def create(self, seed, forfeit, substitutes):
        terms = {"forfeit": forfeit, "substitutes": substitutes or seed % 2 == 0, "payouts": {"solo": 1 + seed % 18}}
        self.top = Tabletop(seed=seed, stake=5, deals=3, signals=seed % 3 > 0, **terms)
        if self.started:
            self.top.play(lambda top: top.table.round)

    def attempt(self, by, seat, command):
        with suppress(Rejection):
            self.top.do(Cause(by, seat, command))

    @rule(moves=st.sampled_from([1, 8, 60]))
    def play(self, moves):
        for _ in range(moves):
            if self.top.to_act and self.top.table.status == "playing":
                self.top.step()

    @rule(seat=SEATS, successor=st.none() | PEOPLE)
    def leave(self, seat, successor):
        with suppress(Rejection):
            self.top.leave(seat)
        if successor:
            self.top.play(lambda top: not top.table.in_round)
            self.sit(successor)

    @rule(player=PEOPLE)
    def sit(self, player):
        for seat in range(4):
            with suppress(Rejection):
                self.top.sit(seat, player)

    @rule(seat=SEATS, reserved=st.tuples(*[st.none() | PEOPLE] * 4))
    def change_the_seats(self, seat, reserved):
        self.attempt("player", None, RemovePlayer(seat))
        self.attempt("player", None, Reserve(tuple(each if at == seat else None for at, each in enumerate(reserved))))

    @rule(seat=SEATS, before=st.integers(0, 60_000), lasts=st.integers(0, clock.DAY), withdrawn=st.booleans())
    def pause(self, seat, before, lasts, withdrawn):
        top = self.top
        if (deadline := clock.deadline(top.table)) is None:
            return
        top.now = max(top.now, min(top.now + before, deadline - 10))
        for each in range(4):
            self.attempt("player", each, AskPause())
        if (since := top.table.pause.since) is not None:
            assert clock.deadline(top.table) is None
            top.now = min(top.now + lasts, clock.timer(top.table).end - 1)
            if withdrawn:
                top.do(Cause("player", seat, WithdrawPause()))
            else:
                top.time_out()
            assert clock.deadline(top.table) - top.table.updated_at == deadline - since

    @rule()
    def time_out(self):
        if clock.timer(self.top.table):
            self.top.time_out()

    @rule(command=st.sampled_from([Void("misdeal")] * 4 + [Close("restored")]))
    def intervene(self, command):
        before = len(self.top.events)
        self.attempt("operator", None, command)
        assert "forfeit_settled" not in [each["type"] for each in self.top.events[before:]]

    @invariant()
    def each_player_has_what_they_played_for_and_forfeited(self):
        top, seats, present, left, expected, rounds, deals = self.top, {}, set(), set(), Counter(), 0, 0
        for event in top.events:
            type, data = event["type"], event["data"]
            if type == "player_seated":
                seats[data["seat"]] = data["player"]
                present.add(data["player"])
            elif type in ("player_left", "player_removed"):
                present.discard(seats[data["seat"]])
                left |= {seats[data["seat"]]} if rounds else set()
            elif type == "round_started":
                rounds += 1
            elif type == "round_settled":
                expected.update({seats[seat]: each for seat, each in enumerate(data["stakes"])})
                deals += 1
            elif type == "table_finished" and data["reason"] == "left" and top.table.terms.forfeit:
                if next(each["cause"]["by"] for each in reversed(top.events) if "cause" in each) != "operator":
                    for payer, payee in ((payer, payee) for payer in left - present for payee in present):
                        owed = top.table.terms.forfeit * (3 - deals)
                        expected.update({payer: -owed, payee: owed})
                assert all(seats[seat] in present for seat in top.view(None)["score"]["winners"])
        score = top.view(None)["score"]
        by_player = score.get("by_player") or {player: score["totals"][seat] for seat, player in seats.items()}
        assert Counter(by_player) == expected and sum(score["totals"]) == 0
        if top.table.terms.substitutes:
            assert [player for player in left - present if top.table.seat_of(player) is not None] == []

    def teardown(self):
        top = self.top
        while top.table.status != "finished":
            top.step() if top.to_act else top.time_out()
        self.each_player_has_what_they_played_for_and_forfeited()
        assert Auditor(AGGREGATE_TYPES).audit(export := top.export()).problems == [] and list(table_story(export))
        assert top.type.decode_state(top.type.encode_state(top.aggregate.state)).table == top.table
        self.seen.update({each["type"] for each in top.events} | {"substitute" for _ in top.table.replaced})


@pytest.mark.parametrize(
    ("started", "reaches"),
    [(False, {"player_removed", "seats_reserved"}), (True, {"substitute", "forfeit_settled", "clock_resumed"})],
)
def test_any_evening_adds_up_and_verifies(started, reaches):
    quick = settings(
        max_examples=40, stateful_step_count=14, derandomize=True, deadline=None, suppress_health_check=HealthCheck
    )
    run_state_machine_as_test(partial(Evening, started, seen := Counter()), settings=quick)
    assert seen.keys() >= reaches
