"""The Python library's evidence, with an honest server: all is signed and sealed, and no alarm is raised."""

import gzip
import json
import random
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from mazzo.client import Client, MazzoError, MovedOn, NoAnswer, Refused
from mazzo.client.evidence import store
from mazzo.client.evidence.commits import check_signatures, commands_of
from mazzo.client.evidence.deals import check_deals
from tests.clients.devices import READY, SHORT, Wire, found, play, ready, verify
from tests.support.node import ROOT
from tests.support.play import duel

STRICT = ("--require", "sealed", "--require", "signed")
choose = lambda table: random.choice(table["legal_moves"])


def clean(client, id, kind="table"):
    check = getattr(client, f"check_{kind}")(id)
    assert (check.findings, check.file) == ([], None)
    return check.export


def rows(client, table):
    [path] = client.evidence.glob("*/evidence.sqlite")
    with closing(sqlite3.connect(path)) as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


@pytest.mark.parametrize("game", SHORT)
def test_a_sealed_game_that_needs_signatures_is_proved_for_every_player(devices, tmp_path, game):
    id, clients = devices.table(game, needs_signatures=True, stake={"amount": 5, "currency": "EUR"})
    play(id, clients)
    keys = [f"--player={each.id}={each.device_key()}" for each in clients]
    for client in clients:
        assert rows(client, "copies") and rows(client, "secrets")
        export = clean(client, id)
        assert [rows(client, each) for each in ("copies", "commands", "secrets", "receipts")] == [0, 0, 0, 1]
        assert clean(client, id) == export
    assert verify(tmp_path, export, *STRICT, *keys)["sealed_by"] == sorted(each.id for each in clients)
    assert all(each.stat().st_mode & 0o077 == 0 for each in [client.evidence, *client.evidence.rglob("*")])
    clean(client, export["events"][0]["data"]["book"], "book")


@pytest.mark.parametrize("game", SHORT)
def test_play_does_it_all_on_the_socket(server, tmp_path, game):
    with Client(server.url, server.player().token, evidence=tmp_path / "kept") as client:
        table = client.create_table({"game": game, "options": SHORT[game], "sealed": True, "needs_signatures": True})
        client.sit(table["id"], {"deck": "wall"} if game == "mei" else {})
        for _ in table["seats"][1:]:
            client.sit(table["id"], {"bot": "random"})
        checks, client.move = [], None  # so that no move can go by REST
        assert client.play(table["id"], choose, on_check=checks.append)["status"] == "finished"
    assert checks[0].findings == [] and verify(tmp_path, checks[0].export, *STRICT)["deals"] == "sealed"


def test_an_ordinary_move_is_one_request_and_waits_for_no_disk(devices):
    id, (anna, bruno) = devices.table()
    play(id, [anna, bruno], 3)
    view, statements = bruno.get_table(id), []
    bruno._keeper._device.store._db.set_trace_callback(statements.append)
    bruno.wire.requests.clear()
    bruno.move(id, view["legal_moves"][0], decision=view["decision"])
    assert len(bruno.wire.requests) == 1 and statements and not [each for each in statements if "FULL" in each]


def test_every_command_to_a_table_is_signed(devices, tmp_path):
    anna, bruno, carla, dario = (devices.open() for _ in range(4))
    terms = {"game": "mediatore", "sealed": True, "needs_signatures": True, "turn_seconds": 60}
    terms["reserved"] = [None, bruno.id, carla.id]
    id = anna.create_table(terms)["id"]
    bruno.sit(id, {})
    carla.leave(id)
    anna.keep_seats(id, {"reserved": [None, None, None, dario.id]})
    dario.sit(id, {"entropy": "è"})
    anna.open_seat(id, "3")
    anna.open_seat(id, "3")
    anna.sit(id, {})
    for _ in range(2):
        anna.sit(id, {"bot": "random"})
    for _ in range(2):
        anna.ask_for_pause(id)
        anna.ask_for_pause(id)
        anna.withdraw_pause(id)
    bruno.leave(id)
    cancelled = anna.create_table(terms)["id"]
    anna.cancel_table(cancelled)
    anna.cancel_table(cancelled)
    for client in (anna, bruno, carla, dario):
        export = clean(client, id)
    made = {each["cause"]["move"]["type"] for each in export["events"] if "signature" in each.get("cause", ())}
    assert made == {"sit", "decline", "reserve", "remove_player", "ask_pause", "withdraw_pause", "leave"}
    for each in (export, clean(anna, cancelled)):
        verify(tmp_path, each, "--require", "signed")


