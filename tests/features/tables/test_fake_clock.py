"""Tables' clocks, to the millisecond. test_clocks.py and tests/faults/test_wrong_clocks.py use real time."""

import pytest

from service.common.times import parse_time
from tests.support.club import Club
from tests.support.play import Sitting, duel, in_phase

DAY = 86400
YEAR = 365 * DAY


def by_the_clock(reader, path):
    events = reader.get(f"{path}/events")["events"]
    return [event for event in events if event.get("cause", {}).get("by") == "clock"]


def clocked(sitting):
    return [event["type"] for event in by_the_clock(sitting.players[0], sitting.path)]


def time_left(sitting, clock):
    return (parse_time(sitting.view()["deadline"]) - clock.now()) / 1000


def ending(reader, path):
    last = reader.get(f"{path}/events")["events"][-1]
    return last["data"]["reason"] if last["type"] == "table_finished" else None


@pytest.fixture
def sitting(service):
    """The first bidder has five seconds."""
    sitting = Sitting(service.players(4), turn_seconds=5)
    sitting.play(in_phase("bid"))
    return sitting


def test_a_timeout_comes_at_its_deadline_and_not_before(service, clock, sitting):
    deadline = sitting.view()["deadline"]
    assert time_left(sitting, clock) == 5
    service.wait(4.5)
    clock.step(0.499)
    service.work()
    assert clocked(sitting) == []
    clock.step(0.001)
    service.client().get("/readyz")  # a heartbeat, which shows that the API served to the end
    service.work()
    (timeout,) = by_the_clock(sitting.players[0], sitting.path)
    assert (timeout["type"], timeout["at"], time_left(sitting, clock)) == ("bid_passed", deadline, 5)


def test_a_move_in_time_gives_the_next_player_a_full_clock(service, clock, sitting):
    service.wait(4.5)
    sitting.move(sitting.view()["to_act"][0], {"type": "pass"})
    assert time_left(sitting, clock) == 5
    service.wait(4.5)
    assert clocked(sitting) == []
    service.wait(0.5)
    assert clocked(sitting) == ["bid_passed"]


def test_a_move_after_its_timeout_is_refused(service, sitting):
    player, view = sitting.turn()
    service.wait(5)
    late = player.refused("POST", f"{sitting.path}/moves", {"type": "pass"}, decision=view["decision"])
    assert late == (409, "stale_decision")


def test_the_third_timeout_in_a_row_is_leaving_and_the_stake_is_paid(service):
    club = Club(service.players(2))
    sitting = club.table(club.members, 70, turn_seconds=2)
    sitting.move(0, {"type": "throw", "shape": "paper"})  # the clock throws rock, so there is no tie

    def only_seat_0_moves():
        view = sitting.view(0)
        if moves := [move for type in ("end_turn", "summon") for move in view["legal_moves"] if move["type"] == type]:
            sitting.move(0, moves[0])
        return view["status"] == "finished"

    service.eventually(only_seat_0_moves)
    events = club.members[0].get(f"{sitting.path}/export")["events"]
    causes = [event["cause"] for event in events if event.get("cause", {}).get("by") == "clock"]
    assert [(cause["seat"], cause["move"]["type"]) for cause in causes] == [(1, "throw"), (1, "end_turn"), (1, "leave")]
    assert club.outstanding() == [70, -70]
    assert service.operator().get(f"{sitting.path}/audit")["ok"]


def test_a_staked_table_waits_five_minutes_for_players_to_be_ready(service, clock):
    sitting = duel(service.players(2), stake={"amount": 1, "currency": "EUR"}, turn_seconds=2)
    service.wait(3)
    assert (clocked(sitting), time_left(sitting, clock)) == ([], 297)


@pytest.mark.parametrize("seconds", [2, 60, YEAR])
def test_an_outage_or_a_step_forwards_restarts_a_clock_once(service, clock, sitting, seconds):
    service.wait(1)
    clock.step(seconds)
    service.wait(0.5)
    assert (clocked(sitting), time_left(sitting, clock)) == (["clock_restarted"], 5)
    service.wait(4.5)
    assert clocked(sitting) == ["clock_restarted"]
    service.wait(0.5)
    assert clocked(sitting) == ["clock_restarted", "bid_passed"]


def test_a_gap_of_two_seconds_between_heartbeats_is_no_outage(service, clock, sitting):
    clock.step(1.5)
    service.wait(3.5)
    assert clocked(sitting) == ["bid_passed"]


def test_nobody_times_out_while_the_workers_run_and_the_api_is_away(service, clock, sitting):
    for _ in range(20):
        clock.step(1)
        service.work()
    assert clocked(sitting) == []
    service.wait(0.5)
    assert clocked(sitting) == ["clock_restarted"]


@pytest.mark.parametrize("seconds", [60, YEAR])
def test_a_clock_keeps_its_length_across_a_step_back(service, clock, sitting, seconds):
    service.wait(2)
    clock.step(-seconds)
    service.client().get("/readyz")  # the heartbeat that notices the step
    service.wait(2.5)
    assert clocked(sitting) == []
    service.wait(0.5)
    assert clocked(sitting) == ["bid_passed"]
    service.wait(4.5)
    assert clocked(sitting) == ["bid_passed"]
    service.wait(0.5)
    assert clocked(sitting) == ["bid_passed"] * 2
    service.operator().post(f"/v1/operator/tables/{sitting.id}/void", {"reason": "to audit it"})
    assert service.operator().get(f"{sitting.path}/audit")["ok"]


def test_a_table_that_never_fills_closes_after_a_day(service, clock):
    host = service.player()
    path = "/v1/tables/" + host.post("/v1/tables", {"game": "mediatore"})["id"]
    clock.step(DAY - 1)
    host.post(f"{path}/seats", {})  # which does not start the day again
    service.wait(0.5)
    assert ending(host, path) is None
    service.wait(0.5)
    assert ending(host, path) == "never_filled"
    assert host.get("/v1/tables", status="waiting")["items"] == []


def test_a_table_with_no_clock_closes_thirty_days_after_its_last_move(service, clock):
    sitting = Sitting(service.players(4), turn_seconds=None)
    clock.step(DAY)
    sitting.play(in_phase("bid"))
    clock.step(30 * DAY - 1)
    service.wait(0.5)
    assert ending(sitting.players[0], sitting.path) is None
    service.wait(0.5)
    assert ending(sitting.players[0], sitting.path) == "abandoned"
