from domain.units import Json
from service.adapters.archived.archive import Archive
from service.adapters.redis.client import RedisClient
from service.adapters.redis.lobby import Lobby
from service.adapters.redis.subscriber import Subscriber
from service.common.searches import Search, position_of


class ArchivedLobby(Lobby):
    def __init__(self, client: RedisClient, subscriber: Subscriber, archive: Archive) -> None:
        super().__init__(client, subscriber)
        self.archive = archive

    def search(self, search: Search) -> list[Json]:
        found = super().search(search)
        if "finished" not in search.statuses or not self.archive.in_use:
            return found
        both = {position_of(each): each for each in (*self.archive.sql.search(search), *found)}
        return [both[position] for position in sorted(both, reverse=not search.oldest_first)[: search.limit]]

    def listings(self, tables: list[str]) -> list[Json]:
        found = super().listings(tables)
        missing = set(tables) - {each["heading"]["id"] for each in found}
        return [*found, *(self.archive.sql.listings([*missing]) if missing and self.archive.in_use else ())]
