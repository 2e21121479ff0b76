import json
from pathlib import Path

from service.eventsourcing.event_store import EventStore
from service.maintenance.restore import Restore
from tests.support.moderation import ME, actions, history, refusal

HERE = Path(__file__).parent


def test_the_moderation_of_store_3_opens(lifelike, uncached):
    facts, service = json.loads((HERE / "store-3-moderation.facts.json").read_text()), lifelike()
    service.container.inject(Restore)().load(HERE / "store-3-moderation.backup", lambda *_: None)
    anna, pest, operator = service.client(facts["anna"]), service.client(facts["pest"]), service.operator()
    assert pest.get(ME) | {"id": ""} == {"id": "", "name": "(erased)", "suspension": "insults", "name_locked": True}
    assert len(actions(operator)) == 12 and history(pest)[-1] == ("purge", "spam")
    assert anna.refused("GET", f"/v1/tables/{facts['hidden']}") == (404, "not_found")
    assert (
        pest.get(f"/v1/tables/{facts['hidden']}/ratings")["taken_out"]
        and pest.get(f"{ME}/ratings")["ratings"][0]["games"] == 1
    )
    assert anna.get(f"{ME}/blocks")["items"][0]["id"] == operator.get("/v1/operator/reports")["items"][0]["player"]
    assert anna.get(f"{ME}/storage")["card_sets"] and anna.get(f"/v1/card-sets/{facts['kept_set']}")
    assert anna.refused("GET", f"/v1/card-sets/{facts['purged_set']}") == (404, "not_found")
    assert service.container[EventStore].is_purged(facts["purged_table"])
    code = {"Registration-Key": facts["used_code"]}
    assert refusal(service.client(), "POST", "/v1/players", {"name": "again"}, headers=code) == (
        403,
        "invitation_spent",
    )
