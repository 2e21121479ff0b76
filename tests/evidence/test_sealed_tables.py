import pytest

from domain.fairness import Draws
from domain.mediatore.cards import DECK
from tests.support.forging import first
from tests.support.moderation import refusal
from tests.support.play import Sitting
from tests.support.signing import SignedSitting, devices, hashed

READY = {"type": "ready"}


def data_of(export, type):
    return [event["data"] for event in export["events"] if event["type"] == type]


def discards(report):
    return {how: count for how, count in report["discards"].items() if count}


@pytest.mark.parametrize("seats", [2, 4])
def test_a_sealed_table_opens_with_ready_and_is_sealed_by_all_who_revealed(backend, seats):
    sitting = SignedSitting(players := devices(backend, seats))
    assert [sitting.view()[name] for name in ("sealed", "round", "legal_moves")] == [True, 0, [READY]]
    report = sitting.play().audit()
    assert (report["ok"], report["deals"], report["withheld"], discards(report)) == (True, "sealed", [], {})
    assert report["sealed_by"] == sorted(each.id for each in players) and sitting.export()["format"] == 3
    assert {id: (each["keys"], each["unsigned"]) for id, each in report["signers"].items()} == {
        each.id: ([each.key.public], 0) for each in players
    }


def test_the_secrets_give_the_deal_and_the_cut_and_a_thrown_in_deal_uses_them_again(service):
    sitting = SignedSitting(players := devices(service, 4))
    secrets = [each.secrets[sitting.path] for each in players]
    sitting.ready()
    for _ in range(2 * 4):
        table = sitting.move(sitting.view()["to_act"][0], {"type": "pass"})
    assert (table["round"], table["field"]["phase"]) == (3, "bid")
    told = players[0].client.get(f"{sitting.path}/events", text="true")["events"]
    assert ["cut by chance" in each["text"] for each in told if each["type"] == "deck_cut"] == [True] * 3

    export, report = sitting.export(), sitting.audit()
    assert export["events"][-1]["type"] == "seed_revealed" and len(data_of(export, "hand_dealt")) == 8
    assert (report["ok"], report["deals"]) == (True, "sealed") and "has not finished" in report["verdict"][1]
    for revealed, cut, monte in zip(
        *(data_of(export, each) for each in ("seed_revealed", "deck_cut", "monte_dealt")), strict=True
    ):
        draws = [
            Draws(bytes.fromhex(revealed["seed"]), sitting.id, revealed["round"], label, secrets)
            for label in ("cut", "deck")
        ]
        at, deck = 1 + draws[0].below(39), draws[1].shuffle(DECK)
        assert (cut["at"], tuple(monte["cards"])) == (at, (deck[at:] + deck[:at])[36:])


def test_the_deal_that_shares_a_commit_with_a_thrown_in_one_stays_secret(service):
    sitting = SignedSitting(devices(service, 4)).ready()
    for _ in range(4):
        table = sitting.move(sitting.view()["to_act"][0], {"type": "pass"})
    spy, revealed = service.player(), len(sitting.export()["events"])
    for after in range(revealed - 3, table["version"]):
        update = spy.get(f"{sitting.path}/events", seat=1, after=after, limit=1)
        assert update["table"]["version"] <= revealed
    for at in range(revealed + 1, table["version"] + 1):
        assert spy.refused("GET", f"{sitting.path}/hand", seat=1, at=at) == (409, "table_not_finished")


def test_a_secret_must_fit_the_seats_hash(service):
    sitting = SignedSitting(players := devices(service, 2))
    moves, secret = f"{sitting.path}/moves", players[0].secrets[sitting.path]
    reply = players[1].client.send("POST", moves, {**READY, "entropy": secret})
    assert (reply.status_code, reply.json()["code"], reply.json()["rule"]) == (409, "illegal_move", "wrong_entropy")
    for bad in ({"entropy": ""}, {"entropy": "x" * 65}, {"entropy_hash": "F" * 64}, {"entropy_hash": 5}):
        assert players[0].client.refused("POST", moves, READY | bad) == (422, "invalid_request")
    (event,) = players[0].client.post(moves, READY | {"entropy": secret, "entropy_hash": hashed("è")})["events"]
    assert event["data"] == {"seat": 0, "entropy": secret, "entropy_hash": hashed("è")}
    assert players[0].client.refused("POST", moves, READY | {"entropy": "è"}) == (409, "not_your_turn")


