"""Who may look at a table, and who may sit down at it."""

import hmac
from typing import NamedTuple

from service.store.connection import Store
from service.tables.loading import Loaded, NoSuchTable


class Viewer(NamedTuple):
    player: str | None = None
    invite: str | None = None
    operator: bool = False  # sees every table, as a spectator


class Access:
    def __init__(self, store: Store) -> None:
        self.store = store

    def require_sight(self, loaded: Loaded, viewer: Viewer) -> None:
        """To an outsider, a private table does not exist."""
        table = loaded.folded.table
        if not (
            table.terms.visibility == "public"
            or table.seat_of(viewer.player) is not None
            or viewer.player == table.terms.creator
            or viewer.operator
            or _invited(loaded, viewer)
        ):
            raise NoSuchTable

    def require_welcome(self, loaded: Loaded, viewer: Viewer) -> None:
        self.require_sight(loaded, viewer)

    def sees_book(self, book: str, viewer: Viewer) -> bool:
        return viewer.operator


def _invited(loaded: Loaded, viewer: Viewer) -> bool:
    return hmac.compare_digest((viewer.invite or "").encode(errors="replace"), loaded.vault.invite.encode())
