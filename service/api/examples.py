"""The spec's examples, by the name of their schema. A test validates each against that schema."""

from domain.units import Json

_AT = "2026-01-02T03:04:05.678Z"
_HASH = "9f2c" * 16
_IDS = [f"{seat}c5e0b7a41d2f9683be47a10" for seat in range(4)]


def _table(game: str, names: list[str], options: Json) -> Json:
    return {
        "id": "5b1f0c9e7a3d42e68c07b9d1",
        "game": game,
        "options": options,
        **dict.fromkeys(("name", "stake", "book", "turn_seconds", "deadline")),
        "visibility": "public",
        **dict.fromkeys(("rated", "substitutes", "sealed", "needs_signatures", "paused"), False),
        **{name: [] for name in ("open_seats", "replaced", "pause_asked_by")},
        "forfeit": None,
        "creator": _IDS[0],
        "created_at": _AT,
        "commitment": "41d7" * 16,
        "status": "playing",
        "round": 1,
        "version": 14,
        "head": _HASH,
        "seats": [
            {"player": id, "name": name, "display_name": name, "application": None, "bot": False, "left": False}
            for id, name in zip(_IDS, names, strict=False)
        ],
        "reserved": [None] * len(names),
        "invited": [],
        "you": 0,
        "to_act": [0],
        "decision": 14,
    }


_MEDIATORE = {
    **_table("mediatore", ["north", "west", "south", "east"], {"deals": 1, "cappotto": "plus_two"}),
    "legal_moves": [{"type": "pass"}, {"type": "bid", "contract": "arcisolissimo"}],
    "hand": {"cards": ["3D", "2D", "1D", "7C", "6C", "3S", "5S", "4S", "RB"], "monte": None, "taken": None},
    "field": {
        "phase": "bid",
        "dealer": 2,
        "bids": [{"seat": 3, "contract": "solissimo"}],
        **dict.fromkeys(("contract", "bidder", "called", "giver", "partner", "alone", "shown_monte")),
        "hand_sizes": [9, 9, 9, 9],
        "trick": [],
        "tricks": [],
    },
    "score": {"totals": [0, 0, 0, 0], "thirds": [0, 0, 0, 0], "winners": [], "deals": 0, "rounds": []},
}
_SIDE = {"mei": [None] * 3, "buff": [None] * 3, "spell": [None] * 2, "graveyard": [], "hand_size": 7, "deck_size": 33}
_MEI = {
    **_table("mei", ["north", "south"], {"card_set": "c0de" * 16, "max_turns": 200}),
    "legal_moves": [{"type": "throw", "shape": shape} for shape in ("rock", "paper", "scissors")],
    "hand": {"cards": ["lip-gloss", *["lovemei"] * 3, "not-today", "paper-cut", "spotlight"], "throw": None},
    "field": {
        "phase": "throw",
        "turn": 0,
        **dict.fromkeys(("active", "attack", "throws", "last_battle")),
        "sides": [{**_SIDE, "redraws": 0}] * 2,
        "summoned": False,
        "spells_played": 0,
        "buffs_played": 0,
    },
    "score": {"life": [2000, 2000], "totals": [0, 0], "winners": [], "ending": None},
}

EXAMPLES: dict[str, Json] = {
    "MediatoreTable": _MEDIATORE,
    "MeiTable": _MEI,
    "PlayMove": {"type": "play", "card": "3D", "signal": "knock"},
    "BidMove": {"type": "bid", "contract": "solo"},
    "SummonMove": {"type": "summon", "card": "lovemei", "slot": 0},
    "CastMove": {"type": "cast", "card": "pep-talk", "slot": 0, "target": 2},
    "AttackMove": {"type": "attack", "slot": 0, "target": None},
    "CardPlayedEvent": {
        "version": 21,
        "type": "card_played",
        "at": _AT,
        "data": {"seat": 2, "card": "3D", "signal": None},
        "hash": _HASH,
        "cause": {"by": "player", "seat": 2},
    },
    "NewPayment": {"from": _IDS[1], "to": _IDS[0], "amount": 250},
    "NewAdjustment": {"amounts": {_IDS[0]: -100, _IDS[1]: 100}, "reason": "Agreed after a misclick."},
    "NewDeck": {"name": "Mine", "card_set": "starter", "cards": {"lovemei": 3, "paper-cut": 2}},
    "Problem": {
        "type": "about:blank",
        "title": "Conflict",
        "status": 409,
        "code": "illegal_move",
        "detail": "You hold coppe and must follow suit: 3C, 7C.",
        "rule": "must_follow_suit",
    },
}
