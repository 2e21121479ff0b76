"""Every public seek's pool is listed, whatever else waits."""

import pytest

from service.features.matchmaking.ports import Seeks
from service.games.mei.game import MeiGame
from tests.support.large_sets import large_set


def seek(player, **terms):
    return player.post("/v1/seeks", {"game": "mei", "deck": "rush", **terms})["id"]


def crowd_an_uploaded_set(player, pools):
    """Each pool has two seeks, so that it is fuller than a public one with one."""
    card_set = player.post("/v1/card-sets", large_set(1, 40))
    terms = {"options": {"card_set": card_set["id"]}, "deck": {each["id"]: 1 for each in card_set["cards"]}}
    for number in range(2 * pools):
        seek(player, turn_seconds=100 + number // 2, **terms)


def listed(reader, **query):
    page = reader.get("/v1/seek-pools", **query)
    return [(each["turn_seconds"], each["waiting"]) for each in page["items"]], page["next"]


def test_200_seeks_on_an_uploaded_set_neither_hide_a_public_one_nor_are_read(service):
    crowd, player = service.players(2)
    crowd_an_uploaded_set(crowd, 100)
    public = seek(player)
    assert listed(service.client()) == ([(60, 1)], None)
    assert len([*service.container[Seeks].pools(0, 10)]) == 1
    player.delete(f"/v1/seeks/{public}")
    assert listed(service.client()) == ([], None)


def test_private_pools_that_an_earlier_release_listed_are_passed_over(service):
    crowd, player = service.players(2)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(MeiGame, "is_public", lambda *_: True)
        crowd_an_uploaded_set(crowd, 5)
    seek(player)
    assert listed(player, limit=1) == ([(60, 1)], None)


def test_public_pools_come_in_pages_fullest_first(service):
    player = service.player()
    ids = [seek(player, turn_seconds=seconds) for seconds in (11, 12, 12, 12, 12, 13, 13, 14, 15)]
    player.delete(f"/v1/seeks/{ids[1]}")
    pages = [listed(player, limit=2)]
    while cursor := pages[-1][1]:
        pages.append(listed(player, limit=2, cursor=cursor))
    assert [pools for pools, _ in pages] == [[(12, 3), (13, 2)], [(11, 1), (14, 1)], [(15, 1)]]
    assert player.refused("GET", "/v1/seek-pools?cursor=-1") == (422, "invalid_request")
