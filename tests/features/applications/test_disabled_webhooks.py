"""An application's webhook that is disabled half way through its feed."""

import json

import pytest

from tests.support.in_memory import InMemoryService
from tests.support.receiver import Receiver


@pytest.mark.parametrize("refusal", [500, 410], ids=["by its owner", "by its receiver"])
def test_the_item_that_was_failing_is_delivered_first_when_it_is_enabled_again(clock, refusal):
    service, status = InMemoryService(clock, webhook_allow="127.0.0.1"), 204
    application = service.application()
    player = service.player_of(application)

    def invite():
        table = application.post("/v1/tables", {"game": "mei", "reserved": [player.id]})["id"]
        service.read_log()
        service.work()
        return table

    with Receiver(lambda handler: status) as receiver:
        path = "/v1/webhooks/" + application.post("/v1/webhooks", {"url": receiver.url})["id"]
        tables = [invite()]
        status = refusal
        tables += [invite(), invite()]
        if refusal != 410:
            application.ok("PATCH", path, {"disabled": True})
        service.wait(3)
        tables.append(invite())
        assert application.get(path)["disabled"] and len(receiver.calls) == 2

        status = 204
        for disabled in (False, True, False):  # the second time, nothing is left to send
            application.ok("PATCH", path, {"disabled": disabled})
            service.eventually(service.idle)

    assert [json.loads(body)["data"]["table"] for _, _, body in receiver.calls] == [*tables[:2], *tables[1:]]
    assert receiver.calls[1][1]["webhook-id"] == receiver.calls[2][1]["webhook-id"]
    assert [each["status"] for each in application.get(f"{path}/deliveries")["items"]] == ["delivered"] * 4
