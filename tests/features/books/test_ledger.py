"""A server's book has no history in its state, and must decide and report as if it had."""

import random
from collections import Counter

import pytest

from domain.book import commands as c
from domain.book.decide import decide
from domain.book.lines import opposite
from domain.book.state import evolve
from domain.rejections import Rejection
from projections.ledger import lines_of, with_balances
from service.cli.commands.rebuild import rebuild
from service.eventsourcing.event_store import Conflict
from service.eventsourcing.ids import new_id
from service.features.books.aggregate import Books
from service.features.books.ledger import CODEC, Ledger
from tests.support.club import Club


class Model:
    """Sends random commands to a book, and to a state that keeps all its history."""

    def __init__(self, service, members, seed):
        self.service, self.books, self.club = service, service.container[Books], Club(members)
        self.chance, self.players = random.Random(seed), [each.id for each in members]
        self.ids, self.whole, self.outcomes = [new_id()], None, Counter()
        for event in self.events():
            self.whole = evolve(self.whole, CODEC.event(event), 0)

    def events(self):
        return self.books.stream(self.club.id).events()

    def lines(self):
        return list(lines_of(self.club.id, "EUR", self.events()))

    def command(self):
        pick, (one, other) = self.chance.choice, self.chance.sample(self.players, 2)
        self.ids.append(id := pick([new_id()] * 9 + self.ids[-1:]))
        amounts, earlier = {one: 5, other: -5}, pick(self.ids)
        proposal = pick([*self.whole.open_proposals, earlier])
        commands = [
            c.PostResult(pick("abcdefgh") * 24, self.chance.randint(1, 4), "", amounts),
            c.Pay(id, one, other, 1, other),
            c.Reverse(pick([*sorted(self.whole.history.payments), earlier]), one),
            c.Propose(id, "result", amounts, one),
            c.Approve(proposal, one),
            c.Approve(proposal, other),
            c.Reject(proposal, one),
        ]
        if lines := [line for line in self.lines()[-30:] if line["type"] != "reversal"]:
            line = pick(lines)
            commands.append(
                c.Propose(id, "reversal", opposite(line["amounts"]), one, line=line["id"], line_kind=line["type"])
            )
        return pick(commands)

    def step(self):
        self.service.clock.step(self.chance.choice([0, 0, 0.001]))
        command = self.command()
        try:
            events = decide(self.whole, command)
        except Rejection as refusal:
            self.outcomes[refusal.code] += 1
            with pytest.raises(type(refusal), match=refusal.phrase.id):
                self.books.execute(self.club.id, command)
            return
        aggregate, after = self.books.execute(self.club.id, command)
        assert [*map(CODEC.event, self.books.events(aggregate, after))] == list(events)
        self.outcomes[bool(events)] += 1
        for event in events:
            self.whole = evolve(self.whole, event, 0)


def every_page(client, path, **query):
    items, cursor = [], {}
    while True:
        page = client.get(path, limit=7, **query, **cursor)
        items += page["items"]
        if not page["next"]:
            return items
        cursor = {"cursor": page["next"]}


def test_decisions_statements_and_proposals_are_those_of_the_whole_history(service):
    members = service.players(3)
    models, me = [Model(service, members, seed) for seed in range(2)], members[1]
    for number in range(500):
        models[number // 7 % 2].step()
    assert {True, False, "already_reversed", "proposal_closed"} <= set(models[0].outcomes + models[1].outcomes)

    def check(path, some, only):
        lines = sorted(
            (line for each in some for line in each.lines()),
            key=lambda line: (line["at"], line["book"], line["version"]),
        )
        undone = {id for each in some for id in each.whole.history.reversed}
        expected = [
            (line["id"], line["id"] in undone, [entry["balance"] for entry in line["entries"]])
            for line in with_balances(lines, Counter(), only)
        ]
        for order, step in (("oldest", 1), ("newest", -1)):
            shown = every_page(me, path, order=order)[::step]
            assert [
                (each["id"], each["reversed"], [entry["balance"] for entry in each["entries"]]) for each in shown
            ] == expected

    check("/v1/players/me/statement", models, me.id)
    check(f"{models[0].club.path}/statement", models[:1], None)
    whole = models[0].whole
    proposals = sorted(
        [*whole.open_proposals.values(), *whole.history.closed_proposals.values()], key=lambda each: -each.version
    )
    for query in ({}, {"status": "open"}, {"status": "entered"}, {"status": "rejected"}):
        expected = [each.made.proposal for each in proposals if query.get("status") in (None, each.status)]
        assert [each["id"] for each in every_page(me, f"{models[0].club.path}/proposals", **query)] == expected
    assert rebuild(service.container, repair=False)[0] == []


def test_a_lost_ledger_counts_no_result_twice_and_rebuild_finds_a_damaged_one(service):
    club, books = Club(service.players(2)), service.container[Books]
    result = c.PostResult(new_id(), 1, "", {club.members[0].id: 5, club.members[1].id: -5})
    assert books.execute(club.id, result).changed
    before, index = club.lines(), service.container[Ledger].index(club.id)
    index.drop()
    assert not books.execute(club.id, result).changed and club.lines() == before

    service.redis().zrem(index.key, service.redis().zrange(index.key, 0, 0)[0])
    assert rebuild(service.container, repair=True)[0] == [f"book {club.id}: its ledger"]
    assert not books.execute(club.id, result).changed and rebuild(service.container, repair=False)[0] == []


def test_a_ledger_gives_no_answer_for_a_version_that_the_store_has_lost(service):
    book = service.container[Books].load(Club(service.players(2)).id).state
    with pytest.raises(Conflict):
        service.container[Ledger].recall(book._replace(version=book.version + 1), "a line")