def test_only_a_person_at_a_sealed_table_has_a_secret(service):
    players, hash = service.players(4), {"entropy_hash": hashed("a")}
    plain, sealed = (players[0].post("/v1/tables", {"game": "mediatore", "sealed": each}) for each in (False, True))
    assert refusal(players[0], "POST", f"/v1/tables/{plain['id']}/seats", hash) == (422, "only_when_sealed")
    assert refusal(players[0], "POST", "/v1/seeks", {"game": "mediatore", **hash}) == (422, "only_when_sealed")
    bot = {"bot": "random", **hash}
    assert refusal(players[0], "POST", f"/v1/tables/{sealed['id']}/seats", bot) == (422, "no_secret_for_a_bot")
    staked = Sitting(players, stake={"amount": 1, "currency": "EUR"})
    assert refusal(players[0], "POST", f"{staked.path}/moves", READY | hash) == (422, "only_when_sealed")


def test_one_honest_player_seals_a_table_of_bots_and_of_clients_that_know_nothing_of_it(service):
    (honest,), old = devices(service, 1), service.player()
    table = honest.client.post("/v1/tables", {"game": "mei", "options": {"max_turns": 10}, "sealed": True})
    path = f"/v1/tables/{table['id']}"
    honest.sit(table)
    old.post(f"{path}/seats", {"deck": "wall"})
    honest.move(path, honest.reveal(path))
    Sitting.at(table["id"], [honest.client, old]).play()
    report = old.get(f"{path}/audit")
    assert (report["deals"], report["sealed_by"], report["signers"][old.id]["signed"]) == ("sealed", [honest.id], 0)

    table = honest.client.post("/v1/tables", {"game": "mei", "sealed": True, "needs_signatures": True})
    path = f"/v1/tables/{table['id']}"
    honest.sit(table)
    honest.sit(table, bot="random")
    honest.move(path, honest.reveal(path))
    honest.command("DELETE", path, "/seats/me", type="leave")
    report = honest.client.get(f"{path}/audit")
    assert (report["ok"], report["deals"], [*report["signers"]]) == (True, "sealed", [honest.id])


def test_a_withheld_secret_unseals_the_table_and_can_be_revealed_later(service):
    sitting = SignedSitting(players := devices(service, 4), options={"deals": 2})
    version = sitting.move(2, READY)["version"]
    report = sitting.play().audit()
    assert report["withheld"] == [{"player": players[2].id, "seat": 2, "round": 1, "version": version}]
    assert (report["ok"], report["deals"], discards(report)) == (True, "open", {"withheld": 1})
    assert players[2].id not in report["sealed_by"] and "withheld by player 2" in " ".join(report["verdict"])


def test_an_unsigned_or_a_known_secret_seals_nothing(service):
    unsigned = SignedSitting(players := devices(service, 2))
    for player in players:
        player.client.post(f"{unsigned.path}/moves", player.reveal(unsigned.path))
    assert [unsigned.play().audit()[name] for name in ("deals", "sealed_by")] == ["open", []]

    reused = SignedSitting(players := devices(service, 4), options={"deals": 2})
    for seat, player in enumerate(players):
        secret = player.secrets[reused.path]
        reused.move(seat, {**READY, "entropy": secret, "entropy_hash": hashed(secret)})
    assert [reused.play().audit()[name] for name in ("deals", "sealed_by", "withheld")] == ["open", [], []]


def test_a_change_of_seats_asks_again_and_the_earlier_secret_does_not_count(service):
    (host, honest, accomplice), sitting = (players := devices(service, 3)), SignedSitting(players[:2])
    spent = honest.secrets[sitting.path]
    sitting.ready(1)
    host.command("DELETE", sitting.path, "/seats/0", type="remove_player", seat=0, occupant=host.id)
    accomplice.sit(sitting.created)
    sitting.players = [accomplice, honest]
    assert sitting.view(1)["to_act"] == [0, 1]
    assert refusal(honest.client, "POST", f"{sitting.path}/moves", READY | {"entropy": spent}) == (409, "wrong_entropy")
    secrets = [each.secrets[sitting.path] for each in sitting.players]
    export, report = sitting.play().export(), sitting.audit()
    seed, drawn = bytes.fromhex(first(export, "seed_revealed")["data"]["seed"]), first(export, "hand_drawn")["data"]
    deck = sorted(drawn["cards"] + drawn["pile"])
    assert Draws(seed, sitting.id, 1, f"deck/0/{drawn['redraws']}", secrets).shuffle(deck)[:7] == tuple(drawn["cards"])
    assert (report["deals"], discards(report)) == ("sealed", {"voided": 1})


