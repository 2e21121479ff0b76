import time
from concurrent.futures import ThreadPoolExecutor

from service.common.times import parse_time
from tests.support.club import Club
from tests.support.play import Sitting, in_phase, until_finished
from tests.support.server import eventually


def events_of(sitting, after=0):
    return sitting.players[0].get(f"{sitting.path}/events", after=after)["events"]


def test_a_player_who_walks_away_is_played_for_and_still_pays(server):
    club = Club(server.players(2))
    sitting = club.table(club.members, 70, turn_seconds=2)
    sitting.move(0, {"type": "throw", "shape": "paper"})  # the clock throws rock, so there is no tie

    def only_seat_0_moves():
        view = sitting.view(0)
        if moves := [move for type in ("end_turn", "summon") for move in view["legal_moves"] if move["type"] == type]:
            club.members[0].send("POST", f"{sitting.path}/moves", moves[0], decision=view["decision"])
        return view["status"] == "finished"

    eventually(only_seat_0_moves, 60)
    events = club.members[0].get(f"{sitting.path}/export")["events"]
    causes = [event["cause"] for event in events if event.get("cause", {}).get("seat") == 1]
    assert [(cause["by"], cause["move"]["type"]) for cause in causes] == [
        ("player", "sit"),
        ("player", "ready"),
        ("clock", "throw"),
        ("clock", "end_turn"),
        ("clock", "leave"),
    ]
    assert [event["data"] for event in events if event["type"] == "duel_ended"] == [{"winner": 0, "reason": "conceded"}]
    assert [each["won"] for each in club.posted()["balances"]] == [70, -70]
    assert server.operator().get(f"{sitting.path}/audit")["ok"]


def test_a_table_that_everybody_leaves_to_the_clock_finishes(server):
    sitting = Sitting(server.players(4), turn_seconds=1)
    update = sitting.players[0].get(f"{sitting.path}/events")
    assert parse_time(update["table"]["deadline"]) == parse_time(update["events"][-1]["at"]) + 1000
    until_finished(sitting.players[0], sitting.path)
    assert events_of(sitting)[-1]["data"] == {"reason": "left"}
    assert sitting.players[0].get(f"{sitting.path}/audit")["ok"]


def test_a_move_that_races_its_timeout_gives_one_of_the_two(server):
    players = server.players(4)

    def race(late):
        """`late` is in milliseconds after the deadline. None waits for the clock's cut."""
        sitting = Sitting([server.client(player.token) for player in players], turn_seconds=2)
        player, view = sitting.turn()
        of_type = lambda type: [event for event in events_of(sitting) if event["type"] == type]
        if late is None:
            eventually(lambda: of_type("deck_cut"))
        else:
            time.sleep(max(0, parse_time(view["deadline"]) + late - 1000 * time.time()) / 1000)
        made = player.send("POST", f"{sitting.path}/moves", {"type": "cut", "at": 7}, decision=view["decision"]).ok
        eventually(lambda: of_type("bid_passed"))  # by now the clock has had its chance to cut as well
        cuts = [(cut["data"]["at"], cut["cause"]["by"]) for cut in of_type("deck_cut")]
        assert cuts == [(7, "player") if made else (20, "clock")]
        return made

    assert race(-2000)
    with ThreadPoolExecutor(11) as pool:
        assert list(pool.map(race, [*range(0, 800, 80), None]))[-1] is False


def test_after_an_outage_players_get_a_full_clock_and_no_forfeit(own_server):
    sitting = Sitting(own_server.players(4), turn_seconds=4)
    version = sitting.play(in_phase("bid"))["version"]
    own_server.kill()
    time.sleep(4.5)
    own_server.start()
    first, second = eventually(lambda: (events := events_of(sitting, version))[1:] and events[:2])
    assert (first["type"], second["type"]) == ("clock_restarted", "bid_passed")
    assert parse_time(second["at"]) >= parse_time(first["at"]) + 4000
