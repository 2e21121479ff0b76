"""The public API, for the commands that use a server as any client would."""

import secrets
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import orjson

from domain.units import Json
from service.cli import terminal
from service.common.settings import SetupError
from service.common.text import for_terminal

ANSWER_WITHIN_SECONDS = 35  # more than the longest wait that is asked for
RETRY_SECONDS = 1


class Refused(SetupError):
    def __init__(self, base: str, status: int, problem: Json) -> None:
        super().__init__(f"{base} answered {status}. {for_terminal(problem['detail'])}")
        self.code = problem["code"]


def new_key() -> str:
    return secrets.token_hex(16)


class Api:
    """A client that retries a request, with the same idempotency key, for as long as the server is down.

    It retries only if the server has answered at least once.
    """

    def __init__(self, base: str, registration_key: str = "", *, retries: bool = True) -> None:
        self.base = base.rstrip("/")
        self.registration_key = registration_key
        self.retries = retries
        self._has_answered = False

    def call(
        self,
        path: str,
        token: str = "",
        body: Json | None = None,
        method: str | None = None,
        invite: str = "",
        key: str = "",
    ) -> Json:
        headers = {"Content-Type": "application/json", "Idempotency-Key": key or new_key()}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        headers |= {"Registration-Key": self.registration_key} if self.registration_key and not token else {}
        headers |= {"Invite": invite} if invite else {}
        lost = False
        while (reply := self._attempt(path, headers, body, method)) is None:
            if not self.retries:
                raise SetupError("The server does not answer.")
            if not lost:
                terminal.say("The server does not answer. Trying again; Ctrl-C stops.", colour="yellow", err=True)
            lost = True
            time.sleep(RETRY_SECONDS)
        return reply

    def _attempt(self, path: str, headers: dict[str, str], body: Json | None, method: str | None) -> Json | None:
        try:
            request = Request(self.base + path, body if body is None else orjson.dumps(body), method=method)
            for name, value in headers.items():
                request.add_unredirected_header(name, value)  # so that a redirect takes no token to another host
            with urlopen(request, timeout=ANSWER_WITHIN_SECONDS) as reply:
                answer = dict(orjson.loads(reply.read()))
        except HTTPError as error:
            is_problem = error.headers.get_content_type() == "application/problem+json"
            if error.code in (429, 502, 503, 504) and (is_problem or self._has_answered):
                return None
            problem = orjson.loads(error.read()) if is_problem else {"code": "", "detail": "Is that a Mazzo server?"}
            raise Refused(self.base, error.code, problem) from None
        except (OSError, HTTPException, ValueError):
            if self._has_answered:
                return None
            raise SetupError(f"No Mazzo answers at {for_terminal(self.base)}. Start one, or check --url.") from None
        self._has_answered = True
        return answer
