import pytest

from service.features.acquaintances import search
from tests.support.club import Club
from tests.support.play import against_bots, duel


def found(player, q=None):
    return sorted(each["name"] for each in player.get("/v1/players", q=q)["items"])


def test_a_player_finds_their_books_members_and_their_tables_players_and_nobody_else(service):
    me, member, rival, invited, stranger = map(service.player, ["Nico", "Nicolò", "MONICA", "Nicola", "Nicole"])
    Club([member, me]), duel([me, rival]), duel([rival, stranger]), against_bots(me, "mei")
    me.post("/v1/tables", {"game": "mei", "reserved": [invited.id]})
    assert found(me) == found(me, "nic") == ["MONICA", "Nicolò"]
    assert found(me, " NICOLO") == found(me, "nicolo\u0300") == ["Nicolò"]
    assert found(me, "*") == found(me, "bot") == found(invited) == []
    assert found(service.device(me, reads=["games"])) == ["MONICA"]
    assert found(service.device(me, reads=["books"])) == ["Nicolò"]


@pytest.mark.usefixtures("uncached")
def test_those_who_leave_a_book_or_are_deleted_are_not_found(service):
    club = Club(service.players(4))
    club.members[1].delete(f"{club.path}/members/me")
    club.members[2].delete("/v1/players/me")
    assert (found(club.members[0]), found(club.members[1])) == (["player 3"], [])


def test_namesakes_are_told_apart_across_pages(service):
    me = Club([service.player("Anna") for _ in range(3)]).members[0]
    first = me.get("/v1/players", limit=1)
    both = [*first["items"], *me.get("/v1/players", cursor=first["next"])["items"]]
    assert [each["display_name"] for each in both] == [f"Anna #{each['id'][:4]}" for each in both] and len(both) == 2


def test_archived_tables_count_up_to_the_limit(lifelike, tmp_path, monkeypatch):
    service = lifelike(archive_url=f"sqlite:///{tmp_path}/archive.sqlite", archive_after=0)
    me, *rivals = service.players(4)
    for rival in rivals:
        me.delete(f"{duel([me, rival]).path}/seats/me")
    service.wait(5)
    assert len(service.archive()) == 3
    monkeypatch.setattr(search, "NEWEST_TABLES", 2)
    assert found(me) == ["player 2", "player 3"]
