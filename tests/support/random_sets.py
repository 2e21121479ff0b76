"""Random card sets, which hold every effect in combinations that no designer would choose."""

from domain.mei.effects import EFFECTS
from service.games.mei.set_checking import checked_set


def random_set(random):
    figure = lambda: random.choice([1, 100, 300, 500, 900])
    change = lambda: {
        "side": random.choice(["own", "opponent"]),
        "attack": random.choice([-1, 1]) * figure(),
        "defense": random.choice([-1, 0, 1]) * figure(),
    }

    def effect(do):
        members = {
            "damage": {"amount": figure()},
            "heal": {"amount": figure()},
            "draw": {"count": random.choice([1, 2, 40])},
            "modify": change(),
            "aura": change(),
            "destroy": {"zone": random.choice(["mei", "buff", "spell"])},
            "bounce": {"side": random.choice(["own", "opponent"])},
            "upkeep": {random.choice(["damage", "heal"]): figure()},
        }
        return {"do": do, **members.get(do, {})}

    cards = [{"kind": "mei", "attack": figure() - 1, "defense": figure() - 1} for _ in range(random.randint(1, 6))]
    cards += [{"kind": "buff", stat: figure()} for stat in ("attack", "defense")]
    for do, first in EFFECTS.items():
        others = [name for name, each in EFFECTS.items() if each.continuous == first.continuous and not each.targeted]
        effects = [effect(name) for name in (do, *random.choices(others, k=random.choice([0, 0, 1, 2])))]
        kind = "spell" if first.continuous else random.choice(["spell", "trap"])
        cards.append({"kind": kind, "continuous": first.continuous, "effects": random.sample(effects, len(effects))})
    named = [{"id": f"c{number}", "name": f"Card {number}", **card} for number, card in enumerate(cards)]
    return checked_set({"name": "Random", "cards": named})


def random_deck(random, card_set):
    ids = [card["id"] for card in card_set["cards"]]
    picked = ["c0", *random.choices(ids, k=random.randint(35, 54))]
    return {id: picked.count(id) for id in picked}
