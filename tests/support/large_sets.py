"""Card sets at the limit on their size."""

from tests.support.play import Sitting


def large_set(number, cards=2000):
    """Each number gives another set. Half its cards are spells with three effects."""
    effects = [{"do": "draw", "count": 1}] * 3
    return {
        "name": f"Set {number}",
        "cards": [
            {"id": f"card-{card:04d}-{'x' * 20}", "name": f"{'Long name ' * 3}{card}"}
            | ({"kind": "spell", "effects": effects} if card % 2 else {"kind": "mei", "attack": card})
            for card in range(cards)
        ],
    }


def large_duel(players, card_set):
    deck = {f"card-{card:04d}-{'x' * 20}": 1 for card in range(40)}
    return Sitting(players, "mei", [{"deck": deck}] * 2, options={"card_set": card_set})
