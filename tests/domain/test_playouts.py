"""Seeded random games that check every invariant after every move."""

import random
from collections import Counter
from itertools import product

import pytest

from domain.mediatore import moves as mediatore
from domain.mediatore.cards import DECK
from domain.mei import moves as mei
from domain.messages import Cause, Pass
from domain.rejections import Rejection
from domain.table.commands import Ready
from domain.table.state import legal_moves
from service.eventsourcing.aggregates import fold
from tests.support.random_sets import random_deck, random_set
from tests.support.tabletop import Tabletop

MEDIATORE_MOVES = [
    Ready(),
    Pass(),
    *map(mediatore.Cut, range(41)),
    *map(mediatore.Bid, mediatore.CONTRACTS),
    *(kind(card) for kind in (mediatore.Call, mediatore.Discard, mediatore.Give) for card in DECK),
    *(mediatore.Play(card, signal) for card in DECK for signal in (None, *mediatore.SIGNALS)),
]


def mei_moves(ids):
    targets = [None, 0, 1, 2, *ids]
    return [
        *(Ready(), Pass(), mei.EndTurn(), *map(mei.Throw, mei.SHAPES)),
        *(mei.Summon(*each) for each in product(ids, range(3))),
        *(mei.Buff(*each) for each in product(ids, range(3), mei.FACES)),
        *(mei.Set(*each) for each in product(ids, range(2))),
        *(mei.Cast(*each) for each in product(ids, range(2), targets)),
        *(mei.Activate(*each) for each in product(range(2), targets)),
        *(mei.Attack(*each) for each in product(range(3), (None, 0, 1, 2))),
    ]


def accepted(top, seat, move):
    try:
        return bool(top.judge(Cause("player", seat, move)))
    except Rejection:
        return False


def check_legality(top, moves):
    for seat in {top.to_act[0], top.random.randrange(top.rules.seats)}:
        legal = legal_moves(top.rules, top.table, seat)
        assert len(legal) == len(set(legal)) and bool(legal) == (seat in top.to_act)
        assert {move for move in moves if accepted(top, seat, move)} == set(legal)


def check_replay(top):
    replayed = fold(top.type, top.id, None, top.events)
    assert (replayed.state, replayed.head) == (top.aggregate.state, top.aggregate.head)


@pytest.mark.parametrize("seed", range(30))
def test_mediatore(seed):
    top = Tabletop("mediatore", seed, deals=2)
    # Random bids nearly always climb to the top, so each game has a ceiling.
    ceiling = mediatore.CONTRACTS[seed % 5]
    while top.table.status == "playing":
        if top.random.random() < 0.3:
            check_legality(top, MEDIATORE_MOVES)
        if top.state.phase == "bid":
            top.move("pass") if top.state.bidding.contract or top.random.random() < 0.5 else top.move(
                "bid", contract=ceiling
            )
        else:
            top.step()
        field, deal = top.view(None)["field"], top.state
        if field["phase"] not in ("cut", "ready", "finished"):
            played = [each["card"] for trick in field["tricks"] for each in trick["cards"]]
            assert sorted([*sum(deal.hands, ()), *deal.monte, *deal.trick, *played]) == sorted(DECK)
            assert [top.view(seat)["hand"]["cards"] for seat in range(4)] == [*map(list, deal.hands)]
            assert (field["phase"], field["hand_sizes"]) == (deal.phase, [*map(len, deal.hands)])
    assert len(top.data("deal_scored")) == 2
    for scored in top.data("deal_scored"):
        assert (sum(scored["stakes"]), sum(scored["points"])) == (0, 11)
    check_replay(top)


@pytest.mark.parametrize("seed", range(60))
def test_mei_on_a_random_card_set(seed):
    chance = random.Random(seed)
    card_set = random_set(chance)
    decks = [random_deck(chance, card_set) for _ in range(2)]
    top = Tabletop("mei", seed, card_set=card_set, decks=decks, max_turns=30)
    every_move = mei_moves([card["id"] for card in card_set["cards"]])
    for _ in range(2000):
        if top.table.status == "finished":
            break
        if chance.random() < 0.05:
            check_legality(top, every_move)
        top.step(strong=range(seed % 3))
        duel = top.state
        for seat, side in enumerate(duel.board.sides):
            placed = [each.card for each in (*side.mei, *side.buff, *side.spell) if each]
            assert Counter([*duel.hands[seat], *duel.piles[seat], *placed, *side.graveyard]) == decks[seat]
            assert (side.hand_size, side.deck_size) == (len(duel.hands[seat]), len(duel.piles[seat]))
            assert top.view(seat)["hand"]["cards"] == list(duel.hands[seat])
            assert side.life >= 0 and all(mei or not buff for mei, buff in zip(side.mei, side.buff, strict=True))
    assert (top.table.status, sum(top.data("round_settled")[0]["stakes"])) == ("finished", 0)
    check_replay(top)
