import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.play import Sitting, duel, in_phase, until_finished
from tests.support.server import eventually


def test_four_clients_play_a_table_to_its_last_stake(backend):
    sitting = Sitting(backend.players(4), options={"deals": 3})
    table = sitting.play()
    assert table["status"] == "finished"
    assert len(table["score"]["rounds"]) == 3
    assert sum(table["score"]["totals"]) == 0
    events = backend.client().get(f"{sitting.path}/events")["events"]
    assert [event["version"] for event in events] == list(range(1, table["version"] + 1))
    assert backend.client().get(f"{sitting.path}/export")["events"][-1]["hash"] == table["head"]


def test_two_clients_duel_to_the_end(backend):
    sitting = duel(backend.players(2))
    score = sitting.play()["score"]
    assert 0 in score["life"] and score["totals"][score["winners"][0]] == 1
    assert backend.client().get(f"{sitting.path}/audit")["ok"]


def test_a_spectator_has_no_hand_and_no_moves(backend):
    sitting = Sitting(backend.players(4))
    sitting.play(in_phase("bid"))
    seen = backend.client().get(sitting.path)
    assert (seen["you"], seen["hand"], seen["legal_moves"], seen["decision"]) == (None, None, [], None)
    assert backend.client().get(f"{sitting.path}/hand") is None
    assert sitting.players[1].get(f"{sitting.path}/hand") == sitting.view(1)["hand"]


def test_refusals_say_why_and_append_nothing(backend):
    sitting = Sitting(backend.players(4))
    player, view = sitting.turn()
    other, moves = sitting.players[view["you"] - 1], f"{sitting.path}/moves"
    assert other.refused("POST", moves, {"type": "cut", "at": 5}) == (409, "not_your_turn")
    assert backend.player().refused("POST", moves, {"type": "cut", "at": 5}) == (403, "not_seated")
    assert backend.client().refused("POST", moves, {"type": "cut", "at": 5}) == (401, "unauthenticated")
    assert player.refused("POST", moves, {"type": "cut", "at": 5}, decision=1) == (409, "stale_decision")
    assert player.send("POST", moves, {"type": "pass"}).json()["rule"] == "wrong_phase"
    assert player.refused("GET", f"{sitting.path}/events", after=999) == (409, "unknown_version")
    assert player.refused("GET", f"{sitting.path}/export") == (409, "table_not_finished")
    assert sitting.view()["version"] == view["version"]


def test_of_racing_moves_exactly_one_is_made(server, race):
    sitting = Sitting(server.players(4))
    player, _ = sitting.turn()
    cut = lambda at: server.client(player.token).send("POST", f"{sitting.path}/moves", {"type": "cut", "at": at})
    assert sorted(reply.status_code for reply in race(cut, range(1, 13))) == [200] + [409] * 11


def test_simultaneous_moves_that_are_both_legal_both_succeed(server, race):
    sitting = Sitting(server.players(4))
    sitting.play(in_phase("ready"))
    decisions = [sitting.view(seat)["decision"] for seat in range(4)]
    race(lambda seat: sitting.move(seat, {"type": "ready"}, decision=decisions[seat]), range(4))
    assert sitting.view()["field"]["phase"] == "cut"


def test_a_repeated_key_returns_the_first_success_even_much_later(server, race):
    sitting = Sitting(server.players(4), options={"deals": 1})
    player, view = sitting.turn()
    path, move = f"{sitting.path}/moves", view["legal_moves"][0]
    first, *others = race(lambda _: server.client(player.token).post(path, move, key="k"), range(8))
    assert [other["events"] for other in others] == [first["events"]] * 7
    version = sitting.play()["version"]
    assert player.post(path, move, key='"k"')["events"] == first["events"]
    assert player.refused("POST", path, {"type": "nonsense"}, key="k") == (422, "idempotency_key_reused")
    assert sitting.view()["version"] == version


