"""Searches the listings in Redis and those in the archive together."""

from domain.units import Json
from service.adapters.archived.archive import Archive
from service.adapters.redis.lobby import RedisLobby
from service.common.searches import Search, position_of


class ArchivedLobby:
    def __init__(self, lobby: RedisLobby, archive: Archive) -> None:
        self.lobby = lobby
        self.archive = archive

    def search(self, search: Search) -> list[Json]:
        found = self.lobby.search(search)
        if "finished" not in search.statuses or not self.archive.in_use:
            return found
        both = {position_of(each): each for each in (*self.archive.sql.search(search), *found)}
        return [both[position] for position in sorted(both, reverse=not search.oldest_first)[: search.limit]]

    def listings(self, tables: list[str]) -> list[Json]:
        found = self.lobby.listings(tables)
        missing = set(tables) - {each["heading"]["id"] for each in found}
        return [*found, *(self.archive.sql.listings([*missing]) if missing and self.archive.in_use else ())]
