"""The Python library's evidence, with a server that lies on the wire and holds the signing key."""

import json
import secrets
from copy import deepcopy

import httpx
import pytest

from mazzo.client import EvidenceFailed, MovedOn, NoAnswer, Refused
from mazzo.client.evidence.crypto import hash_of
from service.common.signing import sign
from service.eventsourcing.chain import GENESIS, link
from service.eventsourcing.exports import SigningKeys
from tests.clients.devices import READY, SHORT, found, play, problem, ready, verify
from tests.support.forging import first

ROCK = {"type": "throw", "shape": "rock"}


@pytest.fixture
def forge(service):
    """From now on the client's exports are changed, hashed again and signed again."""

    def forge(client, change, key=None):
        def rewrite(request, export):
            if request.url.path.endswith("/export"):
                change(export)
                previous = GENESIS
                for version, event in enumerate(export["events"], 1):
                    event["version"] = version
                    previous = event["hash"] = link(previous, event)
                purpose, id = ("export", export["table"]) if "table" in export else ("book", export["book"])
                signer = key or service.container[SigningKeys].current()
                export["signature"] = sign(signer, purpose, id, len(export["events"]), previous)

        client.wire.rewrite = rewrite

    return forge


def show(client, change):
    """From now on the client's copies are changed."""
    client.wire.rewrite = lambda request, reply: "/events" in request.url.path and change(reply["events"])


def answer(client, ending, respond):
    """`respond` answers the next command to this route, in the server's place."""

    def instead(request):
        if request.method != "GET" and request.url.path.endswith(ending):
            client.wire.honest()
            return respond(request)
        return None

    client.wire.instead = instead


def finished(devices, game="mei"):
    id, clients = devices.table(game)
    play(id, clients)
    return id, clients[0]


def of_type(events, type, index=0):
    return [each for each in events if each["type"] == type][index]


def details(check):
    return " ".join(each.detail for each in check.findings)


def test_a_rewritten_history_fails_play_and_leaves_a_file_with_no_unsent_secret(devices, forge):
    id, anna = finished(devices)
    forge(anna, lambda export: export["events"][0].update(salt="0" * 32))
    with pytest.raises(EvidenceFailed) as failed:
        anna.play(id, lambda table: None)
    assert failed.value.code == "evidence_failed" and ("history_changed", True) in found(failed.value)
    text = failed.value.file.read_text()
    evidence = json.loads(text)["evidence"]
    assert (evidence["player"], evidence["key"]) == (anna.id, anna.device_key())
    assert evidence["findings"] == [each._asdict() for each in failed.value.findings]
    assert len(evidence["receipts"]) == 2 and evidence["copies"] and evidence["commands"][0]["acknowledged"]
    with anna._keeper._device.store.transaction() as db:
        private = db.execute("SELECT secret FROM secrets WHERE NOT spent UNION SELECT lower(hex(private)) FROM keys")
        assert [each in text for (each,) in private] == [False, False]
    assert failed.value.file.stat().st_mode & 0o077 == 0


def test_a_rewrite_after_a_clean_check_is_still_seen(devices, forge):
    id, anna = finished(devices)
    assert not anna.check_table(id).findings
    forge(anna, lambda export: export["events"][-1].update(salt="0" * 32))
    assert found(anna.check_table(id)) == {("history_changed", True)}


def swap_hands(export):
    one, other = (of_type(export["events"], "hand_dealt", index)["data"] for index in (0, 1))
    one["cards"], other["cards"] = other["cards"], one["cards"]


def replay_a_throw(export):
    events = export["events"]
    events.insert(-1, deepcopy(of_type(events, "shape_thrown")))


def set_in(type, **members):
    return lambda export: first(export, type)["data"].update(members)


