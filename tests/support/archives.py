"""For tests of the archive."""

from service.adapters.archived.archive import Archive
from tests.support.in_memory import InMemoryService
from tests.support.play import duel


def another_process(service, **settings):
    settings = {"archive_url": service.settings.archive_url, "archive_after": 0, **settings}
    return InMemoryService(service.clock, service.topology, **settings)


def conceded(service, players=None, **terms):
    sitting = duel(players or service.players(2), **terms)
    sitting.players[1].delete(f"{sitting.path}/seats/me")
    return sitting


def run_sql(service, statement):
    with service.parts[Archive].unchecked.database.writing() as connection:
        connection.execute(statement)
