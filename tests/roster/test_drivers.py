from itertools import permutations

import pytest

import duelsheet


def seated(sources):
    plan = duelsheet.plan(sources)
    assert [str(problem) for problem in plan.problems] == []
    return {vehicle["name"]: vehicle.get("driver") for vehicle in plan.roster["vehicles"]}


def orders(**sources):
    named = [(name.replace("_", "."), text) for name, text in sources.items()]
    return pytest.mark.parametrize("sources", [*map(dict, permutations(named))], ids=" ".join)


def test_each_skill_need_only_be_on_one_row():
    rows = "name,hc,driver,skill,gunner\nA,3,Ann,,\nB,3,ann,2,\nC,3,Ann,,1\nD,3,,,\nE,3,Bo,none,\nF,3,-,,"
    ann = [{"name": "Ann", "skill": 2, "gunner": 1}]
    assert seated({"a.csv": rows}) == {"A": ann, "B": ann, "C": ann, "D": None, "E": [{"name": "Bo", "skill": "none"}], "F": None}  # fmt: skip


@orders(a_csv="name,hc,driver,skill\nA,3,Ann,1", b_csv="name,hc,driver\nB,3,Ann", c_yaml="- {name: C, hc: 3, driver: Ann}")  # fmt: skip
def test_skills_carry_between_files(sources):
    assert list(seated(sources).values()) == [[{"name": "Ann", "skill": 1}]] * 3


def test_a_rows_own_skill_is_for_its_vehicle():
    sources = {
        "a.yaml": "drivers: [{name: Ann, skill: 2}]",
        "b.csv": "name,hc,driver,skill\nBike,3,Ann,none\nCar,3,Ann,",
    }
    assert [driver["skill"] for (driver,) in seated(sources).values()] == ["none", 2]


TWO_KIMS = {
    "a_yaml": "drivers: [{name: Kim, skill: 2, gunner: 1}]\nvehicles: [{name: A, hc: 3}]",
    "b_yaml": "drivers: [{name: Kim, skill: 1}]\nvehicles: [{name: B, hc: 3}]",
}


@orders(**TWO_KIMS, c_yaml="- {name: C, hc: 3, driver: Kim, skill: 0}")
def test_a_file_means_its_own_driver(sources):
    assert seated(sources) == {
        "A": [{"name": "Kim", "skill": 2, "gunner": 1}],
        "B": [{"name": "Kim", "skill": 1}],
        "C": [{"name": "Kim", "skill": 0, "gunner": 1}],
    }


@pytest.mark.parametrize("driver", ["", ", driver: Kim"])
@orders(**TWO_KIMS)
def test_a_third_file_cannot_tell_which_is_meant(sources, driver):
    (problem,) = duelsheet.plan(sources | {"c.yaml": f"- {{name: C, hc: 3{driver}}}"}).problems
    assert (problem.severity, problem.file) == ("error", "c.yaml")
    assert problem.message == '"Kim" has skill 2 at a.yaml:1 and 1 at b.yaml:1'


def test_rows_that_disagree_settle_no_other_row():
    rows = "name,hc,driver,skill\nA,3,Ann,2\nB,3,Ann,1"
    assert [driver["skill"] for (driver,) in seated({"a.csv": rows}).values()] == [2, 1]
    (problem,) = duelsheet.plan({"a.csv": rows + "\nC,3,Ann,"}).problems
    assert (problem.line, problem.message) == (4, '"Ann" has skill 2 at a.csv:2 and 1 at a.csv:3')


def test_a_mistyped_name_is_pointed_out():
    rows = "name,hc,driver,skill\nA,3,Odlie,\nB,3,Odile,2\nC,3,Player 1,1\nD,3,Player 2,\nE,3,Bo,"
    (note,) = duelsheet.plan({"a.csv": rows}).problems
    assert (note.severity, note.line, note.fix) == ("note", 2, 'did you mean "Odile"?')
