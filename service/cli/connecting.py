"""A client for the commands that use a server as any other program would."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from domain.phrases import Phrase
from mazzo.client import Client, MazzoError, NoAnswer, OAuthRefused, Refused
from service.cli import terminal
from service.common.settings import SetupError
from service.common.text import for_terminal


def require_server(url: str) -> None:
    """Raises unless Mazzo answers there now. Only a server that has answered once is worth waiting for."""
    try:
        with Client(url, patience=0, timeout=35) as client:
            client.check_alive()
    except (ValueError, MazzoError):
        raise SetupError(terminal.words(Phrase("no_server", url=for_terminal(url)))) from None


def patient_client(url: str, token: str | Callable[[], str] | None = None, evidence: Path | None = None) -> Client:
    """It repeats a request for as long as the server is down."""
    return Client(url, token, evidence=evidence, patience=math.inf, on_retry=_say_once, lang=terminal.language)


def in_words(error: MazzoError, url: str) -> str:
    if isinstance(error, NoAnswer):
        return terminal.words(Phrase("no_answer"))
    if isinstance(error, OAuthRefused):
        return for_terminal(
            terminal.words(Phrase("sign_in_failed", why=error.code.replace("_", "-"), detail=error.detail))
        )
    if error.code == "evidence_not_kept":
        return for_terminal(terminal.words(Phrase("evidence_not_kept", detail=error.detail)))
    status = f" {error.status}" if isinstance(error, Refused) else ""
    return for_terminal(terminal.words(Phrase("server_answered", url=url, status=status, detail=error.detail)))


@contextmanager
def errors_in_words(url: str) -> Iterator[None]:
    try:
        yield
    except MazzoError as error:
        raise SetupError(in_words(error, url)) from None


def _say_once(_: NoAnswer, attempt: int) -> None:
    if attempt == 1:
        terminal.say(Phrase("trying_again"), colour="yellow", err=True)
