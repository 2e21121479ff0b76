import socket
from functools import partial
from itertools import count, islice

import pytest

from domain.messages import Cause
from domain.table.commands import Void
from service.adapters.redis import client as connection
from service.adapters.redis import event_store as streams
from service.bootstrap import bootstrap
from service.common.settings import Settings
from service.features.tables.aggregate import Tables
from tests.support.play import Sitting, in_phase
from tests.support.server import eventually
from tests.support.sockets import Socket


def updates_until(stream, last):
    seen = []
    for name, id, update in stream:
        assert (name, int(id)) == ("update", update["table"]["version"])
        seen.append(update)
        if int(id) >= last:
            break
    return seen


def versions_until(stream, last):
    return [event["version"] for update in updates_until(stream, last) for event in update["events"]]


def by_stream(client, sitting):
    stream = client.stream(f"{sitting.path}/stream")
    return stream, partial(updates_until, stream)


def by_socket(client, sitting):
    (listener := Socket(client)).ok("follow", table=sitting.id, text=True)
    return listener, listener.updates_until


@pytest.mark.parametrize("listen", [by_stream, by_socket])
def test_every_listener_gets_every_event_once_in_order_and_only_their_own_cards(server, listen):
    sitting = Sitting(server.players(4), options={"deals": 1})
    readers = {seat: server.client(player.token) for seat, player in enumerate(sitting.players)}
    readers[None] = server.client()
    listeners = {seat: listen(each, sitting) for seat, each in readers.items()}
    wanted = [{"type": "bid", "contract": "mediatore"}, {"type": "pass"}]  # so that cards are taken and discarded
    choose = lambda table: next(move for move in wanted + table["legal_moves"] if move in table["legal_moves"])
    last = sitting.play(choose=choose)["version"]
    whole = server.client().get(f"{sitting.path}/export")["events"]
    face_down = {"hand_dealt", "monte_dealt", "monte_taken", "card_discarded", "card_given"}
    assert face_down - {event["type"] for event in whole} <= {"card_given"}  # not if the call was in the monte
    cards_in = lambda data: data.get("cards", [data["card"]] if "card" in data else [])

    for seat, (listener, read_until) in listeners.items():
        with listener:
            updates = read_until(last)
        events = [event for update in updates for event in update["events"]]
        assert events == readers[seat].get(f"{sitting.path}/events", text=listen is by_socket)["events"]
        assert [event["version"] for event in events] == list(range(1, last + 1))
        own = set()
        for event, true in zip(events, whole, strict=True):
            mine = seat is not None and seat in (true["data"].get("seat"), true["data"].get("to"))
            own.update(cards_in(true["data"]) if mine else [])
            if true["type"] in face_down:
                assert cards_in(event["data"]) == (cards_in(true["data"]) if mine else [])
        assert {update["table"]["you"] for update in updates} == {seat}
        hands = [update["table"]["hand"] for update in updates]
        if seat is None:
            assert not any(hands)
        else:
            assert set() < {card for hand in hands for card in hand["cards"]} <= own


def test_a_stream_opens_at_once_and_last_event_id_wins_over_after(server):
    sitting = Sitting(server.players(4))
    version = sitting.view()["version"]
    with server.client().stream(f"{sitting.path}/stream", after=1, headers={"Last-Event-ID": str(version)}) as stream:
        assert next(stream)[2]["events"] == []
        assert stream.response.headers["X-Accel-Buffering"] == "no"


def test_a_graceful_stop_ends_streams_and_a_client_resumes_with_nothing_lost(own_server):
    sitting = Sitting(own_server.players(4), options={"deals": 1})
    with own_server.client().stream(f"{sitting.path}/stream") as stream:
        seen = versions_until(stream, sitting.play(in_phase("play"))["version"])
        assert own_server.stop() == 0
        assert list(stream) == []
    own_server.start()
    last = sitting.play()["version"]
    with own_server.client().stream(f"{sitting.path}/stream", headers={"Last-Event-ID": str(seen[-1])}) as stream:
        assert seen + versions_until(stream, last) == list(range(1, last + 1))