def test_every_command_to_a_book_is_signed(devices, tmp_path, uncached):
    id, (anna, bruno, carla, dario) = devices.book(4, needs_signatures=True, max_stake=500)
    owes = lambda debtor, amount: {"amounts": {debtor.id: -amount, anna.id: amount}, "reason": "Dinner"}
    for change in ({"max_stake": None, "name": "Circolo"}, {"needs_consent": True}, {"needs_consent": True}):
        anna.change_book(id, change)
    invite = anna.replace_invite(id)["invite"]
    bruno.join_book(id, {"invite": invite})
    bruno.make_adjustment(id, owes(bruno, 100))
    payment = anna.record_payment(id, {"from": bruno.id, "to": anna.id, "amount": 40})
    bruno.reverse_payment(id, payment["id"])
    result = anna.propose(id, {"kind": "result", **owes(bruno, 7)})
    bruno.approve_proposal(id, result["id"])
    bruno.approve_proposal(id, result["id"])
    dispute = bruno.propose(id, {"kind": "reversal", "line": result["id"], "reason": "Wrong"})
    anna.reject_proposal(id, dispute["id"])
    bruno.reject_proposal(id, dispute["id"])
    anna.approve_proposal(
        id, bruno.propose(id, {"kind": "payment", "from": bruno.id, "to": anna.id, "amount": 107})["id"]
    )
    anna.remove_member(id, carla.id)
    dario.remove_member(id, "me")
    anna.withdraw_invite(id)
    anna.withdraw_invite(id)
    clean(bruno, id, "book")
    verify(tmp_path, clean(anna, id, "book"), "--require", "signed")
    assert rows(anna, "receipts") == 1
    bruno.remove_member(id, "me")
    anna.close_book(id)
    assert "Mazzo-Signature" in anna.wire.sent(id)[-1].headers


def test_a_write_off_is_signed(devices):
    id, (anna, bruno) = devices.book(needs_signatures=True)
    with pytest.raises(Refused):  # only an earlier release could leave a debt to write off
        anna.write_off(id, {"from": bruno.id, "to": anna.id, "amount": 5})
    [command] = anna._keeper._party(anna).journal("book", id).kept().commands
    amounts = {bruno.id: 5, anna.id: -5}
    assert command.statement == {"type": "write_off", "player": anna.id, "amounts": amounts, "currency": "EUR"}


def test_a_malformed_command_gets_the_servers_own_refusal(devices):
    book, (anna, _) = devices.book()
    id, (bruno, _) = devices.table()
    for send in (
        lambda: anna.record_payment(book, {"amount": "5"}),
        lambda: anna.propose(book, {"kind": "reversal"}),
        lambda: anna.seek({"game": "mei", "options": 3, "deck": "rush", "sealed": True}),
        lambda: bruno.move(id, []),
        lambda: bruno.move(id, {"type": "\ud800"}),
        lambda: bruno.open_seat(id, "x"),
        lambda: bruno.keep_seats(id, {}),
    ):
        with pytest.raises(Refused) as refused:
            send()
        assert refused.value.status in (400, 422) and refused.value.code != "bad_signature"


def test_a_given_signature_and_a_client_with_no_folder_are_left_alone(devices, service):
    anna, wire = devices.open(), Wire(service)
    id = anna.create_table({"game": "mediatore", "sealed": True})["id"]
    with pytest.raises(Refused):
        anna.sit(id, {}, mazzo_signature="mine")
    with Client(service.url, anna.token, transport=wire) as plain:
        plain.sit(id, {})
        with pytest.raises(MazzoError, match="no_evidence"):
            plain.device_key()
    sent = [(each.content, each.headers.get("Mazzo-Signature")) for each in (*anna.wire.sent("/seats"), *wire.requests)]
    assert sent == [(b"{}", "mine"), (b"{}", None)]


