"""What a roster's words come to on the fitted vehicle."""

import json

import pytest

from tests.support.rosters import plan_of


def fitted(keys):
    plan = plan_of(f"- {{name: A, hc: 3, {keys}}}")
    assert [problem for problem in plan.problems if problem.severity == "error"] == []
    assert plan_of(json.dumps(plan.roster)).roster == plan.roster
    return plan.understood.units[0], " ".join(note.message for note in plan.problems)


@pytest.mark.parametrize(
    "item", ["spoiler (broken)", "ramplate (lost in round 2)", "fire extinguisher (fake)"]
)
def test_gear_with_a_remark_in_brackets_changes_no_number(item):
    unit, notes = fitted(f"accessories: ['{item}']")
    assert (unit.gear, unit.vehicle.hc_bonus, unit.vehicle.accessories) == ((), None, (item,))
    assert notes == f'"{item}" is printed as written, and changes no number'


@pytest.mark.parametrize(
    "item", ["spoiler (rear)", "ramplate ($500, 100 lbs)", "airdam (+1 HC)", "spoiler (10 pts)"]
)
def test_a_place_size_or_price_in_brackets_is_no_remark(item):
    unit, notes = fitted(f"accessories: ['{item}']")
    assert ([gear.key for gear in unit.gear], notes) == ([item.split()[0]], "")


@pytest.mark.parametrize(
    ("typed", "kept"), [("boat", "boat"), ("2 solid tires, boat", "boat"), ("20 ft boat, 2 solid tires", "20 ft boat")]
)  # fmt: skip
def test_a_boat_on_a_trailer_is_its_equipment(typed, kept):
    unit, _ = fitted(f"trailer: '{typed}'")
    assert unit.vehicle.trailer.accessories == (kept,)


@pytest.mark.parametrize(
    ("pod", "spent", "boxes", "volley", "note"),
    [
        ("loads: {Incendiary: 6}", 0, [(1, 0)], 6, ""),
        ("loads: {Incendiary: 1}", 1, [(1, 1)], 6, ""),
        ("shots: 6", 0, [(1, 0)], 6, ""),
        ("shots: 2", 0, [(2, 0)], 6, ""),
        ("shots: 12, magazines: 1", 0, [(2, 0)], 6, ""),
        ("shots: 36", 0, [(6, 0)], 6, "36 rockets, fired in volleys of 6"),
        ("shots: 12, volley: 6", 0, [(12, 0)], 6, ""),
        ("loads: {Incendiary: 2, Armor-Piercing: 4}", 0, [(2, 0), (4, 0)], 1, "one at a time"),
        ("mount: left", 4, [(6, 4)], 1, "4 counts rockets"),
        ("loads: {Incendiary: 6}", 6, [(6, 6)], 1, "6 counts rockets"),
    ],
)
def test_a_pods_rockets_are_not_taken_for_volleys(pod, spent, boxes, volley, note):
    record = f", ammo_spent: {{MFR: {spent}}}" * bool(spent)
    unit, notes = fitted(f"weapons: {{type: MFR, {pod}}}{record}")
    assert [(part.points, part.crossed) for part in unit.parts if part.kind == "ammo"] == boxes
    assert unit.weapons[0].stock.volley == volley
    assert note in notes if note else notes == ""


@pytest.mark.parametrize(
    ("body", "needs"), [("cycle", True), ("trike", True), ("reversed trike", True), ("van", False)]
)
def test_who_needs_every_wheel(body, needs):
    assert fitted(f"body: {body}")[0].needs_every_wheel is needs
