"""Turns a request for a new table into the terms that its first event records."""

from domain.table.commands import Create
from domain.units import Json
from service.games import GAMES
from service.store.connection import Store
from service.tables.vault import Vault


def terms_for(store: Store, id: str, creator: str, request: Json, vault: Vault) -> Create:
    game = GAMES[request["game"]]
    return Create(
        table=id,
        game=game.name,
        rules_version=game.rules_versions[-1],
        options=game.pin_options(request["options"], store),
        stake=None,
        book=None,
        own_book=False,
        turn_seconds=request.get("turn_seconds"),
        visibility=request.get("visibility", "public"),
        creator=creator,
        commitment=vault.seed(0).hex(),
    )
