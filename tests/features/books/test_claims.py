"""A payment that was owed when it was claimed can be confirmed, whatever is played meanwhile."""

import pytest

from tests.support.club import Club

OVERPAYMENT = (409, "overpayment")


@pytest.fixture
def club(service):
    """Anna owes Elena 10.00."""
    club = Club([service.player(name) for name in ("Anna", "Elena", "Bruno", "Carla")])
    club.concede(*club.members[:2], 1000)
    return club


def payment(payer, payee, amount):
    return {"from": payer.id, "to": payee.id, "amount": amount}


def claim(club, payer, payee, amount):
    return payer.post(f"{club.path}/proposals", {"kind": "payment", **payment(payer, payee, amount)})


def record(club, payer, payee, amount):
    return payee.post(f"{club.path}/payments", payment(payer, payee, amount))


def refusal_of(club, proposal):
    return club.member(proposal["to"]).refused("POST", f"{club.path}/proposals/{proposal['id']}/approval")


def export_format(club):
    assert club.members[0].get(f"{club.path}/audit")["ok"]
    return club.members[0].get(f"{club.path}/export")["format"]


@pytest.mark.parametrize("how", ["approved", "recorded", "proposed"])
@pytest.mark.parametrize(("loser", "winner", "after"), [(1, 2, [0, -200, 200, 0]), (2, 0, [200, 0, -200, 0])])
def test_it_is_entered_though_the_payee_has_lost_or_the_payer_has_won(club, loser, winner, after, how):
    anna, elena, *_ = club.members
    claimed = claim(club, anna, elena, 1000)
    club.concede(club.members[loser], club.members[winner], 200)
    assert elena.refused("POST", f"{club.path}/payments", payment(anna, elena, 999)) == OVERPAYMENT
    if how == "approved":
        club.approve(claimed)
    elif how == "recorded":
        record(club, anna, elena, 1000)
    else:
        elena.post(f"{club.path}/proposals", {"kind": "payment", **payment(anna, elena, 1000)})
    assert club.outstanding() == after and export_format(club) == 3
    assert anna.get(f"{club.path}/proposals", status="open")["items"] == []


def test_a_claim_that_is_still_owed_keeps_the_books_format(club):
    club.approve(claim(club, *club.members[:2], 1000))
    assert export_format(club) == 2


@pytest.mark.parametrize("later", ["by the payer", "to the payee"])
def test_later_payments_count_against_it_until_they_are_reversed(club, later):
    anna, elena, bruno, carla = club.members
    club.concede(carla, bruno, 500)
    claimed = claim(club, anna, elena, 1000)
    payer, payee = (anna, bruno) if later == "by the payer" else (carla, elena)
    paid = record(club, payer, payee, 1)
    club.concede(elena, bruno, 200)
    assert refusal_of(club, claimed) == OVERPAYMENT
    payer.post(f"{club.path}/payments/{paid['id']}/reversal")
    assert club.approve(claimed)["status"] == "entered"


def test_another_debtors_payment_of_their_own_debt_does_not_block_it(club):
    anna, elena, bruno, carla = club.members
    club.concede(bruno, elena, 2000)
    claimed = claim(club, anna, elena, 1000)
    record(club, bruno, elena, 2000)
    club.concede(elena, carla, 200)
    assert club.approve(claimed)["status"] == "entered"


def test_a_debt_that_is_claimed_twice_is_paid_once(club):
    anna, elena, bruno, _ = club.members
    first, second = claim(club, anna, elena, 1000), claim(club, anna, elena, 1000)
    club.concede(elena, bruno, 200)
    club.approve(first)
    assert refusal_of(club, second) == OVERPAYMENT