def test_an_application_and_each_of_its_players_have_their_own_keys(devices, service, tmp_path):
    application = devices.open(service.application())
    players = [application.acting_as(service.player_of(application.unsigned, name).id) for name in "ab"]
    terms = {"game": "mediatore", "options": {"deals": 1}, "sealed": True, "needs_signatures": True}
    id = application.create_table(terms)["id"]
    for player in players:
        application.sit(id, {"bot": "random"})
        player.sit(id, {})
    play(id, players)
    clean(application, id)
    signers = verify(tmp_path, clean(players[0], id), *STRICT)["signers"]
    assert [signers[each._player]["keys"] for each in players] == [[each.device_key()] for each in players]
    assert players[0].device_key() != players[1].device_key()


def test_a_restart_at_every_move_keeps_the_key_and_the_secrets(devices, tmp_path):
    id, clients = devices.table()
    key = clients[0].device_key()
    for _ in range(5):
        play(id, clients := [*map(devices.restart, clients)], 1)
    play(id, clients)
    assert verify(tmp_path, clean(clients[0], id), *STRICT)["signers"][clients[0].id]["keys"] == [key]


def test_a_second_device_withholds_plays_on_and_is_no_failure(devices, tmp_path):
    id, (first, *others) = devices.table("mediatore")
    second = devices.open(first.unsigned)
    play(id, [second, *others], 8)
    play(id, [first, *others], 8)
    play(id, [second, *others])
    assert (len(first.wire.reveals()), len(second.wire.reveals())) == (0, 1)
    for device in (first, second):
        assert found(check := device.check_table(id)) == {("unknown_key", False)} and not check.file
    assert [each["player"] for each in verify(tmp_path, check.export)["withheld"]] == [first.id]


def lose_a_reply(client, ending):
    def instead(request):
        if request.method == "POST" and request.url.path.endswith(ending):
            client.wire.honest()
            client.wire.forward(request)
            raise httpx.ReadError("lost")

    client.wire.instead = instead


def test_a_request_whose_reply_was_lost_is_repeated_exactly_even_after_a_restart(devices, tmp_path):
    book, (anna, bruno) = devices.book()
    id = anna.create_table({"game": "mei", "options": SHORT["mei"], "sealed": True})["id"]
    bruno.sit(id, {"deck": "wall"})
    debt = {"amounts": {anna.id: -5, bruno.id: 5}, "reason": "Dinner"}
    for ending, send in (
        ("/seats", lambda client, key: client.sit(id, {"deck": "rush"}, key=key)),
        ("/moves", lambda client, key: client.move(id, READY, key=key)),
        ("/moves", lambda client, key: client.move(id, {"type": "throw", "shape": "rock"}, key=key)),
        ("/adjustments", lambda client, key: client.make_adjustment(book, debt, key=key)),
    ):
        anna.patience = 0
        lose_a_reply(anna, ending)
        with pytest.raises(NoAnswer) as lost:
            send(anna, None)
        first, anna = anna.wire.sent(ending)[-1], devices.restart(anna)
        play(id, [bruno], 1)
        send(anna, lost.value.key)
        [again] = anna.wire.sent(ending)
        assert (again.content, again.headers) == (first.content, first.headers)
    play(id, [anna, bruno])
    verify(tmp_path, clean(anna, id), *STRICT)
    clean(anna, book, "book")
    anna.make_adjustment(book, debt, key=lost.value.key)
    clean(anna, book, "book")


def test_a_move_that_lost_to_the_clock_is_noted_and_is_no_failure(devices, service):
    id, (anna, bruno) = devices.table(turn_seconds=2)
    play(id, [anna, bruno], 2)
    view = anna.get_table(id)
    service.eventually(lambda: anna.unsigned.get(f"/v1/tables/{id}")["decision"] != view["decision"])
    with pytest.raises(MovedOn):
        anna.make_move(view, {"type": "throw", "shape": "paper"})
    play(id, [anna, bruno])
    assert found(anna.check_table(id)) == {("command_missing", False)}


