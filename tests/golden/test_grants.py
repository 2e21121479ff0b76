import json
from pathlib import Path

from domain.account import events
from service.common.times import parse_time
from service.features.players.accounts import Accounts
from service.maintenance.restore import Restore
from tests.support.oauth import OAuthClient, grants_of
from tests.support.passkeys import Passkey

HERE = Path(__file__).parent


def test_the_narrow_tokens_grants_links_and_passkeys_of_store_3_open(lifelike, uncached):
    """In memory, so that the clock can be put back to before the refresh tokens expire."""
    facts, service = (
        json.loads((HERE / "store-3-grants.facts.json").read_text()),
        lifelike(public_url="https://cards.example"),
    )
    service.clock.step((parse_time(facts["made_at"]) - service.clock.now()) / 1000)
    service.container.inject(Restore)().load(HERE / "store-3-grants.backup", lambda *_: None)
    id, player, site = facts["player"], service.client(facts["token"]), OAuthClient(service)
    stored = {event["type"] for event in service.container[Accounts].repository.stream(id).events()}
    assert stored >= {kind.type for kind in events.EVENTS if kind.type.startswith(("passkey", "grant", "co"))}

    assert service.client(facts["narrow"]).refused("GET", "/v1/books") == (403, "insufficient_scope")
    assert Passkey(service, "golden", id).signs_in().id == id and not Passkey(service, "removed", id).signs_in()
    assert service.client(facts["key"]).get("/v1/application/players/member")["scope"] == "play"
    assert [each["client"]["name"] for each in grants_of(player)] == ["stats.example", "Chat bot"]
    refresh = lambda name: site.refresh({"refresh_token": facts["refresh_tokens"][name]})
    assert site.works(tokens := refresh("live"))
    assert refresh("ended")["error"] == refresh("spent")["error"] == "invalid_grant" and not site.works(tokens)
