import random
from copy import deepcopy

import orjson
import pytest

from domain.messages import Cause
from domain.table.commands import Void
from service.audit.auditor import Auditor
from service.bootstrap import AGGREGATE_TYPES
from service.common.signing import public_key, sign
from service.common.times import format_time, parse_time
from tests.support.forging import first, resealed
from tests.support.tabletop import SIGNING_KEY, Tabletop


def eventful(game, seed):
    """With a player who sits down and leaves, a timeout, and in Mediatore a voided round."""
    top = Tabletop(game, seed, seated=False, stake=5, **({"deals": 2} if game == "mediatore" else {}))
    top.sit(0, "passer-by")
    top.leave(0)
    for seat in range(top.rules.seats):
        top.sit(seat)
    top.play(lambda top: top.table.version > 22)
    top.time_out()
    if game == "mediatore":
        top.do(Cause("operator", None, Void("stuck")))
    return top.play(strong=range(3) if game == "mediatore" else [0])


@pytest.fixture(scope="module")
def exports():
    return {game: orjson.dumps(eventful(game, 1).export()) for game in ("mediatore", "mei")}


def audit(export, **options):
    return Auditor(AGGREGATE_TYPES, **options).audit(export)


def change(type, **members):
    """In the event, and in its cause too where that has the member."""

    def forge(export):
        event = first(export, type)
        for name, new in members.items():
            event["data"][name] = new(event["data"][name])
            for holder in (event.get("cause", {}), event.get("cause", {}).get("move", {})):
                if name in holder:
                    holder[name] = event["data"][name]
        return event["version"]

    return forge


def card_not_held(export):
    leader = first(export, "card_played")["data"]["seat"]
    other = next(each for each in export["events"] if each["type"] == "card_played" and each["data"]["seat"] != leader)
    return change("card_played", card=lambda _: other["data"]["card"])(export)


def entropy(export):
    seated = [each for each in export["events"] if each["type"] == "player_seated"][-1]
    seated["data"]["entropy"] = seated["cause"]["move"]["entropy"] = "chosen afterwards"
    return first(export, "hand_drawn")["version"]


def early_timeout(export):
    commit = next(each for each in export["events"] if each.get("cause", {}).get("by") == "clock")
    at = commit["at"]
    for event in export["events"]:
        event["at"] = format_time(parse_time(at) - 1) if event["at"] == at else event["at"]
    return commit["version"]


def dropped(export):
    export["events"].remove(event := first(export, "trick_won"))
    return event["version"]


def doubled(export):
    event = first(export, "round_settled")
    export["events"].insert(event["version"], deepcopy(event))
    return event["version"] + 1


def card_set(export):
    export["card_set"]["cards"][0]["name"] = "Changed"
    return 1


@pytest.mark.parametrize(
    ("game", "forge"),
    [
        ("mediatore", card_not_held),
        ("mediatore", change("card_played", seat=lambda seat: (seat + 1) % 4)),
        ("mediatore", change("hand_dealt", cards=lambda cards: cards[::-1])),
        ("mediatore", change("trick_won", seat=lambda seat: (seat + 1) % 4)),
        ("mediatore", change("round_settled", stakes=lambda stakes: [-stake for stake in stakes])),
        ("mediatore", change("seed_revealed", seed=lambda _: "0" * 64)),
        ("mediatore", early_timeout),
        ("mediatore", dropped),
        ("mediatore", doubled),
        ("mei", entropy),
        ("mei", change("hand_drawn", pile=lambda pile: pile[::-1])),
        ("mei", change("deck_opened", deck=lambda deck: {**deck, "cancelled": 3})),
        ("mei", change("battle_fought", attack=lambda attack: attack + 50)),
        ("mei", change("seed_revealed", seed=lambda _: "0" * 64)),
        ("mei", card_set),
    ],
)
def test_a_resigned_forgery_is_named_at_the_right_event(exports, game, forge):
    export = orjson.loads(exports[game])
    assert audit(export).ok
    version = forge(export)
    report = audit(resealed(export))
    assert [check["ok"] for check in report.checks[:2]] == [True, True]
    assert report.problems[0].version == version