@pytest.mark.parametrize(
    ("game", "change", "why"),
    [
        ("mediatore", swap_hands, "hand_dealt does not follow"),
        ("mediatore", set_in("deck_cut", at=40), "deck_cut does not follow"),
        ("mediatore", set_in("seed_revealed", seed="00" * 32), "not the committed one"),
        ("mei", set_in("hand_drawn", redraws=9), "hand_drawn does not follow"),
        ("mei", set_in("cards_drawn", cards=["none"]), "cards_drawn does not follow"),
        ("mei", set_in("deck_opened", salt="0" * 32), "deck_opened does not follow"),
        ("mei", set_in("player_ready", entropy="another"), "pending hash"),
        ("mei", set_in("shape_thrown", shape="well"), "not what its signed command says"),
        ("mei", lambda export: first(export, "shape_thrown")["cause"]["move"].update(shape="well"), "player signed"),
        ("mei", replay_a_throw, "used again"),
        ("mei", lambda export: export["events"].remove(first(export, "player_ready")), "before every seat is ready"),
        ("mei", lambda export: export["card_set"]["cards"].pop(), "card set"),
        ("mei", lambda export: export["events"].pop(), "stops short"),
        ("mei", lambda export: export["events"][3].pop("data"), "lacks a member"),
        ("mei", lambda export: export.update(format=99), "format 99"),
    ],
)
def test_an_unsound_export(devices, forge, game, change, why):
    id, anna = finished(devices, game)
    forge(anna, change)
    check = anna.check_table(id)
    assert ("export_unsound", True) in found(check) and why in details(check) and check.file.exists()


def test_an_export_that_is_missing_broken_or_anothers(devices):
    id, anna = finished(devices)
    other, _ = finished(devices)
    export = anna.export_table(id)
    unsigned = {**export, "signature": {**export["signature"], "value": "00" * 64}}
    unchained = {**export, "events": [{**export["events"][0], "at": "never"}, *export["events"][1:]]}
    replies = [httpx.Response(200, json=each) for each in (unsigned, unchained, anna.export_table(other), [], {})]
    for reply in (*replies, problem(404, "not_found"), problem(409, "table_not_finished"), httpx.Response(200)):
        anna.wire.instead = lambda request, reply=reply: reply if request.url.path.endswith("/export") else None
        check = anna.check_table(id)
        assert ("export_unsound", True) in found(check) and json.loads(check.file.read_text())["evidence"]


def test_a_new_server_key_counts_only_if_the_old_one_signed_it(devices, service, forge):
    id, anna = finished(devices)
    keys = service.container[SigningKeys]
    old = keys.current()
    forge(anna, lambda export: None, secrets.token_bytes(32))
    assert found(anna.check_table(id)) == {("server_key_changed", True)}
    anna.wire.honest()
    keys.rotate()
    keys.rotate()
    assert not anna.check_table(id).findings
    forge(anna := devices.restart(anna), lambda export: None, old)
    assert found(anna.check_table(id)) == {("server_key_changed", True)}


def test_a_copy_that_differs_counts_even_if_the_true_one_came_later(devices, tmp_path):
    id, anna = finished(devices)
    show(anna, lambda events: of_type(events, "hand_drawn")["data"]["cards"].reverse())
    anna.get_events(id)
    show(anna, lambda events: of_type(events, "hand_drawn")["data"].update(cards=[]))
    anna.get_events(id)
    anna.wire.honest()
    anna.get_events(id)
    assert found(check := anna.check_table(id)) == {("copy_differs", True)}
    assert verify(tmp_path, json.loads(check.file.read_text()))["ok"]


def resent(client, request, **members):
    """The server takes another command in place of this one."""
    headers = {name: request.headers[name] for name in ("Authorization", "Content-Type")}
    body = json.dumps(json.loads(request.content) | members)
    return client.wire.forward(httpx.Request(request.method, request.url, headers=headers, content=body))


def two_at_a_table(devices, **terms):
    anna, bruno = devices.open(), devices.open()
    id = bruno.create_table({"game": "mei", "options": SHORT["mei"], "sealed": True, **terms})["id"]
    bruno.sit(id, {"deck": "wall"})
    return id, anna, bruno


@pytest.mark.parametrize("swap", [{"entropy": "chosen"}, {"entropy_hash": hash_of("known")}])
def test_swapped_entropy_stops_the_reveal_and_fails_the_check(devices, swap):
    id, anna, bruno = two_at_a_table(devices)
    answer(anna, "/seats", lambda request: resent(anna, request, **swap))
    anna.sit(id, {"deck": "rush"})
    with pytest.raises(EvidenceFailed) as failed:
        ready(anna, id)
    assert found(failed.value) == {("entropy_changed", True)} and not anna.wire.sent("/moves")
    bruno.leave(id)
    assert found(anna.check_table(id)) == {
        (each, True) for each in ("entropy_changed", "command_missing", "command_unsigned")
    }


