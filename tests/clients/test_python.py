import pickle
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from types import SimpleNamespace

import pytest

from mazzo.client import Client, MazzoError, MovedOn, NoAnswer, Refused, transport
from tests.support.client import spec
from tests.support.front import Front
from tests.support.node import ROOT, run
from tests.support.play import Sitting, against_bots, duel
from tests.support.server import Server, free_port
from tests.support.spreadsheets import stray_cell_workbook

ROCK = {"type": "throw", "shape": "rock"}


@pytest.mark.slow
def test_the_generated_files_are_current(tmp_path):
    run(sys.executable, ROOT / "clients/generate_python.py", tmp_path, cwd=ROOT)
    for name in ("operations.py", "schemas.py"):
        assert (tmp_path / name).read_text() == (ROOT / "mazzo/client" / name).read_text(), "run: make web"


def test_every_operation_has_a_method():
    ids = {each["operationId"] for path in spec()["paths"].values() for each in path.values() if isinstance(each, dict)}
    methods = {name.replace("_", "") for name in dir(Client)}
    assert {id for id in ids if id.lower() not in methods} == {
        *("openConsentPage", "startDeviceFlow", "openDevicePage", "getOauthTokens", "revokeGrant"),  # `OAuth` uses them
        "openSocket",
    }


@pytest.mark.parametrize("sockets", [True, False])
def test_threads_play_both_games_on_one_socket_or_by_rest_and_hear_each_event_once(server, sockets):
    player = server.player()
    with Front(server, sockets) as front, Client(front.url, player.token) as client, ThreadPoolExecutor() as pool:
        events = {against_bots(player, game): [] for game in ("mediatore", "mei")}
        choose = lambda table: random.choice(table["legal_moves"])
        with closing(client.follow(duel(server.players(2)).id)) as keeping_it_open:
            next(keeping_it_open)
            ends = list(pool.map(lambda id: client.play(id, choose, on_events=events[id].extend), events))
        assert ends == [player.get(f"/v1/tables/{id}") for id in events]
        assert events == {id: player.get(f"/v1/tables/{id}/events", text="true")["events"] for id in events}
        assert (front.seen.count(b"HTTP/1.1 101"), b"/moves?" in front.seen) == (sockets, not sockets)


def test_a_lost_reply_or_answer_makes_nothing_happen_twice(server):
    player, sitting = server.player(), duel(server.players(2))
    with Front(server) as front, Client(front.url, player.token) as client:
        front.lose = b"HTTP/1.1 201"
        table = client.create_table({"game": "mei"})
        assert not front.lose and [each["id"] for each in client.items(client.list_tables, creator="me")] == [
            table["id"]
        ]

        mover = Client(front.url, sitting.players[0].token)
        with closing(mover.follow(sitting.id)) as updates:
            first = next(updates)
            front.lose = b'"status":200,"body":{"version"'
            assert mover.make_move(first["table"], ROCK) == first["table"]["version"] + 1 and not front.lose
            with pytest.raises(MovedOn):
                mover.make_move(first["table"], ROCK)
            sitting.players[1].delete(f"{sitting.path}/seats/me")
            seen = [event for update in (first, *updates) for event in update["events"]]
        assert seen == sitting.players[0].get(f"{sitting.path}/events")["events"]


def test_one_client_can_follow_a_table_twice_and_for_each_of_an_applications_players(server):
    key = server.application()
    sitting, application = (
        duel(players := [server.player_of(key, name) for name in "ab"]),
        Client(server.url, key.token),
    )
    clients = [application, application, *(application.acting_as(each.id) for each in players)]
    followers = [each.follow(sitting.id, views="turn") for each in clients]
    tables = [next(each)["table"] for each in followers]
    assert [table and table["you"] for table in tables] == [None, None, 0, 1]
    clients[2].make_move(tables[2], ROCK)
    assert [next(each)["events"][0]["data"].get("shape") for each in followers] == [None, None, "rock", None]
    application.close()
    with Client(server.url, key.token) as application:
        assert {item["type"] for page in islice(application.feed(), 1) for item in page["items"]} == {"turn"}


@pytest.mark.parametrize("sockets", [True, False])
def test_notices(server, sockets):
    sitting = duel(server.players(2))
    with Front(server, sockets) as front, closing(Client(front.url, sitting.players[0].token).notices()) as notices:
        assert (next(notices)["type"], front.cut(), next(notices)["table"]) == ("turn", None, sitting.id)
        sitting.players[1].delete(f"{sitting.path}/seats/me")
        assert next(notices)["type"] == "finished"


