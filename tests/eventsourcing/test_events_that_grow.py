"""What a later release may add, tried on today's code: a member, an event type, options, and a game's second rules."""

import gzip
import json
from dataclasses import MISSING, dataclass, fields
from pathlib import Path

import marshmallow
import pytest
from click.testing import CliRunner

from domain.book import commands as book_commands
from domain.book import events as book_events
from domain.mediatore.house_rules import HouseRules
from domain.mei.rules import Mei
from domain.messages import Event
from domain.table import events as e
from domain.table import rounds, state
from projections.visibility import shown
from service.audit.auditor import Auditor
from service.audit.files import read_export
from service.bootstrap import AGGREGATE_TYPES
from service.cli.main import main
from service.common.fields import Flag
from service.eventsourcing.aggregates import fold
from service.eventsourcing.codec import members_of
from service.features.tables.aggregate import Tables
from service.games import GAMES
from service.games.game import RulesVersion
from service.games.mediatore.game import MediatoreOptions
from service.games.mei.schemas import MeiOptions
from tests.support.forging import resealed
from tests.support.in_memory import InMemoryService
from tests.support.play import Sitting, duel, in_phase

GOLDEN = Path(__file__).parents[1] / "golden/exports"
MEDIATORE = GAMES["mediatore"]
NEWEST = max(each.newest_format() for each in AGGREGATE_TYPES)
NEXT = NEWEST + 1


@dataclass(frozen=True, slots=True)
class RoundVoided(e.RoundVoided):
    added = {"appeal": NEXT}
    appeal: str | None = None


@dataclass(frozen=True, slots=True)
class Applauded(Event):
    type = "applauded"
    format = NEXT
    times: int


class LaterRules(HouseRules):
    """Stakes are doubled, and each deal opens with applause."""

    def begin(self, state, round):
        return [Applauded(round.number), *super().begin(state, round)]

    def evolve(self, state, event):
        return state if isinstance(event, Applauded) else super().evolve(state, event)

    def outcome(self, state):
        outcome = super().outcome(state)
        return outcome and outcome._replace(stakes=outcome.stakes and tuple(2 * each for each in outcome.stakes))


class Multipliers(marshmallow.Schema):
    won = marshmallow.fields.Integer(strict=True, load_default=1)
    spare = marshmallow.fields.Integer(strict=True, load_default=0)


class OptionsWithMultipliers(MediatoreOptions):
    """A new flag, a new option with members of its own, and a wider range for an old option."""

    quiet = Flag(load_default=False)
    multipliers = marshmallow.fields.Nested(Multipliers, load_default=lambda: Multipliers().load({}))
    deals = marshmallow.fields.Integer(strict=True, load_default=None, validate=marshmallow.validate.Range(1, 900))


class RulesWithMultipliers(HouseRules):
    def __init__(self, quiet, multipliers, **older):
        super().__init__(**older)
        self.times = multipliers["won"]

    def outcome(self, state):
        outcome = super().outcome(state)
        return outcome and outcome._replace(stakes=outcome.stakes and tuple(self.times * n for n in outcome.stakes))


class QuietMeiOptions(MeiOptions):
    quiet = Flag(load_default=False)


def gain_options(patch):
    """Each game gains them in a version of its own, after whichever is its newest."""
    quiet_mei = lambda quiet, **older: Mei(**older)
    for game, rules, options in (
        (MEDIATORE, RulesWithMultipliers, OptionsWithMultipliers),
        (GAMES["mei"], quiet_mei, QuietMeiOptions),
    ):
        version = RulesVersion(rules, options, format=NEXT, only_adds_options=True)
        patch.setitem(game.rules, game.newest_rules + 1, version)


def gain_a_member(patch):
    """The operator's reason "appeal" fills it in. No older command has that reason, so each decides as it did."""

    def void_round(draft, reason):
        draft.add(RoundVoided(draft.table.round, reason, "granted" if reason == "appeal" else None))
        draft._reveal_seed()

    patch.setattr(rounds.Draft, "void_round", void_round)
    patch.setattr(state, "_SHARED_EVENTS", state._SHARED_EVENTS | {RoundVoided})
    for game in GAMES.values():
        patch.setitem(game.codec.events, "round_voided", RoundVoided)
        patch.setitem(game.visibility, "round_voided", shown("round reason appeal"))


def gain_rules_and_an_event_type(patch):
    patch.setitem(MEDIATORE.rules, 3, RulesVersion(LaterRules, MediatoreOptions, format=NEXT))
    patch.setitem(MEDIATORE.codec.events, "applauded", Applauded)
    patch.setitem(MEDIATORE.visibility, "applauded", shown("times"))


