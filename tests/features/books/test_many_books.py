"""A page of a player's balances or lines reads only its own books, and is what all the books would give."""

import random

import pytest

from domain.book.commands import Open, PostResult
from service.adapters.redis.backup_records import plain_records
from service.api.schemas.statements import period_of
from service.cli.commands.rebuild import rebuild
from service.common.times import format_time, parse_time
from service.eventsourcing.ids import new_id
from service.features.books.aggregate import Books
from service.features.books.listing import BookLists
from service.features.books.ports import BalanceIndex
from service.features.books.statements import Paging, Statements
from tests.support.club import Club
from tests.support.histories import own_book

BALANCES, STATEMENT = "/v1/players/me/balances", "/v1/players/me/statement"


def pages(player, path, **query):
    found = [player.get(path, **query)]
    while found[-1]["next"]:
        found.append(player.get(path, **query, cursor=found[-1]["next"]))
    return found


def test_balances_come_in_pages_only_with_a_limit_and_each_has_the_totals_of_all(service):
    me, other = service.players(2)
    for number in range(7):
        own_book(service.container[Books], {me.id: number, other.id: -number}, "EUR" if number % 3 else "USD")
    whole, paged = me.get(BALANCES), pages(me, BALANCES, limit=3)
    assert whole.keys() == {"balances", "books"} and [len(each["books"]) for each in paged] == [3, 3, 1]
    assert [(each["currency"], each["won"]) for each in whole["balances"]] == [("EUR", 12), ("USD", 9)]
    assert [book for each in paged for book in each["books"]] == whole["books"]
    assert all(each["balances"] == whole["balances"] for each in paged)
    assert me.get(BALANCES, book=whole["books"][4]["book"]) == {**whole, "books": whole["books"][4:5]}
    for not_mine in (new_id(), Club([other]).id):
        assert me.get(BALANCES, book=not_mine) == {**whole, "books": []}
        assert me.get(STATEMENT, book=not_mine)["closing"] == []
    assert [me.send("GET", BALANCES, **bad).status_code for bad in ({"limit": 0}, {"cursor": "x"})] == [422, 422]


def test_the_books_that_wait_for_a_player_are_listed_apart(service):
    anna, bea, carla = service.players(3)
    club, _ = Club([anna, bea, carla]), Club([anna, bea])
    waiting = lambda: [
        [book["book"] for book in each.get(BALANCES, limit=1, waiting="true")["books"]] for each in (bea, carla)
    ]
    path = f"{club.path}/proposals/" + club.propose(anna, {anna: 2, bea: -1, carla: -1})["id"]
    assert waiting() == [[club.id], [club.id]]
    bea.post(f"{path}/approval")
    assert waiting() == [[], [club.id]]
    anna.post(f"{path}/rejection")
    assert waiting() == [[], []]


@pytest.mark.parametrize("seed", range(2))
def test_every_page_of_lines_is_that_of_all_the_books(service, seed):
    """Some books have no line of the player's, some go on for long, and many lines share a millisecond."""
    (me, *others), chance, books, ids = service.players(3), random.Random(seed), service.container[Books], []
    players, times = (me.id, *(each.id for each in others)), []
    for _ in range(70):
        service.clock.step(chance.choice([0, 0.001, 1]))
        if not ids or chance.random() < 0.35:
            ids.append(new_id())
            books.execute(ids[-1], Open(ids[-1], "A table", chance.choice(["EUR", "USD"]), None, new_id(), players))
        else:
            (winner, loser), amount = chance.sample(players, 2), chance.randrange(9)
            result = PostResult(new_id(), 1, "", {winner: amount, loser: -amount})
            books.execute(chance.choice(ids[-2:] * 8 + ids), result)
        times.append(format_time(service.clock.now()))
    every = [*service.container[BookLists].of_member(me.id)]
    for ends in ({}, {"from": times[50]}, {"to": times[25]}, {"from": times[20], "to": times[45]}):
        period = period_of({})._replace(**{{"from": "first", "to": "last"}[end]: parse_time(ends[end]) for end in ends})
        for order in ("oldest", "newest"):
            cursor = None
            for page in pages(me, STATEMENT, limit=3, order=order, **ends):
                assert page == service.container[Statements].of(every, me.id, period).page(
                    Paging(cursor, 3, order == "newest")
                )
                cursor = page["next"]
    assert rebuild(service.container, repair=False)[0] == []


def test_a_page_reads_no_more_books_when_there_are_ten_times_as_many(service, monkeypatch):
    (me, other), books, read, counts = service.players(2), service.container[Books], [], []
    find = books.find
    monkeypatch.setattr(books, "find", lambda id: read.append(id) or find(id))
    for more in (6, 54):
        for _ in range(more):
            service.clock.step(1)
            last = own_book(books, {me.id: 1, other.id: -1})
        read.clear()
        assert me.get(BALANCES, limit=3)["balances"] == me.get(BALANCES, limit=3, waiting="true")["balances"]
        for query in ({"order": "newest"}, {"order": "oldest"}, {"book": last}):
            assert me.get(STATEMENT, limit=3, **query)["items"]
        counts.append(len(read))
    assert counts[0] == counts[1] > 0


def test_books_from_before_the_index_are_counted_with_no_rebuild(service, monkeypatch):
    monkeypatch.setattr("service.features.books.player_balances.BOOKS_AT_ONCE", 2)
    me, other = service.players(2)
    for _ in range(5):
        own_book(service.container[Books], {me.id: 3, other.id: -3})
    service.container[BalanceIndex].drop(me.id)
    own_book(service.container[Books], {me.id: 1, other.id: -1})
    assert rebuild(service.container, repair=False)[0] == []
    assert me.get(BALANCES, limit=1)["balances"] == [{"currency": "EUR", "won": 16, "outstanding": 16}]


def test_a_backup_leaves_the_index_out(service):
    me, other = service.players(2)
    saved = lambda: {each["key"] for each in service.container.inject(plain_records)() if me.id in each["key"]}
    before = saved()
    own_book(service.container[Books], {me.id: 1, other.id: -1})
    assert saved() == before != set()


@pytest.mark.parametrize("amounts", [[5], [5, -5]])
def test_lines_that_an_earlier_release_entered_meanwhile_are_found_by_rebuild(service, monkeypatch, amounts):
    (me, other), books = service.players(2), service.container[Books]
    old, _ = (own_book(books, {me.id: 1, other.id: -1}) for _ in range(2))
    service.clock.step(1)
    with monkeypatch.context() as patch:
        patch.delitem(books.reactors.by_name, "index_balances")
        for amount in amounts:
            books.execute(old, PostResult(new_id(), 1, "", {me.id: amount, other.id: -amount}))
    assert rebuild(service.container, repair=True)[0] == sorted(
        f"player {each.id}: their balances" for each in (me, other)
    )
    assert me.get(BALANCES, limit=1)["balances"][0]["won"] == 2 + sum(amounts)
    assert rebuild(service.container, repair=False)[0] == []


def test_totals_are_exact_past_what_a_double_holds(service):
    me, other = service.players(2)
    amount = 2**53 - 1
    for _ in range(3):
        own_book(service.container[Books], {me.id: amount, other.id: -amount})
    assert me.get(BALANCES, limit=1)["balances"][0]["outstanding"] == 3 * amount
