"""Reaches the operator's routes: a server's with --url, or else this process's own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mazzo.client import Client, MazzoError, NoAnswer, Refused
from service.cli import options
from service.common.public_url import WEB_ADDRESS, is_secure
from service.common.settings import SetupError
from service.common.text import for_terminal

PATIENCE_SECONDS = 5  # enough for a restart of Redis, and short enough for a person at a shell
ANSWER_SECONDS = 600  # a purge can be long


@contextmanager
def operators_client(url: str | None, data: Path, redis_url: str | None) -> Iterator[Client]:
    if url is not None:
        with Client(url, _token_for(url), patience=PATIENCE_SECONDS, timeout=ANSWER_SECONDS) as client:
            yield client
        return
    from service.cli.operating.in_process import api_in_process  # it takes a second to import

    with (
        api_in_process(data, redis_url) as (transport, token),
        Client("http://localhost", token, patience=PATIENCE_SECONDS, transport=transport) as client,
    ):
        yield client


def in_one_line(error: MazzoError) -> str:
    said = error.detail
    if isinstance(error, NoAnswer) and error.code == "no_answer":
        said += ". If it was an act, it may have been done: see `mazzo operator actions`."
    if isinstance(error, Refused):
        if error.status == 401 or error.problem.get("reason") == "operator_only":
            return "The server does not take MAZZO_OPERATOR_TOKEN for its operator's token."
        for name, whys in error.problem.get("errors", {}).items():
            said += "".join(f" {name}: {why}" for why in whys if why not in error.detail)
    return for_terminal(said)


def _token_for(url: str) -> str:
    if not (address := WEB_ADDRESS.fullmatch(url)):
        raise SetupError("--url must be an address such as https://example.com/mazzo.")
    token = os.environ.get("MAZZO_OPERATOR_TOKEN", "").strip()
    if not token or not token.isprintable():
        raise SetupError("With --url, set MAZZO_OPERATOR_TOKEN to the server's.")
    if not is_secure(address):
        options.warn("--url is not https, so the network can read the operator's token.")
    return token
