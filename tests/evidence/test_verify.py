"""What `mazzo verify` says of sound exports, and what it can be asked to require."""

import json

import pytest
from click.testing import CliRunner

from service.adapters.redis.signing_keys import RedisSigningKeys
from service.cli.main import main
from service.common.signing import sign
from tests.support.forging import first, resealed
from tests.support.play import Sitting
from tests.support.signing import SignedSitting, audit, devices


@pytest.fixture
def verify(tmp_path):
    def verify(*arguments):
        """Saves each argument that is JSON as a file. Returns the status and the output."""
        for number, each in enumerate(arguments):
            (tmp_path / f"{number}.json").write_text(json.dumps(each))
        named = [
            each if isinstance(each, str) else str(tmp_path / f"{number}.json") for number, each in enumerate(arguments)
        ]
        result = CliRunner().invoke(main, ["verify", *named], catch_exceptions=False)
        return result.exit_code, result.output

    return verify


def unsigned_duel(service, **seat):
    sitting = Sitting(players := service.players(2), "mei", [{"deck": "rush", **seat}] * 2)
    players[0].delete(f"{sitting.path}/seats/me")
    return players[0].get(f"{sitting.path}/export")


def test_the_three_kinds_of_deal_get_three_verdicts_and_only_one_meets_the_requirement(service, verify):
    exports = [
        SignedSitting(devices(service, 2)).play().export(),
        unsigned_duel(service, entropy="x"),
        unsigned_duel(service),
    ]
    (_, sealed), (_, open), (_, server) = results = [*map(verify, exports)]
    assert [status for status, _ in results] == [0, 0, 0] and all(
        "server sees all the cards" in out for _, out in results
    )
    assert "sound, and its deals are sealed" in sealed and "Sealed by player 0 and player 1" in sealed
    assert all(
        "sound, but the server could have chosen its deals" in each and " sealed" not in each.lower()
        for each in (open, server)
    )
    assert "with a player's help" in open and "the server alone" in server
    assert [json.loads(verify(each, "--json")[1])["files"][0]["deals"] for each in exports] == [
        "sealed",
        "open",
        "server",
    ]
    for required in ("sealed", "signed"):
        assert [verify(each, "--require", required)[0] for each in exports] == [0, 1, 1]
    assert verify(*exports, "--require", "sealed")[1].endswith("3 tables: 2 NOT AS REQUIRED.\n")


def test_a_players_keys_must_have_signed_all_their_commands(service, verify):
    sitting = SignedSitting(players := devices(service, 2)).ready()
    me, old = players[0], players[0].key.public
    me.key = type(me.key)()
    export = sitting.play().export()
    assert verify(export, "--player", f"{me.id}={old},{me.key.public.upper()}")[0] == 0
    for given, said in (
        (f"{me.id}={old}", "signed with another key"),
        (f"{me.id[1:]}={old}", "no seat and no command"),
    ):
        status, output = verify(export, "--player", given)
        assert status == 1 and said in output
    assert [verify(export, "--player", each)[0] for each in (me.id, f"{me.id}=", f"={old}", f"{me.id}=abc")] == [2] * 4


def test_a_later_key_is_trusted_only_with_a_history_that_leads_to_it(service, verify):
    (old,) = service.client().get("/v1/keys")["keys"]
    service.container[RedisSigningKeys].rotate()
    export, keys = unsigned_duel(service), service.client().get("/v1/keys")
    broken = {"history": [keys["history"][0], {**keys["history"][1], "signature": None}]}
    assert [
        verify(export, "--key", old, *more)[0] for more in ((), ("--key-history", keys), ("--key-history", broken))
    ] == [1, 0, 1]
    assert verify(export, "--key-history", keys)[0] == 2
    status, output = verify(export, "--key", old, "--key-history", {"keys": keys["keys"]})
    assert status == 2 and "not a reply of /v1/keys" in output


def test_an_evidence_file_cannot_frame_an_honest_server(service):
    sitting = SignedSitting(devices(service, 4), options={"deals": 2})
    export = sitting.play(lambda table: table["round"] and table["field"]["phase"] == "ready").export()
    later = sitting.ready().players[0].client.get(f"{sitting.path}/receipt")
    made_up = {
        "table": sitting.id,
        "version": 1,
        "head": "0" * 64,
        "signature": sign(bytes(32), "receipt", sitting.id, 1, "0" * 64),
    }
    report = audit({**export, "evidence": {"receipts": [later, made_up, None, {"version": 1}, {"version": "1"}]}})
    assert report["ok"] and "past the export's end: 5." in " ".join(report["notes"])


@pytest.mark.parametrize(
    "unsigned", [{"names": 5, "applications": 5, "evidence": 5}, {"names": {"a": [1]}, "applications": [1, {}]}]
)
def test_what_is_outside_the_signature_cannot_stop_an_audit(service, unsigned):
    assert audit(unsigned_duel(service) | unsigned)["ok"]


@pytest.mark.parametrize(
    "members",
    [
        {"via": "server"},
        {"via": "post"},
        {"sender": "somebody"},
        {"signature": {"key": "00", "version": 0, "value": ""}},
    ],
)
def test_a_cause_cannot_claim_what_no_server_records(service, members):
    export = unsigned_duel(service)
    (event := first(export, "player_left"))["cause"] |= members
    report = audit(resealed(export))
    assert (report["problems"][0]["version"], report["deals"], report["verdict"]) == (event["version"], None, [])


def test_a_person_cannot_be_passed_off_as_a_house_bot_who_needs_no_signature(service):
    export = unsigned_duel(service)
    event = first(export, "player_seated")
    event["data"]["bot"] = event["cause"]["move"]["bot"] = "strong"
    assert audit(resealed(export))["problems"][0]["version"] == event["version"]
