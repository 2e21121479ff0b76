"""Fills a ladder without playing its tables."""

from domain.ladder import CountTable
from service.eventsourcing.ids import new_id
from service.features.ratings.aggregate import Ladders, ladder_id

RATED = {"rated": True, "turn_seconds": 5}


def count(service, game, players, ranks, gone=()):
    """`players` are ids, by seat."""
    left = {"left": tuple(players[seat] for seat in gone)} if gone else {}
    service.parts[Ladders].execute(ladder_id(game), CountTable(game, new_id(), tuple(players), ranks, **left))