def test_a_ready_that_is_no_longer_asked_for_sends_nothing(devices):
    id, (anna, bruno) = devices.table()
    view = anna.get_table(id)
    bruno.leave(id)
    with pytest.raises(MovedOn):
        anna.make_move(view, READY)
    assert not anna.wire.sent("/moves") and clean(anna, id)["events"][-1]["type"] == "table_finished"


def test_a_move_is_signed_again_after_a_pause_that_came_later_than_its_view(devices):
    id, (anna, bruno) = devices.table(turn_seconds=60)
    play(id, [anna, bruno], 2)
    view = anna.get_table(id)
    anna.ask_for_pause(id)
    anna.make_move(view, view["legal_moves"][0])
    assert len(anna.wire.sent("/moves")) == 3
    anna.leave(id)
    clean(anna, id)


def test_a_rematch_with_bots_is_sealed_too(devices, tmp_path):
    anna = devices.open()
    id = anna.create_table({"game": "mei", "options": SHORT["mei"], "sealed": True, "needs_signatures": True})["id"]
    anna.sit(id, {"bot": "random"})
    for _ in range(2):
        anna.sit(id, {"deck": anna.create_deck({"name": "Mine", "cards": wall(anna)})["id"]})
        anna.play(id, choose)
        verify(tmp_path, clean(anna, id), *STRICT)
        id = anna.rematch(id)["id"]


def wall(client):
    return next(each["cards"] for each in client.get_card_set("starter")["decks"] if each["id"] == "wall")


def test_substitutes_and_those_whom_they_replace_find_nothing(devices, tmp_path):
    id, (*stay, goes) = devices.table("mediatore", substitutes=True, options={"deals": 3})
    ready(stay[0], id)
    ready(goes, id)
    goes.leave(id)
    goes.sit(id, {})
    play(id, [*stay, goes], 10)
    assert (check := goes.check_table(id)).findings == []
    goes.leave(id)
    play(id, stay)
    assert clean(stay[0], id) != check.export
    (comes := devices.open()).sit(id, {})
    play(id, [*stay, comes])
    for client in (*stay, goes, comes):
        export = clean(client, id)
    assert verify(tmp_path, export, *STRICT)["withheld"] == []


def test_a_matched_table_is_sealed_whether_or_not_its_seek_is_read(devices, service, tmp_path):
    anna, bruno = clients = [devices.open(), devices.open()]
    terms = {"game": "mei", "options": {"card_set": "starter"}, "rated": True, "sealed": True, "deck": "rush"}
    anna.cancel_seek(anna.seek(terms)["id"])
    assert rows(anna, "secrets") == 0
    anna.seek(terms)
    seek = bruno.seek(terms)["id"]
    id = service.eventually(lambda: bruno.get_seek(seek)["table"])
    play(id, clients, 6)
    anna.leave(id)
    for client in clients:
        assert len(verify(tmp_path, clean(client, id), *STRICT)["sealed_by"]) == 2


@pytest.mark.parametrize("matched", [False, True])
def test_a_table_that_is_not_sealed_gets_public_entropy_unless_some_is_given(devices, service, matched):
    anna, bruno = devices.open(), devices.open()
    if matched:
        for _ in range(2):
            anna.seek({"game": "mei", "deck": "rush"}, key="once")
        seek = bruno.seek({"game": "mei", "deck": "rush", "entropy": ""})["id"]
        id = service.eventually(lambda: bruno.get_seek(seek)["table"])
    else:
        id = anna.create_table({"game": "mei", "visibility": "public"})["id"]
        for _ in range(2):
            anna.sit(id, {"deck": "rush"}, key="once")
        bruno.sit(id, {"deck": "rush", "entropy": ""})
    bruno.leave(id)
    seats = [each["data"] for each in clean(anna, id)["events"] if each["type"] == "player_seated"]
    assert {each["player"]: len(each["entropy"]) for each in seats} == {anna.id: 32, bruno.id: 0}
    assert not any("entropy_hash" in each for each in seats)


