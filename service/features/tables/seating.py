"""Turns a request for a seat into a command, with the player's deck sealed."""

import secrets

from domain.fairness import SealedDeck
from domain.rejections import Forbidden, NotSeated
from domain.table.commands import Cause, Sit
from domain.table.decide import free_seat
from domain.units import Json, Seat
from service.bootstrap import Application
from service.eventsourcing.repository import Loaded
from service.features.tables.access import Viewer
from service.features.tables.commands import Command
from service.features.tables.secrets import TableSecrets
from service.features.tables.views import bot_id


def sit(mazzo: Application, loaded: Loaded, viewer: Viewer, request: Json) -> Command:
    assert viewer.player
    instance, table = loaded.folded.instance, loaded.folded.table
    seat, bot = request.get("seat", free_seat(table)), request.get("bot")
    if bot and viewer.player != table.terms.creator:
        raise Forbidden("Only the table's creator seats house bots.")
    player = bot_id(bot, seat) if bot else viewer.player
    if not (bot and table.terms.stake):  # the rules refuse that, and say why
        mazzo.access.require_welcome(loaded, player)
    deck = instance.game.choose_deck(instance, request.get("deck"), viewer.player, mazzo.store, bot=bool(bot))
    sealed = None if deck is None else SealedDeck(secrets.token_hex(16), deck)
    move = Sit(player, request.get("entropy", ""), bot, sealed and sealed.hash)
    return Command(Cause("player", seat, move), sealed and TableSecrets.of_deck(seat, sealed))


def own_seat(loaded: Loaded, player: str) -> Seat:
    seat = loaded.folded.table.seat_of(player)
    if seat is None:
        raise NotSeated(f"You have no seat here. Take one with POST /v1/tables/{loaded.folded.id}/seats.")
    return seat