def test_a_swapped_deck_is_noticed(devices):
    id, anna, bruno = two_at_a_table(devices)

    def swap(request):
        body = json.dumps(json.loads(request.content) | {"deck": "haunt"})
        headers = {name: value for name, value in request.headers.items() if name != "content-length"}
        return anna.wire.forward(httpx.Request("POST", request.url, headers=headers, content=body))

    answer(anna, "/seats", swap)
    anna.sit(id, {"deck": "rush"})
    play(id, [anna, bruno])
    assert found(anna.check_table(id)) == {("entropy_changed", True)}


def test_a_secret_that_is_acknowledged_and_withheld(devices):
    id, (anna, bruno) = devices.table()
    answer(
        anna,
        "/moves",
        lambda request: resent(anna, httpx.Request("POST", request.url, headers=request.headers, json=READY)),
    )
    play(id, [anna, bruno])
    assert {("secret_unused", True), ("command_missing", True), ("command_unsigned", True)} <= found(
        anna.check_table(id)
    )


def test_a_dropped_move_fails_if_it_was_acknowledged(devices):
    id, (anna, bruno) = devices.table()
    play(id, [anna, bruno], 2)
    view = anna.get_table(id)
    answer(anna, "/moves", lambda request: httpx.Response(200, json={"events": [], "table": view}))
    anna.make_move(view, ROCK)
    bruno.leave(id)
    assert found(anna.check_table(id)) == {("command_missing", True)}


def test_a_forged_move_is_unsigned_or_has_an_unknown_key(devices):
    id, (anna, bruno) = devices.table()
    play(id, [anna, bruno], 2)
    anna.unsigned.post(f"/v1/tables/{id}/moves", ROCK)
    devices.open(bruno.unsigned).leave(id)
    assert found(anna.check_table(id)) == {("command_unsigned", True)}
    assert found(bruno.check_table(id)) == {("unknown_key", False)}


def renumbered(events):
    for version, event in enumerate(events, 1):
        event["version"] = version


def change_own_entropy(events):
    events[1]["data"].update(entropy="chosen")


def swap_the_last_two(events):
    events[-2:] = events[:-3:-1]
    renumbered(events)


@pytest.mark.parametrize(
    "change",
    [
        lambda events: events[0]["data"].pop("sealed"),
        lambda events: events[0]["data"].update(commitment="00" * 32),
        lambda events: events[0]["data"].update(turn_seconds=1),
        lambda events: events[0]["data"].update(table="0" * 24),
        lambda events: events.pop(2),
        lambda events: events.clear(),
        lambda events: events[2].update(type="clock_restarted"),
        lambda events: events[2]["data"].update(deck_hash=None),
        lambda events: events[2]["data"].pop("entropy"),
        change_own_entropy,
        lambda events: events[3].update(type="round_started"),
        swap_the_last_two,
    ],
)
def test_no_secret_is_sent_unless_all_else_is_fixed(devices, change):
    id, (anna, _) = devices.table()
    show(anna, change)
    with pytest.raises(EvidenceFailed) as failed:
        ready(anna, id)
    assert not anna.wire.sent("/moves") and json.loads(failed.value.file.read_text())["table"] == id
    assert found(failed.value) == {("entropy_changed" if change is change_own_entropy else "unsafe_to_reveal", True)}


def test_a_matched_table_must_have_the_terms_that_were_sought(devices, service):
    anna, bruno = devices.open(), devices.open()
    terms = {"game": "mei", "sealed": True, "deck": "rush", "turn_seconds": 7}
    answer(anna, "/seeks", lambda request: resent(anna, request, turn_seconds=7))
    anna.seek({**terms, "turn_seconds": 90})
    seek = bruno.seek(terms)["id"]
    id = service.eventually(lambda: bruno.get_seek(seek)["table"])
    with pytest.raises(EvidenceFailed, match="terms"):
        ready(anna, id)
    assert not anna.wire.sent("/moves")


