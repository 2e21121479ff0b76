"""Stream tickets, so that a browser's EventSource needs no token in its URL.

A ticket only opens one stream, only for a while, and dies with the token that it was issued for.
"""

import hmac
import re

from domain.rejections import InvalidToken
from domain.units import Millis
from service.adapters.redis.players import Player, Players

VALID_FOR: Millis = 10 * 60 * 1000

_TICKET = re.compile(r"([0-9a-f]{24})\.([0-9]{1,15})\.[0-9a-f]{32}")


def issue(player: Player, stream: str, expires: Millis) -> str:
    proof = hmac.digest(player.token_hash.encode(), f"{stream} {expires}".encode(), "sha256")
    return f"{player.id}.{expires}.{proof[:16].hex()}"


def redeem(players: Players, ticket: str, stream: str, now: Millis) -> Player:
    if parts := _TICKET.fullmatch(ticket):
        player, expires = players.get(parts[1]), int(parts[2])
        if player and now < expires and hmac.compare_digest(ticket, issue(player, stream, expires)):
            return player
    raise InvalidToken("That ticket has expired or is for another stream. POST /v1/stream-tickets gives one.")
