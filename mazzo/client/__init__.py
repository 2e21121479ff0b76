"""A client for Mazzo's API. See docs/clients.md."""

from mazzo.client.client import Client
from mazzo.client.errors import Check, EvidenceFailed, Finding, MazzoError, MovedOn, NoAnswer, OAuthRefused, Refused
from mazzo.client.oauth import OAuth
from mazzo.client.transport import Reply, ServerSentEvent

__all__ = [
    "Check",
    "Client",
    "EvidenceFailed",
    "Finding",
    "MazzoError",
    "MovedOn",
    "NoAnswer",
    "OAuth",
    "OAuthRefused",
    "Refused",
    "Reply",
    "ServerSentEvent",
]
