"""In one process, on a real archive of each kind."""

from contextlib import nullcontext

import pytest
from sqlalchemy import Column, Integer, MetaData, Table

from service.adapters.archived.archive import Archive
from service.adapters.redis.event_store import RedisStream
from service.adapters.redis.lobby import RedisLobby
from service.adapters.sql import schema
from service.adapters.sql.archive import SqlArchive
from service.cli.commands.rebuild import rebuild
from service.common.settings import SetupError
from service.eventsourcing.event_store import ArchiveUnavailable
from service.features.tables.aggregate import Tables
from service.features.tables.labels import TableLabels
from service.maintenance.due_tables import DueTables
from tests.support.archives import another_process, conceded, run_sql
from tests.support.club import Club
from tests.support.in_memory import InMemoryService
from tests.support.play import Sitting, duel

pytestmark = pytest.mark.usefixtures("uncached")
DOWN = (503, "store_unavailable")


@pytest.fixture
def service(clock, archive_url):
    service = InMemoryService(clock, archive_url=archive_url, archive_after=0)
    yield service
    service.container[Archive].unchecked.database.engine.dispose()


def keys_of(service, sitting):
    return service.redis().keys(f"*{sitting.id}*") + service.container[RedisLobby].listings([sitting.id])


def test_every_reply_is_the_same_before_and_after(service):
    club = Club(service.players(4))
    long = club.table(club.members, deals=6, name="Cup", metadata={"a": "b"})
    player, view = long.turn()
    repeated = [
        ("POST", f"{long.path}/moves", view["legal_moves"][0], "a"),
        ("POST", "/v1/tables", {"game": "mei"}, "b"),
    ]
    cancelled = [player.ok(*each[:3], key=each[3]) for each in repeated][1]["id"]
    player.delete(f"/v1/tables/{cancelled}")
    last = long.play()["version"]
    short = conceded(service, club.members[:2], visibility="private")
    routes = ["", "/hand", "/field", "/score?limit=2", "/export", "/receipt", "/audit", "/settlement", "?at=9&seat=1"]
    routes += ["/events?text=true", "/events?after=5&limit=3&seat=1", "/stream?eventsource=true"]
    paths = [each.path + route for each in (long, short) for route in routes]
    paths += [f"{long.path}{route}" for route in ("?at=300", "/events?after=249", f"/events?after={last}")]
    paths += [f"{club.path}{route}" for route in ("/bundle", "/audit", "/statement")]
    paths += ["/v1/tables", "/v1/tables?limit=1", f"/v1/tables?book={club.id}", "/v1/exports"]

    def replies(process):
        readers = [process.client(each) for each in (player.token, club.members[0].token, None)]
        sent = [reader.send("GET", path) for reader in readers for path in paths]
        sent += [readers[0].send(*each[:3], key=each[3]) for each in repeated]
        sent += [readers[0].send("POST", f"{long.path}/moves", {"type": "pass"}, key=key) for key in "az"]
        return [(reply.url, reply.status_code, reply.content) for reply in sent]

    before = replies(service)
    assert {status for _, status, _ in before} == {200, 201, 401, 404, 409, 422} and last > 300
    assert sorted(service.archive()) == sorted([long.id, short.id, cancelled])
    assert keys_of(service, long) == keys_of(service, short) == []
    assert replies(service) == replies(another_process(service)) == before
    assert (
        rebuild(service.container, repair=False)[0] == []
        and club.members[0].post(f"{long.path}/rematch")["name"] == "Cup"
    )


def test_a_table_waits_for_its_time_its_book_and_every_reactor(service):
    club, patient = Club(service.players(2)), another_process(service, archive_after=60)
    sitting, service.working = club.table(club.members), False
    club.members[0].delete(f"{sitting.path}/seats/me")
    assert service.archive() == []
    service.working = True
    service.work()
    free = conceded(service)
    due = service.container.inject(DueTables)()
    assert [(batch.moved, batch.waiting) for batch in due.move()] == [([sitting.id], [free.id])]
    service.clock.step(59)
    assert patient.archive() == []
    service.clock.step(1)
    assert patient.archive() == [free.id] and club.outstanding() == [-25, 25]


STEPS = [(SqlArchive, "claim"), (SqlArchive, "put"), (SqlArchive, "pages"), (RedisStream, "drop_as_archived")]
STEPS += [(TableLabels, "drop_as_archived"), (RedisLobby, "unfile")]


@pytest.mark.parametrize(("owner", "step"), STEPS, ids=[f"{owner.__name__}.{step}" for owner, step in STEPS])
@pytest.mark.parametrize("meanwhile", ["a kill", "another archiver", "an erasure"])
def test_whatever_comes_before_any_step_leaves_the_table_whole_and_once(service, monkeypatch, owner, step, meanwhile):
    sitting, other, real = conceded(service, name="Cup"), another_process(service), getattr(owner, step)
    read = lambda: [other.client().get(path) for path in (f"{sitting.path}/export", "/v1/tables")]
    expected = read()

    def interrupted(*arguments):
        monkeypatch.setattr(owner, step, real)
        assert read() == expected
        if meanwhile == "a kill":
            raise KeyboardInterrupt
        if meanwhile == "an erasure":
            expected[1]["items"][0]["name"] = other.operator().delete(f"/v1/operator/tables/{sitting.id}/name")["name"]
        else:
            other.archive()
        return real(*arguments)

    monkeypatch.setattr(owner, step, interrupted)
    with pytest.raises(KeyboardInterrupt) if meanwhile == "a kill" else nullcontext():
        service.archive()
    assert getattr(owner, step) is real and read() == expected
    other.archive()
    assert read() == expected and keys_of(service, sitting) == []
    assert bool(service.container[Archive].sql.labels(sitting.id)) == (meanwhile != "an erasure")


