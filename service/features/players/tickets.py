"""Stream tickets, so that a browser's EventSource needs no token in its URL.

A ticket opens only one stream, for ten minutes, and dies with the token that it was issued for.
"""

import hmac
import re

from domain.rejections import InvalidToken
from domain.units import Millis
from service.eventsourcing.clock import Clock
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.players.authentication import Authenticator, Sender

VALID_FOR: Millis = 10 * 60 * 1000

_TICKET = re.compile(r"([0-9a-f]{24})\.([0-9]{1,15})\.[0-9a-f]{32}")


class Tickets:
    def __init__(self, authenticator: Authenticator, responses: IdempotentResponses, clock: Clock) -> None:
        self.authenticator = authenticator
        self.responses = responses
        self.clock = clock

    def issue(self, sender: Sender, stream: str, expires: Millis) -> str:
        """The proof is keyed with the store's salt, so the hashes in an account's events cannot make one."""
        text = f"ticket {stream} {expires} {sender.id} {sender.credential}"
        proof = hmac.digest(self.responses.salt.encode(), text.encode(), "sha256")
        return f"{sender.id}.{expires}.{proof[:16].hex()}"

    def redeem(self, ticket: str, stream: str) -> Sender:
        if (match := _TICKET.fullmatch(ticket)) and self.clock.now() < (expires := int(match[2])):
            self.authenticator.accounts.forget(match[1])  # its token may be newer than this process's cache
            for sender in self.authenticator.senders_for(match[1]):
                if hmac.compare_digest(ticket, self.issue(sender, stream, expires)):
                    return sender
        raise InvalidToken("ticket_not_valid")
