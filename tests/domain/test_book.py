import random
from itertools import combinations

import pytest

from domain import rejections as no
from domain.book.commands import Adjust, Join, Open, Pay, PostResult, Reverse
from domain.book.decide import decide
from domain.book.state import evolve
from domain.book.transfers import MOST_PENDING, draw


def after(*commands):
    """t is the treasurer. a and t have each lost 50 to b."""
    book = None
    result = PostResult("table", 1, "hash", {"a": -50, "t": -50, "b": 100})
    for command in (Open("book", "Club", "EUR", "t", None, ("t", "a", "b")), Join("c"), result, *commands):
        for event in decide(book, command):
            book = evolve(book, event, 0)
    return book


def test_a_round_is_posted_once():
    assert after(PostResult("table", 1, "hash", {"a": -50, "b": 50})).balances["b"] == (100, 100)
    assert after(PostResult("table", 2, "hash", {"a": -50, "b": 50})).balances["b"] == (150, 150)


def test_partial_payments_change_what_is_outstanding_and_not_what_was_won():
    book = after(Pay("1", "a", "b", 20, "b"), Pay("2", "a", "b", 30, "t"))
    assert (book.balances["a"], book.balances["b"]) == ((-50, 0), (100, 50))


def test_a_payment_is_reversed_by_its_payer():
    assert after(Pay("1", "a", "b", 20, "b"), Reverse("1", "a")).balances == after().balances


@pytest.mark.parametrize(
    ("commands", "refusal"),
    [
        ([Pay("1", "a", "b", 20, "a")], no.Forbidden),
        ([Pay("1", "a", "b", 20, "c")], no.Forbidden),
        ([Pay("1", "t", "b", 20, "t")], no.Forbidden),
        ([Pay("1", "a", "b", 51, "b")], no.Overpayment),
        ([Pay("1", "a", "c", 1, "c")], no.Overpayment),
        ([Pay("1", "a", "a", 1, "a")], no.Invalid),
        ([Pay("1", "x", "b", 1, "b")], no.Invalid),
        ([Reverse("1", "a")], no.NotFound),
        ([Pay("1", "a", "b", 20, "b"), Reverse("1", "b")], no.Forbidden),
        ([Pay("1", "a", "b", 20, "b"), Reverse("1", "t"), Reverse("1", "a")], no.AlreadyReversed),
        ([Adjust("1", {"a": -5, "b": 4}, "why", "a")], no.Invalid),
        ([Adjust("1", {}, "why", "t")], no.Invalid),
        ([Adjust("1", {"a": -5, "t": 5}, "why", "t")], no.Forbidden),
        ([Adjust("1", {"a": -1, "b": -9, "c": 10}, "why", "a")], no.Forbidden),
    ],
)
def test_refusals(commands, refusal):
    after(*commands[:-1])  # only the last is refused
    with pytest.raises(refusal):
        after(*commands)


@pytest.mark.parametrize("by", ["a", "t"])
def test_an_adjustment_is_entered_by_whom_it_costs_or_by_the_treasurer(by):
    assert after(Adjust("1", {"a": -5, "c": 5}, "why", by)).balances["c"] == (0, 5)


def fewest(amounts):
    """By brute force: the first player is in some group that sums to zero."""
    if not amounts:
        return 0
    places = range(1, len(amounts))
    groups = (group for size in places for group in combinations(places, size))
    closed = (group for group in groups if amounts[0] + sum(amounts[place] for place in group) == 0)
    return min(len(group) + fewest([amounts[place] for place in places if place not in group]) for group in closed)


@pytest.mark.parametrize("members", [0, 2, 5, 8, 12, 13, 200])
def test_transfers_square_everybody_in_the_fewest_steps(members):
    chance = random.Random(members)
    for _ in range(3 if members == 12 else 25):
        amounts = [chance.randint(-9, 9) for _ in range(members - 1)]
        left = {f"p{number}": amount for number, amount in enumerate([*amounts, -sum(amounts)])}
        owing, suggested = [amount for amount in left.values() if amount], draw(left)
        for payer, payee, amount in suggested:
            assert 0 < amount <= min(-left[payer], left[payee])
            left[payer] += amount
            left[payee] -= amount
        assert not any(left.values())
        assert len(suggested) == fewest(owing) if len(owing) <= 12 else len(suggested) < len(owing)


def paying(book, payer, payee, amount):
    (event,) = decide(book, Pay(f"payment {len(book.history.payments)}", payer, payee, amount, payee))
    return evolve(book, event, 0)


def random_book(chance):
    players = [f"p{number}" for number in range(chance.choice([3, 5, 8, 12, 16]))]
    amounts = [25 * chance.randint(-9, 9) for _ in players[1:]]
    amounts = dict(zip(players, [*amounts, -sum(amounts)], strict=True))
    return after(
        *map(Join, players), Pay("1", "a", "b", 50, "b"), Pay("2", "t", "b", 50, "b"), PostResult("x", 1, "", amounts)
    )


plan_of = lambda book: list(book.plan.transfers(book.outstanding))


def test_paying_a_transfer_in_whole_or_in_part_leaves_the_others_as_they_were():
    chance = random.Random(0)
    for _ in range(2000):
        book = random_book(chance)
        expected = list(draw(book.outstanding))
        while expected and chance.random() < 0.8:
            payer, payee, amount = expected[place := chance.randrange(len(expected))]
            paid = chance.choice([amount, chance.randint(1, amount)])
            book = paying(book, payer, payee, paid)
            expected[place : place + 1] = [(payer, payee, amount - paid)] if paid < amount else []
        assert plan_of(book) == expected


@pytest.mark.parametrize("seed", range(5))
def test_a_long_run_of_payments_on_and_off_the_plan_always_leaves_one_that_squares_the_book(seed):
    book = random_book(chance := random.Random(seed))
    for _ in range(3 * MOST_PENDING):
        if not (before := plan_of(book)):
            break
        payer, payee = chance.choice(before).payer, chance.choice(before).payee
        book = paying(book, payer, payee, 1)
        less = [(*each[:2], each.amount - (each[:2] == (payer, payee))) for each in before]
        assert plan_of(book) == (list(draw(book.outstanding)) if less == before else [each for each in less if each[2]])
