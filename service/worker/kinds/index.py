"""Brings a table's entry in the lists up to date."""

from service.bootstrap import Application
from service.features.tables.listing import listing_of

QUEUE = "books"
TIMEOUT_SECONDS = 10


def run(mazzo: Application, table: str, version: int, newcomer: str) -> None:
    loaded = mazzo.loader.cached(table)
    if loaded is None or loaded.folded.version < version:
        loaded = mazzo.loader.current(table)
    folded = loaded.folded
    mazzo.lobby.file(table, listing_of(folded))
    # Only now, so that a player's stream finds the table either in the index or by this message.
    if newcomer:
        mazzo.lobby.announce(newcomer, table)