def unchecked(player, path):
    """The spec is today's, so a grown reply is not held to it."""
    return player.session.get(player.url + path, headers={"Authorization": f"Bearer {player.token}"}).json()


def verify(export, folder):
    (folder / "export").write_text(json.dumps(export))
    result = CliRunner().invoke(main, ["verify", str(folder / "export")])
    return result.exit_code, result.output


@pytest.mark.parametrize("path", sorted(GOLDEN.glob("*.json.gz")), ids=lambda path: path.name)
def test_every_golden_export_hashes_folds_and_verifies_as_before(path, service):
    export, type = read_export(path, AGGREGATE_TYPES), service.container[Tables].type
    if "card_set" in export:
        type.card_sets.save(export["events"][0]["data"]["options"]["card_set"], json.dumps(export["card_set"]).encode())
    folded = lambda: fold(type, export["table"], None, export["events"])
    before = folded()
    with pytest.MonkeyPatch.context() as patch:
        gain_a_member(patch)
        gain_rules_and_an_event_type(patch)
        gain_options(patch)
        after, codec = folded(), before.state.instance.game.codec
        assert Auditor(AGGREGATE_TYPES).audit(export).problems == []
        assert json.loads(json.dumps([members_of(codec.event(each)) for each in export["events"]])) == [
            each["data"] for each in json.loads(gzip.decompress(path.read_bytes()))["events"]
        ]
    assert (after.state[1:], after.head, after.formats) == (before.state[1:], before.head, before.formats)
    assert after.format_at(after.version) == export["format"]


def test_only_an_export_that_holds_a_new_member_has_the_higher_format(service, tmp_path):
    sitting, exports = Sitting(service.players(4)), []
    with pytest.MonkeyPatch.context() as patch:
        gain_a_member(patch)
        for reason in ("stuck", "appeal"):
            sitting.play(in_phase("cut"))
            service.operator().post(f"/v1/operator/tables/{sitting.id}/void", {"reason": reason})
            exports.append(sitting.players[0].get(f"{sitting.path}/export"))
        assert [(each["format"], verify(each, tmp_path)[0]) for each in exports] == [(1, 0), (NEXT, 0)]
        seen = unchecked(sitting.players[0], f"{sitting.path}/events")["events"]
        assert [each["data"].get("appeal") for each in seen if each["type"] == "round_voided"] == [None, "granted"]
    assert verify(exports[0], tmp_path)[0] == 0
    status, said = verify(exports[1], tmp_path)
    assert status == 2 and f"It has format {NEXT}, and this Mazzo knows only {NEWEST}. Upgrade Mazzo." in said


def test_a_game_in_progress_finishes_under_its_own_rules_beside_the_new(service, clock, tmp_path):
    players = service.players(4)
    old = Sitting(players, options={"deals": 3})
    old.play(lambda table: table["round"] == 2)
    with pytest.MonkeyPatch.context() as patch:
        gain_rules_and_an_event_type(patch)
        patch.setattr("tests.support.client.hold_to_spec", lambda response: None)
        upgraded = InMemoryService(clock, service.topology)
        old.players = [upgraded.client(player.token, player.id) for player in players]
        new = Sitting(old.players, options={"deals": 2})
        exports = [each.play() and old.players[0].get(f"{each.path}/export") for each in (old, new)]
        assert [verify(each, tmp_path)[0] for each in exports] == [0, 0]
        assert upgraded.container[Tables].read(new.id).formats == ((NEXT, 1),)  # from its snapshot

    of = lambda export, type: [event["data"] for event in export["events"] if event["type"] == type]
    for export, version in zip(exports, (1, 3), strict=True):
        assert (export["format"], of(export, "table_created")[0]["rules_version"]) == (
            {1: 1, 3: NEXT}[version],
            version,
        )
        assert bool(of(export, "applauded")) == (version == 3)
        scored, settled = ([each["stakes"] for each in of(export, type)] for type in ("deal_scored", "round_settled"))
        assert settled and settled == [[(2 if version == 3 else 1) * stake for stake in stakes] for stakes in scored]
    assert [verify(each, tmp_path)[0] for each in exports] == [0, 2]
    assert players[0].send("GET", old.path).ok


def terms_of(table):
    """From the table's first event."""
    return table["events"][0]["data"]["rules_version"], table["events"][0]["data"]["options"]


