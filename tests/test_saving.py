"""Adjustments, and everything saved as one roster."""

import pytest

import duelsheet
from duelsheet.roster.adjusting import Adjustment
from duelsheet.saving import one_roster
from tests.support.loading import EXAMPLES
from tests.support.samples import CLUB_RULES, MARTEN, STOAT

TWO_DRIVERS = "drivers: [{name: Ash, skill: 1}, Birch]\nvehicles: [{name: Vole, hc: 2}]"


def each(*adjustments):
    return lambda found: [*adjustments, *[Adjustment()] * len(found)][: len(found)]


def example(*names):
    return {name: (EXAMPLES / name).read_bytes() for name in names}


def test_an_adjustment_changes_only_what_it_names():
    plan = duelsheet.plan({"a.yaml": TWO_DRIVERS}, adjust=each(Adjustment([{"gunner": "2"}])))
    (vehicle,) = plan.roster["vehicles"]
    assert vehicle["driver"] == [{"name": "Ash", "skill": 1, "gunner": 2}, {"name": "Birch"}]


def test_each_copy_takes_its_own_driver_and_number():
    adjust = each(Adjustment([{}, {"name": " Wren\u200b", "skill": "none"}], copies=3))
    plan = duelsheet.plan({"a": f"{MARTEN}\n\n{STOAT}"}, adjust=adjust)
    assert plan.roster["vehicles"][0]["driver"] == [{}, {"name": "Wren", "skill": "none"}, {}]
    assert plan.numbers == [range(1, 4), range(4, 5)]


@pytest.mark.parametrize("wrong", [Adjustment(copies=31), Adjustment([{"skill": "lots"}])])
def test_a_bad_adjustment_is_a_problem_at_its_vehicle(wrong):
    plan = duelsheet.plan({"a": f"{MARTEN}\n\n{STOAT}"}, adjust=each(Adjustment(), wrong))
    assert [(problem.severity, problem.line) for problem in plan.problems] == [("error", 3)]


@pytest.mark.parametrize(
    ("sources", "options"),
    [
        (example("duel.yaml"), {"rules": "classic", "paper": "a4", "parts": "gm,sheets"}),
        (example("convoy.yaml"), {"surface": "ice", "scale": 2.5, "layout": "large"}),
        (example("garage.txt", "garage.csv", "harsh-3d6.yaml"), {"rules": "harsh-3d6.yaml"}),
        (example("wsccg.yaml"), {"paper": "a4"}),
        ({"a.yaml": TWO_DRIVERS, "b": f"No: yes #1\n{MARTEN.partition(': ')[2]}"}, {}),
        (
            {"a": MARTEN, "club.yaml": CLUB_RULES, "top.yaml": "extends: club.yaml"},
            {"rules": "top.yaml"},
        ),
    ],
)
@pytest.mark.parametrize("adjustment", [Adjustment(), Adjustment([{"name": "no"}], copies=2)])
def test_the_saved_roster_alone_gives_the_same_pages(sources, options, adjustment):
    options = options | {"adjust": each(adjustment)}
    before = duelsheet.build(sources, **options)
    after = duelsheet.build({"saved.yaml": one_roster(sources, **options)})
    assert before.documents
    assert after.roster == before.roster
    assert after.html.splitlines() == before.html.splitlines()


def test_nothing_is_saved_while_there_is_an_error():
    assert one_roster({"a.yaml": "vehicles: [{name: Vole}]"}) is None
