"""Uploaded card sets. They are immutable, because tables refer to them by id.

A set is deleted only by the operator's purge, once none of its users needs it. Its users are those who have uploaded
it, or made a table, a seek or a deck with it.
"""

import re
from collections.abc import Callable, Iterable

from service.eventsourcing.documents import DocumentKind, DocumentStore, Stored, update
from service.eventsourcing.event_store import Conflict

CARD_SETS = DocumentKind("card-set", "card set", personal=False, own_key=True)
UPLOADS = DocumentKind("card-sets", "player", personal=True, limit=50)
# The size of each set that a player has uploaded, listed or not. It outlasts their account, as the sets do.
HELD_SETS = DocumentKind("held-sets", "player", personal=False)
# A set's users by id, and its `state`. A set from an earlier release has no state, and its users are not all known.
SET_USERS = DocumentKind("set-users", "card set", personal=False)
_STATE = "state"
_TRACKED, _PURGING, _PURGED = b"tracked", b"purging", b"purged"

_ID = re.compile(r"[0-9a-f]{64}")


class CardSets:
    def __init__(self, store: DocumentStore) -> None:
        self.store = store

    def save(self, id: str, canonical: bytes) -> None:
        self.store.write(CARD_SETS, id[:8], {id: canonical}, {id: None})

    def read(self, id: str) -> bytes | None:
        return self.store.read(CARD_SETS, id[:8], id)[0] if _ID.fullmatch(id) else None

    def is_purged(self, id: str) -> bool:
        """Ask this before showing a set, because a process may still have it in its cache."""
        return self._state(id) == _PURGED

    def is_tracked(self, id: str) -> bool:
        return self._state(id) is not None

    def add_user(self, id: str, user: str) -> bool:
        """Keeps the set from being purged. Returns False if it is too late for that."""
        while (stored := self.store.read(SET_USERS, id, _STATE, user))[0] not in (_PURGING, _PURGED):
            if stored[1] is not None or self.store.write(
                SET_USERS, id, {_STATE: stored[0], user: b""}, {_STATE: stored[0]}
            ):
                return True
        return False

    def hold(self, player: str, id: str, canonical: bytes) -> None:
        """Stores an upload. The set itself comes last, so that no crash leaves one that nobody holds."""

        def with_its_uploader(state: Stored, _: Stored) -> tuple[Stored, Stored]:
            if state == _PURGING:
                raise Conflict
            return _TRACKED if state or self.read(id) is None else None, b""

        update(self.store, SET_USERS, id, [_STATE, player], with_its_uploader)
        self.store.write(HELD_SETS, player, {id: b"%d" % len(canonical)})
        self.save(id, canonical)

    def track(self, id: str, users: Iterable[str]) -> None:
        """For a set from an earlier release, given all its users."""
        self.store.write(SET_USERS, id, {_STATE: _TRACKED, **dict.fromkeys(users, b"")}, {_STATE: None})

    def held_by(self, player: str) -> dict[str, int]:
        return {id: int(size) for id, size in self.store.read_all(HELD_SETS, player).items()}

    def purge(self, id: str, needs_it: Callable[[str], bool]) -> bool:
        """Deletes the set unless one of its users needs it, and returns whether it is gone.

        Run one at a time for each set.
        """
        if (state := self._state(id)) not in (_TRACKED, _PURGING):
            return state == _PURGED
        self.store.write(SET_USERS, id, {_STATE: _PURGING})  # nobody becomes a user from here on
        users = [each for each in self.store.ids(SET_USERS, id) if each != _STATE]
        if any(map(needs_it, users)):
            self.store.write(SET_USERS, id, {_STATE: _TRACKED})
            return False
        self.store.write(CARD_SETS, id[:8], {id: None})
        self.store.write(SET_USERS, id, {**dict.fromkeys(users), _STATE: _PURGED})
        return True

    def release_purged(self, player: str) -> None:
        """Stops counting the sets that are gone against the player."""
        for id in filter(self.is_purged, self.held_by(player)):
            self.forget_upload(player, id)
            self.store.write(HELD_SETS, player, {id: None})

    def _state(self, id: str) -> Stored:
        return self.store.read(SET_USERS, id, _STATE)[0]

    def note_upload(self, player: str, id: str, name: str) -> None:
        self.store.write(UPLOADS, player, {id: name.encode()})

    def forget_upload(self, player: str, id: str) -> None:
        self.store.write(UPLOADS, player, {id: None})

    def uploads(self, player: str) -> dict[str, str]:
        """The name of each set that the player has uploaded, by the set's id."""
        return {id: name.decode() for id, name in self.store.read_all(UPLOADS, player).items()}
