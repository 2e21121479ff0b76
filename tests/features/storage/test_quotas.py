from concurrent.futures import ThreadPoolExecutor

import pytest

from service.adapters.redis import memory
from service.features.quotas import quotas
from service.features.quotas.quotas import Quotas
from service.features.quotas.usage import Newcomers, Usages
from service.features.tables import reactors
from service.features.tables.aggregate import Tables
from service.hosting.private_redis import default_memory_mib
from tests.support.club import Club
from tests.support.large_sets import large_set
from tests.support.moderation import ME, bots_table, purge, refusal, suspend
from tests.support.play import against_bots, duel
from tests.support.receiver import Receiver
from tests.support.server import Server

pytestmark = pytest.mark.usefixtures("uncached")

KIB = 1024
NEW_TABLE = ("POST", "/v1/tables", {"game": "mei"})


@pytest.fixture
def small(lifelike):
    """A quota of 1 MiB: 128 KiB for sets, 256 KiB a day, and 128 KiB a day for one address's newcomers."""
    return lifelike(rate_limits=True, quota_mib=1, application_quota_mib=2)


def invited(service):
    """A player who shares no quota with other newcomers."""
    code = {"Registration-Key": service.operator().post("/v1/operator/invitations")["code"]}
    player = service.client().post("/v1/players", {"name": "guest"}, headers=code)
    return service.client(player["token"], player["id"])


def use_up(service, player, kept=0, today=0):
    quotas = service.container[Quotas]
    quotas.charge(quotas.payer(player.id), {"tables": kept}, today)


def storage(player):
    return player.get(f"{ME}/storage")


def test_what_a_player_stores_is_counted_by_kind_and_the_operator_sees_who_uses_most(service):
    designer, player, rival = service.players(3)
    designer.post("/v1/card-sets", large_set(0, 600))
    sitting = duel([player, rival])
    sitting.play(lambda table: table["version"] > 30)
    Club([player, rival])
    service.device(player)
    stored = sum(map(len, next(service.container[Tables].stream(sitting.id).pages())))
    assert storage(player)["tables"] + storage(rival)["tables"] == stored
    assert all(storage(player)[part] for part in ("books", "account")) and storage(player)["quota"] is None
    first = service.operator().get("/v1/operator/storage", limit=1)
    rest = service.operator().get("/v1/operator/storage", cursor=first["next"])
    assert first["items"][0]["owner"] == designer.id
    assert {each["owner"] for each in rest["items"]} == {player.id, rival.id}


def test_a_set_counts_once_and_goes_on_counting_when_it_is_unlisted_or_its_uploader_is_deleted(small):
    designer = invited(small)
    first = designer.post("/v1/card-sets", large_set(0, 600))["id"]
    size = storage(designer)["card_sets"]
    designer.post("/v1/card-sets", large_set(0, 600))
    designer.post("/v1/card-sets", designer.get("/v1/card-sets/starter"))
    designer.delete(f"/v1/card-sets/{first}")
    assert refusal(designer, "POST", "/v1/card-sets", large_set(1, 600)) == (409, "card_sets_quota")
    assert 64 * KIB < size == storage(designer)["card_sets"] and designer.post(*NEW_TABLE[1:])
    designer.delete(ME)
    assert small.client().get(f"/v1/card-sets/{first}")
    assert small.operator().get("/v1/operator/storage")["items"][0]["card_sets"] == size


@pytest.mark.slow
def test_uploads_that_are_sent_together_cannot_pass_the_quota(tmp_path):
    with Server(tmp_path, rate_limits="on", quota_mib=1) as server, ThreadPoolExecutor(6) as pool:
        token = invited(server).token
        sent = pool.map(lambda n: server.client(token).send("POST", "/v1/card-sets", large_set(n, 350)).ok, range(6))
        assert sum(sent) == 2 and storage(server.client(token))["card_sets"] <= 128 * KIB