def test_lost_pub_sub_messages_lose_no_event(own_server):
    sitting = Sitting(own_server.players(4), options={"deals": 1})
    redis, turns, cuts = own_server.redis(), count(), []

    def cut_subscribers(table):
        if next(turns) % 7 == 0:
            eventually(lambda: redis.pubsub_shardchannels(f"*{sitting.id}*"))
            cuts.append(redis.client_kill_filter(_type="pubsub"))

    with own_server.client().stream(f"{sitting.path}/stream") as stream:
        last = sitting.play(cut_subscribers)["version"]
        assert len(cuts) > 4 and all(cuts)
        assert versions_until(stream, last) == list(range(1, last + 1))


def test_a_quiet_stream_gets_heartbeats_and_finds_a_commit_that_was_never_published(server, monkeypatch):
    sitting = Sitting(server.players(4))
    version = sitting.view()["version"]
    with server.client().stream(f"{sitting.path}/stream", after=version) as stream:
        next(stream)
        assert b": heartbeat" in stream.lines
        silent = connection.Script("commit")
        assert b"if count > 0 then redis.call('SPUBLISH'" in silent.source
        silent.source, silent.sha = (
            silent.source.replace(b"if count > 0 then redis.call", b"if false then redis.call"),
            "0",
        )
        monkeypatch.setattr(streams, "_COMMIT", silent)
        void = Cause("operator", None, Void("unheard"))
        bootstrap(Settings(redis_url=server.redis_url))[Tables].execute(sitting.id, void)
        assert next(stream)[2]["events"][0]["type"] == "round_voided"


def test_a_ticket_opens_one_stream_as_its_player(server):
    sitting, other = Sitting(server.players(4), visibility="private"), Sitting(server.players(4))
    ticket = sitting.players[2].post("/v1/stream-tickets", {"table": sitting.id})["ticket"]
    with server.client().stream(f"{sitting.path}/stream", ticket=ticket) as stream:
        assert next(stream)[2]["table"]["you"] == 2
    assert server.client().refused("GET", f"{other.path}/stream", ticket=ticket) == (401, "unauthenticated")
    assert server.client(ticket).refused("GET", sitting.path) == (401, "unauthenticated")
    log = server.log.read_text()
    assert f"{sitting.path}/stream" in log and ticket not in log


def test_my_stream_announces_waiting_tables_new_turns_and_the_finish(server):
    players = server.players(4)
    waiting = Sitting(players, stake={"amount": 1, "currency": "EUR"})
    with server.client(players[1].token).stream("/v1/players/me/stream") as stream:
        name, _, notice = next(stream)
        assert (name, notice["table"], notice["decision"]) == ("turn", waiting.id, waiting.view(1)["decision"])
        later = Sitting(players, stake={"amount": 1, "currency": "EUR"})
        assert next(stream)[2]["table"] == later.id
        players[0].delete(f"{later.path}/seats/me")
        assert [(name, notice["table"]) for name, _, notice in islice(stream, 1)] == [("finished", later.id)]


def test_a_reader_that_takes_nothing_is_dropped(own_server):
    host = own_server.player()
    path = "/v1/tables/" + host.post("/v1/tables", {"game": "mediatore", "options": {"deals": 40}})["id"]
    open_streams = lambda count: f"mazzo_open_streams {count}.0" in host.send("GET", "/metrics").text
    with socket.socket() as reader:
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        reader.connect(("127.0.0.1", own_server.settings["port"]))
        reader.sendall(f"GET {path}/stream HTTP/1.1\r\nHost: mazzo\r\n\r\n".encode())
        assert eventually(lambda: open_streams(1))
        for _ in range(4):
            host.post(f"{path}/seats", {"bot": "random"})
        assert eventually(lambda: open_streams(0), 90)
