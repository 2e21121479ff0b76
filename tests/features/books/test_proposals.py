import pytest

from domain.book.limits import MOST_OPEN_PROPOSALS
from tests.support.club import Club

FORBIDDEN = (403, "forbidden")
CLOSED = (409, "proposal_closed")


@pytest.fixture
def club(service):
    return Club(service.players(4))


def answer(club, proposal, how):
    return f"{club.path}/proposals/{proposal['id']}/{how}"


def won(club):
    return [each["won"] for each in club.read()["balances"]]


def test_a_game_played_elsewhere_is_entered_once_all_whom_it_costs_have_approved(club):
    treasurer, a, b, c = club.members
    proposal = club.propose(a, {a: -1, b: -2, c: -3, treasurer: 6}, game="mediatore", played_at="2025-12-24")
    approval = answer(club, proposal, "approval")
    assert (proposal["status"], proposal["waiting_for"]) == ("open", sorted([b.id, c.id]))
    assert (
        treasurer.refused("POST", approval)
        == treasurer.refused("POST", answer(club, proposal, "rejection"))
        == FORBIDDEN
    )
    assert b.post(approval) == b.post(approval) and club.lines() == []
    assert c.get("/v1/players/me/balances")["books"][0]["proposals_waiting"] == 1
    assert c.post(approval)["status"] == c.post(approval)["status"] == "entered"
    (line,) = club.lines()
    assert (line["id"], line["type"], line["game"], line["played_at"]) == (
        proposal["id"],
        "result",
        "mediatore",
        "2025-12-24",
    )
    assert won(club) == [6, -1, -2, -3] and b.refused("POST", answer(club, proposal, "rejection")) == CLOSED
    assert club.propose(a, {a: -1, b: 1}, "adjustment")["status"] == "entered" and won(club) == [6, -1, -2, -3]


@pytest.mark.parametrize("by", [0, 1])
def test_one_whom_it_costs_rejects_it_or_its_proposer_withdraws_it(club, by):
    proposer, a, b, _ = club.members
    proposal = club.propose(proposer, {a: -1, b: -1, proposer: 2})
    a.post(answer(club, proposal, "approval"))
    rejected = club.members[by].post(answer(club, proposal, "rejection"))
    assert (rejected["status"], rejected["rejected_by"]) == ("rejected", club.members[by].id)
    assert b.refused("POST", answer(club, proposal, "approval")) == CLOSED and club.lines() == []
    assert b.get(f"{club.path}/proposals", status="open")["items"] == []


def test_i_have_paid_waits_for_the_payee_and_cannot_overpay(club):
    _, payer, payee, _ = club.members
    club.concede(payer, payee, 100)
    paid = lambda amount: {"kind": "payment", "from": payer.id, "to": payee.id, "amount": amount, "note": "cash"}
    first, second = (payer.post(f"{club.path}/proposals", paid(60), key=key) for key in "ab")
    assert payer.post(f"{club.path}/proposals", paid(60), key="a") == first and first["waiting_for"] == [payee.id]
    assert payer.refused("POST", f"{club.path}/proposals", paid(101)) == (409, "overpayment")
    club.approve(first)
    assert payee.refused("POST", answer(club, second, "approval")) == (409, "overpayment")
    assert (club.lines()[-1]["note"], club.read()["transfers"][0]["amount"]) == ("cash", 40)
    payer.post(f"{club.path}/payments/{first['id']}/reversal")
    assert club.outstanding() == [0, -100, 100, 0]


def test_a_claim_ends_when_the_same_payment_is_recorded_directly(club):
    treasurer, payer, payee, _ = club.members
    club.concede(payer, payee, 100)
    payment = {"from": payer.id, "to": payee.id, "amount": 40}
    claim = payer.post(f"{club.path}/proposals", {"kind": "payment", **payment})
    treasurer.post(f"{club.path}/payments", payment)
    assert payee.refused("POST", answer(club, claim, "approval")) == CLOSED and club.outstanding()[2] == 60


@pytest.mark.parametrize("place", range(3), ids=["result", "payment", "adjustment"])
def test_a_line_is_reversed_once_however_many_dispute_it(club, place):
    treasurer, loser, winner, _ = club.members
    club.concede(loser, winner, 100)
    winner.post(f"{club.path}/payments", {"from": loser.id, "to": winner.id, "amount": 30})
    club.propose(loser, {loser: -5, winner: 5}, "adjustment")
    line = club.lines()[place]
    first, second = club.dispute(treasurer, line), club.dispute(treasurer, line)
    flags = lambda: [club.lines()[place][flag] for flag in ("disputed", "reversed")]
    assert flags() == [True, False] and club.approve(second)["status"] == "entered" and flags() == [False, True]
    assert treasurer.get(f"{club.path}/proposals/{first['id']}")["status"] == "rejected"
    assert (club.outstanding()[2], won(club)[2]) == [(-25, 0), (105, 100), (70, 100)][place]
    again = lambda line: treasurer.refused(
        "POST", f"{club.path}/proposals", {"kind": "reversal", "line": line, "reason": "x"}
    )
    assert club.lines()[-1]["reverses"] == line["id"] and again(line["id"]) == (409, "already_reversed")
    assert (again(club.lines()[-1]["id"])[0], again("0" * 24)[0]) == (422, 404)
    assert place != 1 or loser.refused("POST", f"{club.path}/payments/{line['id']}/reversal")[1] == "already_reversed"
    assert treasurer.get(f"{club.path}/audit")["ok"]


