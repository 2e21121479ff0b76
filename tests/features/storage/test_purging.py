import itertools

import pytest
from redis.exceptions import RedisError

from service.adapters.archived.archive import Archive
from service.adapters.archived.event_store import ArchivedStream
from service.common.settings import SetupError
from service.eventsourcing.event_store import EventStore
from service.features.audits.reactors import audit_table
from service.maintenance.backup import write_backup
from service.maintenance.restore import Restore
from tests.support.archives import conceded
from tests.support.club import Club
from tests.support.erasure import keys_holding
from tests.support.ladders import RATED
from tests.support.large_sets import large_duel, large_set
from tests.support.moderation import ME, bots_table, history, moderate, purge, rebuild, refusal, suspend
from tests.support.play import duel
from tests.support.server import Server, mazzo

pytestmark = pytest.mark.usefixtures("uncached")

STAKE = {"stake": {"amount": 5, "currency": "EUR"}}


def exists(service, path):
    return service.operator().send("GET", path).ok


def counts(purged):
    return [purged[each] for each in ("tables", "books", "card_sets", "decks")]


def set_path(id):
    return f"/v1/card-sets/{id}"


def deck_of(card_set):
    return {"name": "Mine", "card_set": card_set, "cards": {f"card-{card:04d}-{'x' * 20}": 1 for card in range(40)}}


def require_sound(service):
    service.wait(4)
    service.read_log()
    health = service.operator().get("/v1/operator/health")
    assert service.idle() and (health["failed_jobs"], health["failed_audits"], health["archive_missing_tables"]) == (
        0,
        0,
        0,
    )
    assert rebuild(service) == [] and service.undeclared_keys() == []


@pytest.mark.parametrize("archived", [False, True])
def test_a_purge_leaves_no_trace_of_what_a_player_made_alone(lifelike, archive_url, archived):
    service = lifelike(archive_url=archive_url, archive_after=0, webhook_allow="127.0.0.1")
    pest, victim = service.players(2)
    card_set = pest.post("/v1/card-sets", large_set(0, 60))["id"]
    pest.delete(set_path(card_set))
    pest.post("/v1/decks", deck_of(card_set))
    pest.post("/v1/reports", {"player": victim.id, "reason": "MARK"})
    terms = {"game": "mei", "options": {"card_set": card_set}, "name": "MARK", "reserved": [victim.id]}
    cancelled, waiting = ("/v1/tables/" + pest.post("/v1/tables", terms)["id"] for _ in range(2))
    pest.delete(cancelled)
    paths = [cancelled, waiting, bots_table(pest, deals=1), Club([pest]).path, set_path(card_set)]
    assert not archived or len(service.archive()) == 2
    pest.post("/v1/webhooks", {"url": "http://127.0.0.1:9/MARK", "events": ["proposal"]})
    service.working = False  # so that the tasks of these tables are still to do
    paths.append(bots_table(pest))
    purged = purge(service, pest)
    service.working = True
    assert counts(purged) == [4, 1, 1, 1] and purged["storage"]["bytes"] == 0
    assert not any(exists(service, path) for path in paths) and service.operator().get("/v1/tables")["items"] == []
    require_sound(service)
    assert keys_holding(service.redis(), "MARK") == keys_holding(service.redis(), "Long name") == []
    assert not [key for path in paths[:4] for key in service.redis().keys(f"*{path[-24:]}*")]
    assert not archived or [*service.container[Archive].sql.ids()] == []
    assert counts(purge(service, pest)) == [0] * 4 and history(pest) == [("purge", "spam")] * 2
    assert refusal(pest, "POST", "/v1/tables", terms) == (422, "card_set_unknown")
    assert pest.post("/v1/card-sets", large_set(0, 60))["id"] == card_set and pest.post("/v1/tables", terms)


def test_what_another_players_game_book_or_deck_depends_on_stays(service):
    pest, other, rival = service.players(3)
    played, decked, shared, alone = (pest.post("/v1/card-sets", large_set(number, 60))["id"] for number in range(4))
    other.post("/v1/decks", deck_of(decked))
    other.post("/v1/card-sets", large_set(2, 60))
    theirs, together, club = large_duel([other, rival], played), duel([pest, other]), Club([pest, other])
    club.concede(pest, other, 25)
    suspend(service, pest)
    purged = purge(service, pest)
    assert counts(purged) == [0, 0, 1, 0] and purged["storage"]["card_sets"] > 0
    assert [exists(service, set_path(each)) for each in (played, decked, shared, alone)] == [True, True, True, False]
    assert other.get(f"{together.path}/audit")["ok"] and other.get(f"{club.path}/audit")["ok"]
    assert theirs.play(lambda table: table["version"] > 20) and club.outstanding() == [-25, 25]
    require_sound(service)


