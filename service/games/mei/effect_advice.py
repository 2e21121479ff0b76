"""Tells a designer how to write the effect that a cell seems to mean."""

import re
from difflib import get_close_matches

from domain.mei.effects import EFFECTS
from domain.phrases import Phrase, one_of, sentences
from service.common.text import plain
from service.games.mei.findings import quoted

# For each effect: an example in which {} stands for a figure.
FORMS = {
    "damage": "damage {}",
    "heal": "heal {}",
    "draw": "draw {}",
    "modify": "modify own {} 0",
    "destroy": "destroy mei",
    "bounce": "bounce opponent",
    "revive": "revive",
    "recover": "recover",
    "negate_attack": "negate_attack",
    "aura": "aura own {} 0",
    "upkeep": "upkeep heal={}",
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


def how_to_write(written: str, limits: list[Phrase]) -> Phrase:
    """`limits` say which of its figures are out of range, if any are."""
    if not (do := _meant(text := plain(written))):
        advice = Phrase("effect_names", names=", ".join(FORMS))
    else:
        advice = _form_of(do, text)
    return Phrase("effect_badly_written", written=quoted(written), advice=sentences(advice, *limits))


def _form_of(do: str, text: str) -> Phrase:
    example = FORMS[do]
    figure = re.search(r"\b[1-9][0-9]{0,4}\b", text)
    examples = [example.format(figure[0] if figure else 1 if do == "draw" else 200)]
    if do == "upkeep":
        examples.insert(0, examples[0].replace("heal", "damage"))
    return Phrase(
        "effect_form",
        do=do,
        examples=one_of(f"`{each}`" for each in examples),
        continuous=EFFECTS[do].continuous,
    )


def _meant(text: str) -> str | None:
    first = text.partition(" ")[0]
    if first in FORMS:
        return first
    by_sign = (do for do, sign in _SIGNS.items() if re.search(rf"\b(?:{sign})", text))
    return next(by_sign, None) or next(iter(get_close_matches(first, FORMS, n=1, cutoff=0.7)), None)
