"""Which account `mazzo play` plays as: a given token's, one that has let it in, or one that it registered."""

import getpass
import math
import re
from collections.abc import Callable
from contextlib import suppress

from domain.phrases import Phrase, sentences
from domain.units import Json
from mazzo.client import OAuth, OAuthRefused, Refused
from service.cli import terminal
from service.cli.connecting import in_words, patient_client, require_server
from service.cli.saved_tokens import TokenFile
from service.common.settings import SetupError

CLIENT_ID = "mazzo play"
SCOPES = ("play", "money")

_TOKEN = re.compile(r"[!-~]+")


def token_for(url: str, given: Json) -> str | Callable[[], str]:
    require_server(url)
    file = TokenFile(given["token_file"])
    grant = _grant(url, file)
    token: str | OAuth = given["token"] or (grant if given["sign_in"] or grant.signed_in else file.token_for(url))
    if given["sign_in"] and not _works(url, grant):
        grant.sign_in_by_code(
            SCOPES, lambda link, code: terminal.say(Phrase("approve_this_code", link=link, code=code))
        )
    if not token:
        return _register(url, file, given)
    try:
        client = patient_client(url, token if callable(token) or _TOKEN.fullmatch(token) else "?")
        terminal.say(Phrase("signed_in", name=client.get_me()["name"]))
    except Refused as refusal:
        advice = Phrase("check_the_token", file=None if given["token"] else str(file.path))
        raise SetupError(terminal.words(sentences(in_words(refusal, url), advice))) from None
    return token


def sign_out(url: str, given: Json) -> None:
    require_server(url)
    grant = _grant(url, TokenFile(given["token_file"]))
    said = Phrase("signed_out") if grant.signed_in else Phrase("not_signed_in")
    grant.sign_out()
    terminal.say(said)


def _grant(url: str, file: TokenFile) -> OAuth:
    return OAuth(url, CLIENT_ID, storage=file, lock=file, patience=math.inf)


def _works(url: str, grant: OAuth) -> bool:
    with suppress(OAuthRefused):
        return bool(patient_client(url, grant).get_me())
    return False


def _register(url: str, file: TokenFile, given: Json) -> str:
    name, key = given["name"] or getpass.getuser()[:40], given["registration_key"] or None
    player = patient_client(url).register({"name": name}, registration_key=key)
    with file:
        file[url] = player["token"]
    terminal.say(Phrase("registered", name=player["name"], file=str(file.path)))
    return player["token"]