def test_a_substitute_brings_a_secret_of_their_own(service):
    *players, substitute = devices(service, 5)
    sitting = SignedSitting(players, options={"deals": 2}, substitutes=True).ready()
    sitting.play(lambda table: table["field"]["phase"] == "ready").ready(0)
    players[3].command("DELETE", sitting.path, "/seats/me", type="leave")
    substitute.sit(sitting.created)
    sitting.players = [*players[:3], substitute]
    report = sitting.play().audit()
    assert (report["ok"], report["deals"], len(report["sealed_by"]), discards(report)) == (
        True,
        "sealed",
        5,
        {"left": 1},
    )


@pytest.mark.parametrize("how", ["left", "voided", "timeouts"])
def test_the_audit_counts_each_way_of_discarding_a_deal(service, how):
    sitting = SignedSitting(players := devices(service, 4), turn_seconds=5).ready(0, 1, 2)
    if how == "left":
        players[3].command("DELETE", sitting.path, "/seats/me", type="leave")
    elif how == "voided":
        sitting.ready(3)
        service.operator().post(f"/v1/operator/tables/{sitting.id}/void", {"reason": "stuck"})
    else:
        sitting.ready(3)
        service.wait(6)
        for _ in range(3):
            sitting.move(sitting.view()["to_act"][0], {"type": "pass"})
    report = sitting.audit()
    assert (report["ok"], discards(report), sum(report["clock_moves"].values())) == (True, {how: 1}, how == "timeouts")
    assert any("called off: 1 by" in line for line in report["verdict"])


def matched(service, players, **terms):
    body = {"game": "mei", "deck": "rush", "options": {"max_turns": 10}, "sealed": True, **terms}
    seeks = [each.client.post("/v1/seeks", {**body, "entropy_hash": each.new_hash("seek")}) for each in players]
    seek = players[0].client.get(f"/v1/seeks/{seeks[0]['id']}")
    assert (seek["status"], seek["sealed"]) == ("matched", True)
    sitting = SignedSitting.__new__(SignedSitting)
    sitting.path = f"/v1/tables/{seek['table']}"
    sitting.created = players[0].client.get(sitting.path)
    sitting.players = sorted(players, key=lambda each: each.client.get(sitting.path)["you"])
    for each in players:
        each.secrets[sitting.path] = each.secrets["seek"]
    return sitting


def test_sealed_seeks_are_a_pool_of_their_own_and_give_a_sealed_table(service):
    unsealed = service.player()
    unsealed.post("/v1/seeks", {"game": "mei", "deck": "rush", "options": {"max_turns": 10}, "rated": True})
    report = matched(service, players := devices(service, 2), rated=True).play().audit()
    assert (report["deals"], report["notes"]) == ("sealed", [])
    assert [(each["sealed"], each["waiting"]) for each in unsealed.get("/v1/seek-pools")["items"]] == [(False, 1)]
    assert len(players[0].client.get("/v1/players/me/ratings/mei")["items"]) == 1


@pytest.mark.parametrize("terms", [{"rated": True, "turn_seconds": 5}, {"turn_seconds": None}, {"turn_seconds": 600}])
def test_a_matched_table_waits_30_seconds_and_then_counts_for_nobody(service, terms):
    sitting = matched(service, players := devices(service, 2), **terms).ready(1)
    assert sitting.view()["deadline"]
    service.wait(29)
    assert sitting.view()["status"] == "playing"
    service.wait(2)
    table = sitting.view()
    assert (table["status"], table["round"], table["score"]["winners"]) == ("finished", 0, [])
    assert [each["left"] for each in table["seats"]] == [True, False] and sitting.audit()["ok"]
    assert [each.client.get("/v1/players/me/ratings/mei")["items"] for each in players] == [[], []]


def test_a_rematch_keeps_the_seal_and_the_need_for_signatures(service):
    (host,) = devices(service, 1)
    table = host.client.post(
        "/v1/tables", {"game": "mei", "options": {"max_turns": 10}, "sealed": True, "needs_signatures": True}
    )
    path = f"/v1/tables/{table['id']}"
    host.sit(table, bot="random")
    host.sit(table)
    host.command("DELETE", path, "/seats/me", type="leave")
    rematch = host.client.post(f"{path}/rematch")
    assert (rematch["sealed"], rematch["needs_signatures"], rematch["seats"][0]["bot"]) == (True, True, True)
    host.command("DELETE", path := f"/v1/tables/{rematch['id']}", "", type="cancel")
    assert [(each["command"], each["via"]) for each in host.client.get(f"{path}/audit")["operator"]] == [
        ("sit", "server")
    ]
