"""Stream tickets, so that a browser's EventSource needs no token in its URL.

A ticket only opens one stream, only for a while, and dies with the token that it was issued for.
"""

import hmac
import re

from domain.rejections import InvalidToken
from domain.units import Millis
from service.features.players.authentication import Authenticator, Sender

VALID_FOR: Millis = 10 * 60 * 1000

_TICKET = re.compile(r"([0-9a-f]{24})\.([0-9]{1,15})\.[0-9a-f]{32}")


def issue(sender: Sender, stream: str, expires: Millis) -> str:
    # Every player of an application has the same key, so there the proof must name the player.
    text = f"{stream} {expires} {sender.id}" if sender.by_key else f"{stream} {expires}"
    proof = hmac.digest(sender.token.hash.encode(), text.encode(), "sha256")
    return f"{sender.id}.{expires}.{proof[:16].hex()}"


def redeem(authenticator: Authenticator, ticket: str, stream: str, now: Millis) -> Sender:
    if (parts := _TICKET.fullmatch(ticket)) and now < (expires := int(parts[2])):
        authenticator.players.forget(parts[1])  # its token may be newer than this process's cache
        for sender in authenticator.senders_for(parts[1]):
            if hmac.compare_digest(ticket, issue(sender, stream, expires)):
                return sender
    raise InvalidToken("That ticket has expired or is for another stream. POST /v1/stream-tickets gives one.")
