"""Two requests that create the same table. The one that loses must leave the table's name and metadata alone."""

import pytest

from service.features.players.limits import Limits
from service.features.tables.aggregate import Tables
from service.features.tables.labels import Labels, TableLabels

FIRST = {"name": "First", "metadata": {"channel": "1"}}
SECOND = {"name": "Second", "metadata": {"channel": "2"}}


@pytest.fixture
def before(monkeypatch):
    """`before(part, name, act)` runs `act` just before the next call of that method."""

    def before(part, name, act):
        def interrupted(*arguments, **options):
            monkeypatch.setattr(part, name, original)
            act()
            return original(*arguments, **options)

        original = getattr(part, name)
        monkeypatch.setattr(part, name, interrupted)

    return before


@pytest.mark.parametrize("other", [FIRST, SECOND, {}], ids=["the same", "other labels", "no labels"])
@pytest.mark.parametrize("step", ["room", "execute"])
def test_of_two_bodies_with_one_key_only_the_accepted_one_labels_the_table(service, before, step, other):
    player, replies = service.player(), []
    send = lambda labels: replies.append(
        (labels, player.send("POST", "/v1/tables", {"game": "mei", **labels}, key="k"))
    )
    before(service.container[Tables if step == "execute" else Limits], step, lambda: send(other))
    send(FIRST)

    assert sorted(reply.status_code for _, reply in replies) == [201, 201 if other == FIRST else 422]
    accepted = next(labels for labels, reply in replies if reply.ok)
    (table,) = player.get("/v1/tables", creator="me")["items"]
    assert (table["name"], table["metadata"]) == (accepted.get("name"), accepted.get("metadata", {}))
    # Erasure looks only at tables that have labels, so a refused request's must not be kept for any other.
    assert (service.container[TableLabels].read(table["id"]) or Labels()) == Labels(**accepted)


def test_a_late_request_for_a_rematch_does_not_bring_back_an_erased_name(uncached, service, before):
    one, other = players = service.players(2)
    path = "/v1/tables/" + one.post("/v1/tables", {"game": "mei", "name": "Rude"})["id"]
    for player in players:
        player.post(f"{path}/seats", {"deck": "rush"})
    one.delete(f"{path}/seats/me")
    erase = lambda table: service.operator().delete(f"/v1/operator/tables/{table['id']}/name")
    before(service.container[Limits], "room", lambda: erase(other.post(f"{path}/rematch")))
    assert one.post(f"{path}/rematch")["name"] is None