def test_what_a_gang_made_together_goes_with_the_last_of_them(service):
    gang = service.players(2)
    card_set, club = gang[0].post("/v1/card-sets", large_set(0, 60))["id"], Club(gang)
    club.concede(*gang, 25)
    own_book = duel(gang, **STAKE)
    own_book.play(lambda table: table["round"])
    tables = [club.sittings[0], own_book, conceded(service, gang, **RATED), large_duel(gang[::-1], card_set)]
    paths = [club.path, f"/v1/books/{own_book.view()['book']}", set_path(card_set), *(each.path for each in tables)]
    assert counts(purge(service, gang[0])) == counts(purge(service, gang[1])) == [0] * 4  # neither is suspended
    suspend(service, *gang)
    purge(service, gang[0])
    moderate(service, gang[0], suspended=False)
    suspend(service, gang[0])
    assert counts(purge(service, gang[1])) == [0] * 4  # a lifted suspension gave the first their claims back
    assert counts(purge(service, gang[0])) == [4, 2, 1, 0] and not any(exists(service, path) for path in paths)
    assert gang[0].get(f"{ME}/ratings")["ratings"] == [] == gang[1].get(f"{ME}/balances")["books"]
    assert [each["bytes"] for each in service.operator().get("/v1/operator/storage")["items"]] == [0, 0]
    require_sound(service)


def test_a_deleted_account_and_an_application_can_be_purged(service):
    player, application = service.player(), service.application()
    card_set = player.post("/v1/card-sets", large_set(0, 2))["id"]
    player.delete(ME)
    bots_table(application, deals=1)
    assert counts(purge(service, player)) == [0, 0, 1, 0] and not exists(service, set_path(card_set))
    assert counts(purge(service, application)) == [1, 0, 0, 0]
    assert service.operator().refused("DELETE", f"/v1/operator/players/{'0' * 24}/storage") == (404, "not_found")


def test_a_purged_tables_id_is_never_used_again_and_a_purged_rematch_gives_way(service):
    pest, other = players = service.players(2)
    sitting = conceded(service, players)
    pest.post("/v1/tables", {"game": "mei"}, key="once")
    rematch = pest.post(f"{sitting.path}/rematch")["id"]
    assert purge(service, pest)["tables"] == 2
    assert pest.refused("POST", "/v1/tables", {"game": "mei"}, key="once") == (404, "not_found")
    assert other.post(f"{sitting.path}/rematch")["id"] != rematch


def test_a_purge_that_is_cut_off_at_any_write_is_finished_by_a_repeat(lifelike, tmp_path, monkeypatch):
    for cut in itertools.count(1):
        service = lifelike(archive_url=f"sqlite:///{tmp_path}/{cut}.sqlite", archive_after=0)
        pest = service.player()
        card_set = pest.post("/v1/card-sets", large_set(0, 2))["id"]
        terms = {"game": "mei", "options": {"card_set": card_set}, "name": "MARK"}
        tables = ["/v1/tables/" + pest.post("/v1/tables", terms)["id"] for _ in range(2)]
        pest.delete(tables[0])
        service.archive()
        paths, writes, redis = [*tables, Club([pest]).path, set_path(card_set)], itertools.count(1), service.redis()

        def failing(command, *arguments, send=redis.execute_command, writes=writes, cut=cut, **options):
            changes = command in ("DEL", "HSET", "HDEL", "ZREM") or (
                command.startswith("EVAL") and b"no-writes" not in send.__self__.scripts.get(arguments[0], b"")
            )
            if changes and "reserved:" not in str(arguments) and next(writes) == cut:
                raise RedisError
            return send(command, *arguments, **options)

        with monkeypatch.context() as patched:
            patched.setattr(redis, "execute_command", failing)
            service.working = False
            first = service.operator().send("DELETE", f"/v1/operator/players/{pest.id}/storage")
        service.working = True
        service.clock.step(61)  # a request that fails keeps its locks for a minute
        assert purge(service, pest)["storage"]["bytes"] == 0, cut
        assert not any(exists(service, path) for path in paths) and keys_holding(redis, "MARK") == [], cut
        require_sound(service)
        if first.ok and next(writes) <= cut:
            assert cut > 20
            return


