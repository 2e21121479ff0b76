import pytest

from service.common.names import display_names, isolated
from tests.support.club import Club
from tests.support.play import Sitting


@pytest.mark.parametrize("twin", ["Anna", "anna ", "An\u200bna", "Ａnna", "\u202eAnna", "Anna #1111"])
def test_names_that_look_alike_get_the_start_of_their_ids(twin):
    shown = display_names({"1111aa": "Anna", "2222bb": twin, "3333cc": "Bea"})
    assert (shown["1111aa"], shown["2222bb"][-6:], shown["3333cc"]) == ("Anna #1111", " #2222", "Bea")


def test_a_tag_is_as_long_as_it_takes():
    assert [*display_names({"11110a": "Anna", "11110b": "Anna"}).values()] == ["Anna #11110a", "Anna #11110b"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Zoë", "Zoë"), ("שרה", "\u2068שרה\u2069"), ("\u202eevil", "evil"), ("\u2069ليلى\u2067", "\u2068ليلى\u2069")],
)
def test_a_name_cannot_reorder_its_line(name, shown):
    assert isolated(name) == shown


def test_tables_and_books_tell_their_members_apart(service):
    players = [service.player(name) for name in ("Anna", "Anna", "Bea", "Carla")]
    expected = [f"Anna #{players[0].id[:4]}", f"Anna #{players[1].id[:4]}", "Bea", "Carla"]
    for members in (Sitting(players).view()["seats"], Club(players).read()["balances"]):
        assert [member["display_name"] for member in members] == expected
        assert [member["name"] for member in members] == ["Anna", "Anna", "Bea", "Carla"]