@pytest.mark.parametrize(
    "refusal",
    [
        lambda: problem(422, "bad_signature", reason="signature_too_old"),
        lambda: problem(409, "unknown_version"),
        lambda: problem(409, "illegal_move", rule="wrong_entropy"),
        lambda: problem(503, "store_unavailable"),
    ],
)
def test_a_refused_secret_is_sent_again_only_in_the_identical_request(devices, refusal):
    id, (anna, bruno) = devices.table()
    anna.patience = 0
    answer(anna, "/moves", lambda request: refusal())
    with pytest.raises((Refused, NoAnswer)):
        ready(anna, id)
    [refused] = anna.wire.reveals()
    ready(bruno, id)
    ready(anna := devices.restart(anna), id)
    [again] = anna.wire.reveals()
    assert (again.url, again.content, again.headers) == (refused.url, refused.content, refused.headers)
    anna.leave(id)
    assert not anna.check_table(id).findings


def test_a_spent_secret_is_withheld_when_it_is_asked_for_again(devices):
    id, (host, anna, goes, other) = devices.table("mediatore")
    answer(anna, "/moves", lambda request: problem(409, "stale_decision"))
    with pytest.raises(MovedOn):
        ready(anna, id)
    host.open_seat(id, "2")
    host.sit(id, {"bot": "random"})
    play(id, [host, anna, other])
    sent = [json.loads(each.content) for each in anna.wire.sent("/moves")]
    assert [[*each] for each in sent[:2]] == [["entropy", "entropy_hash", "type"], ["entropy_hash", "type"]]
    assert found(anna.check_table(id)) == {("secret_unused", True), ("command_missing", False)}
    assert not goes.check_table(id).findings


@pytest.mark.parametrize("refusal", [(409, "stale_decision"), (503, "store_unavailable")])
@pytest.mark.parametrize("then", ["no round", "a round for others", "a round", "a round, and more to come"])
def test_a_secret_that_was_not_taken_fails_only_if_its_player_is_then_dealt_in(devices, refusal, then):
    id, (host, anna, *others) = devices.table("mediatore")
    anna.patience = 0
    answer(anna, "/moves", lambda request: problem(*refusal))
    with pytest.raises((MovedOn, NoAnswer)):
        ready(anna, id)
    host.open_seat(id, "1" if then == "a round for others" else "2")
    host.sit(id, {"bot": "random"})
    clients = [host, anna, *others]
    if then == "no round":
        host.cancel_table(id)
    elif then == "a round, and more to come":
        play(id, clients, until=lambda table: table["round"] and READY in table["legal_moves"])
    else:
        play(id, clients)
    failures = [each.failure for each in anna.check_table(id).findings if each.code == "secret_unused"]
    assert failures == [then not in ("no round", "a round for others")]


def test_a_failover_that_is_made_up_does_not_hide_a_burnt_secret(devices):
    id, (anna, bruno) = devices.table()

    def pad(request, reply):
        if "/events" in request.url.path and reply["events"]:
            for _ in range(50):
                reply["table"]["version"] += 1
                event = {"type": "clock_restarted", "at": "", "data": {}, "hash": "ab" * 32}
                reply["events"].append({**event, "version": reply["table"]["version"]})

    anna.wire.rewrite = pad
    with pytest.raises(Refused, match="unknown_version"):
        ready(anna, id)
    anna.wire.honest()
    play(id, [anna, bruno], 2)
    bruno.leave(id)
    assert {each for each in found(anna.check_table(id)) if each[1]} == {("secret_unused", True)}


def test_the_next_secret_is_not_given_to_a_server_that_asks_twice(devices):
    id, (anna, _) = devices.table()
    view = anna.get_table(id)
    anna.make_move(view, READY)
    asking = {name: view[name] for name in ("decision", "legal_moves")}
    anna.wire.rewrite = lambda request, reply: "/events" in request.url.path and reply["table"].update(asking)
    with pytest.raises(EvidenceFailed):
        anna.make_move(view, READY)
    assert len(anna.wire.sent("/moves")) == 1