def test_with_needs_consent_the_treasurer_enters_no_line_for_others(service):
    club = Club(service.players(3), needs_consent=True)
    treasurer, a, b = club.members
    club.concede(a, b, 100)
    payment = {"from": a.id, "to": b.id, "amount": 1}
    recorded = b.post(f"{club.path}/payments", payment)
    for route, body in (
        ("payments", payment),
        (f"payments/{recorded['id']}/reversal", None),
        ("adjustments", {"amounts": {a.id: -1, b.id: 1}, "reason": "x"}),
        ("adjustments", {"amounts": {a.id: -1, treasurer.id: -1, b.id: 2}, "reason": "x"}),
    ):
        assert treasurer.refused("POST", f"{club.path}/{route}", body) == FORBIDDEN


def test_bad_proposals_are_refused_and_open_ones_are_capped(service, club):
    a, b, *_ = club.members
    path, good = f"{club.path}/proposals", {"kind": "result", "amounts": {a.id: 1, b.id: -1}, "reason": "x"}
    amounts = [{}, {a.id: 0, b.id: 0}, {a.id: 1, b.id: -2}, {a.id: 1, service.player().id: -1}]
    others = [{"kind": "gift"}, {"kind": []}, {"played_at": "today"}, {"played_at": 5}, {"played_at": "0001-01-01"}]
    for change in (
        *({"amounts": each} for each in amounts),
        *others,
        {"line": "0" * 24},
        {"reason": ""},
        {"played_at": "2099-01-01"},
    ):
        assert a.refused("POST", path, {**good, **change}) == (422, "invalid_request")
    ids = [a.post(path, good)["id"] for _ in range(MOST_OPEN_PROPOSALS)]
    assert a.refused("POST", path, good) == (409, "limit_reached") and b.post(path, good)["status"] == "entered"
    first = a.get(path, status="open", limit=30)
    assert [each["id"] for each in first["items"] + a.get(path, cursor=first["next"])["items"]] == ids[::-1]


@pytest.mark.usefixtures("uncached")
def test_deleting_an_account_rejects_what_would_cost_it(club):
    a, b, c, _ = club.members
    proposal = club.propose(b, {a: 2, b: -1, c: -1})
    b.delete("/v1/players/me")
    assert c.refused("POST", answer(club, proposal, "approval")) == CLOSED and club.read()["balances"][1]["deleted"]


def test_those_whom_it_names_are_told_by_feed_and_by_webhook(lifelike):
    service = lifelike(webhook_allow="127.0.0.1")
    application = service.application()
    club = Club([service.player_of(application, name) for name in "abc"])
    a, b, _ = club.members
    webhook = b.post("/v1/webhooks", {"url": "http://127.0.0.1:9/"})["id"]
    b.ok("PATCH", f"/v1/webhooks/{webhook}", {"disabled": True})
    club.approve(club.propose(a, {a: 1, b: -1}))
    club.propose(a, {a: -1, b: 1})
    service.read_log()
    items = application.get("/v1/feed")["items"]
    assert [(each["type"], each["external_id"], each["data"]["status"]) for each in items] == [
        ("proposal", "b", "open"),
        ("proposal", "a", "entered"),
        ("proposal", "b", "entered"),
    ]
    sent = [each["payload"]["data"] for each in b.get(f"/v1/webhooks/{webhook}/deliveries")["items"]]
    assert sent == [items[2]["data"], items[0]["data"]]


@pytest.mark.parametrize("rival", ["approval", "rejection", "removal"])
def test_racing_answers_enter_the_line_once_or_not_at_all(server, race, rival):
    club = Club(server.players(4))
    treasurer, a, b, c = club.members
    proposal = club.propose(treasurer, {treasurer: 3, a: -1, b: -1, c: -1})
    requests = [(each, "POST", answer(club, proposal, "approval")) for each in (a, b, c) * 2]
    removal = (treasurer, "DELETE", f"{club.path}/members/{a.id}")
    requests.append(removal if rival == "removal" else (a, "POST", answer(club, proposal, rival)))
    replies = race(lambda each: server.client(each[0].token).send(*each[1:]), requests)
    rejected = rival == "rejection" and replies[-1].ok
    assert {reply.status_code for reply in replies} <= {200, 204, 409}
    assert club.outstanding() == ([0] * 4 if rejected else [3, -1, -1, -1]) and len(club.lines()) == (not rejected)
    assert treasurer.get(f"{club.path}/audit")["ok"]
