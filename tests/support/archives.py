"""For tests of the archive."""

from sqlalchemy import column, table

from service.adapters.archived.archive import Archive
from service.adapters.sql import schema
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
    with service.container[Archive].unchecked.database.writing() as connection:
        connection.execute(statement)


def copy_of_rows(service):
    """The archive's rows, by the name of their SQL table."""
    with service.container[Archive].unchecked.database.writing() as connection:
        return {name: connection.execute(_as_stored(name).select()).mappings().all() for name in schema.metadata.tables}


def put_rows_back(service, copy):
    """As a restore of the database would."""
    with service.container[Archive].unchecked.database.writing() as connection:
        for name, rows in copy.items():
            connection.execute(_as_stored(name).delete())
            if rows:
                connection.execute(_as_stored(name).insert(), rows)


def _as_stored(name):
    return table(name, *map(column, schema.metadata.tables[name].c.keys()))