def test_only_a_player_has_notices(server):
    for token, code in ((None, "unauthenticated"), (server.application().token, "forbidden")):
        with pytest.raises(Refused, match=code):
            next(Client(server.url, token).notices())


def test_closing_a_client_ends_what_it_follows_and_closing_one_of_its_players_does_not(server):
    key = server.application()
    sitting, application = duel([server.player_of(key, name) for name in "ab"]), Client(server.url, key.token)
    with application.acting_as(sitting.players[0].id) as player:
        listeners = [player.notices(), player.follow(sitting.id)]
    assert all(map(next, listeners)) and application.get_time()
    application.close()
    for each in listeners:
        with pytest.raises(MazzoError, match="closed"):
            next(each)


def test_a_follower_goes_on_with_a_new_token(server):
    sitting = duel(server.players(2), visibility="private")
    tokens = [server.device(sitting.players[0]).token]
    client = Client(server.url, lambda: tokens[-1])
    next(updates := client.follow(sitting.id))
    tokens.append(client.new_token()["token"])
    client.get_me()  # which ends the old one
    sitting.move(1, ROCK)
    assert next(updates)["events"][0]["type"] == "shape_thrown"


def test_a_follower_is_told_why_it_cannot_go_on(server):
    sitting = Sitting(server.players(4), visibility="private")
    device = server.device(sitting.players[0])
    with pytest.raises(Refused, match="not_found"):
        next(Client(server.url).follow(sitting.id))
    assert next(Client(server.url).follow(sitting.id, invite=sitting.invite))["table"]["you"] is None
    next(updates := Client(server.url, device.token).follow(sitting.id))
    device.delete("/v1/players/me/tokens/current")
    with pytest.raises(Refused) as refused:
        next(updates)
    again = pickle.loads(pickle.dumps(refused.value))
    assert (again.status, again.code, again.problem["title"]) == (401, "unauthenticated", "Unauthorized")


def test_pages_files_headers_and_odd_ids(server):
    client, application = Client(server.url, server.player().token), Client(server.url, server.application().token)
    books = [client.create_book({"name": f"Book {each}", "currency": "EUR"})["id"] for each in range(5)]
    assert sorted(each["id"] for each in client.items(client.list_books, limit=2)) == sorted(books)
    assert client.get_book_statement_file(books[0], format="xlsx", from_="2020-01-01").startswith(b"PK")
    assert len(client.read_card_sheet(stray_cell_workbook())["cards"]) == 1
    assert client.read_card_sheet("name,kind,attack,defense\nPerché,mei,1,1\n")["cards"][0]["name"] == "Perché"
    deck = client.create_deck(client.get_card_set("starter")["decks"][0])
    assert (
        client.delete_deck(deck["id"], if_match=client.request("GET", f"/v1/decks/{deck['id']}").headers["etag"])
        is None
    )
    for id in ("..", "a/b?c#d", "é %41"):
        assert application.get_or_create_player(id, {"name": "x"})["external_id"] == id


def test_a_wrong_address_or_token_fails_with_its_cause(server):
    with pytest.raises(NoAnswer, match=r"does not answer.*no_answer") as failure:
        Client(f"http://127.0.0.1:{free_port()}", patience=0.3).create_table({"game": "mei"})
    assert failure.value.key
    with pytest.raises(MazzoError, match="unexpected_reply"):
        Client(server.url).request("GET", "/").json()
    with pytest.raises(ValueError, match="starts with http"):
        Client("127.0.0.1:8000")
    with pytest.raises(ValueError, match="control character"):
        Client(server.url, "a\r\nb").get_me()
    assert Client(f"{server.url}/", server.player("Anna").token + "\n").get_me()["name"] == "Anna"


@pytest.mark.slow
def test_it_waits_as_long_as_retry_after_says(tmp_path, monkeypatch):
    class Waited(Exception):
        pass

    def sleep(seconds):
        raise Waited(seconds)

    failures = []
    monkeypatch.setattr(transport, "time", SimpleNamespace(monotonic=transport.time.monotonic, sleep=sleep))
    with Server(tmp_path, rate_limits="on", workers=1) as server, pytest.raises(Waited) as waited:
        client = Client(server.url, on_retry=lambda failure, attempt: failures.append(failure))
        for _ in range(130):
            client.register({"name": "x"})
    assert failures[0].code == "rate_limited" and failures[0].detail.endswith(f"Wait {waited.value.args[0]} s.")
