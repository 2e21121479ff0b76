"""The lobby's listings, for `mazzo rebuild`."""

from collections.abc import Iterator
from functools import partial

from domain.units import Json
from service.eventsourcing.chain import canonical
from service.eventsourcing.read_models import Difference, ReadModel
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.listing import listing_of
from service.features.tables.ports import Lobby
from service.features.tables.secrets import LABELLED


class TableListings(ReadModel):
    of = "table"

    def __init__(self, tables: Tables, lobby: Lobby) -> None:
        self.tables = tables
        self.lobby = lobby
        self.filed, self.entries = lobby.filed_tables(), lobby.entries()

    def differences(self, aggregate: TableAggregate) -> Iterator[Difference]:
        listing, filed = listing_of(aggregate), next(iter(self.lobby.listings([aggregate.id])), None)
        entries = {scope + listing["place"] for scope in listing["scopes"]}
        # The first release filed no result, and a list then reads it from the stream.
        same_result = filed and canonical(filed.get("result", listing.get("result"))) == canonical(
            listing.get("result")
        )
        if (
            not (filed and same_result)
            or _comparable_part(filed) != _comparable_part(listing)
            or entries - self.entries
        ):
            yield Difference(f"table {aggregate.id}: its listing", partial(self._file_again, aggregate.id))
        self.filed.discard(aggregate.id)
        self.entries -= entries

    def leftovers(self) -> Iterator[Difference]:
        for id in self.filed:
            yield Difference(f"lobby: a listing of {id}, which is no table", partial(self.lobby.drop, tables=[id]))
        for entry in self.entries:
            yield Difference(f"lobby: the stray entry {entry}", partial(self.lobby.drop_stray, entry))

    def _file_again(self, id: str) -> None:
        # The listing is read before the stream, so it is ahead only if a failover has lost the commits that it shows.
        filed, aggregate = self.lobby.listings([id]), self.tables.load(id)
        if filed and filed[0]["version"] > aggregate.version:
            self.lobby.unfile(id)
        self.lobby.file(id, listing_of(aggregate))


def _comparable_part(listing: Json) -> bytes:
    """The part of a listing to compare. Moves do not update the lobby, so a playing table's summary is left out."""
    playing = "|playing|" in listing["place"]
    heading = listing["heading"]["id"] if playing else listing["heading"]
    return canonical([listing["scopes"], listing["place"], heading, LABELLED in listing])