def test_a_reader_in_the_middle_goes_on_from_the_archive(service):
    sitting = Sitting(service.players(4), options={"deals": 6})
    sitting.play()
    stream = service.container[Tables].stream(sitting.id)
    whole, reading = [*stream.pages()], stream.pages()
    first = next(reading)
    assert service.archive() and len(whole) > 1 and [first, *reading] == whole


def test_an_erasure_wins_over_an_archiver_that_drops_its_labels_meanwhile(service, monkeypatch):
    sitting, labels = conceded(service, name="Cup"), service.container[TableLabels]
    service.archive()
    monkeypatch.setattr(TableLabels, "change", lambda self, id, _: self.store.erase(self.kind, id))
    service.operator().delete(f"/v1/operator/tables/{sitting.id}/name")
    assert labels.read(sitting.id).name is None


def test_deleting_an_account_erases_its_archived_tables_labels(service):
    sitting = conceded(service, name="Secret cup", metadata={"room": "7"})
    service.archive()
    sitting.players[0].delete("/v1/players/me")
    assert sitting.view(1)["name"] is None and service.container[Archive].sql.labels(sitting.id) is None
    assert keys_of(service, sitting) == []


@pytest.mark.parametrize("url", ["", "sqlite:///{}/empty.sqlite", "sqlite:///{}/no/folder"])
def test_a_process_that_cannot_reach_the_archive_says_so_and_plays_on(service, tmp_path, url):
    sitting = conceded(service)
    service.archive()
    lost = another_process(service, archive_url=url.format(tmp_path))
    for path in (sitting.path, f"{sitting.path}/export", "/v1/tables", "/v1/exports"):
        assert lost.client().refused("GET", path) == DOWN
    assert "archive" in lost.client().send("GET", sitting.path).json()["detail"]
    assert "mazzo_archive_up 0.0" in lost.client().send("GET", "/metrics").text
    assert lost.client().refused("GET", f"/v1/tables/{'0' * 24}") == (404, "not_found")
    new = conceded(lost, name="Cup")
    assert lost.client().get("/v1/tables", status="playing") == new.players[0].get("/v1/tables", invited="me")
    assert new.players[0].post(f"{new.path}/rematch")["name"] == "Cup"
    with pytest.raises(ArchiveUnavailable):
        lost.archive()
    assert service.archive() == [new.id]


def test_another_stores_archive_is_refused(service, clock):
    conceded(service)
    service.archive()
    stranger = InMemoryService(clock, archive_url=service.settings.archive_url, archive_after=0)
    conceded(stranger)
    with pytest.raises(ArchiveUnavailable, match="another store"):
        stranger.archive()
    assert len(stranger.client().get("/v1/tables")["items"]) == 1


def test_a_copy_that_reads_back_wrong_leaves_its_table_in_redis_and_holds_up_no_other(service, monkeypatch):
    bad, good, real = conceded(service), conceded(service), SqlArchive.put

    def put(archive, wholes):
        real(archive, wholes)
        run_sql(service, schema.event_pages.update().filter_by(table_id=bad.id).values(events=b"rot"))

    monkeypatch.setattr(SqlArchive, "put", put)
    assert service.archive() == [good.id] and bad.players[0].get(f"{bad.path}/audit")["ok"]
    run_sql(service, schema.event_pages.delete())
    assert good.players[0].refused("GET", f"{good.path}/export") == DOWN


def test_a_copy_of_a_history_that_a_failover_took_back_is_replaced(service, monkeypatch):
    sitting, store = duel(service.players(2)), service.redis()
    saved = {key: store.dump(key) for key in store.scan_iter()}
    sitting.players[0].delete(f"{sitting.path}/seats/me")
    service.archive()
    for key in {*store.scan_iter()} - {b"mazzo:{server}:archive"}:
        store.delete(key)
    for key, value in saved.items():
        store.restore(key, 0, value)
    after = another_process(service)
    assert after.client().send("GET", "/v1/exports").content == b""  # its hands are secret again
    winners = after.client(sitting.players[1].token).delete(f"{sitting.path}/seats/me")["score"]["winners"]
    assert after.archive() == [sitting.id]
    assert [each["winners"] for each in after.client().get("/v1/tables")["items"]] == [winners] == [[0]]


def test_rebuild_mends_the_archives_marks_lists_and_snapshots(service):
    sitting = Sitting(service.players(4), options={"deals": 2})
    sitting.play()
    service.archive()
    for part in (schema.lists, schema.snapshots):
        run_sql(service, part.delete())
    service.redis().delete(*service.redis().keys("*:archived:*"))
    assert [len(rebuild(service.container, repair=True)[0]) for _ in range(2)] == [1, 2]
    assert rebuild(service.container, repair=False)[0] == []
    assert len(service.client().get("/v1/tables")["items"]) == 1 and keys_of(service, sitting) == []


def test_an_older_schema_is_migrated_and_a_newer_one_refused(service, monkeypatch):
    sitting = conceded(service)
    service.archive()
    added = Table("mazzo_added", MetaData(), Column("number", Integer))
    with monkeypatch.context() as later:
        later.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, added.create])
        assert another_process(service).client().get(sitting.path) == another_process(service).client().get(
            sitting.path
        )
    run_sql(service, added.insert().values(number=1))
    with pytest.raises(SetupError, match="Upgrade Mazzo"):
        another_process(service).container[Archive].check()
