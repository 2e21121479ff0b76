"""Two games that differ only in what a viewer cannot know look the same: in events, sentences, views and errors."""

import random
from collections import Counter

import pytest

from domain.mediatore.cards import DECK
from domain.mediatore.moves import CONTRACTS
from domain.messages import Cause
from domain.rejections import Rejection
from projections.visibility import copy_for
from service.games import GAMES
from tests.domain.test_playouts import MEDIATORE_MOVES, mei_moves
from tests.support.random_sets import random_deck, random_set
from tests.support.signing import Key
from tests.support.tabletop import Tabletop

HASHES = ("hash", "head", "deck_hash")


def without_hashes(value):
    if isinstance(value, dict):
        return {name: without_hashes(each) for name, each in value.items() if name not in HASHES}
    return [*map(without_hashes, value)] if isinstance(value, list) else value


def answer(top, seat, move):
    try:
        top.judge(Cause("player", seat, move))
    except Rejection as refusal:
        return refusal.code, refusal.detail, refusal.members


def assert_alike(one, other, viewer, moves):
    assert without_hashes(one.view(viewer)) == without_hashes(other.view(viewer))
    for move in () if viewer is None else moves:
        assert answer(one, viewer, move) == answer(other, viewer, move)


def assert_told_alike(one, other, viewer):
    assert without_hashes(one.copies(viewer)) == without_hashes(other.copies(viewer))
    assert one.told(viewer) == other.told(viewer)


def try_move(top, seat, move):
    return move in top.view(seat)["legal_moves"] and top.move(by=seat, **move)


def mediatore_pair(seed):
    """Swaps two cards that the viewer never sees, and plays both deals alike. Returns the moves compared."""
    chance = random.Random(seed)
    viewer, contract, deck = chance.choice([0, 1, 2, 3, None]), CONTRACTS[seed % 5], chance.sample(DECK, 40)
    one = Tabletop(seed=seed, order=lambda *_: deck)
    one.move("cut", at=20)
    bidder = chance.randrange(4)
    monte_is_seen = contract in ("mediatore", "solo") or (viewer == bidder and contract != "arcisolissimo")
    places = [hand for seat, hand in enumerate(one.state.hands) if seat != viewer]
    first, second = (chance.choice(place) for place in chance.sample(places + [one.state.monte][monte_is_seen:], 2))
    swap = {first: second, second: first}
    other = Tabletop(seed=seed, order=lambda *_: [swap.get(card, card) for card in deck])
    other.move("cut", at=20)

    compared = 0
    while len(one.state.won) < 8:
        assert_alike(one, other, viewer, chance.sample(MEDIATORE_MOVES, 40))
        compared += 1
        seat, phase = one.to_act[0], one.state.phase
        moves = one.view(seat)["legal_moves"]
        if phase == "bid":
            opens = seat == bidder and not one.state.bidding.contract
            move = twin = {"type": "bid", "contract": contract} if opens else {"type": "pass"}
        elif phase == "discard" and seat != viewer:
            move = chance.choice(moves)
            twin = {**move, "card": swap.get(move["card"], move["card"])}
        else:
            # Who holds the called card is a secret in chiamo, so calling a swapped card is the sharpest test.
            calls = [move for move in moves if move["card"] in swap and phase == "call" and contract == "chiamo"]
            open_moves = calls or [move for move in moves if move["card"] not in swap]
            alike = [move for move in open_moves if move in other.view(seat)["legal_moves"]]
            if not alike:
                break
            move = twin = chance.choice(alike)
        assert try_move(one, seat, move) and try_move(other, seat, twin)
    assert_told_alike(one, other, viewer)
    return compared


def mei_pair(seed):
    """Seat 1's deck has other copies of some cards, which it may hold or set but never shows."""
    chance = random.Random(seed)
    card_set, viewer = random_set(chance), chance.choice([0, None])
    spells = [card["id"] for card in card_set["cards"] if "effects" in card]
    piles = [["c0", *chance.sample(list(Counter(random_deck(chance, card_set)).elements()), 35)] for _ in range(2)]
    hidden = chance.sample(spells, 5)
    swap = {card: chance.choice([other for other in hidden if other != card]) for card in hidden}
    # The bottom of the viewer's own deck is a secret too.
    twins = [piles[0][:30] + piles[0][:29:-1], [swap.get(card, card) for card in piles[1]]]
    one, other = (
        Tabletop(
            "mei",
            seed,
            card_set=card_set,
            decks=[dict(sorted(Counter(pile).items())) for pile in both],
            order=lambda label, _, both=both: both[int(label.split("/")[1])],
        )
        for both in (piles, twins)
    )
    every_move = mei_moves([card["id"] for card in card_set["cards"]])

    compared = 0
    while one.table.status == "playing":
        assert_alike(one, other, viewer, chance.sample(every_move, 40))
        compared += 1
        seat = one.to_act[0]
        move = chance.choice([move for move in one.view(seat)["legal_moves"] if not shows(one, seat, move, swap)])
        twin = {**move, "card": swap.get(move["card"], move["card"])} if seat and move["type"] == "set" else move
        events = one.judge(Cause("player", seat, one.game.codec.command(move)))
        revealed = any(each.type == "card_buried" and each.seat == 1 and each.card in swap for each in events)
        drawn = sum(each.count for each in events if each.type == "cards_drawn" and each.seat == 0)
        if revealed or len(one.state.piles[0]) - drawn < 6 or events[-1].type == "table_finished":
            break
        assert try_move(one, seat, move) and try_move(other, seat, twin)
    assert_told_alike(one, other, viewer)
    return compared


def shows(top, seat, move, swap):
    if move["type"] == "activate":
        return seat == 1 and top.state.board.sides[1].spell[move["slot"]].card in swap
    return seat == 1 and move["type"] == "cast" and move["card"] in swap


@pytest.fixture(params=[False, True], ids=["unsigned", "signed"])
def signed(request, monkeypatch):
    """Both games have the same keys, so a signature that reached a viewer would differ wherever a hidden move does."""
    monkeypatch.setattr(Tabletop, "keys", [Key() for _ in range(4 * request.param)])
    return request.param


@pytest.mark.parametrize("pair", [mediatore_pair, mei_pair])
def test_games_that_differ_only_in_secrets_look_the_same(pair, signed):
    assert sum(map(pair, range(40 * signed, 40 * signed + 40))) > 500


def test_an_early_throw_is_hidden(signed):
    one, other = Tabletop("mei"), Tabletop("mei")
    one.move("throw", by=1, shape="rock")
    other.move("throw", by=1, shape="paper")
    assert ("signature" in one.events[-1]["cause"]) == signed
    for viewer in (0, None):
        assert_alike(one, other, viewer, mei_moves([]))
        assert_told_alike(one, other, viewer)


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_has_no_salt_and_no_move(game):
    top = Tabletop(game).play(lambda top: top.table.revealed)
    assert any("salt" in event for event in top.events) and any("move" in e.get("cause", {}) for e in top.events)
    assert len(top.copies(0)) == len(top.events)
    for copy in top.copies(0):
        assert "salt" not in copy and "salt" not in copy["data"] and "move" not in copy.get("cause", {})


def test_an_event_type_with_no_entry_is_an_error():
    with pytest.raises(KeyError):
        copy_for(0, {"type": "new_secret", "data": {}}, GAMES["mediatore"].visibility)