def test_a_change_that_is_not_hashed_or_signed_again(exports):
    export = orjson.loads(exports["mei"])
    export["events"][9]["salt"] = "0" * 32
    assert [(each.check, each.version) for each in audit(export).problems] == [("hashes", 10)]
    stale = {**resealed(export), "signature": export["signature"]}
    assert [each.check for each in audit(stale).problems] == ["signature"]


def test_a_pinned_key_refuses_another_signer_and_no_key_is_said(exports):
    export = orjson.loads(exports["mei"])
    assert audit(export, keys=[public_key(SIGNING_KEY)]).ok and not audit(export, keys=["0" * 64]).ok
    assert "signer was not checked" in audit(export).notes[0]


def test_a_receipt_exposes_another_legal_game(exports):
    export = orjson.loads(exports["mei"])
    table, head = export["table"], export["events"][19]["hash"]
    receipt = {"table": table, "version": 20, "head": head, "signature": sign(SIGNING_KEY, "receipt", table, 20, head)}
    other = eventful("mei", 1).export()
    assert audit(export, receipts=[receipt]).ok and audit(other).ok
    assert [(each.check, each.version) for each in audit(other, receipts=[receipt]).problems] == [("receipt", 20)]
    assert "signature does not match" in audit(export, receipts=[{**receipt, "version": 19}]).problems[0].detail


def leaves(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    yield from [path] if path else []
    for key, each in inner:
        yield from leaves(each, (*path, key))


def mutate(events, chance):
    """Returns the kind of change, and the types of the events changed."""
    place = chance.randrange(len(events) - 1) if chance.random() < 0.5 else None
    if place is None:
        type = chance.choice(sorted({event["type"] for event in events}))
        place = chance.choice([at for at, event in enumerate(events) if event["type"] == type])
    event, kind = events[place], chance.choice(["data"] * 4 + ["cause", "drop", "double", "swap"])
    if paths := list(leaves(event.get(kind))):
        *parents, last = chance.choice(paths)
        holder = event[kind]
        for key in parents:
            holder = holder[key]
        old = holder[last]
        near = [old + 1, old - 1, float(old), bool(old)] if isinstance(old, int) else []
        near += [old + "x", old[::-1], "3D"] if isinstance(old, str) else []
        holder[last] = chance.choice([new for new in [*near * 4, None, 0, "", [], {}, True] if repr(new) != repr(old)])
        return kind, event["type"]
    if kind == "swap" and place + 1 < len(events):
        other = events[place + 1]
        events[place : place + 2] = other, event
        event["at"], other["at"] = other["at"], event["at"]
        return kind, event["type"], other["type"]
    events[place : place + 1] = [event, deepcopy(event)] if kind == "double" else []
    return "double" if kind == "double" else "drop", event["type"]


# These mutants are themselves legal games, so only a receipt can tell them from the true one.
LEGAL_MUTANTS = {
    ("swap", "player_ready", "player_ready"),  # players say ready in any order
    ("swap", "player_seated", "player_seated"),  # and take different seats in any order
    ("swap", "mei_summoned", "spell_cast"),  # two plays of one turn that do not touch each other
    ("swap", "spell_set", "mei_summoned"),
    ("drop", "mei_summoned"),  # a Mei that never fought, in a slot that nothing needed
    ("drop", "bid_passed"),  # the last move before the round was voided
}


@pytest.mark.parametrize("game", ["mediatore", "mei"])
def test_every_mutant_is_caught_unless_it_is_a_legal_game(exports, game):
    chance, survivors = random.Random(game), set()
    assert audit(resealed(orjson.loads(exports[game]))).ok  # or resealing alone would get each one caught
    for _ in range(1200):
        export = orjson.loads(exports[game])
        mutation = mutate(export["events"], chance)
        if audit(resealed(export)).ok:
            survivors.add(mutation)
    assert survivors <= LEGAL_MUTANTS
