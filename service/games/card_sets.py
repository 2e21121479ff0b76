"""Uploaded card sets. They are immutable and never deleted, because tables refer to them by id."""

import re

from service.eventsourcing.documents import DocumentKind, DocumentStore

CARD_SETS = DocumentKind("card-set", "card set", personal=False, own_key=True)
UPLOADS = DocumentKind("card-sets", "player", personal=True, limit=50)

_ID = re.compile(r"[0-9a-f]{64}")


class CardSets:
    def __init__(self, store: DocumentStore) -> None:
        self.store = store

    def save(self, id: str, canonical: bytes) -> None:
        self.store.write(CARD_SETS, id[:8], {id: canonical}, {id: None})

    def read(self, id: str) -> bytes | None:
        return self.store.read(CARD_SETS, id[:8], id)[0] if _ID.fullmatch(id) else None

    def note_upload(self, player: str, id: str, name: str) -> None:
        self.store.write(UPLOADS, player, {id: name.encode()})

    def forget_upload(self, player: str, id: str) -> None:
        self.store.write(UPLOADS, player, {id: None})

    def uploads(self, player: str) -> dict[str, str]:
        """The name of each set that the player has uploaded, by the set's id."""
        return {id: name.decode() for id, name in self.store.read_all(UPLOADS, player).items()}
