"""The socket, for clients that behave. test_socket_limits.py has those that do not."""

import random
import signal
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.club import Club
from tests.support.play import Sitting, against_bots, duel, in_phase, until_finished
from tests.support.server import Server, eventually
from tests.support.signals import signal_all
from tests.support.sockets import Socket

ROCK, PAPER = {"type": "throw", "shape": "rock"}, {"type": "throw", "shape": "paper"}


@pytest.mark.parametrize("views", ["whole", "turn"])
def test_one_socket_plays_both_games_at_once_against_bots_that_workers_move(server, views):
    player, chance = server.player(), random.Random(0)
    events = {against_bots(player, game): [] for game in ("mediatore", "mei")}
    playing, answered = set(events), set()
    with Socket(player) as socket:
        assert socket.greeting == {"player": player.id}
        assert [socket.ok("follow", table=id, views=views) for id in events] == [{}, {}]
        while playing:
            message = socket.next()
            id, table = message["table"], message["body"]["table"]
            events[id] += message["body"]["events"]
            if views == "turn":
                then = player.get(f"/v1/tables/{id}", at=len(events[id]))
                assert (table is not None) == bool(then["decision"] or then["status"] == "finished")
            assert table or views == "turn"
            if table and table["status"] == "finished":
                assert table == player.get(f"/v1/tables/{id}")
                playing.remove(id)
            elif table and table["legal_moves"] and (id, table["decision"]) not in answered:
                answered.add((id, table["decision"]))
                made = socket.ok("move", table=id, move=chance.choice(table["legal_moves"]), decision=table["decision"])
                assert made["version"] > table["version"]
    assert events == {id: player.get(f"/v1/tables/{id}/events")["events"] for id in events}


def test_a_refusal_is_the_routes_own_and_leaves_the_socket_open(server):
    sitting, stranger = duel(server.players(2), visibility="private"), server.player()
    mover = sitting.players[0]
    cases = [
        (mover, sitting.id, {"type": "end_turn"}, None),
        (mover, sitting.id, {"type": "throw", "shape": "well"}, None),
        (mover, sitting.id, [], None),
        (mover, sitting.id, ROCK, 1),
        (mover, "nonsense", ROCK, None),
        (stranger, sitting.id, ROCK, None),
        (server.client(), sitting.id, ROCK, None),
    ]
    for client, table, move, decision in cases:
        by_post = client.send("POST", f"/v1/tables/{table}/moves", move, decision=decision)
        with Socket(client) as socket:
            answer = socket.ask("move", table=table, move=move, decision=decision)
            assert not by_post.ok and (answer["status"], answer["body"]) == (by_post.status_code, by_post.json())
            assert socket.ok("ping") == {}
    with Socket(stranger) as socket:
        assert socket.refused("follow", table=sitting.id) == (404, "not_found")
        assert socket.refused("follow", table=sitting.id, invite=sitting.invite, after=99) == (409, "unknown_version")
        socket.ok("follow", table=sitting.id, invite=sitting.invite)
        assert socket.next()["body"]["table"]["you"] is None


@pytest.mark.parametrize("key", ["once", '"quoted"', "perché"])
def test_a_move_can_be_repeated_on_the_other_transport(server, key):
    sitting = duel(server.players(2))
    header = key.encode().decode("latin-1")
    with Socket(sitting.players[0]) as first, Socket(sitting.players[1]) as second:
        version = first.ok("move", table=sitting.id, move=ROCK, key=key)["version"]
        assert sitting.move(0, ROCK, key=header)["table"]["version"] == version == sitting.view()["version"]
        assert first.refused("move", table=sitting.id, move=PAPER, key=key) == (422, "idempotency_key_reused")
        version = sitting.move(1, PAPER, key=header)["table"]["version"]
        assert second.ok("move", table=sitting.id, move=PAPER, key=key) == {"version": version}


def test_following_again_starts_from_the_new_version_and_unfollowing_ends_it(server):
    sitting, other = duel(server.players(2)), duel(server.players(2))
    version = sitting.view()["version"]
    with Socket(server.client()) as socket:
        assert socket.greeting == {"player": None}
        socket.ok("follow", table=sitting.id, after=version)
        assert socket.next()["body"]["events"] == []
        socket.ok("follow", table=sitting.id, after=2)
        assert socket.versions_until(version) == [*range(3, version + 1)]
        sitting.move(0, ROCK)
        assert socket.versions_until(version + 1) == [version + 1]
        assert socket.ok("unfollow", table=sitting.id) == socket.ok("unfollow", table=sitting.id) == {}
        sitting.move(1, ROCK)
        socket.ok("follow", table=other.id)
        assert socket.next()["table"] == other.id and socket.news == []


def test_a_long_history_comes_in_pages(server):
    host = server.player()
    id = host.post("/v1/tables", {"game": "mediatore", "options": {"deals": 25}})["id"]
    for _ in range(4):
        host.post(f"/v1/tables/{id}/seats", {"bot": "random"})
    last = until_finished(host, f"/v1/tables/{id}")["version"]
    with Socket(host) as socket:
        socket.ok("follow", table=id)
        assert last > 1100 and socket.versions_until(last) == [*range(1, last + 1)]