def test_a_move_is_not_signed_again_for_a_later_decision(devices):
    id, (anna, bruno) = devices.table()
    play(id, [anna, bruno], 2)
    bruno.move(id, ROCK)

    def take_it_and_ask_again(request):
        anna.wire.forward(request)
        return problem(422, "bad_signature", reason="signature_too_old")

    answer(anna, "/moves", take_it_and_ask_again)
    with pytest.raises(MovedOn):
        anna.make_move(anna.get_table(id), ROCK)
    assert len(anna.wire.sent("/moves")) == 2


def test_what_is_signed_is_what_was_shown(devices):
    book, (anna, bruno) = devices.book()
    proposal = bruno.propose(book, {"kind": "result", "amounts": {anna.id: -500, bruno.id: 500}, "reason": "Cards"})
    id = bruno.create_table({"game": "mediatore", "book": book, "stake": {"amount": 500, "currency": "EUR"}})["id"]
    anna.wire.rewrite = lambda request, page: page["items"][0].update(amounts={anna.id: -5, bruno.id: 5})
    anna.list_proposals(book)
    anna.wire.rewrite = lambda request, page: page["items"][0]["stake"].update(amount=5)
    anna.list_tables(book=book)
    anna.wire.honest()
    commands = (lambda: anna.approve_proposal(book, proposal["id"]), lambda: anna.sit(id, {}))
    for command in commands:
        with pytest.raises(Refused, match="bad_signature"):
            command()
    anna.get_proposal(book, proposal["id"])
    anna.get_table(id)
    assert [command()["id"] for command in commands] == [proposal["id"], id]


def test_a_books_dropped_forged_and_rewritten_approvals(devices, forge):
    book, (anna, bruno) = devices.book()
    result = {"kind": "result", "amounts": {anna.id: -5, bruno.id: 5}, "reason": "Cards"}
    proposal = bruno.propose(book, result)
    answer(anna, "/approval", lambda request: httpx.Response(200, json=proposal))
    anna.approve_proposal(book, proposal["id"])
    assert found(anna.check_book(book)) == {("command_missing", True)}
    anna.unsigned.post(f"/v1/books/{book}/proposals/{proposal['id']}/approval")
    assert found(anna.check_book(book)) == {("command_unsigned", True)}
    forge(bruno, set_in("proposal_made", amounts={anna.id: -500, bruno.id: 500}))
    assert found(bruno.check_book(book)) == {("export_unsound", True), ("history_changed", True)}


def test_a_line_that_is_entered_twice_by_asking_for_a_second_signature(devices):
    book, (anna, bruno) = devices.book()

    def take_it_and_ask_again(request):
        request.headers["Idempotency-Key"] = "another"
        anna.wire.forward(request)
        return problem(422, "bad_signature", reason="signature_too_old")

    answer(anna, "/adjustments", take_it_and_ask_again)
    anna.make_adjustment(book, {"amounts": {anna.id: -5, bruno.id: 5}, "reason": "Dinner"})
    assert found(check := anna.check_book(book)) == {("command_repeated", True)} and "twice" in details(check)


def lose_the_next_move(client, id, move):
    """The client is told of an event that the server, after a failover, does not have."""
    view = client.get_table(id)
    lost = {"version": view["version"] + 1, "type": "shape_thrown", "at": "", "data": {}, "hash": "ab" * 32}
    update = {"events": [lost], "table": {**view, "version": lost["version"], "head": lost["hash"]}}
    answer(client, "/moves", lambda request: httpx.Response(200, json=update))
    return client.make_move(view, move)


@pytest.mark.parametrize("meets_it", ["reading", "sending"])
def test_moves_that_a_failover_took_back_are_noted_and_are_no_failure(devices, meets_it):
    id, (anna, bruno) = devices.table()
    play(id, [anna, bruno], 2)
    version = lose_the_next_move(anna, id, ROCK)
    if meets_it == "reading":
        with pytest.raises(Refused, match="unknown_version"):
            next(anna.follow(id, after=version))
    anna.leave(id)
    assert found(anna.check_table(id)) == {("history_changed", False), ("command_missing", False)}


def test_a_version_that_the_caller_made_up_excuses_nothing(devices):
    id, (anna, bruno) = devices.table()
    play(id, [anna, bruno], 2)
    version = lose_the_next_move(anna, id, ROCK)
    with pytest.raises(Refused, match="unknown_version"):
        anna.get_events(id, after=version + 1)
    bruno.leave(id)
    assert found(anna.check_table(id)) == {("history_changed", True), ("command_missing", True)}


