"""Damage stands in one place in a garage, and in a roster's own keys once it is saved."""

import pytest

import duelsheet
from duelsheet.garage import Planned, lifted, saved, take_in

DESIGN = "Rat: Sedan, large plant, 4 standard tires, MG front. Armor: F20, B20. HC 3."
KEYS = "name: Rat\nhc: 3\ntires: standard\narmor: {front: 20, back: 20}\nweapons: [MG front]"


def garage_of(text, /, **values):
    garage = take_in([("", text)]).garage
    garage["vehicles"][0] |= values
    return garage


def state(plan):
    assert not plan.report.errors, plan.problems
    units = [unit for unit in plan.understood.units for _ in unit.numbers]
    return [({p.id: p.crossed for p in one.parts if p.crossed}, one.hc_loss) for one in units]


@pytest.mark.parametrize(
    ("text", "rest", "marks"),
    [
        (f"{DESIGN} Damage: front 4. Ammo spent: MG 2.", DESIGN, {"weapon 1 ammo": 2}),
        (
            f"{KEYS}\ndamage: front 4, FL tire 4\nhc_loss: 3",
            KEYS,
            {"front left tire": 4, "handling": 1},
        ),
    ],
)
def test_damage_in_a_text_becomes_marks(text, rest, marks):
    garage = garage_of(text)
    (vehicle,) = garage["vehicles"]
    assert (vehicle["text"], vehicle["marks"]) == (rest, [[{"front": 4} | marks]])
    assert state(Planned(garage).plan) == state(
        duelsheet.plan({"a.txt" if DESIGN in text else "a.yaml": text})
    )


def test_what_is_typed_later_overrides_a_mark_once_it_is_left():
    garage = garage_of(KEYS, text=f"{KEYS}\ndamage: front 9", marks=[[{"front": 4, "back": 1}]])
    assert lifted(garage, garage["vehicles"][0]["id"]) == garage
    assert lifted(garage)["vehicles"][0]["marks"] == [[{"front": 9, "back": 1}]]


@pytest.mark.parametrize(
    "text", [f"{DESIGN} Damage: front 4, wing 2.", f"{KEYS}\ndamage: front 99"]
)
def test_damage_with_a_mistake_stays_in_the_text(text):
    assert garage_of(text)["vehicles"][0]["text"] == text


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        (DESIGN, [[], [{"front": 3, "weapon 1 ammo": 1, "handling": 1}]]),
        (f"{KEYS}\ncount: 2", [[{}, {"driver": 1}], [{"back left tire": 4}]]),
        (f"{DESIGN} Damage: front 4, wing 2.", [[{"front": 0}], [{"front": 0}]]),
        (KEYS, [[{"front": 99, "wing": 1}]]),
    ],
)
def test_marks_are_saved_as_a_roster_s_keys(text, marks):
    garage = garage_of(text, players=[{}, {}], marks=marks)
    roster, wanted = saved(garage)["text"], state(Planned(garage).plan)
    assert state(duelsheet.plan({"a.yaml": roster})) == wanted
    assert state(Planned(take_in([("a.yaml", roster)]).garage).plan) == wanted


@pytest.mark.parametrize("text", ["name: [Rat", "name: Rat\nhc: lots"])
def test_an_unfinished_vehicle_keeps_its_marks(text):
    marks = [[{}, {"front": 3, "handling": 1}]]
    roster = saved(garage_of(KEYS, text=text, marks=marks))["text"]
    assert take_in([("a.yaml", roster)]).garage["vehicles"][0]["marks"] == marks
