"""Damage and spent ammunition, for each copy and each member of a gang."""

import html
import json
import random
import re

import pytest

import duelsheet
from duelsheet.roster.adjusting import Adjustment
from duelsheet.saving import one_roster
from tests.support.loading import EXAMPLES, ROOT

CAR = "name: Rat, hc: 3, tires: standard, armor: {front: 10, back: 8}, weapons: [MG front]"


def planned(keys, **options):
    return duelsheet.plan({"a.yaml": f"- {{{CAR}, {keys}}}\n- {{name: Other, hc: 2}}"}, **options)


def marks(plan):
    assert not plan.report.errors, plan.problems
    return {
        number: {part.id: part.crossed for part in unit.parts if part.crossed}
        for unit in plan.understood.units
        for number in unit.numbers
    }


def marking(crossed, **more):
    return lambda found: [Adjustment(crossed=crossed, **more), *[Adjustment()] * (len(found) - 1)]


@pytest.mark.parametrize("several", ["copies: 3", "count: 3"])
@pytest.mark.parametrize("none", ["{}", "none", "''"])
def test_a_list_gives_each_its_own(several, none):
    plan = planned(f"{several}, damage: [{none}, front 4], ammo_spent: [{{MG: 2}}, {none}]")
    assert marks(plan) == {1: {"weapon 1 ammo": 2}, 2: {"front": 4}, 3: {}, 4: {}}
    assert plan.numbers == [range(1, 4), range(4, 5)]


def test_one_value_holds_for_every_copy():
    plan = planned("copies: 2, damage: {front: 4}")
    assert marks(plan) == {1: {"front": 4}, 2: {"front": 4}, 3: {}}
    assert plan.roster["vehicles"][0]["damage"] == {"front": 4}


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("count: 2, damage: {front: 1}", "a gang cannot share"),
        ("copies: 2, damage: [{}, {}, {front: 1}]", "a list of 3, for only 2"),
        ("damage: [front 1, back 2]", "write it without brackets"),
        ("count: 2, damage: [{}, {front: 11}]", "front has only 10 boxes"),
    ],
)
def test_what_does_not_fit_is_refused(keys, words):
    assert [words in error.text for error in planned(keys).problems] == [True]


def test_a_gang_is_parted_where_damage_differs_and_keeps_its_colour():
    plan = planned("count: 5", adjust=marking([[{}, {}, {"front left tire": 4}]]))
    *gang, other = plan.understood.units
    assert [list(unit.numbers) for unit in gang] == [[1, 2], [3], [4, 5]]
    assert len({(unit.color, unit.order) for unit in gang}) == 1
    whole = planned("count: 5").understood.units[1]
    assert (other.color, other.order) == (whole.color, whole.order)
    sheets = [built.record for built in plan.build().documents if built.part == "sheets"]
    assert [sheet["driving"]["hc"][0]["value"] for sheet in sheets] == [3, 1, 3, 2]
    assert "gang of 5" in plan.build("sheets/rat").html


def test_marks_override_only_the_parts_that_they_name():
    adjust = marking([[], [{"front": 0, "driver": 1}]])
    plan = planned("copies: 2, damage: {front: 4, back: 2}", adjust=adjust)
    assert marks(plan) == {1: {"front": 4, "back": 2}, 2: {"back": 2, "driver": 1}, 3: {}}


def test_a_mark_that_the_design_has_outgrown_gets_a_note():
    plan = planned("driver: {name: Al}", adjust=marking([[{"front": 12, "weapon 2": 1}]]))
    assert marks(plan)[1] == {"front": 10}
    assert [problem.message for problem in plan.problems] == [
        '"front" has 10 boxes, but 12 are marked',
        '"weapon 2" has 0 boxes, but 1 are marked',
    ]


@pytest.mark.parametrize(
    ("crossed", "lost"),
    [
        ({"front": 1}, 3),
        ({"back left tire": 4}, 5),
        ({"front left tire": 0}, 1),
        ({"handling": 0}, 2),
    ],
)
def test_a_stated_loss_of_handling_moves_with_the_tires(crossed, lost):
    keys = "damage: {front left tire: 4}, hc_loss: 3"
    marked = planned(keys, adjust=marking([[crossed]])).build("sheets/rat")
    in_state = planned(keys).build("sheets/rat", state=duelsheet.State(crossed))
    assert [one.documents[0].record["harm"]["hc_lost"] for one in (marked, in_state)] == [lost] * 2


@pytest.mark.parametrize("path", [EXAMPLES / "convoy.yaml", ROOT / "tests/support/extremes.yaml"])
def test_any_marks_save_and_open_again(path):
    sources, rng = {"a.yaml": path.read_text(encoding="utf-8")}, random.Random(5)
    adjustments = [
        Adjustment(
            crossed=[
                [{p.id: rng.randint(0, p.points) for p in unit.parts if p.points}, {}] * 2
                for _ in range(unit.vehicle.copies)
            ]
        )
        for unit in duelsheet.plan(sources).understood.listed
    ]
    marked = duelsheet.plan(sources, adjust=lambda _: adjustments)
    assert marks(marked)[1] == {k: n for k, n in adjustments[0].crossed[0][0].items() if n}
    for saved in (one_roster(sources, adjust=lambda _: adjustments), json.dumps(marked.roster)):
        assert marks(duelsheet.plan({"b.yaml": saved})) == marks(marked)


@pytest.mark.parametrize("layout", ["standard", "large", "beginner"])
def test_the_drawings_say_where_every_part_s_boxes_are(layout):
    (sheet,) = planned("damage: {front: 4}", layout=layout).build("sheets/rat").documents
    found = re.findall(r'data-parts="(.*?)"', sheet.html)
    drawn = {row[0]: row[1:3] for rows in found for row in json.loads(html.unescape(rows))}
    parts = (
        part for part in planned("damage: {front: 4}").understood.units[0].parts if part.points
    )
    assert drawn == {part.id: [part.points, part.crossed] for part in parts}
