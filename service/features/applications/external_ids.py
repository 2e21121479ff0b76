"""An application's players, by the ids that the application has for them."""

from hashlib import sha256
from weakref import WeakValueDictionary

from service.eventsourcing.documents import DocumentKind, DocumentStore, Stored
from service.eventsourcing.event_store import StoreErrors
from service.eventsourcing.fail_fast_lock import FailFastLock

# The application owns these documents, so erasing a player's documents misses them. `forget` erases a player's entry.
EXTERNAL_IDS = DocumentKind("external-ids", "player", personal=False, limit=100_000)
LONGEST_EXTERNAL_ID = 200


class ExternalIds:
    """Maps external ids to players, who are numbered in order of creation.

    An application has three sorts of document: `count`, one from each number to its player's id, and one from the
    SHA-256 of each external id to its number. A linked player's entry is apart from that of the application's own
    player with the same external id, who is found again once the link ends.
    """

    def __init__(self, store: DocumentStore, store_errors: StoreErrors) -> None:
        self.store = store
        self.store_errors = store_errors
        self._locks: WeakValueDictionary[str, FailFastLock] = WeakValueDictionary()

    def claim(
        self, application: str, external_id: str, new: str, *, instead_of: str = "", most: int = 0, linked: bool = False
    ) -> str | None:
        """Returns the id of the player who has this external id.

        If nobody has it, or the player `instead_of` does, it is given to `new`. Returns None if that would make more
        than `most` players.
        """
        digest = _digest(external_id, linked)
        with self._locks.setdefault(application, FailFastLock(self.store_errors)):
            while True:
                count, number = self.store.read(EXTERNAL_IDS, application, "count", digest)
                if (player := self._player(application, number)) and player != instead_of:
                    return player
                following = int(count or 0) + 1
                if most and following > most:
                    return None
                claimed = {"count": b"%d" % following, digest: b"%d" % following, str(following): new.encode()}
                if self.store.write(EXTERNAL_IDS, application, claimed, {"count": count, digest: number}):
                    return new

    def find(self, application: str, external_id: str, *, linked: bool = False) -> str | None:
        return self._player(application, self.store.read(EXTERNAL_IDS, application, _digest(external_id, linked))[0])

    def unlink(self, application: str, player: str, external_id: str) -> None:
        """The player's number is left blank, so that a later link does not list them twice."""
        (number,) = self.store.read(EXTERNAL_IDS, application, digest := _digest(external_id, True))
        if number and self._player(application, number) == player:
            self.store.write(EXTERNAL_IDS, application, {digest: None, number.decode(): b""}, {digest: number})

    def forget(self, application: str, player: str, external_id: str) -> None:
        """Erases the hash of a deleted player's external id. If the id is not known, it searches every entry."""
        for digest, number in self._entries_of(application, player, external_id):
            self.store.write(EXTERNAL_IDS, application, {digest: None}, {digest: number})

    def _entries_of(self, application: str, player: str, external_id: str) -> list[tuple[str, Stored]]:
        if external_id:
            (number,) = self.store.read(EXTERNAL_IDS, application, digest := _digest(external_id))
            return [(digest, number)] if self._player(application, number) == player else []
        every = self.store.read_all(EXTERNAL_IDS, application)
        theirs = {number.encode() for number, owner in every.items() if owner == player.encode()}
        return [(digest, number) for digest, number in every.items() if number in theirs and digest != "count"]

    def page(self, application: str, after: int, limit: int) -> tuple[list[str], bool]:
        """Players in order of creation, and whether more follow."""
        found = self.store.read(EXTERNAL_IDS, application, *map(str, range(after + 1, after + limit + 2)))
        return [player.decode() for player in found[:limit] if player], found[limit] is not None

    def _player(self, application: str, number: Stored) -> str | None:
        player = number and self.store.read(EXTERNAL_IDS, application, number.decode())[0]
        return player.decode() if player else None


def _digest(external_id: str, linked: bool = False) -> str:
    return "link-" * linked + sha256(external_id.encode()).hexdigest()
