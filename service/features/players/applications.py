"""Applications, with the hashes of their keys."""

from dataclasses import dataclass

import msgspec

from domain.units import Millis
from service.eventsourcing.documents import DocumentKind, Stored
from service.features.players.caches import CachedDocuments

APPLICATIONS = DocumentKind("application", "player", personal=False)
APPLICATION_IDS = DocumentKind("applications", "server", personal=False)


@dataclass(frozen=True, slots=True)
class Application:
    id: str
    name: str
    key_hash: str
    created_at: Millis
    suspended: bool = False
    suspensions: int = 0  # a grant that was given before the latest one has ended
    redirect_uris: tuple[str, ...] = ()


class Applications(CachedDocuments[Application]):
    kind = APPLICATIONS
    ids = ("application",)

    def decode(self, *stored: Stored) -> Application | None:
        return msgspec.json.decode(stored[0], type=Application) if stored[0] else None

    def encode(self, value: Application) -> tuple[bytes, ...]:
        return (msgspec.json.encode(value),)

    def add(self, new: Application) -> Application:
        """Stores the application, unless one already has this id.

        The id is listed first, so that a crash leaves no application unlisted.
        """
        self.store.write(APPLICATION_IDS, "", {new.id: b""})
        return self.change(new.id, lambda existing: existing or new)

    def any(self) -> bool:
        return bool(self.store.ids(APPLICATION_IDS, ""))

    def all(self) -> list[Application]:
        return [found for id in self.store.ids(APPLICATION_IDS, "") if (found := self.read(id))]