def test_a_rebuild_counts_the_sets_of_an_earlier_release_and_finds_who_depends_on_them(service):
    designer, player = service.players(2)
    used, unused = (designer.post("/v1/card-sets", large_set(number, 60))["id"] for number in range(2))
    player.post("/v1/tables", {"game": "mei", "options": {"card_set": used}})
    service.redis().delete(
        *(key for kind in ("held-sets", "set-users", "storage") for key in service.redis().keys(f"*:{kind}"))
    )
    designer.post("/v1/card-sets", large_set(0, 60))
    assert purge(service, designer)["card_sets"] == 0  # nobody knows yet who uses them
    assert len(rebuild(service)) == 2 and rebuild(service) == []
    assert designer.get(f"{ME}/storage")["card_sets"] > 18_000 and purge(service, designer)["card_sets"] == 1
    assert exists(service, set_path(used)) and not exists(service, set_path(unused))


@pytest.mark.slow
def test_a_backup_after_moderation_restores_it_all(tmp_path):
    with Server(tmp_path / "old", token_cache_ms=0) as server:
        pest, other = players = server.players(2)
        rated, purged = conceded(server, players, **RATED), pest.post("/v1/tables", {"game": "mei"}, key="once")
        server.operator().delete(f"/v1/operator/tables/{rated.id}/ratings")
        server.operator().ok("PATCH", f"/v1/operator/tables/{rated.id}", {"hidden": True})
        other.ok("PUT", f"{ME}/blocks/{pest.id}")
        suspend(server, pest)
        purge(server, pest)
        reads = ["/v1/operator/actions", "/v1/tables", f"/v1/operator/players/{pest.id}"]
        before = [server.operator().get(path) for path in reads]
        assert mazzo("backup", "--data", server.data, tmp_path / "backup").returncode == 0
    restored = Server(tmp_path / "new")
    assert "All of them verify" in mazzo("restore", tmp_path / "backup", "--data", restored.data).stdout
    with restored:
        assert [restored.operator().get(path) for path in reads] == [*before[:2], {**before[2], "address": None}]
        assert restored.client(other.token).get(f"{ME}/blocks")["items"][0]["id"] == pest.id
        assert restored.container[EventStore].is_purged(purged["id"])


def test_a_backup_that_a_purge_overtakes_fails_and_leaves_no_file(service, tmp_path):
    pest = service.player()
    pest.post("/v1/tables", {"game": "mei", "options": {"card_set": pest.post("/v1/card-sets", large_set(0, 2))["id"]}})
    with pytest.raises(SetupError, match="Take the backup again"):
        service.container.inject(write_backup)(tmp_path / "backup", lambda done: done == 3 and purge(service, pest))
    assert [*tmp_path.iterdir()] == []


def test_a_debt_to_a_suspended_and_purged_player_outlasts_the_debtors_purge(service):
    club = Club([debtor := service.player(), creditor := service.player()])
    club.concede(debtor, creditor, 500)
    suspend(service, creditor)
    assert counts(purge(service, creditor)) == counts(purge(service, debtor)) == [0] * 4
    assert club.outstanding() == [-500, 500]


def test_a_purge_leaves_no_delivery_due(lifelike):
    service = lifelike(webhook_allow="127.0.0.1")
    pest, service.working = service.player(), False
    hook = pest.post("/v1/webhooks", {"url": "http://127.0.0.1:9/"})["id"]
    pest.post(f"/v1/webhooks/{hook}/pings")
    assert service.redis().keys(f"*:deliveries:{pest.id}")
    purge(service, pest)
    assert service.redis().keys("*:deliveries:*") == []


def test_an_audit_that_a_purge_overtakes_is_no_failure(service, monkeypatch):
    bots_table(pest := service.player(), deals=1)
    read = ArchivedStream.pages

    def overtaken(stream, *versions):
        monkeypatch.setattr(ArchivedStream, "pages", read)
        for page in read(stream, *versions):
            yield page[:-1]
            purge(service, pest)

    audit = service.container.inject(audit_table)
    table = pest.get("/v1/tables")["items"][0]["id"]
    monkeypatch.setattr(ArchivedStream, "pages", overtaken)
    audit(table)
    assert not exists(service, f"/v1/tables/{table}")
    require_sound(service)


def test_a_table_that_needs_nothing_else_stays_in_a_backup_that_its_purge_overtakes(service, lifelike, tmp_path):
    pest, copy = service.player(), lifelike()
    path = "/v1/tables/" + pest.post("/v1/tables", {"game": "mei"})["id"]
    service.container.inject(write_backup)(tmp_path / "backup", lambda done: done == 3 and purge(service, pest))
    copy.container.inject(Restore)().load(tmp_path / "backup", lambda *_: None)
    assert exists(copy, path) and not exists(service, path) and not copy.container[EventStore].is_purged(path[-24:])
