"""Fills a ladder without playing its tables."""

from domain.ladder import CountTable, is_provisional
from service.eventsourcing.ids import new_id
from service.features.ratings.aggregate import Ladders, ladder_id, ladder_of
from service.features.ratings.standings import Standings

RATED = {"rated": True, "turn_seconds": 5}


def count(service, game, players, ranks, gone=()):
    """`players` are ids, by seat."""
    left = {"left": tuple(players[seat] for seat in gone)} if gone else {}
    service.container[Ladders].execute(ladder_id(game), CountTable(game, new_id(), tuple(players), ranks, **left))


def establish(service, game, players):
    """Counts tables of these players, who take turns to win, until none of their ratings is provisional."""
    standings, seats = service.container[Standings], range(len(players))
    for turn in range(100):
        count(service, game, players, tuple(1 + (seat + turn) % len(players) for seat in seats))
        if not any(
            is_provisional(each.deviation)
            for each in standings.of(ladder_of(service.container[Ladders], game), players)
        ):
            return
    raise AssertionError("they are still provisional")