def test_an_update_never_ends_inside_a_commit_and_shows_the_table_as_of_its_end(backend):
    sitting = Sitting(backend.players(4), options={"deals": 1})
    last, after = sitting.play()["version"], 0
    while after < last:
        update = sitting.players[0].get(f"{sitting.path}/events", after=after, limit=2)
        assert "cause" in update["events"][0] and update["events"][0]["version"] == after + 1
        after = update["events"][-1]["version"]
        assert (update["table"]["version"], update["table"]["legal_moves"]) == (after, [])


def test_a_long_poll_wakes_on_a_move_and_is_empty_without_one(server):
    sitting = Sitting(server.players(4))
    player, view = sitting.turn()
    poll = lambda wait: server.client().get(f"{sitting.path}/events", after=view["version"], wait=wait)
    watched = lambda: server.redis().pubsub_shardchannels(f"*{sitting.id}*")
    started = time.monotonic()
    assert poll(0.1)["events"] == [] and time.monotonic() - started >= 0.1
    eventually(lambda: not watched())
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(poll, 60)
        eventually(watched)
        with pytest.raises(TimeoutError):
            waiting.result(0.2)
        player.post(f"{sitting.path}/moves", view["legal_moves"][0])
        # Sooner than the ten seconds after which the server reads a quiet table anyway.
        assert waiting.result(7)["events"][0]["type"] == "deck_cut"


@pytest.mark.parametrize("start", [lambda players: Sitting(players, options={"deals": 3}), lambda p: duel(p[:2])])
def test_time_travel_gives_exactly_what_each_viewer_saw(backend, start):
    sitting, seen = start(backend.players(4)), []

    def note(table):
        seen.append(table)
        return False

    sitting.play(note)
    views = lambda table: (table["hand"], table["field"], table["score"])
    for table in seen[::3]:
        assert views(sitting.view(table["you"], at=table["version"])) == views(table)
        assert views(backend.client().get(sitting.path, at=table["version"], seat=table["you"])) == views(table)


def test_another_seats_view_opens_only_for_a_finished_round(backend):
    sitting = Sitting(backend.players(4))
    first = sitting.play(in_phase("play"))["version"]
    for reader in (sitting.players[0], backend.client(), backend.operator()):
        assert reader.refused("GET", sitting.path, seat=1, at=first) == (409, "table_not_finished")
    now = sitting.play(lambda table: table["round"] == 2 and table["field"]["phase"] == "bid")["version"]
    assert len(backend.client().get(f"{sitting.path}/hand", seat=1, at=first)["cards"]) == 9
    for query in ({}, {"at": now}, {"at": now - 1}):
        assert backend.client().refused("GET", f"{sitting.path}/hand", seat=1, **query) == (409, "table_not_finished")
    assert backend.client().get(f"{sitting.path}/export")["events"][-1]["type"] == "seed_revealed"


def test_the_score_route_pages_through_every_deal(backend):
    host = backend.player()
    path = "/v1/tables/" + host.post("/v1/tables", {"game": "mediatore", "options": {"deals": 45}})["id"]
    for _ in range(4):
        host.post(f"{path}/seats", {"bot": "random"})
    table = until_finished(host, path)
    rounds, query = [], {}
    while query.get("cursor", "") is not None:
        page = host.get(f"{path}/score", limit=7, **query)
        rounds, query = page["rounds"] + rounds, {"cursor": page["next"]}
    assert (len(rounds), rounds[-20:]) == (45, table["score"]["rounds"])
    assert [sum(each["stakes"][seat] for each in rounds) for seat in range(4)] == table["score"]["totals"]


def test_viewers_who_ask_in_the_same_moment_share_an_update_and_not_its_secrets(service, monkeypatch):
    monkeypatch.setattr("service.features.tables.updates.SHOWN_FOR", 60_000)
    sitting = Sitting(service.players(4))
    sitting.play(in_phase("bid"))
    for seat, viewer in [*enumerate(sitting.players), (None, service.client())]:
        update = viewer.get(f"{sitting.path}/events")
        dealt = [event["data"] for event in update["events"] if event["type"] == "hand_dealt"]
        assert [data["seat"] for data in dealt if "cards" in data] == ([] if seat is None else [seat])
        assert update["table"] == viewer.get(sitting.path)
