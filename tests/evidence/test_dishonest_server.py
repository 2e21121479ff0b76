"""Each cheat fails, or the honest client and both verifiers say so, or docs/evidence.md names it as beyond proof."""

import json
from dataclasses import replace
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from domain.book.commands import Approve
from domain.mei.moves import Throw
from domain.messages import Cause
from domain.table.commands import Leave, Ready
from mazzo.client import EvidenceFailed
from service.cli.main import main
from tests.clients.devices import play, ready
from tests.evidence.dishonest_server import DishonestServer
from tests.support.forging import first
from tests.support.node import ROOT
from tests.support.second_verifier import second_verdicts
from tests.support.signing import hashed

pytestmark = pytest.mark.slow

BEYOND_PROOF = (ROOT / "docs/evidence.md").read_text().partition("## What is beyond proof")[2].partition("\n## ")[0]
STAKE = {"amount": 100, "currency": "EUR"}
EVIDENCE = ("deals", "sealed_by", "withheld", "discards", "clock_moves", "signers", "operator")


class Judged(NamedTuple):
    findings: dict  # the victim's client's, each with whether it is a failure
    passes: bool  # both verifiers, given the server's first key and nothing of the victim's but their file
    passes_with_the_key: bool  # the same, given the victim's key too
    report: dict


@pytest.fixture
def cheat(service):
    return DishonestServer(service)


@pytest.fixture
def judge(service, tmp_path):
    (server_key,) = service.client().get("/v1/keys")["keys"]

    def both(file, players):
        flags = [f"--player={id}={key}" for id, (key,) in players.items()]
        (ours,) = json.loads(
            CliRunner().invoke(main, ["verify", str(file), "--json", "--key", server_key, *flags]).output
        )["files"]
        (second,) = second_verdicts([json.loads(file.read_text())], keys=[server_key], players=players)
        assert ours["ok"] == second["ok"], (ours["problems"], second["problems"])
        assert not ours["ok"] or [ours.get(name) for name in EVIDENCE] == [second.get(name) for name in EVIDENCE]
        return ours

    def judge(victim, id, kind="table"):
        check = getattr(victim, f"check_{kind}")(id)
        (file := tmp_path / "handed over.json").write_text(
            check.file.read_text() if check.file else json.dumps(check.export)
        )
        report, findings = both(file, {}), {each.code: each.failure for each in reversed(check.findings)}
        return Judged(findings, report["ok"], both(file, {victim.id: [victim.device_key()]})["ok"], report)

    return judge


def move(client, id, type, **members):
    client.make_move(client.get_table(id), {"type": type, **members})


def top_card(export):
    """Of round 1's deck before the cut."""
    hands = [each["data"]["cards"] for each in export["events"] if each["type"] == "hand_dealt"][:4]
    dealt = [card for at in (0, 3, 6) for hand in hands for card in hand[at : at + 3]]
    return (dealt + first(export, "monte_dealt")["data"]["cards"])[-first(export, "deck_cut")["data"]["at"]]


def ground_table(devices, cheat, sealed):
    """The last seat is an accomplice's, whose entropy the server chooses. Returns the deck that it expects too."""
    *honest, accomplice = clients = [devices.open() for _ in range(4)]
    id = honest[0].create_table(
        {"game": "mediatore", "options": {"deals": 1}, "sealed": sealed, "stake": STAKE, "visibility": "public"}
    )["id"]
    for client in honest:
        client.sit(id, {"entropy": client.id})
    chosen = cheat.choose_entropy(id, [each.id for each in honest])
    accomplice.unsigned.post(f"/v1/tables/{id}/seats", {"entropy": chosen})
    expected = cheat.deck(id, [*(each.id for each in honest), chosen])
    play(id, clients)
    return id, honest[0], expected


def test_a_chosen_deal_works_at_an_unsealed_table_and_the_verdict_says_that_it_could(devices, cheat, judge):
    id, victim, _ = ground_table(devices, cheat, sealed=False)
    judged = judge(victim, id)
    assert top_card(victim.export_table(id)) == "3D" and judged.report["deals"] == "open"
    assert "The server could have chosen them" in " ".join(judged.report["verdict"])


def test_the_same_cheat_chooses_nothing_at_a_sealed_table(devices, cheat, judge):
    id, victim, expected = ground_table(devices, cheat, sealed=True)
    export = victim.export_table(id)
    at, monte = first(export, "deck_cut")["data"]["at"], first(export, "monte_dealt")["data"]["cards"]
    assert monte != [*(expected[at:] + expected[:at])[36:]]
    judged = judge(victim, id)
    assert judged[:3] == ({}, True, True) and victim.id in judged.report["sealed_by"]