def test_leaving_before_the_start_and_a_table_with_no_round_are_clean(devices):
    anna, bruno = devices.open(), devices.open()
    table = anna.create_table({"game": "mediatore", "sealed": True, "visibility": "private"})
    for _ in range(2):
        bruno.sit(id := table["id"], {}, invite=table["invite"])
        bruno.leave(id)
    assert clean(bruno, id) is None and clean(devices.restart(bruno), id) is None
    anna.cancel_table(id)
    assert anna.play(id, choose)["round"] == 0
    assert devices.open(bruno.unsigned, bruno.evidence).check_table(id, invite=table["invite"]).findings == []


def test_watching_is_checked_and_keeps_only_the_newest_tables(devices, service, monkeypatch):
    monkeypatch.setattr(store, "MOST_WATCHED", 2)
    mine, (anna, _) = devices.table()
    for _ in range(4):
        anna.get_events((sitting := duel(service.players(2), options=SHORT["mei"])).id)
    assert rows(anna, "streams") == 3 and ready(anna, mine) and anna.wire.reveals()
    sitting.play()
    spectator = devices.open(service.client())
    assert [each.play(sitting.id, choose)["status"] for each in (anna, spectator)] == ["finished"] * 2


def test_a_table_that_was_last_seen_long_ago_is_dropped(devices, service):
    _, (anna, _) = devices.table()
    service.clock.step(3600 * (store.KEPT_FOR_HOURS + 1))
    anna.seek({"game": "mediatore"})
    assert (rows(anna, "secrets"), rows(anna, "keys")) == (0, 1)


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(MazzoError, match=r"cannot be kept in .*file"):
        Client("http://localhost", evidence=tmp_path / "file")


def test_every_released_export_holds():
    exports = [
        json.loads(gzip.decompress(each.read_bytes())) for each in (ROOT / "tests/golden/exports").glob("*.json.gz")
    ]
    for export in exports:
        kind = "table" if "table" in export else "book"
        check_signatures(export[kind], export["events"], commands_of(kind, export["events"]))
        if kind == "table":
            check_deals(export)
    assert len(exports) > 5


@pytest.mark.slow
def test_importing_the_library_loads_nothing_for_evidence():
    program = "import sys, mazzo.client; assert not {'sqlite3', 'mazzo.client.evidence'} & {*sys.modules}"
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


PLAYER = """
import random, sys
from mazzo.client import Client
url, token, folder, table = sys.argv[1:]
Client(url, token, evidence=folder).play(table, lambda view: random.choice(view["legal_moves"]))
"""


def test_processes_share_a_folder_and_a_seat_and_one_is_killed_again_and_again(server, tmp_path):
    with Client(server.url, server.player().token, evidence=tmp_path / "kept") as client:
        id = client.create_table({"game": "mediatore", "options": {"deals": 6}, "sealed": True})["id"]
        for body in ({}, *[{"bot": "random"}] * 3):
            client.sit(id, body)
        start = lambda: subprocess.Popen([sys.executable, "-c", PLAYER, client.url, client.token, client.evidence, id])
        for _ in range(3):
            with start() as killed:
                version = client.get_table(id)["version"]
                client.get_events(id, after=version, wait=30)
                killed.kill()
        with start() as one, start() as other:
            assert (one.wait(120), other.wait(120)) == (0, 0)
        assert not (check := client.check_table(id)).file
    assert verify(tmp_path, check.export, *STRICT)["withheld"] == []


def test_threads_of_several_clients_open_one_new_folder_and_write_to_one_book(server, tmp_path):
    anna, bruno = server.players(2)
    book = anna.post("/v1/books", {"name": "Club", "currency": "EUR"})
    bruno.post(f"/v1/books/{book['id']}/members", {"invite": book["invite"]})
    with ThreadPoolExecutor(6) as pool:
        clients = [*pool.map(lambda _: Client(server.url, anna.token, evidence=tmp_path / "kept"), range(2))]
        debt = {"amounts": {anna.id: -1, bruno.id: 1}, "reason": "Coffee"}
        lines = [*pool.map(lambda client: client.make_adjustment(book["id"], debt), clients * 3)]
    assert len({each["id"] for each in lines}) == 6
    for client in clients:
        with client:
            clean(client, book["id"], "book")
