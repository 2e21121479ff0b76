"""What an honest server records of its operator, of applications and of its own keys."""

from service.adapters.redis.signing_keys import RedisSigningKeys
from service.audit.seals import successors
from tests.support.club import Club
from tests.support.moderation import ME
from tests.support.oauth import OAuthClient, end_grants
from tests.support.play import duel


def reissued(service, player):
    return service.client(service.operator().post(f"/v1/operator/players/{player.id}/token")["token"], player.id)


def marks(client, path):
    return [(each["command"], each["player"], each["via"]) for each in client.get(f"{path}/audit")["operator"]]


def test_a_debt_from_a_token_that_the_operator_issued_says_so(service, uncached):
    club = Club(members := service.players(2), needs_consent=True)
    (treasurer, victim), before = members, members[0].get(f"{club.path}/export")["format"]
    assert [each["by_operator"] for each in victim.get(f"{ME}/tokens")["items"]] == [False]
    service.wait(5)
    forger = reissued(service, victim)
    forger.post(f"{club.path}/adjustments", {"amounts": {victim.id: -50000, treasurer.id: 50000}, "reason": "x"})

    export = treasurer.get(f"{club.path}/export")
    assert (before, export["format"], export["events"][-1]["cause"]["via"]) == (2, 3, "operator_token")
    assert marks(treasurer, club.path) == [("adjust", victim.id, "operator_token")]
    assert "player 1 that came with a token which the operator issued: 1" in " ".join(
        treasurer.get(f"{club.path}/audit")["verdict"]
    )
    (token,) = forger.get(f"{ME}/tokens")["items"]
    assert (token["name"], token["by_operator"], token["created_at"]) == (
        "Issued by the operator",
        True,
        export["events"][-1]["at"],
    )


def test_the_mark_is_not_lost_by_making_another_token_a_code_or_a_grant(service, uncached):
    club = Club(members := service.players(2))
    forger = reissued(service, victim := members[1])
    code = forger.post(f"{ME}/recovery-code")["code"]
    stemming = [
        service.device(forger, "money"),
        service.client(service.client().post("/v1/sessions", {"code": code, "name": "phone"})["token"]),
        OAuthClient(service).signed_in(forger, "money"),
        OAuthClient.of_a_new_application(service).linked(forger, "money"),
    ]
    for client in stemming:
        client.post(f"{club.path}/adjustments", {"amounts": {victim.id: -1, members[0].id: 1}, "reason": "x"})
    assert marks(members[0], club.path) == [("adjust", victim.id, "operator_token")] * 4


def test_a_table_marks_all_that_such_a_token_sends_and_what_the_operator_does(service, uncached):
    forger, other = reissued(service, service.player()), service.player()
    sitting = duel([forger, other])
    sitting.move(0, {"type": "throw", "shape": "rock"})
    service.operator().post(f"/v1/operator/tables/{sitting.id}/void", {"reason": "stuck"})
    marked = [(command, forger.id, "operator_token") for command in ("create", "sit", "throw")]
    assert marks(other, sitting.path) == [*marked, ("void", None, None)]


def test_an_export_lists_the_applications_that_could_see_a_seat_at_the_time(service, uncached):
    own, linking = service.player_of(service.application("Chat bot")), service.player()
    application = OAuthClient.of_a_new_application(service, "Coach")

    def seen(sitting):
        return [
            (each["seat"], each["application"]) for each in own.get(f"{sitting.path}/export").get("applications", ())
        ]

    def played(meanwhile=lambda: None):
        service.wait(1)
        sitting = duel([own, linking])
        meanwhile()
        own.delete(f"{sitting.path}/seats/me")
        service.wait(1)
        return sitting

    before = played(lambda: application.tokens(linking, "read:games"))
    during = played(lambda: (application.tokens(linking, "read:hands"), end_grants(linking)))
    after = played()
    assert [*map(seen, (before, during, after))] == [
        [(0, "Chat bot")],
        [(0, "Chat bot"), (1, "Coach")],
        [(0, "Chat bot")],
    ]
    assert "the application Coach could see the cards of player" in " ".join(own.get(f"{during.path}/audit")["verdict"])


def test_each_new_key_is_signed_by_the_one_before(service):
    keys = service.container[RedisSigningKeys]
    service.client().get("/v1/keys")
    for _ in range(2):
        service.wait(1)
        keys.rotate()
    reply = service.client().get("/v1/keys")
    history, listed = reply["history"], reply["keys"]
    assert [each["key"] for each in history] == listed == successors(history, listed[:1])
    assert history[0]["signature"] is None and history[0]["since"] < history[1]["since"] < history[2]["since"]
    assert successors(history, listed[1:2]) == listed[1:]
    for forged in ({"key": "0" * 64}, {"since": history[0]["since"]}, {"signature": None}):
        assert successors([history[0], history[1] | forged, history[2]], listed[:1]) == listed[:1]