def test_deals_that_the_server_alone_chose_are_called_that(devices, judge):
    clients = [devices.open() for _ in range(2)]
    id = clients[0].create_table({"game": "mei", "stake": STAKE, "visibility": "public"})["id"]
    for client in clients:
        client.sit(id, {"deck": "rush", "entropy": ""})
    play(id, clients, moves=2)
    clients[0].leave(id)
    assert "the server alone could have chosen every one" in " ".join(judge(clients[0], id).report["verdict"])


def test_a_swapped_hash_gets_no_secret(devices, cheat, judge):
    id, (victim, _) = devices.table()

    def swap(causes):
        causes[1] = causes[1]._replace(move=replace(causes[1].move, entropy_hash=hashed("the server's")))

    cheat.rewrite("table", id, swap)
    with pytest.raises(EvidenceFailed):
        ready(victim, id)
    cheat.rewrite("table", id, lambda causes: causes.append(Cause("player", 1, Leave())))
    judged = judge(victim, id)
    assert victim.wire.reveals() == [] and judged.findings["entropy_changed"] and not judged.passes


def swap_the_other_seats_entropy(causes, cheat):
    """Once it has the victim's secret, it chooses again for its accomplice, who has no secret and signs nothing."""
    causes[2] = Cause("player", 1, replace(causes[2].move, entropy="chosen", entropy_hash=None))
    causes[4:] = [Cause("player", 1, Ready())]


def forge_a_move(causes, cheat):
    causes.append(Cause("player", 0, Throw("rock")))


def forge_a_move_with_its_own_key(causes, cheat):
    causes.append(Cause("player", 0, Throw("rock"), cheat.key))


def change_a_move(causes, cheat):
    causes[-2] = causes[-2]._replace(move=Throw("scissors"))


def replay_a_move(causes, cheat):
    causes.append(causes[-2])


def drop_a_move_from_the_middle(causes, cheat):
    del causes[5:7]


def reorder_moves(causes, cheat):
    causes[5:9] = [*causes[7:9], *causes[5:7]]


def two_drawn_throws(devices, **terms):
    id, clients = devices.table(stake=STAKE, **terms)
    for client in clients:
        ready(client, id)
    for shape in ("rock", "paper"):
        for client in clients:
            move(client, id, "throw", shape=shape)
    return id, clients[0]


def conceded_after(edit, cheat):
    return lambda causes: (edit(causes, cheat), causes.append(Cause("player", 1, Leave(), cheat.key)))


@pytest.mark.parametrize(
    ("edit", "finding"),
    [
        (swap_the_other_seats_entropy, "history_changed"),
        (change_a_move, "export_unsound"),
        (replay_a_move, "export_unsound"),
        (drop_a_move_from_the_middle, "command_missing"),
        (reorder_moves, "history_changed"),
    ],
)
def test_a_rewritten_table_fails_for_anybody(devices, cheat, judge, edit, finding):
    id, victim = two_drawn_throws(devices)
    cheat.rewrite("table", id, conceded_after(edit, cheat))
    judged = judge(victim, id)
    assert judged.findings[finding] and not judged.passes
    assert "rules" in [each["check"] for each in judged.report["problems"]]  # so it needs no receipt


@pytest.mark.parametrize(
    ("edit", "needs_signatures", "expected"),
    [
        (forge_a_move, False, ({"command_unsigned": True}, True, False)),
        (forge_a_move_with_its_own_key, True, ({"unknown_key": False}, True, False)),
    ],
)
def test_a_move_in_the_victims_name_is_not_signed_with_their_key(
    devices, cheat, judge, edit, needs_signatures, expected
):
    id, victim = two_drawn_throws(devices, needs_signatures=needs_signatures)
    cheat.rewrite("table", id, conceded_after(edit, cheat))
    judged = judge(victim, id)
    assert judged[:3] == expected and "A signature proves a key, and not a person" in BEYOND_PROOF
    assert any(words in " ".join(judged.report["verdict"]) for words in ("1 unsigned command", "More than one key"))


def test_an_unsigned_move_fails_for_anybody_where_signatures_are_needed(devices, cheat, judge):
    id, victim = two_drawn_throws(devices, needs_signatures=True)
    cheat.rewrite("table", id, conceded_after(forge_a_move, cheat))
    judged = judge(victim, id)
    assert judged.findings["command_unsigned"] and not judged.passes


def test_a_last_move_can_be_dropped_for_a_timeout_and_only_its_sender_knows(devices, cheat, judge):
    id, victim = two_drawn_throws(devices)

    def time_out(causes, cheat):
        causes[-2:] = [Cause("clock", 0, Throw("rock"))]

    cheat.rewrite("table", id, conceded_after(time_out, cheat))
    judged = judge(victim, id)
    assert judged.findings["command_missing"] and judged.passes and judged.report["clock_moves"] == {victim.id: 1}
    assert "or drop it and record a timeout" in BEYOND_PROOF


