"""Users' names as they are shown to people: told apart, and unable to reorder the line that they stand in."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from itertools import count

from service.common.text import plain

_DIRECTION_CONTROLS = dict.fromkeys([0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_TAGS = re.compile(r"(#[0-9a-f]+)+$")
SHORTEST_TAG = 4


@lru_cache(maxsize=4096)
def isolated(text: str) -> str:
    """Keeps text from reordering the line around it.

    Its direction controls are removed, and right-to-left text is put between U+2068 and U+2069.
    """
    text = text.translate(_DIRECTION_CONTROLS)
    from_the_right = any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in text)
    return f"\u2068{text}\u2069" if from_the_right else text


def without_direction_controls(text: str) -> str:
    return text.translate(_DIRECTION_CONTROLS)


def display_names(names: Mapping[str, str]) -> dict[str, str]:
    """By id. Names that look alike get the start of their ids, as in "Anna #3f2a"."""
    alike: dict[str, list[str]] = {}
    for id, name in names.items():
        alike.setdefault(_lookalike_key(name), []).append(id)
    shown = {id: isolated(name) for id, name in names.items()}
    for ids in alike.values():
        if len(ids) > 1:
            length = next(length for length in count(SHORTEST_TAG) if len({id[:length] for id in ids}) == len(ids))
            shown |= {id: f"{shown[id]} #{id[:length]}" for id in ids}
    return shown


@lru_cache(maxsize=4096)
def _lookalike_key(name: str) -> str:
    """A key that is equal for names that look alike.

    A typed tag such as "#3f2a" is ignored, so that nobody can pass for the player who has that tag.
    """
    return _TAGS.sub("", "".join(each for each in plain(name) if each.isprintable() and each != " "))
