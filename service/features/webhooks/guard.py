"""Where a webhook may go: public https addresses, and the networks that the operator allows."""

import re
import socket
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple, TypeAlias
from urllib.parse import urlsplit

from domain.phrases import Phrase
from service.common.settings import SetupError

Address: TypeAlias = IPv4Address | IPv6Address
Resolver: TypeAlias = Callable[[str, int], Sequence[str]]

_URL = re.compile(r"https?://[!-~]+", re.IGNORECASE)
_HOST = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*\.?|[0-9a-f:.]+")
# These carry an IPv4 address inside, which may be a private one.
_TUNNELS = [*map(ip_network, ("::/96", "::ffff:0:0/96", "::ffff:0:0:0/96", "64:ff9b::/32", "2001::/32", "2002::/16"))]
_NOT_PUBLIC = [*_TUNNELS, ip_network("fec0::/10"), ip_network("192.0.0.0/24")]


class Refused(Exception):
    def __init__(self, why: Phrase) -> None:
        self.why = why


class Destination(NamedTuple):
    secure: bool
    host: str
    port: int
    authority: str
    path: str


def resolve(host: str, port: int) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]


class Guard:
    def __init__(self, allowed: str, resolver: Resolver = resolve) -> None:
        self.resolver = resolver
        try:
            self.allowed = [ip_network(each, strict=False) for each in allowed.replace(",", " ").split()]
        except ValueError:
            raise SetupError("MAZZO_WEBHOOK_ALLOW must list networks, such as 127.0.0.1/32,10.0.0.0/8.") from None

    def destination(self, url: str) -> Destination:
        """Makes the checks that need only the URL, with no DNS lookup."""
        try:
            parts = urlsplit(url)
            secure, host = parts.scheme == "https", parts.hostname or ""
            port = parts.port or (443 if secure else 80)
        except ValueError:
            host = ""
        if not _URL.fullmatch(url) or not _HOST.fullmatch(host) or "@" in parts.netloc:
            raise Refused(Phrase("webhook_url_malformed"))
        if not self.allowed and (not secure or f".{host}".rstrip(".").endswith(".localhost")):
            raise Refused(Phrase("webhook_url_not_public"))
        path = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        destination = Destination(secure, host, port, parts.netloc, path)
        if ":" in host or host.replace(".", "").isdigit():
            self._require_allowed(host, destination)
        return destination

    def addresses(self, destination: Destination) -> Sequence[str]:
        """Looked up at each delivery. Connect to these very addresses, so that a second lookup cannot differ."""
        addresses = self.resolver(destination.host, destination.port)
        for address in addresses:
            self._require_allowed(address, destination)
        return addresses

    def _require_allowed(self, text: str, destination: Destination) -> None:
        try:
            address = ip_address(text)
        except ValueError:
            raise Refused(Phrase("webhook_host_unusual")) from None
        if not any(address in network for network in self.allowed) and not (destination.secure and _is_public(address)):
            raise Refused(Phrase("webhook_url_not_public"))


def _is_public(address: Address) -> bool:
    return address.is_global and not address.is_multicast and not any(address in network for network in _NOT_PUBLIC)
