"""Seats, rounds, leaving and clocks, mostly with Mediatore as the game."""

import pytest

from domain import rejections as no
from domain.messages import Cause
from domain.table import clock
from domain.table.commands import Leave, RestartClock, Void
from tests.support.deals import BY_SUIT, dealt, play_out, won
from tests.support.tabletop import START, Tabletop


def types(events):
    return [event["type"] for event in events]


def test_seats_are_refused_with_the_reason():
    top = Tabletop(seated=False)
    top.sit(0)
    with pytest.raises(no.SeatTaken):
        top.sit(0, "other")
    with pytest.raises(no.AlreadySeated):
        top.sit(1, "p0")
    with pytest.raises(no.TableNotPlaying):
        top.move("pass", by=0)
    with pytest.raises(no.TableFull):
        Tabletop().sit(0, "other")


def test_leaving_a_waiting_table_frees_the_seat():
    top = Tabletop(seated=False)
    top.sit(0)
    top.leave(0)
    assert (top.table.status, top.table.seats) == ("waiting", (None,) * 4)


def test_after_a_scored_deal_everyone_says_ready_in_any_order_and_the_deal_passes_right():
    top = won("arcisolissimo")
    play_out(top)
    asked = top.view(0)["decision"]
    for seat in (2, 3, 1):
        top.move("ready", by=seat)
    assert (top.to_act, top.view(0)["decision"]) == ((0,), asked)
    top.move("ready")
    assert top.view(None)["field"]["dealer"] == 0


def test_a_thrown_in_deal_does_not_count_towards_deals():
    top = dealt(deals=1)
    for _ in range(4):
        top.move("pass")
    assert top.table.status == "playing"


def test_the_table_finishes_after_round_1000():
    top = dealt()
    top.aggregate = top.aggregate._replace(state=top.aggregate.state._replace(table=top.table._replace(round=1000)))
    for _ in range(4):
        top.move("pass")
    assert top.data("table_finished") == [{"reason": "round_limit"}]


def test_leaving_before_the_cut_finishes_the_table_with_no_stakes():
    assert types(Tabletop().leave(1)) == ["player_left", "deal_thrown_in", "seed_revealed", "table_finished"]


def test_leaving_never_dodges_a_loss():
    top = won("arcisolissimo", BY_SUIT)
    top.leave(2)
    with pytest.raises(no.NotSeated):
        top.move("play", by=2, card="3S")
    assert play_out(top)["stakes"][2] == -20
    assert top.data("table_finished") == [{"reason": "left"}]


def test_the_default_moves():
    top = Tabletop(turn_seconds=10)
    assert top.time_out()[0]["cause"]["move"] == {"type": "cut", "at": 20}
    assert top.time_out()[0]["cause"]["move"] == {"type": "pass"}
    top = won("mediatore", turn_seconds=10)
    default = lambda: top.rules.default_move(top.state, top.to_act[0])
    made = []
    while len(made) < 8:
        made.append(default().card)
        top.do(Cause("player", top.to_act[0], default()))
    assert made == ["3C", "4D", "4C", "4S", "4B", "5S", "6C", "5C"]


def test_the_clock_does_nothing_before_the_deadline():
    top = Tabletop(turn_seconds=10)
    top.now = clock.deadline(top.table) - 1
    default = Cause("clock", top.to_act[0], top.rules.default_move(top.state, top.to_act[0]))
    with pytest.raises(no.Forbidden):
        top.do(default)
    top.now += 1
    assert types(top.do(default))[0] == "deck_cut"


def test_a_seat_whose_clock_runs_out_three_times_in_a_row_has_left():
    top = won("solo", turn_seconds=10)
    top.time_out()
    top.time_out()
    assert top.time_out()[0]["type"] == "player_left"
    assert top.table.gone == (0,)


def test_a_move_of_ones_own_ends_the_run_of_timeouts():
    top = won("solo", turn_seconds=10)
    top.time_out()
    top.time_out()
    top.step()
    assert top.time_out()[0]["type"] == "card_discarded"


def test_running_out_of_time_in_ready_is_leaving():
    top = won("arcisolissimo", turn_seconds=10)
    play_out(top)
    assert types(top.time_out()) == ["player_left", "table_finished"]


@pytest.mark.parametrize("game", ["mediatore", "mei"])
def test_a_staked_table_opens_with_five_minutes_to_say_ready_and_no_card_drawn(game):
    top = Tabletop(game, stake=25, turn_seconds=5)
    view = top.view(0)
    assert (view["field"]["phase"], view["hand"]["cards"], view["round"]) == ("ready", [], 0)
    assert clock.deadline(top.table) == top.table.updated_at + 300_000
    assert types(top.do(Cause("player", 0, Leave()))) == ["player_left", "table_finished"]


def test_a_restarted_clock_is_full_again():
    top = Tabletop(turn_seconds=10)
    top.now += 60_000
    top.do(Cause("clock", None, RestartClock()))
    assert clock.deadline(top.table) == top.table.updated_at + 10_000


def test_a_table_that_never_fills_closes_after_a_day():
    top = Tabletop(seated=False)
    assert clock.timer(top.table).end == START + 86_400_000
    assert top.time_out()[0]["data"] == {"reason": "never_filled"}


def test_an_abandoned_table_with_no_clock_closes_after_30_days():
    top = dealt()
    assert clock.timer(top.table).end == top.table.updated_at + 30 * 86_400_000
    assert types(top.time_out()) == ["round_voided", "seed_revealed", "table_finished"]


def test_only_the_operator_voids_a_round_and_it_has_no_stakes():
    top = won("solo")
    with pytest.raises(no.Forbidden):
        top.do(Cause("player", 0, Void("I am losing")))
    assert types(top.do(Cause("operator", None, Void("stuck")))) == ["round_voided", "seed_revealed", "ready_asked"]
