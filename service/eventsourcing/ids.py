"""The ids of streams, players and the like."""

import re
import secrets

_ID = re.compile(r"[0-9a-f]{24}")


def new_id() -> str:
    return secrets.token_hex(12)


def is_id(text: str) -> bool:
    """Check every id that comes from outside, so that nobody's text becomes part of a key."""
    return _ID.fullmatch(text) is not None


def id_at(position: str) -> str:
    """The id in a list position, which is a creation time, a dash and an id."""
    return position.partition("-")[2]