def test_past_a_quota_nothing_new_starts_and_games_and_books_go_on(small):
    player, rival = invited(small), invited(small)
    club = Club([player, rival])
    sitting = club.table([player, rival])
    use_up(small, player, today=256 * KIB)
    assert refusal(player, *NEW_TABLE) == (409, "daily_quota") and rival.post(*NEW_TABLE[1:])
    small.clock.step(24 * 3600)
    first = player.post(*NEW_TABLE[1:], key="once")
    use_up(small, player, kept=1024 * KIB)
    assert refusal(player, *NEW_TABLE) == (409, "storage_quota")
    assert player.post(*NEW_TABLE[1:], key="once")["id"] == first["id"]
    assert sitting.play()["status"] == "finished"
    club.adjust(5)
    assert player.delete(f"/v1/tables/{first['id']}")["status"] == "finished"


def test_past_a_quota_a_flood_of_moves_or_lines_is_slowed(small, monkeypatch):
    monkeypatch.setattr(quotas, "SLOWED_BYTES", 20 * KIB)
    club = Club([flooder := invited(small), invited(small)])
    use_up(small, flooder, kept=1024 * KIB)
    line = {"amounts": {club.members[0].id: -1, club.members[1].id: 1}, "reason": "x" * 200}
    send = lambda: refusal(flooder, "POST", f"{club.path}/adjustments", line)
    answers = [send() for _ in range(60)]
    assert answers[0][0] == 201 and answers[-1] == (429, "over_quota")
    assert storage(flooder)["books"] < (20 + 16 + 4) * KIB
    small.clock.step(600)
    assert send()[0] == 201


def test_newcomers_from_one_address_share_a_quota_which_a_purge_gives_back(small):
    one, other, guest = *small.players(2), invited(small)
    one.post("/v1/card-sets", large_set(0, 600))
    assert refusal(other, "POST", "/v1/card-sets", large_set(1, 600)) == (409, "newcomers_quota")
    while (answer := refusal(one, *NEW_TABLE))[0] == 201:
        pass
    registration = (small.client(), "POST", "/v1/players", {"name": "another"})
    assert answer == refusal(other, *NEW_TABLE) == refusal(*registration) == (409, "newcomers_quota")
    assert guest.post(*NEW_TABLE[1:]) and invited(small)
    purge(small, one)
    assert other.post(*NEW_TABLE[1:]) and refusal(*registration)[0] == 201


def test_a_newcomer_stands_alone_after_a_day_and_an_ipv6_network_is_one_address(small):
    player, newcomers = small.player(), small.container[Newcomers]
    assert newcomers.group_of(player.id)
    small.clock.step(24 * 3600 + 1)
    assert newcomers.group_of(player.id) is None
    groups = [
        *map(
            newcomers.group_at, ["2001:db8::1", "2001:db8::2", "2001:db8:1::1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"]
        )
    ]
    assert groups[0] == groups[1] and len(set(groups)) == 4


def test_an_application_pays_for_its_players(small):
    application = small.application()
    one, other = small.player_of(application, "one"), small.player_of(application, "other")
    one.post(*NEW_TABLE[1:])
    assert storage(application)["tables"] == storage(one)["tables"] > 0 and storage(application)["quota"] == 2048 * KIB
    use_up(small, application, kept=2048 * KIB)
    assert refusal(other, *NEW_TABLE) == refusal(application, *NEW_TABLE) == (409, "storage_quota")
    assert refusal(application, "PUT", "/v1/application/players/new", {"name": "new"}) == (409, "storage_quota")
    assert small.player_of(application, "one").id == one.id


def test_bots_alone_stop_at_their_creators_limit_and_bots_with_a_person_do_not(lifelike, monkeypatch):
    monkeypatch.setattr(reactors, "MOVES_OF_BOTS_ALONE", reactors.MOVES_OF_BOTS_ALONE._replace(requests=100))
    service = lifelike(rate_limits=True)
    creator = service.player()
    paths = [bots_table(creator) for _ in range(2)]
    events = [creator.get(f"{path}/events")["events"] for path in paths]
    assert [each[-1]["data"] for each in events] == [{"reason": "work_limit"}] * 2
    assert sum(event.get("cause", {}).get("by") == "player" for each in events for event in each) == 100 + 2 * 5
    assert all(creator.get(f"{path}/audit")["ok"] for path in paths) and storage(creator)["tables"] > 20 * KIB
    table = creator.get(path := f"/v1/tables/{against_bots(creator, 'mediatore')}")
    while table["status"] == "playing":
        creator.post(f"{path}/moves", table["legal_moves"][0])
        table = creator.get(path)
    assert creator.get(f"{path}/events")["events"][-1]["data"] == {"reason": "completed"}


