"""A ladder may go from the old model to the new one, and never back."""

from dataclasses import replace

import pytest
from openskill.models import PlackettLuce

from service.eventsourcing.report import Report
from service.features.audits.stored import StoredAudits
from service.features.ratings import skill
from service.features.ratings.aggregate import Ladders, LadderType, ladder_id
from tests.support.ladders import count

LADDER = ladder_id("mediatore")
OLD_MODEL = PlackettLuce(mu=1500, sigma=350, beta=175, tau=3.5)
FIRST, SECOND = [*"abcd"], [*"efgh"]


def count_by_the_old_model(service, players, ranks, recorded_as="plackett_luce"):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(skill, "_OPENSKILL", OLD_MODEL)
        patch.setattr(skill, "MODEL", recorded_as)
        count(service, "mediatore", players, ranks)


def problems(service):
    return [(each.version, each.detail) for each in service.container[StoredAudits].audit("ladder", LADDER).problems]


def test_old_counts_and_then_new_ones_verify_and_only_the_new_need_format_3(service):
    count_by_the_old_model(service, FIRST, (1, 1, 3, 4))
    count(service, "mediatore", FIRST, (1, 3, 3, 1), gone=[1, 2])
    old, _ = service.container[Ladders].stream(LADDER).events()
    assert [round(each["after"]["rating"] / 1000) - 1500 for each in old["data"]["results"]] == [39, 39, 39, -117]
    assert [*map(service.container[Ladders].load(LADDER).format_at, (1, 2))] == [2, 3] and problems(service) == []


@pytest.mark.parametrize(
    ("recorded_as", "detail"),
    [
        ("plackett_luce", "The table counts by the old model, after the new one began."),
        ("bradley_terry", "Two players who started equal have not gained in the order of their ranks."),
    ],
)
def test_the_old_model_fails_the_audit_once_the_new_one_has_begun(service, recorded_as, detail):
    count(service, "mediatore", FIRST, (1, 2, 3, 4))
    count_by_the_old_model(service, SECOND, (1, 1, 3, 4), recorded_as)
    assert problems(service) == [(2, detail)]


@pytest.mark.parametrize(("seat", "detail"), [(3, "A player who left has gained."), (0, "in the order of their ranks")])
def test_a_forged_gain_fails_the_audit(service, monkeypatch, seat, detail):
    def favouring(*result, rate=skill.rate):
        after = rate(*result)
        after[seat] = replace(after[seat], rating=after[seat].rating + 400_000)
        return after

    monkeypatch.setattr(skill, "rate", favouring)
    count(service, "mediatore", FIRST, (1, 1, 3, 4), gone=[3])
    ((_, said),) = problems(service)
    assert detail in said


def test_ranks_that_differ_from_their_cause_fail_the_audit(service):
    count(service, "mediatore", FIRST, (1, 2, 3, 4))
    (event,), report = service.container[Ladders].stream(LADDER).events(), Report()
    event["cause"]["move"]["ranks"].reverse()
    LadderType.audit_rules().check({"events": [event]}, report, lambda done: None)
    assert ["not those of the event's cause" in each.detail for each in report.problems] == [True]
