"""Follows a table for one client, on a stream or on a socket."""

from service.api.call import Call
from service.features.tables.access import Access
from service.features.tables.aggregate import TableAggregate
from service.features.tables.queries import require_version
from service.features.tables.updates import TableUpdates, Update, is_far_behind


class Follower:
    """Each update starts where the last one that was sent ended."""

    def __init__(
        self,
        call: Call,
        access: Access,
        updates: TableUpdates,
        after: int,
        *,
        language: str | None,
        on_turn_only: bool = False,
    ) -> None:
        """With a `language`, each event has its `text`."""
        self.call = call
        self.access = access
        self.updates = updates
        self.viewer = call.viewer
        self.language = language
        self.on_turn_only = on_turn_only
        self.version = after
        self._head = ""  # of the last update that was sent

    def update(self, newest: TableAggregate) -> Update | None:
        """Returns None if the client is up to date. The first call always gives an update."""
        require_version(newest, self.version)
        self.access.require_sight(newest, self.viewer)  # the viewer may have left the table's book
        if newest.head == self._head:
            return None
        if not is_far_behind(newest, self.version):
            return self._update(newest)
        with self.call.fair_queue():
            return self._update(newest)

    def sent(self, update: Update) -> None:
        self.version, self._head = update.aggregate.version, update.aggregate.head

    def _update(self, newest: TableAggregate) -> Update:
        return self.updates.update(
            newest, self.viewer, self.version, language=self.language, on_turn_only=self.on_turn_only
        )