def test_a_foreseen_deal_can_be_discarded_by_a_false_timeout_and_is_counted(devices, cheat, judge):
    id, (victim, _) = devices.table(stake=STAKE)
    ready(victim, id)
    cheat.rewrite("table", id, lambda causes: causes.append(Cause("clock", 1, Leave())))
    judged = judge(victim, id)
    assert judged.passes and judged.report["discards"]["timeouts"] == 1
    assert "A cheat can discard a deal that they have foreseen" in BEYOND_PROOF


def test_a_dropped_secret_contradicts_the_receipt_for_it(devices, cheat, judge):
    id, (victim, _) = devices.table(stake=STAKE)
    ready(victim, id)
    cheat.rewrite("table", id, lambda causes: causes.__setitem__(-1, Cause("clock", 0, Leave())))
    judged = judge(victim, id)
    assert judged.findings["secret_unused"] and not judged.passes


def test_a_swapped_server_key_is_led_to_by_no_key_that_was_trusted(devices, cheat, judge):
    id, victim = two_drawn_throws(devices)
    victim.leave(id)
    cheat.swap_its_key()
    judged = judge(victim, id)
    assert judged.findings["server_key_changed"] and not judged.passes


def two_approvals(devices, **terms):
    """The victim approves two small debts, and leaves a large one waiting."""
    id, (treasurer, victim) = devices.book(needs_consent=True, **terms)
    bodies = (
        {"kind": "result", "amounts": {treasurer.id: each, victim.id: -each}, "reason": "x"} for each in (1, 2, 50_000)
    )
    *small, _ = [treasurer.propose(id, body) for body in bodies]
    for proposal in small:
        victim.approve_proposal(id, proposal["id"])
    return id, victim


def approval_of_the_large_debt(causes):
    return Cause("player", None, Approve(causes[4].move.proposal, causes[-1].move.by))


def forge_an_approval(causes, cheat):
    causes.append(approval_of_the_large_debt(causes))


def forge_an_approval_with_its_own_key(causes, cheat):
    causes.append(approval_of_the_large_debt(causes)._replace(signature=cheat.key))


def replay_an_approval(causes, cheat):
    causes.append(approval_of_the_large_debt(causes)._replace(signature=causes[-1].signature))


def change_what_was_approved(causes, cheat):
    amounts = {id: 500 * amount for id, amount in causes[3].move.amounts.items()}
    causes[3:5] = [
        Cause("player", None, replace(causes[3].move, amounts=amounts), cheat.key),
        causes[4]._replace(signature=cheat.key),
    ]


def drop_an_approval(causes, cheat):
    del causes[-2]


def drop_the_last_approval(causes, cheat):
    """The book then goes on, past the version of the victim's receipt."""
    causes[-1:] = [Cause("player", None, replace(causes[4].move, proposal=id * 24), cheat.key) for id in "def"]


def reorder_approvals(causes, cheat):
    causes[-2:] = causes[:-3:-1]


@pytest.mark.parametrize(
    ("edit", "finding"),
    [
        (forge_an_approval, "command_unsigned"),
        (replay_an_approval, "export_unsound"),
        (change_what_was_approved, "history_changed"),
        (drop_an_approval, "command_missing"),
        (drop_the_last_approval, "command_missing"),
        (reorder_approvals, "history_changed"),
    ],
)
def test_a_rewritten_book_fails_for_anybody(devices, cheat, judge, edit, finding):
    id, victim = two_approvals(devices, needs_signatures=True)
    cheat.rewrite("book", id, lambda causes: edit(causes, cheat))
    judged = judge(victim, id, "book")
    assert judged.findings[finding] and not judged.passes


def test_an_approval_with_the_servers_own_key_shows_as_a_new_key(devices, cheat, judge):
    id, victim = two_approvals(devices, needs_signatures=True)
    cheat.rewrite("book", id, lambda causes: forge_an_approval_with_its_own_key(causes, cheat))
    judged = judge(victim, id, "book")
    assert judged[:3] == ({"unknown_key": False}, True, False)
    assert [(each["player"], each["key"]) for each in judged.report["key_changes"]] == [(victim.id, cheat.key.public)]


def test_a_debt_forged_with_an_issued_token_is_marked_and_unsigned(service, uncached, devices, judge):
    id, victim = two_approvals(devices)
    token = service.operator().post(f"/v1/operator/players/{victim.id}/token")["token"]
    forger, treasurer = service.client(token, victim.id), service.operator().get(f"/v1/books/{id}")["treasurer"]
    forger.post(f"/v1/books/{id}/adjustments", {"amounts": {victim.id: -50_000, treasurer: 50_000}, "reason": "x"})
    back = devices.open(forger, victim.evidence)  # the player is given that token, on their old device
    back.id = victim.id
    judged = judge(back, id, "book")
    assert judged[:3] == ({"command_unsigned": True}, True, False)
    assert [(each["command"], each["via"]) for each in judged.report["operator"]] == [("adjust", "operator_token")]