def test_a_player_hears_the_notices_of_their_stream_unless_they_ask_not_to(server):
    sitting = duel(players := server.players(2))
    with Socket(players[1]) as socket, Socket(players[1], notices=False) as quiet:
        with players[1].stream("/v1/players/me/stream") as stream:
            name, _, data = next(stream)
        assert socket.next("notice") == {"type": "notice", "body": {"type": name, **data}} and name == "turn"
        players[0].delete(f"{sitting.path}/seats/me")
        assert socket.next("notice")["body"]["type"] == "finished"
        assert quiet.ok("ping") == {} and quiet.news == []


def test_an_applications_socket_serves_all_its_players(server):
    application = server.application()
    players = [server.player_of(application, name) for name in "ab"]
    with Socket(application) as socket, Socket(application, player=players[1].id) as as_one:
        assert (socket.greeting, as_one.greeting) == ({"player": None}, {"player": players[1].id})
        sitting = duel(players)
        notices = [socket.next("notice") for _ in players]
        assert [(each["player"], each["body"]["type"]) for each in notices] == [(each.id, "turn") for each in players]
        assert as_one.next("notice") == notices[1]
        for seat, player in enumerate(players):
            socket.ok("follow", table=sitting.id, player=player.id)
            update = socket.next()
            assert (update["player"], update["body"]["table"]["you"]) == (player.id, seat)
        assert socket.refused("move", table=sitting.id, move=ROCK) == (403, "forbidden")
        socket.ok("move", table=sitting.id, move=ROCK, player=players[0].id)
        seen = {(each := socket.next())["player"]: each["body"]["events"][0]["data"].get("shape") for _ in players}
        assert seen == {players[0].id: "rock", players[1].id: None}
        as_one.ok("move", table=sitting.id, move=PAPER)

        gone, watched = server.player_of(application, "gone"), duel(server.players(2))
        socket.ok("follow", table=watched.id, player=gone.id)
        gone.delete("/v1/players/me")
        assert socket.next("unfollowed") == {"type": "unfollowed", "player": gone.id, "table": watched.id}
        server.operator().post(f"/v1/operator/applications/{application.id}/token")
        assert socket.close_code() == as_one.close_code() == 4401


def test_a_member_who_is_removed_loses_sight_of_the_books_table(server):
    club = Club(server.players(3))
    sitting, watcher = club.table(club.members[:2]), club.members[2]
    with Socket(watcher) as socket:
        socket.ok("follow", table=sitting.id)
        socket.next()
        club.members[0].delete(f"{club.path}/members/{watcher.id}")
        assert socket.next("unfollowed") == {"type": "unfollowed", "table": sitting.id}
        sitting.move(0, ROCK)
        assert socket.refused("follow", table=sitting.id) == (404, "not_found") and socket.news == []


@pytest.mark.parametrize("end", ["ended", "expired", "deleted"])
def test_it_closes_when_its_token_ends(server, end):
    player, watched = server.player(), duel(server.players(2))
    soon = {"expires_at": (datetime.now(UTC) + timedelta(seconds=8)).isoformat()} if end == "expired" else {}
    device = server.device(player, "play", **soon)
    with Socket(device) as socket:
        socket.ok("follow", table=watched.id)
        socket.next()
        if end != "expired":
            player.delete("/v1/players/me" + f"/tokens/{device.token_id}" * (end == "ended"))
            watched.move(0, ROCK)
        assert socket.close_code() == 4401 and socket.news == []
    assert device.token not in server.log.read_text()


@pytest.mark.slow
def test_a_stop_closes_it_and_another_process_goes_on_from_the_same_version(own_server, tmp_path):
    sitting = Sitting(own_server.players(4), options={"deals": 1})
    with Server(tmp_path / "other", "api", redis_url=own_server.redis_url, workers=1) as other:
        with Socket(other.client()) as socket:
            socket.ok("follow", table=sitting.id)
            seen = socket.versions_until(sitting.play(in_phase("play"))["version"])
            assert "mazzo_open_sockets 1.0" in other.client().send("GET", "/metrics").text
            other.process.terminate()
            assert socket.close_code() == 1012
        last = sitting.play()["version"]
    with Socket(own_server.client()) as socket:
        socket.ok("follow", table=sitting.id, after=seen[-1])
        assert seen + socket.versions_until(last) == [*range(1, last + 1)]


def test_it_outlasts_an_outage_of_the_store(own_server):
    sitting = duel(own_server.players(2))
    version, redis = sitting.view()["version"], own_server.pids("redis-server")
    with Socket(sitting.players[0]) as socket:
        socket.ok("follow", table=sitting.id)
        socket.versions_until(version)
        signal_all(redis, signal.SIGSTOP)
        assert socket.refused("move", table=sitting.id, move=ROCK, key="once") == (503, "store_unavailable")
        signal_all(redis, signal.SIGKILL)
        eventually(lambda: socket.ask("move", table=sitting.id, move=ROCK, key="once")["status"] == 200)
        assert socket.versions_until(version + 1) == [version + 1]
