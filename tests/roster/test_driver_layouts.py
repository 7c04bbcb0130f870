import json

import pytest
from typer.testing import CliRunner

from duelsheet import api
from duelsheet.cli.commands import app
from duelsheet.roster.adjusting import Adjustment
from duelsheet.saving import one_roster

MIXED = """
layout: large
drivers: [{name: Kit, layout: Beginner}, {name: Ann, skill: 2}]
vehicles:
  - {name: A, hc: 2}
  - {name: B, hc: 2, layout: standard}
  - {name: C, hc: 2, copies: 3, layout: beginner}
"""


def looks(sources, **options):
    plan = api.plan(sources, **options)
    assert not plan.problems
    return [(one.title, one.look) for one in plan.pack.documents if one.part == "sheets"]


@pytest.mark.parametrize(("option", "usual"), [(None, "large"), ("standard", "standard")])
def test_the_driver_wins_then_the_vehicle_then_the_option(option, usual):
    assert looks({"a.yaml": MIXED}, layout=option) == [
        ("1 A (Kit)", "beginner"),
        ("1 A (Ann)", usual),
        ("2 B (Kit)", "beginner"),
        ("2 B (Ann)", "standard"),
        *((f"{number} C", "beginner") for number in (3, 4, 5)),
    ]


def test_a_vehicle_with_no_driver_has_one():
    assert looks({"a.yaml": "- {name: A, hc: 2, layout: large}"}) == [("1 A", "large")]


def test_a_spreadsheet_has_a_column_for_it():
    rows = "Name;HC;Driver;LAYOUT\nA;2;Kit;beginner\nB;2;Kit;large\nC;2;Ann;\nD;2;;Large\n"
    assert [look for _, look in looks({"a.csv": rows})] == [
        "beginner",
        "large",
        "standard",
        "large",
    ]


@pytest.mark.parametrize(
    ("keys", "said"), [("layout: beginer", "beginner"), ("layout: large, driver: Kitt", "Kit")]
)
def test_a_slip_is_still_caught(keys, said):
    roster = f"drivers: [Kit]\nvehicles:\n- {{name: A, hc: 2, {keys}}}"
    (problem,) = api.plan({"a.yaml": roster}).problems
    assert (problem.severity, problem.line) == ("error", 3)
    assert said in problem.fix


def test_an_adjustment_sets_and_clears_it_and_is_saved():
    def adjust(found):
        return [Adjustment([{"layout": ""}, {"layout": "beginner"}]), Adjustment(), Adjustment()]

    adjusted = looks({"a.yaml": MIXED}, adjust=adjust)
    assert adjusted[:2] == [("1 A (Kit)", "large"), ("1 A (Ann)", "beginner")]
    assert looks({"b.yaml": one_roster({"a.yaml": MIXED}, adjust=adjust)}) == adjusted


def test_check_shows_it(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text(MIXED)
    assert "(beginner sheet)" in CliRunner().invoke(app, ["check", str(path)]).output
    data = json.loads(CliRunner().invoke(app, ["check", "--json", str(path)]).stdout)
    assert [one.get("layout") for one in data["vehicles"][0]["driver"]] == ["beginner", None]
