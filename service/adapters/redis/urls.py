"""Redis URLs: redis-py's own, and the same with +sentinel or +cluster and several hosts.

No message quotes a URL, because in a mistyped one any part may be a password.
"""

import re
from inspect import signature
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from redis.connection import Connection, parse_url

from service.common.settings import SetupError

_URL = re.compile(
    r"(?P<scheme>rediss?|unix(?=:))(?:\+(?P<kind>sentinel|cluster))?://"
    r"(?:(?P<login>[^/?]*)@)?(?P<hosts>[^/?#]*)(?P<path>[^?#]*)(?:\?(?P<query>[^#]*))?(?P<fragment>#.*)?",
    re.IGNORECASE,
)
_ENCODE = "In a password, write / ? # & % as %2F %3F %23 %26 %25."
_SENTINEL_LOGIN = {"sentinel_username": "username", "sentinel_password": "password"}


class RedisUrl(NamedTuple):
    kind: str  # "sentinel", "cluster" or ""
    options: dict[str, Any]  # for redis-py's connections to the servers that hold the data
    addresses: list[tuple[str, int]]  # of the Sentinels, or of some of the cluster's nodes
    primary: str  # its name among the Sentinels
    sentinel_login: dict[str, str]


def read_url(url: str) -> RedisUrl:
    if not (match := _URL.fullmatch(url)):
        raise _unusable("It must start with redis://, rediss://, unix://, redis+sentinel:// or redis+cluster://.")
    parts = match.groupdict("")
    scheme, kind, hosts, path = parts["scheme"].lower(), parts["kind"].lower(), parts["hosts"], parts["path"]
    query = parse_qsl(parts["query"], keep_blank_values=True)
    if "@" in "".join([parts["fragment"], "" if scheme == "unix" else path, *dict(query)]):
        raise _unusable(f"It has an @ after its host. {_ENCODE}")
    primary, _, database = path.strip("/").partition("/") if kind == "sentinel" else ("", "", "")
    if kind == "sentinel" and not primary:
        raise _unusable("It must name the primary, as in redis+sentinel://host:26379/mazzo.")
    try:
        addresses = [_address(host, 26379 if kind == "sentinel" else 6379) for host in hosts.split(",") if kind]
        server = f"/{int(database or 0)}" if kind else hosts + path
        options = parse_url(f"{scheme}://{server}?{parts['query']}")  # type: ignore[no-untyped-call]
    except ValueError:
        raise _unusable(f"A host, a port, the database or an option's value is malformed. {_ENCODE}") from None

    username, _, password = parts["login"].partition(":")
    options |= {name: unquote(value) for name, value in (("username", username), ("password", password)) if value}
    if kind and scheme == "redis":  # earlier releases accepted and ignored TLS options in these URLs
        options = {name: value for name, value in options.items() if not name.startswith("ssl_")}

    known = {"max_connections", *_parameters(options.setdefault("connection_class", Connection))}
    known |= _SENTINEL_LOGIN.keys() if kind == "sentinel" else set()
    for number, (name, _) in enumerate(query, 1):
        if name in options.keys() - known:
            raise _unusable(f"Option {number} in its query is not one that redis-py takes for {scheme}://. {_ENCODE}")
    login = {name: options.pop(given) for given, name in _SENTINEL_LOGIN.items() if given in options}
    return RedisUrl(kind, options, addresses, unquote(primary), login)


def _address(text: str, default_port: int) -> tuple[str, int]:
    parts = urlsplit(f"//{text}")
    return parts.hostname or "localhost", parts.port or default_port


def _parameters(connection_class: type) -> set[str]:
    return {name for each in connection_class.__mro__ for name in signature(each).parameters} - {"kwargs"}


def _unusable(why: str) -> SetupError:
    return SetupError(f"The Redis URL is not usable. {why}")
