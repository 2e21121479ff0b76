import re

import pytest

from service.eventsourcing.tasks import Outbox, Task
from service.features.audits.ports import FailedAudits
from tests.api.test_who_may_do_what import OPERATIONS, World
from tests.support.club import Club
from tests.support.moderation import ME, actions, history, moderate, rebuild
from tests.support.play import duel

pytestmark = pytest.mark.usefixtures("uncached")


def test_every_operators_route_that_changes_something_is_logged_with_its_reason(lifelike):
    """Failed jobs and audits, and ratings, need more of a world, and are in their own tests."""
    elsewhere = {"retryJob", "dismissJob", "retryAudit", "dismissAudit", "unrateTable"}
    for id, (method, template, operation) in OPERATIONS.items():
        if not template.startswith("/v1/operator") or method == "GET" or id in elsewhere:
            continue
        world = World(service := lifelike(), "")
        path, operator = (
            re.sub(r"{(\w+)}", lambda name, world=world: getattr(world, name[1]), template),
            service.operator(),
        )
        body = world.body(id, operation) if "requestBody" in operation else None
        in_the_query = any(each.get("name") == "reason" for each in operation.get("parameters", ()))
        before = actions(operator)
        operator.ok(method, path, body if in_the_query else {**body, "reason": id}, reason=id)
        assert [reason for _, reason in actions(operator)[len(before) :]] == [id]


def test_dismissing_or_retrying_a_failure_is_logged(service):
    player, operator = service.player(), service.operator()
    table, task = duel([player, service.player()]).id, Task("rate", "0" * 24)
    service.working = False
    service.container[FailedAudits].add(table, [], 0)
    service.container[Outbox].add(task)
    service.container[Outbox].failed(task, "KeyError", 0)
    for path in (f"/v1/operator/failed-audits/{table}", f"/v1/operator/failed-jobs/{task.id}"):
        operator.post(f"{path}/retry")
        operator.delete(path, reason="known")
    assert actions(operator) == [
        ("retry_audit", None),
        ("dismiss_audit", "known"),
        ("retry_job", None),
        ("dismiss_job", "known"),
    ]
    assert history(player) == [("dismiss_audit", "known")]


def test_a_player_reads_what_touched_them_and_a_repeat_is_recorded_once(service):
    pest, other = service.players(2)
    for reason, suspended in [("a", True), ("a", True), ("b", True), ("c", False), ("b", True)]:
        moderate(service, pest, reason, suspended=suspended)
    service.operator().ok("PATCH", Club([other, heir := service.player()]).path, {"treasurer": heir.id}, reason="d")
    assert history(pest) == [("suspend", "a"), ("suspend", "b"), ("lift_suspension", "c"), ("suspend", "b")]
    assert history(other) == [("hand_over_book", "d")]
    assert service.operator().get(f"/v1/operator/players/{pest.id}")["history"] == pest.get(f"{ME}/history")["items"]
    for client, path, ids in [(pest, f"{ME}/history", [2, 1]), (service.operator(), "/v1/operator/actions", [3, 2])]:
        assert [
            each["id"] for each in client.get(path, limit=2, cursor=client.get(path, limit=2)["next"])["items"]
        ] == ids
    assert rebuild(service) == []
