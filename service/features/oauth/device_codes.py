"""The codes of RFC 8628, from a device's request until a player answers it. No account is known until then."""

import re
from dataclasses import dataclass, replace

import msgspec

from domain.rejections import NotFound
from domain.units import Millis
from service.common.text import same_secret
from service.eventsourcing.clock import Clock
from service.eventsourcing.documents import DocumentKind, DocumentStore, Stored, update
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.players.authentication import hash_of

LASTS: Millis = 10 * 60 * 1000
POLL_EVERY: Millis = 5000
LEEWAY: Millis = 1000  # a poll that was sent on time can arrive early, if the one before was delayed
# It is kept after it expires, so that a device which is still asking is told why.
DEVICE_REQUESTS = DocumentKind("device", "server", personal=False, backed_up=False, kept_for=2 * LASTS, own_key=True)


class NoSuchDeviceCode(NotFound):
    def __init__(self) -> None:
        super().__init__("no_such_device_code")


@dataclass(frozen=True, slots=True)
class DeviceRequest:
    client_id: str
    scope: str
    code_hash: str  # of the device's own code
    expires_at: Millis
    polled_at: Millis = 0
    player: str = ""  # who answered
    approved: bool = False


class DeviceRequests:
    """A request is filed under its user code, with which the device's own code starts."""

    def __init__(self, store: DocumentStore, responses: IdempotentResponses, clock: Clock) -> None:
        self.store = store
        self.responses = responses
        self.clock = clock

    def add(self, user_code: str, device_code: str, client_id: str, scope: str) -> bool:
        """False if another request has this user code."""
        request = DeviceRequest(client_id, scope, hash_of(device_code), self.clock.now() + LASTS)
        id = self._id(user_code)
        return self.store.write(DEVICE_REQUESTS, "", {id: msgspec.json.encode(request)}, {id: None})

    def of_device(self, device_code: str) -> DeviceRequest | None:
        request = self._read(device_code.partition(".")[0])
        return request if request and same_secret(hash_of(device_code), request.code_hash) else None

    def note_poll(self, device_code: str) -> bool:
        """Returns whether the device is asking too often."""
        id, now = self._id(device_code.partition(".")[0]), self.clock.now()
        (stored,) = self.store.read(DEVICE_REQUESTS, "", id)
        if not (request := _decoded(stored)):
            return False
        polled = msgspec.json.encode(replace(request, polled_at=now))
        self.store.write(DEVICE_REQUESTS, "", {id: polled}, {id: stored}, replicated=False)
        return 0 <= now - request.polled_at < POLL_EVERY - LEEWAY

    def open_to(self, player: str, user_code: str) -> DeviceRequest:
        return self._if_open_to(player, self._read(user_code))

    def answer(self, player: str, user_code: str, *, approved: bool) -> None:
        """Only the first player to answer counts, and they may change their answer."""

        def answered(stored: Stored) -> tuple[bytes]:
            request = self._if_open_to(player, _decoded(stored))
            return (msgspec.json.encode(replace(request, player=player, approved=approved)),)

        update(self.store, DEVICE_REQUESTS, "", [self._id(user_code)], answered)

    def withdraw(self, device_code: str) -> None:
        """Closes a request that has given its tokens, so that a repeated answer cannot revive an ended grant."""
        if request := self.of_device(device_code):
            closed = msgspec.json.encode(replace(request, expires_at=0))
            self.store.write(DEVICE_REQUESTS, "", {self._id(device_code.partition(".")[0]): closed})

    def _if_open_to(self, player: str, request: DeviceRequest | None) -> DeviceRequest:
        if not request or self.clock.now() >= request.expires_at or request.player not in ("", player):
            raise NoSuchDeviceCode
        return request

    def _read(self, user_code: str) -> DeviceRequest | None:
        return _decoded(self.store.read(DEVICE_REQUESTS, "", self._id(user_code))[0])

    def _id(self, user_code: str) -> str:
        """A user code is short, so its hash is salted. People type it in either case, with or without its dash."""
        return hash_of(self.responses.salt + re.sub(r"[\W_]", "", user_code).upper())


def _decoded(stored: Stored) -> DeviceRequest | None:
    return msgspec.json.decode(stored, type=DeviceRequest) if stored else None
