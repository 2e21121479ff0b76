"""Writes and reads the operator's log.

Its index has two kinds of entry, in which versions are padded so that they sort:
    p <player> <version>              the action touches this player
    s <subject> <action> <version>    the action was done to this subject
"""

from collections.abc import Iterable, Iterator
from operator import itemgetter

from domain.operator_log import DONE_ONCE, OPPOSITES, RecordAction
from domain.units import Json
from service.common.paging import first_page
from service.eventsourcing.aggregates import Aggregate
from service.eventsourcing.idempotency import RequestKey
from service.eventsourcing.read_models import Difference, ReadModel
from service.eventsourcing.repository import Repository
from service.eventsourcing.stream_index import Range, StreamIndexes
from service.features.operator_log.aggregate import LOG_ID, LogLength, OperatorLogType


class OperatorLog:
    def __init__(self, repository: Repository[LogLength], indexes: StreamIndexes) -> None:
        self.repository = repository
        self.index = indexes.of(OperatorLogType.name, LOG_ID, "entries-1", _entries_of)

    def record(
        self, action: str, subject: str, reason: str | None, players: Iterable[str] = (), key: RequestKey | None = None
    ) -> None:
        """Call it after the act, and after a repeat too, in case the first request died between the two."""
        if not self._stands(action, subject, reason):
            self.repository.execute(LOG_ID, RecordAction(action, subject, tuple(dict.fromkeys(players)), reason), key)

    def page(self, cursor: str | None, limit: int, player: str | None = None) -> Json:
        """Newest first. With `player`, only what touches that player, and without the other players' ids."""
        length = self._length()
        before = min(int(cursor or length + 1), length + 1)
        versions: Iterable[int] = range(max(1, before - limit - 1), before)
        if player:
            touching = Range(f"p {player} ", before=f"{before:010d}", limit=limit + 1, backwards=True)
            versions = map(int, self.index.read(length, [touching])[0])
        events, next = first_page(reversed([*self.index.events(versions)]), limit, itemgetter("version"))
        left_out = "players" if player else None
        items = [
            {
                "id": each["version"],
                "at": each["at"],
                **{name: value for name, value in each["data"].items() if name != left_out},
            }
            for each in events
        ]
        return {"items": items, "next": next}

    def _stands(self, action: str, subject: str, reason: str | None) -> bool:
        """Whether the log already says this, and nothing has undone it since."""
        if action not in OPPOSITES and action not in DONE_ONCE:
            return False
        newest = [Range(f"s {subject} {each} ", limit=1, backwards=True) for each in (action, OPPOSITES.get(action))]
        done, undone = self.index.read(self._length(), newest)
        if done <= undone:
            return False
        return action in DONE_ONCE or next(self.index.events([int(done[0])]))["data"]["reason"] == reason

    def _length(self) -> int:
        found = self.repository.find(LOG_ID)
        return found.version if found else 0


class OperatorLogIndex(ReadModel):
    of = OperatorLogType.name

    def __init__(self, log: OperatorLog) -> None:
        self.index = log.index

    def differences(self, aggregate: Aggregate[LogLength]) -> Iterator[Difference]:
        if not self.index.is_sound():
            yield Difference("the operator's log: its index", self.index.drop)


def _entries_of(events: Iterable[Json]) -> Iterator[str]:
    for event in events:
        data, version = event["data"], f"{event['version']:010d}"
        yield f"s {data['subject']} {data['action']} {version}"
        yield from (f"p {player} {version}" for player in data["players"])
