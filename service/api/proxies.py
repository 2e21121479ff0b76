"""The client's address, from behind the proxies that the operator trusts."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

_WITH_PORT = re.compile(r"\[(?P<v6>.*)\](:[0-9]+)?|(?P<v4>[0-9.]+):[0-9]+")


def behind_proxies(app: WSGIApplication, proxies: int) -> WSGIApplication:
    def without_port(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Some load balancers add the client's port, which would give every connection a rate limit of its own.
        if found := _WITH_PORT.fullmatch(environ.get("REMOTE_ADDR", "")):
            environ["REMOTE_ADDR"] = found["v6"] or found["v4"] or ""
        return app(environ, start_response)

    return ProxyFix(without_port, x_for=proxies, x_proto=proxies)