def test_a_suspension_stops_the_players_bots(service):
    service.working = False
    path = bots_table(creator := service.player())
    suspend(service, creator)
    service.working = True
    service.work()
    assert creator.get(path)["status"] == "finished"


def test_near_the_memory_limit_nothing_new_starts_and_the_operator_is_alerted(lifelike, monkeypatch):
    monkeypatch.setattr(memory, "TRUSTED_SECONDS", 0)
    service = lifelike(memory_mib=10)
    club, operator = Club(service.players(2)), service.operator()
    sitting, player = club.table(club.members), club.members[0]
    service.redis().memory = {"used_memory": 8 * 2**20}
    refused = [
        refusal(player, *NEW_TABLE),
        refusal(player, "POST", "/v1/card-sets", large_set(0, 2)),
        refusal(player, "POST", "/v1/seeks", {"game": "mediatore"}),
        refusal(service.client(), "POST", "/v1/players", {"name": "late"}),
    ]
    assert refused == [(409, "store_nearly_full")] * 4
    assert "mazzo_store_nearly_full 1.0" in operator.send("GET", "/metrics").text
    assert operator.get("/v1/operator/health")["nearly_full"] and service.log.read_text().count("nearly full") == 1
    assert sitting.play()["status"] == "finished"
    transfer = club.read()["transfers"][0]
    club.member(transfer["to"]).post(f"{club.path}/payments", transfer)
    assert club.outstanding() == [0, 0]
    service.redis().memory = {"used_memory": 7 * 2**20}
    assert player.post(*NEW_TABLE[1:])


@pytest.mark.slow
def test_a_store_past_its_memory_limit_and_quota_opens_whole_and_its_games_finish(tmp_path):
    with Server(tmp_path) as server:
        assert int(server.redis().config_get("maxmemory")["maxmemory"]) == default_memory_mib() * 2**20
        sitting = duel(players := server.players(2))
        sets = [players[0].post("/v1/card-sets", large_set(number))["id"] for number in range(4)]
        server.stop()
        server.settings |= {"memory_mib": 1, "quota_mib": 1, "rate_limits": "on"}
        server.start()
        assert all(players[1].get(f"/v1/card-sets/{id}") for id in sets)
        assert refusal(players[1], *NEW_TABLE) == (409, "store_nearly_full")
        assert sitting.play()["status"] == "finished" and purge(server, players[0])["card_sets"] == 4


def test_two_equal_charges_at_the_same_moment_both_count(service):
    usages, owner, calls = service.container[Usages], "0" * 24, []

    def add_ten(usage):
        calls.append(usage)
        if len(calls) == 1:
            usages.change(owner, add_ten)
        return usage.plus({"tables": 10})

    assert usages.change(owner, add_ten).tables == 20


def test_registrations_alone_use_up_an_addresss_quota(small):
    answers = [refusal(small.client(), "POST", "/v1/players", {"name": "another"}) for _ in range(27)]
    assert answers == [(201, None)] * 26 + [(409, "newcomers_quota")]


def test_a_flood_of_stored_replies_is_charged_and_shows_first(service):
    keeper, flooder = service.players(2)
    keeper.post(*NEW_TABLE[1:])
    for number in range(100):
        flooder.post("/v1/stream-tickets", {}, key=str(number))
    first = service.operator().get("/v1/operator/storage")["items"][0]
    assert (first["owner"], first["bytes"]) == (flooder.id, 0) and first["today"] > 100 * 400


def test_past_the_slow_pace_webhook_notices_wait_and_are_not_lost(lifelike, monkeypatch):
    monkeypatch.setattr(quotas, "SLOWED_BYTES", 1)
    monkeypatch.setattr(quotas, "CHARGED_AT_ONCE", 1)
    service = lifelike(rate_limits=True, quota_mib=1, webhook_allow="127.0.0.1")
    player, host = invited(service), invited(service)
    with Receiver() as receiver:
        player.post("/v1/webhooks", {"url": receiver.url, "events": ["invited"]})
        use_up(service, player, kept=1025 * KIB)
        for _ in range(2):
            host.post("/v1/tables", {"game": "mei", "reserved": [player.id]})
        service.wait(1)
        assert len(receiver.calls) == 1
        service.wait(600)
        assert len(receiver.calls) == 2
