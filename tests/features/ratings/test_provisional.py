"""A rating is provisional while its deviation is above 150, and a leaderboard can leave such ratings out."""

from itertools import chain

import pytest

from service.adapters.redis.client import RedisClient
from service.adapters.redis.event_store import StreamKeys
from service.cli.commands.rebuild import rebuild
from service.eventsourcing.ids import new_id
from service.features.ratings.aggregate import ladder_id
from service.games import GAMES
from tests.support.ladders import RATED, count, establish
from tests.support.play import duel

BOARD = "/v1/leaderboards/mediatore"


def pages(reader, **query):
    found = [reader.get(BOARD, **query)]
    while found[-1]["next"]:
        found.append(reader.get(BOARD, **query, cursor=found[-1]["next"]))
    return [page["items"] for page in found]


def ids(players):
    return [each.id for each in players]


@pytest.mark.parametrize(("game", "most_tables"), [("mei", 50), ("mediatore", 20)])
def test_a_rating_is_provisional_until_its_deviation_is_150(service, game, most_tables):
    player, *_ = players = service.players(GAMES[game].seats)
    establish(service, game, ids(players))
    history = player.get(f"/v1/players/me/ratings/{game}", limit=100)["items"]
    assert 10 < len(history) <= most_tables and not history[0]["provisional"]
    assert [each["provisional"] for each in history] == [each["deviation"] > 150 for each in history]
    assert not player.get("/v1/players/me/ratings")["ratings"][0]["provisional"]


@pytest.mark.usefixtures("uncached")
def test_the_leaderboard_without_provisional_ratings_has_full_pages(service):
    players, visitor = service.players(16), service.client()
    veterans, newcomers = players[:8], players[8:]
    for at in (0, 4):
        count(service, "mediatore", ids(newcomers[at : at + 4]), (1, 2, 2, 4))
    assert pages(visitor, provisional="false") == [[]]
    for at in (0, 4):
        establish(service, "mediatore", ids(veterans[at : at + 4]))
    count(service, "mediatore", ids(veterans[2:6]), (1, 2, 3, 4))
    veterans.pop(3).delete("/v1/players/me")

    (everybody,), established = pages(visitor), pages(visitor, provisional="false", limit=3)
    assert [*map(len, established)] == [3, 3, 1] and len(everybody) == 15
    assert [*chain(*established)] == [each for each in everybody if each["player"] in ids(veterans)]
    assert [each["provisional"] for each in everybody] == [each["player"] in ids(newcomers) for each in everybody]
    assert [*chain(*pages(visitor, provisional="true", limit=2))] == everybody
    assert visitor.refused("GET", f"{BOARD}?provisional=maybe") == (422, "invalid_request")
    assert rebuild(service.container, repair=False)[0] == []


def test_a_page_costs_the_same_however_many_provisional_ratings_lead(service, monkeypatch):
    players, client, visitor = service.players(4), service.container[RedisClient], service.client()
    establish(service, "mediatore", ids(players))
    replies, costs = [], []
    for name in ("run", "send"):
        ask = getattr(client, name)
        monkeypatch.setattr(client, name, lambda *a, ask=ask, **k: replies.append(reply := ask(*a, **k)) or reply)
    for tables in (3, 30):
        for _ in range(tables):
            count(service, "mediatore", [new_id() for _ in range(4)], (1, 1, 1, 4))
        for _ in range(2):  # the first fills the caches
            replies.clear()
            assert len(visitor.get(BOARD, provisional="false", limit=3)["items"]) == 3
        costs.append((len(replies), len(repr(replies))))
    (few_calls, few_bytes), (many_calls, many_bytes) = costs
    assert many_calls == few_calls > 0 and many_bytes < 1.2 * few_bytes


def test_a_count_frees_the_index_of_the_release_before(service):
    service.redis().zadd(former := f"{StreamKeys('ladder', ladder_id('mei')).events}:standings-1", {"~0": 0})
    sitting = duel(service.players(2), **RATED)
    sitting.players[1].delete(f"{sitting.path}/seats/me")
    service.work()
    assert not service.redis().exists(former)