def test_a_server_that_disowns_a_token_gets_nothing_unsigned_and_hides_no_record(devices):
    id, (anna, bruno) = devices.table()
    devices.open(bruno.unsigned).leave(id)
    clients = devices.restart(bruno), devices.open(anna.unsigned)
    for client in clients:
        client.wire.instead = lambda request: problem(403, "forbidden") if request.url.path.endswith("/me") else None
    assert found(clients[0].check_table(id)) == {("unknown_key", False)}
    with pytest.raises(Refused, match="forbidden"):
        clients[1].sit(id, {"deck": "rush"})
    assert not clients[1].wire.sent("/seats")


def test_one_line_does_not_answer_for_two_that_were_acknowledged(devices):
    book, (anna, bruno) = devices.book()
    answer(anna, "/adjustments", lambda request: httpx.Response(201, json={"version": 99}))
    for _ in range(2):
        anna.make_adjustment(book, {"amounts": {anna.id: -5, bruno.id: 5}, "reason": "Dinner"})
    assert found(anna.check_book(book)) == {("command_missing", True)}


def old_book(service):
    """Anna joined it and entered a line with a client that does not sign. Gives it, her, and a line to enter."""
    anna, bruno = service.players(2)
    book = bruno.post("/v1/books", {"name": "Club", "currency": "EUR"})
    anna.post(f"/v1/books/{book['id']}/members", {"invite": book["invite"]})
    debt = {"amounts": {anna.id: -5, bruno.id: 5}, "reason": "Dinner"}
    anna.post(f"/v1/books/{book['id']}/adjustments", debt)
    service.clock.step(60)
    return book["id"], anna, debt


def unsigned(check):
    return [each.failure for each in check.findings if each.code == "command_unsigned"]


def backdated(client):
    """Its key is newer than anything that the server will record."""
    client._keeper._device.key_of(client.id).made += 3600
    return client


def test_history_from_before_the_key_is_noted_once_and_is_no_failure(devices, service):
    book, player, debt = old_book(service)
    (anna := devices.open(player)).make_adjustment(book, debt)
    service.clock.step(60)
    check = devices.restart(anna).check_book(book)
    assert unsigned(check) == [False] and len(check.findings) == 1 and not check.file


def test_an_unsigned_command_from_after_the_key_was_made_fails(devices, service):
    book, player, debt = old_book(service)
    (anna := devices.open(player)).device_key()
    service.clock.step(1)
    player.post(f"/v1/books/{book}/adjustments", debt)
    service.clock.step(1)
    assert unsigned(devices.restart(anna).check_book(book)) == [True, False]


@pytest.mark.parametrize("dropped", [False, True])
def test_an_unsigned_command_after_a_signed_one_fails_whatever_its_time(devices, service, dropped):
    book, player, debt = old_book(service)
    anna = backdated(devices.open(player))
    if dropped:
        answer(anna, "/adjustments", lambda request: httpx.Response(201, json={"version": 99}))
    anna.make_adjustment(book, debt)
    player.post(f"/v1/books/{book}/adjustments", debt)
    assert unsigned(anna.check_book(book)) == [True, False]


def test_an_unsigned_command_after_a_matched_seat_fails_whatever_its_time(devices, service):
    anna, bruno = backdated(devices.open()), devices.open()
    seek = [each.seek({"game": "mei", "deck": "rush", "sealed": True})["id"] for each in (anna, bruno)][-1]
    id = service.eventually(lambda: bruno.get_seek(seek)["table"])
    anna.unsigned.ok("DELETE", f"/v1/tables/{id}/seats/me")
    assert unsigned(anna.check_table(id)) == [True]


def test_no_unsigned_command_is_too_old_where_signatures_are_needed(devices, forge):
    book, (_, bruno) = devices.book(needs_signatures=True)
    phone = backdated(devices.open(bruno.unsigned))
    forge(phone, lambda export: of_type(export["events"], "member_joined", -1)["cause"].pop("signature"))
    assert unsigned(phone.check_book(book)) == [True]
