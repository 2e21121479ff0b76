"""What a later release may add, tried on today's code: a member, an event type, and a game's second rules."""

import gzip
import json
from dataclasses import MISSING, dataclass, fields
from pathlib import Path

import pytest
from click.testing import CliRunner

from domain.book import commands as book_commands
from domain.book import events as book_events
from domain.mediatore.rules import Mediatore
from domain.messages import Event
from domain.table import events as e
from domain.table import rounds, state
from projections.visibility import shown
from service.audit.auditor import Auditor
from service.audit.files import read_export
from service.bootstrap import AGGREGATE_TYPES
from service.cli.main import main
from service.eventsourcing.aggregates import fold
from service.eventsourcing.codec import members_of
from service.features.tables.aggregate import Tables
from service.games import GAMES
from service.games.game import RulesVersion
from tests.support.in_memory import InMemoryService
from tests.support.play import Sitting, in_phase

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


class SecondRules(Mediatore):
    """Stakes are doubled, and each deal opens with applause."""

    def begin(self, state, round):
        return [Applauded(round.number), *super().begin(state, round)]

    def evolve(self, state, event):
        return state if isinstance(event, Applauded) else super().evolve(state, event)

    def outcome(self, state):
        outcome = super().outcome(state)
        return outcome and outcome._replace(stakes=outcome.stakes and tuple(2 * each for each in outcome.stakes))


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
    patch.setitem(MEDIATORE.rules, 2, RulesVersion(SecondRules, format=NEXT))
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
    export, type = read_export(path, AGGREGATE_TYPES), service.parts[Tables].type
    if "card_set" in export:
        type.card_sets.save(export["events"][0]["data"]["options"]["card_set"], json.dumps(export["card_set"]).encode())
    folded = lambda: fold(type, export["table"], None, export["events"])
    before = folded()
    with pytest.MonkeyPatch.context() as patch:
        gain_a_member(patch)
        gain_rules_and_an_event_type(patch)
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
        assert upgraded.parts[Tables].read(new.id).formats == ((NEXT, 1),)  # from its snapshot

    of = lambda export, type: [event["data"] for event in export["events"] if event["type"] == type]
    for export, version in zip(exports, (1, 2), strict=True):
        assert (export["format"], of(export, "table_created")[0]["rules_version"]) == (
            {1: 1, 2: NEXT}[version],
            version,
        )
        assert bool(of(export, "applauded")) == (version == 2)
        scored, settled = ([each["stakes"] for each in of(export, type)] for type in ("deal_scored", "round_settled"))
        assert settled and settled == [[version * stake for stake in stakes] for stakes in scored]
    assert [verify(each, tmp_path)[0] for each in exports] == [0, 2]
    assert players[0].send("GET", old.path).ok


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
