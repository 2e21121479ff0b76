from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.play import Sitting, duel, in_phase


@pytest.mark.parametrize("game", ["mediatore", "mei"])
def test_a_sentence_is_the_same_in_a_move_in_a_page_from_any_version_and_from_that_seat(service, game):
    players = service.players(4)
    sitting = duel(players[:2], options={"max_turns": 12}) if game == "mei" else Sitting(players, options={"deals": 1})
    replied, table = [], sitting.view()
    while table["status"] == "playing":
        seat = table["to_act"][0]
        moves = sitting.view(seat)["legal_moves"]
        update = sitting.move(seat, moves[table["version"] % len(moves)], text="true")
        replied, table = replied + (update["events"] if seat == 0 else []), update["table"]
    path = f"{sitting.path}/events"
    whole = players[0].get(path, text="true")["events"]
    assert replied and all(whole[event["version"] - 1] == event for event in replied)
    assert "player 0 holds " in str(whole) or "player 0 draws an opening hand" in str(whole)
    for after in range(0, len(whole), 3):
        page = players[0].get(path, text="true", after=after, limit=1)["events"]
        assert page == whole[after : after + len(page)]
    assert service.client().get(path, text="true", seat=0)["events"] == whole
    assert service.client().get(path, text="true")["events"] != whole
    assert not any("text" in event for event in players[0].get(path)["events"])


@pytest.mark.parametrize("game", ["mediatore", "mei", "mei", "mei"])
def test_a_public_event_has_the_same_sentence_for_every_viewer(service_on_redis, game):
    """Updates rely on it, since they give everybody the spectator's sentences for a public commit."""
    service = service_on_redis
    players = service.players(4)
    sitting = duel(players[:2]) if game == "mei" else Sitting(players, options={"deals": 3})
    sitting.play()
    told = lambda client: client.get(f"{sitting.path}/events", text="true")["events"]
    spectators = told(service.client())
    for player in sitting.players:
        pairs = [(own, public) for own, public in zip(told(player), spectators, strict=True) if own != public]
        assert pairs and all(own["data"] != public["data"] for own, public in pairs)


def test_a_seats_events_stop_short_of_a_round_in_play(service):
    sitting = Sitting(service.players(4))
    read = lambda **query: sitting.players[0].get(f"{sitting.path}/events", seat=1, **query)
    sitting.play(in_phase("bid"))
    assert [event["type"] for event in read()["events"]] == ["table_created"]
    assert read()["table"]["hand"]["cards"] == []
    now = sitting.play(lambda table: table["score"]["rounds"] and table["field"]["phase"] == "play")["version"]
    update = read()
    assert update["events"][-1]["type"] == "seed_revealed" and update["table"]["you"] == 1
    assert update["table"]["version"] == len(update["events"]) < now
    assert update["events"] == sitting.players[1].get(f"{sitting.path}/events")["events"][: len(update["events"])]
    assert read(after=now - 1) == {**update, "events": []}


def test_a_long_poll_from_a_seat_waits_for_the_round_to_end(server):
    sitting = Sitting(server.players(4), options={"deals": 1})
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(server.client().get, f"{sitting.path}/events", seat=1, after=1, wait=50)
        sitting.play()
        assert "seed_revealed" in [event["type"] for event in waiting.result()["events"]]


def test_a_stream_has_the_sentences(server):
    sitting = duel(server.players(2))
    with sitting.players[1].stream(f"{sitting.path}/stream", text="true") as stream:
        next(stream)
        sitting.move(0, {"type": "throw", "shape": "rock"})
        assert [event["text"] for event in next(stream)[2]["events"]] == ["player 0 chooses a throw."]
