"""The server's address as browsers see it. OAuth and passkeys are bound to it, so no request's header can change it."""

import re

LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")

# Stricter than a browser's parser, so that the two cannot disagree on which host an address names.
WEB_ADDRESS = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9_-]+(\.[a-z0-9_-]+)*|\[::1\])(:(?P<port>[0-9]{1,5}))?"
    r"(?P<rest>[/?][!-\"$-\[\]-~]*)?",
    re.IGNORECASE | re.ASCII,
)
_USUAL_PORTS = {"http": "80", "https": "443"}


def default_public_url(port: int) -> str:
    """It names `localhost`, because WebAuthn refuses an IP address."""
    return f"http://localhost:{port}"


def origin_of(address: re.Match[str]) -> str:
    """As a browser writes it: in lower case, and without the scheme's usual port."""
    scheme, port = address["scheme"].lower(), address["port"]
    return f"{scheme}://{address['host'].lower()}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")


def is_secure(address: re.Match[str]) -> bool:
    return address["scheme"].lower() == "https" or address["host"].lower() in LOOPBACK_HOSTS


class PublicUrl:
    def __init__(self, text: str) -> None:
        """Raises `ValueError` for anything but an http or https address, with a path prefix at most."""
        if not (address := WEB_ADDRESS.fullmatch(text)) or "?" in text:
            raise ValueError(text)
        self.host = address["host"].lower()
        self.origin = origin_of(address)
        self.url = self.origin + (address["rest"] or "").rstrip("/")
        self.secure = is_secure(address)