def test_tables_seeks_and_rematches_that_use_no_new_option_stay_as_they_were(service, clock, tmp_path):
    players = service.players(4)
    old = Sitting(players, options={"deals": 1})
    reply, seek = old.play() and old.view(), players[0].post("/v1/seeks", {"game": "mediatore"})
    with pytest.MonkeyPatch.context() as patch:
        gain_options(patch)
        upgraded = InMemoryService(clock, service.topology)
        old.players = players = [upgraded.client(player.token, player.id) for player in players]
        assert old.view() == reply and players[0].get(f"{old.path}/audit")["ok"]
        assert players[0].post(f"{old.path}/rematch")["options"] == reply["options"]

        defaults = {"quiet": False, "multipliers": {"won": 1}}
        *_, last = (each.post("/v1/seeks", {"game": "mediatore", "options": defaults}) for each in players[1:])
        assert last["options"] == seek["options"] == players[0].get(f"/v1/tables/{last['table']}")["options"]

        tables = [old, Sitting(players, options={"deals": 1}), Sitting(players, options={"deals": 1, **defaults})]
        exports = [each.play() and players[0].get(f"{each.path}/export") for each in tables]
        assert [*duel(players[:2], options={"quiet": False}).view()["options"]] == ["card_set", "max_turns"]
    for export in exports:
        assert (export["format"], terms_of(export), verify(export, tmp_path)[0]) == (1, (1, reply["options"]), 0)


def test_a_table_that_uses_a_new_option_has_the_new_rules_and_format(service, tmp_path):
    players, asked = service.players(4), {"deals": 2, "multipliers": {"won": 3}}
    recorded = {"cappotto": "plus_two", "deals": 2, "multipliers": {"spare": 0, "won": 3}, "quiet": False}
    recorded |= {"payouts": {"arcisolissimo": 18, "solissimo": 16, "solo": 12}, "signals": True}
    with pytest.MonkeyPatch.context() as patch:
        gain_options(patch)
        patch.setattr("tests.support.client.hold_to_spec", lambda response: None)
        sitting = Sitting(players, options=asked)
        assert sitting.play()["options"] == players[0].post(f"{sitting.path}/rematch")["options"] == recorded
        export = players[0].get(f"{sitting.path}/export")
        assert (export["format"], terms_of(export), verify(export, tmp_path)[0]) == (NEXT, (3, recorded), 0)

        assert players[0].post("/v1/seeks", {"game": "mediatore", "options": {"deals": 2}})["status"] == "waiting"
        *_, last = (each.post("/v1/seeks", {"game": "mediatore", "options": asked}) for each in players)
        assert last["options"] == players[0].get(f"/v1/tables/{last['table']}")["options"] == recorded
        for other in (Sitting(players, options={"deals": 900}), duel(players[:2], options={"quiet": True})):
            assert terms_of(players[0].get(f"{other.path}/events"))[0] == GAMES[other.view()["game"]].newest_rules
        assert players[0].get("/v1/games")["items"][0]["options"]["multipliers"] == {"won": 1, "spare": 0}

    scored, settled = (
        [each["data"]["stakes"] for each in export["events"] if each["type"] == type]
        for type in ("deal_scored", "round_settled")
    )
    assert settled and settled == [[3 * stake for stake in stakes] for stakes in scored]
    status, said = verify(export, tmp_path)
    assert status == 2 and "Upgrade Mazzo" in said


@pytest.mark.parametrize(("version", "more"), [(1, {"quiet": True}), (2, {})])
def test_a_table_must_record_exactly_the_options_of_its_rules(monkeypatch, version, more):
    gain_options(monkeypatch)
    export = read_export(GOLDEN / "mediatore-cancelled.json.gz", AGGREGATE_TYPES)
    for terms in (export["events"][0]["data"], export["events"][0]["cause"]["move"]):
        terms.update(rules_version=version, options={**terms["options"], **more})
    (problem,) = Auditor(AGGREGATE_TYPES).audit(resealed(export)).problems
    assert problem.version == 1 and "The rules refuse this" in problem.detail


def test_every_member_that_has_a_default_says_which_format_brought_it():
    # These came with their types.
    released = {("sit", "bot"), ("sit", "deck_hash"), ("play", "signal"), ("cast", "target"), ("activate", "target")}
    proposed = ("reason", "game", "played_at", "line", "line_kind")
    released |= {(type, name) for type in ("propose", "proposal_made") for name in proposed}
    released |= {("change_settings", name) for name in ("name", "treasurer", "max_stake", "needs_consent")}
    kinds = [*book_events.EVENTS, *book_commands.COMMANDS]
    kinds += [kind for game in GAMES.values() for kind in (*game.codec.events.values(), *game.codec.commands.values())]
    optional = {(kind.type, each.name) for kind in kinds for each in fields(kind) if each.default is not MISSING}
    assert optional == released | {(kind.type, name) for kind in kinds for name in kind.added}
