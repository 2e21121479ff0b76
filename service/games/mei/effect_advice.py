"""Tells a designer how to write the effect that a cell seems to mean."""

import re
from difflib import get_close_matches

from domain.mei.effects import EFFECTS
from service.common.text import plain
from service.games.mei.findings import quoted

# For each effect: what it takes, and an example in which {} stands for a figure.
FORMS = {
    "damage": ("an amount", "damage {}"),
    "heal": ("an amount", "heal {}"),
    "draw": ("a count", "draw {}"),
    "modify": ("own or opponent, then the changes to attack and defense", "modify own {} 0"),
    "destroy": ("a zone, which is mei, buff or spell", "destroy mei"),
    "bounce": ("own or opponent", "bounce opponent"),
    "revive": ("nothing more", "revive"),
    "recover": ("nothing more", "recover"),
    "negate_attack": ("nothing more", "negate_attack"),
    "aura": ("own or opponent, then the changes to attack and defense", "aura own {} 0"),
    "upkeep": ("either damage= or heal=, with an amount", "upkeep heal={}"),
}

# Words of the cards' own texts, and of other games. The first that fits counts.
_SIGNS = {
    "upkeep": r"upkeep|(each|every) (of your )?turn",
    "aura": r"aura|while|(all|every) (your |my |opposing )?mei",
    "negate_attack": r"negate|(stop|block|cancel|counter)s? .*attack",
    "revive": r"revive|resurrect|graveyard .*field",
    "recover": r"recover(?!s? \d)|graveyard .*hand",
    "bounce": r"bounce|return",
    "destroy": r"destroy|kill",
    "draw": r"draw",
    "modify": r"modify|atk|def\b|attack|defen[sc]e",
    "heal": r"heal|gain|restore|recover",
    "damage": r"damage|dmg|deal|lose|burn",
}


def how_to_write(written: str) -> str:
    text, problem = plain(written), f"{quoted(written)} is not an effect as Mazzo writes them."
    if not (do := _meant(text)):
        return f"{problem} Start with one of {', '.join(FORMS)}, as in `damage 200` or `draw 1`."
    takes, example = FORMS[do]
    figure = re.search(r"\b[1-9][0-9]{0,4}\b", text)
    examples = [example.format(figure[0] if figure else 1 if do == "draw" else 200)]
    if do == "upkeep":
        examples.insert(0, examples[0].replace("heal", "damage"))
    also = " Its card must be a spell with yes in a column called continuous." * EFFECTS[do].continuous
    return f"{problem} Write {do} and then {takes}, as in `{'` or `'.join(examples)}`.{also}"


def _meant(text: str) -> str | None:
    first = text.partition(" ")[0]
    if first in FORMS:
        return first
    by_sign = (do for do, sign in _SIGNS.items() if re.search(rf"\b(?:{sign})", text))
    return next(by_sign, None) or next(iter(get_close_matches(first, FORMS, n=1, cutoff=0.7)), None)
