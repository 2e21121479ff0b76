"""Where a client may have a player sent back to, and what the player is told of that place."""

import re
from typing import Literal, NamedTuple

from service.common.public_url import LOOPBACK_HOSTS, WEB_ADDRESS, origin_of

LONGEST_URI = 1000
MOST_REDIRECT_URIS = 10  # of one application
# RFC 8252 asks for a domain name in reverse. The dot keeps out `javascript`, `data` and `file`.
_PRIVATE_USE = re.compile(r"(?P<scheme>[a-z][a-z0-9+-]*(\.[a-z0-9+-]+)+):[!-\"$-~]*", re.IGNORECASE | re.ASCII)


class Destination(NamedTuple):
    kind: Literal["site", "loopback", "native"]
    name: str  # a host with any port, or a scheme


def destination_of(uri: str) -> Destination | None:
    """None if no client may use this redirect."""
    if len(uri) > LONGEST_URI:
        return None
    if (web := WEB_ADDRESS.fullmatch(uri)) and int(web["port"] or 0) < 2**16:
        scheme, _, host = origin_of(web).partition("://")
        if web["host"].lower() in LOOPBACK_HOSTS:
            return Destination("loopback", host)
        return Destination("site", host) if scheme == "https" else None
    native = _PRIVATE_USE.fullmatch(uri)
    # Python's parser reads brackets after the two slashes as an IPv6 address, and raises if they hold anything else.
    return Destination("native", native["scheme"].lower()) if native and not {"[", "]"} & set(uri) else None
