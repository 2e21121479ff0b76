"""A rated table counts once, or for nobody."""

from itertools import pairwise

import pytest

from domain.messages import Cause
from domain.table.commands import Close
from service.adapters.redis.outbox import RedisOutbox
from service.cli.commands.rebuild import rebuild
from service.eventsourcing.tasks import Task
from service.features.tables.aggregate import Tables
from tests.benchmarks.ratings import ratings_of, season
from tests.support.ladders import RATED
from tests.support.play import Sitting, duel


def beat(winner, loser, **terms):
    sitting = duel([winner, loser], **RATED | terms)
    loser.delete(f"{sitting.path}/seats/me")
    return sitting


def ratings(player):
    return player.get(f"/v1/players/{player.id}/ratings")["ratings"]


def ranks(sitting):
    return [each["rank"] for each in sitting.players[0].get(f"{sitting.path}/ratings")["ratings"]]


@pytest.mark.parametrize(
    ("body", "field"), [({"game": "mei"}, "turn_seconds"), ({"game": "mediatore", "turn_seconds": 9}, "options.deals")]
)
def test_a_rated_table_needs_a_clock_and_a_fixed_length(service, body, field):
    assert [*service.player().send("POST", "/v1/tables", {**body, "rated": True}).json()["errors"]] == [field]


def test_a_rated_table_seats_no_house_bot_and_its_rematch_is_rated(service):
    players = service.players(2)
    table = players[0].post("/v1/tables", {"game": "mei", **RATED})
    assert players[0].refused("POST", f"/v1/tables/{table['id']}/seats", {"bot": "strong"}) == (422, "invalid_request")
    assert table["rated"] and players[0].post(f"{beat(*players).path}/rematch")["rated"]


def test_a_table_counts_once_in_ratings_history_and_the_board(service):
    winner, loser = service.players(2)
    beat(winner, loser, rated=False)
    assert ratings(winner) == []
    sitting = beat(winner, loser)
    service.container[RedisOutbox].add(Task("rate", sitting.id))
    service.work()
    assert ratings(winner) == [{"game": "mei", "rating": 1611, "deviation": 339, "games": 1, "provisional": True}]
    assert [each["change"] for each in loser.get(f"{sitting.path}/ratings")["ratings"]] == [111, -111]

    tables = [sitting.id, *(beat(loser, winner).id for _ in range(9))]
    first = loser.get("/v1/players/me/ratings/mei", limit=6)
    history = first["items"] + loser.get("/v1/players/me/ratings/mei", cursor=first["next"])["items"]
    assert [each["table"] for each in history] == tables[::-1]
    assert 1500 + sum(each["change"] for each in history) == ratings(loser)[0]["rating"] > ratings(winner)[0]["rating"]
    assert [each["player"] for each in loser.get("/v1/leaderboards/mei")["items"]] == [loser.id, winner.id]
    assert loser.get("/v1/leaderboards/mediatore")["items"] == []
    assert loser.refused("GET", "/v1/leaderboards/chess") == (404, "not_found")


def test_mediatore_ranks_by_totals_and_whoever_leaves_is_last_though_ahead(service):
    whole = Sitting(service.players(4), options={"deals": 2}, **RATED)
    totals = whole.play()["score"]["totals"]
    assert ranks(whole) == [1 + sum(other > total for other in totals) for total in totals]

    cut_short = Sitting(service.players(4), options={"deals": 9}, **RATED)
    totals = cut_short.play(lambda table: len(table["score"]["rounds"]) == 1)["score"]["totals"]
    cut_short.players[leader := totals.index(max(totals))].delete(f"{cut_short.path}/seats/me")
    assert cut_short.view()["score"]["totals"][leader] > 0 and ranks(cut_short)[leader] == 4


def test_a_player_who_is_timed_out_of_the_table_is_last(service):
    sitting = duel(service.players(2), **RATED)
    while (view := sitting.view(1))["status"] == "playing":
        if moves := view["legal_moves"]:
            sitting.move(1, next((each for each in moves if each["type"] in ("end_turn", "pass")), moves[-1]))
        else:
            service.wait(6)
    assert view["seats"][0]["left"] and ranks(sitting) == [2, 1]


def test_tables_that_count_for_nobody(service):
    players, void = (
        service.players(4),
        lambda sitting: service.operator().post(f"/v1/operator/tables/{sitting.id}/void", {"reason": "stuck"}),
    )
    void(duel(players[:2], **RATED))
    service.container[Tables].execute(duel(players[:2], **RATED).id, Cause("operator", None, Close("restored")))
    never_started = duel(players[:2], stake={"amount": 1, "currency": "EUR"}, **RATED)
    players[1].delete(f"{never_started.path}/seats/me")
    players[0].delete(f"{duel(players[:2], stake={'amount': 1, 'currency': 'EUR'}, **RATED).path}")
    deserted = Sitting(players, options={"deals": 2}, **RATED)
    deserted.play(lambda table: table["field"]["phase"] == "play")
    players[0].delete(f"{deserted.path}/seats/me")
    void(deserted)
    assert {each["status"] for each in players[0].get("/v1/tables", player="me")["items"]} == {"finished"}
    assert [*map(ratings, players)] == [[]] * 4 and rebuild(service.container, repair=False)[0] == []


@pytest.mark.usefixtures("uncached")
def test_a_deleted_account_leaves_the_board_and_pages_stay_full(service):
    players = service.players(6)
    for pair in pairwise(players):
        beat(*pair)
    whole = [each["player"] for each in players[0].get("/v1/leaderboards/mei")["items"]]
    next(each for each in players if each.id == whole[1]).delete("/v1/players/me")
    visitor = service.client()
    first = visitor.get("/v1/leaderboards/mei", limit=3)
    rest = visitor.get("/v1/leaderboards/mei", limit=3, cursor=first["next"])
    assert [[each["player"] for each in page["items"]] for page in (first, rest)] == [
        [whole[0], *whole[2:4]],
        whole[4:],
    ]
    assert visitor.refused("GET", f"/v1/players/{whole[1]}/ratings") == (404, "not_found")


def test_rebuild_counts_a_table_whose_task_was_lost_and_mends_an_index(service):
    winner, loser = service.players(2)
    beat(winner, loser)
    service.working, first = False, ratings(winner)
    lost = beat(winner, loser)
    service.container[RedisOutbox].dismiss(Task("rate", lost.id))
    (index,) = service.redis().keys("*:standings-*")
    service.redis().zremrangebylex(index, "[p", "(q")
    assert [each.partition(": ")[2] for each in rebuild(service.container, repair=True)[0]] == [
        "its index",
        "it is not in its players' ratings",
    ]
    assert ratings(winner)[0]["games"] == 2 and ratings(winner)[0]["rating"] > first[0]["rating"]
    assert rebuild(service.container, repair=False)[0] == []


@pytest.mark.slow
def test_ratings_put_bots_of_known_strength_in_order():
    weakest, middle, strongest = ratings_of(season("mei", 90, (0, 0.7, 1), seed=0))
    assert weakest < middle < strongest
