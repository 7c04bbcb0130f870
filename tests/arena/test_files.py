import re
import textwrap

import pytest

import duelsheet
from duelsheet.arena.models import Design
from duelsheet.saving import one_roster
from tests.support.loading import ROOT

TWO = "vehicles:\n- {name: A, hc: 3}\n- {name: B, hc: 2}\n"
PIT = """\
width: 14
length: 9
walls:
  - 6, 3 to 8, 3 to 8, 6
gates:
  - 0, 3.5 to 0, 5.5
starts:
  - {at: [1, 4.5], facing: right}
  - {at: [13, 4.5], facing: left}
starting_speed: 10
"""


def planned(arena=PIT, roster=TWO, **options):
    return duelsheet.plan({"a.yaml": roster, "pit.yaml": arena}, arena="pit.yaml", **options)


def floor(arena=PIT):
    return planned(arena).build("arena").documents[0].record["floor"]


def told(plan):
    return [str(problem) for problem in plan.problems]


def test_ours_are_listed_smallest_first():
    assert [(a.name, a.title, a.cars, a.is_road) for a in duelsheet.arenas()] == [
        ("skillet", "The Skillet", 4, False),
        ("sawmill", "The Sawmill", 6, False),
        ("stockyard", "The Stockyard", 8, False),
        ("road", "The Long Road", 8, True),
    ]


def test_the_manual_has_their_figures_and_every_key():
    manual = (ROOT / "docs/arenas.md").read_text(encoding="utf-8")
    for arena in duelsheet.arenas():
        (built,) = duelsheet.build({"a.yaml": TWO}, arena=arena.name, document="arena").documents
        size = f"{arena.design.width} × {arena.design.length}"
        assert f"| `{arena.name}` | {size} | {arena.cars} | {built.pages} |" in manual
    assert [key for key in Design.model_fields if f"`{key}`" not in manual] == []


def test_a_gate_cuts_the_wall_that_it_lies_along():
    walls = floor(PIT.replace("gates:", "gates:\n  - 7.5, 3 to 6.5, 3"))["walls"]
    assert walls[3:] == [
        [[0, 9], [0, 5.5]],
        [[0, 3.5], [0, 0]],
        [[6, 3], [6.5, 3]],
        [[7.5, 3], [8, 3]],
        [[8, 3], [8, 6]],
    ]


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ("width: 14", 'Width: 14"'),
        ("length: 9", "HEIGHT: 9 inches"),
        ("6, 3 to 8, 3 to 8, 6", "[[6, 3], [8, 3], [8, 6]]"),
        ("6, 3 to 8, 3 to 8, 6", "(6,3) TO (8,3) to (8, 6)"),
        ("0, 3.5 to 0, 5.5", "0, 3½ to 0, 5 1/2"),
        ("0, 3.5 to 0, 5.5", "0; 3,5 to 0; 5,5"),
        ("gates:\n  - ", "Gate: "),
        ("{at: [1, 4.5], facing: right}", "at: 1, 4.5\n    facing: East"),
        ("facing: left", "facing: -90°"),
    ],
)
def test_a_file_as_people_type_it(plain, typed):
    assert floor(PIT.replace(plain, typed)) == floor()


@pytest.mark.parametrize(
    ("plain", "typed", "problem"),
    [
        ("width: 14", "width: 1400", '1: width: "1400" is past the limit; use 2 to 120'),
        ("width: 14\n", "", "1: width is missing; add it"),
        ("walls:", "wals:", '3: unknown key "wals"; did you mean "walls"?'),
        ("8, 6", "8, 16", "4: the point 8, 16 is outside, as the arena is 14 across and 9 down"),
        ("8, 6", "8, 3", "4: this runs from 8, 3 to the same spot"),
        ("8, 6", "8, six", '4: walls: "six" is not a number'),
        (" to 8, 3 to 8, 6", "", "4: walls: needs two points or more"),
        ("0, 3.5", "0, 3,5", '6: gates: "0, 3,5" is not a point'),
        ("0, 5.5", "1, 5.5", "6: this gate is in no wall"),
        ("[1, 4.5]", "[0.25, 4.5]", "8: a car that starts at 0.25, 4.5 sticks out"),
        ("[1, 4.5]", "[7.75, 4.5]", "8: a car that starts at 7.75, 4.5 is on a wall"),
        ("[13, 4.5]", "[1, 4.5]", "9: a car that starts at 1, 4.5 is on the one at 1, 4.5"),
        ("[13, 4.5]", "[1.75, 4.75]", "9: a car that starts at 1.75, 4.75 is on the one at 1, 4.5"),
        ("left", "lefft", '9: starts.facing: "lefft" is unknown; did you mean "left"?'),
        (", facing: left", "", "9: starts.facing is missing"),
        ("speed: 10", "speed: 12", '10: starting_speed: "12" is between two speeds'),
        ("length: 9", "length: [9", "3: is not valid YAML"),
        (PIT, TWO, "1: is not an arena"),
        (PIT, "", "1: is not an arena"),
        ("8, 6", "8, 6" + " to 9, 6 to 8, 6" * 150, "6: over the limit of 300 straight stretches"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_told_with_its_line(plain, typed, problem):
    (only,) = told(planned(PIT.replace(plain, typed)))
    assert only.startswith(f"pit.yaml:{problem}")


def test_cars_may_start_side_by_side():
    assert told(planned(PIT.replace("[13, 4.5]", "[1, 5]"))) == []


def test_too_many_pages_are_refused_before_any_is_drawn():
    assert told(duelsheet.plan({"a.yaml": f"arena: stockyard\nscale: 8\n{TWO}"})) == [
        "a.yaml:1: The Stockyard would take 1,026 pages at scale 8, over the limit of 150; choose a smaller arena or scale"
    ]


def test_too_few_starting_places():
    gang = (
        "arena: skillet\nvehicles:\n- {name: Man, body: pedestrian}\n- {name: A, hc: 3, count: %d}"
    )
    notes = [told(duelsheet.plan({"a.yaml": gang % count})) for count in (4, 5, 9)]
    start = "a.yaml:1: note: The Skillet has starting places for 4 of the"
    assert notes == [
        [],
        [f"{start} 5 vehicles, so the referee places number 6; for a place each, choose sawmill"],
        [
            f"{start} 9 vehicles, so the referee places those from number 6 on; for a place each, add `starts` to a copy of it"
        ],
    ]


def test_the_option_overrides_the_roster():
    def title(**options):
        plan = duelsheet.plan({"a.yaml": f"arena: The Sawmill\n{TWO}"}, **options)
        assert ("arena" in plan.parts) == bool(plan.arena)
        return plan.arena and plan.arena.title

    assert [title(), title(arena="ROAD"), title(arena="none")] == [
        "The Sawmill",
        "The Long Road",
        None,
    ]


@pytest.mark.parametrize(
    ("sources", "options", "problem"),
    [
        (
            {},
            {"arena": "skilet"},
            'arena: there is no arena or file "skilet"; did you mean "skillet"?',
        ),
        ({}, {"parts": "arena"}, "parts: there is no arena to print; choose one, such as skillet"),
        (
            {"pit.yaml": PIT},
            {},
            "pit.yaml:1: note: is an arena, and is not in use; to use it, choose it as the arena",
        ),
        (
            {"a.yaml": f"arena: [road, skillet]\n{TWO}"},
            {},
            "a.yaml:1: arena takes one name or file; remove the list",
        ),
        (
            {"a.yaml": "rules: wsccg\nvehicles: [{name: A}]"},
            {"arena": "road"},
            "arena: this is for Car Wars only; leave it out",
        ),
    ],
)
def test_a_wrong_choice(sources, options, problem):
    assert told(duelsheet.plan({"a.yaml": TWO} | sources, **options)) == [problem]


def test_a_saved_roster_holds_its_arena():
    sources = {"a.yaml": TWO, "pit.yaml": PIT + "to_win: |\n  First: win.\n  Then go home.\n"}
    for arena in ("pit.yaml", "road"):
        saved = one_roster(sources, arena=arena)
        first, again = (
            duelsheet.build(own, document="arena", **options).documents[0].body
            for own, options in ((sources, {"arena": arena}), ({"b.yaml": saved}, {}))
        )
        assert first == again
        assert one_roster({"b.yaml": saved}) == saved


def test_a_mistake_in_place_has_the_rosters_line():
    roster = f"{TWO}arena:\n{textwrap.indent(PIT.replace('8, 6', '8, 60'), '  ')}"
    assert told(duelsheet.plan({"a.yaml": roster}))[0].startswith("a.yaml:8: the point 8, 60")


def test_a_copy_is_found_beside_its_roster_and_builds_again_when_changed(desk):
    assert re.search(r"^road .* up to 8 cars", desk.run("arenas").stdout, re.M)
    desk.write("club/a.yaml", f"arena: ours\n{TWO}")
    desk.run("arenas", "Skillet", "--out", "club/ours.yaml")
    assert "already exists" in desk.problems("arenas", "road", "--out", "club/ours.yaml")[0]
    assert "Arena: Our arena, with 4 starting places" in desk.run("check", "club/a.yaml").stdout
    build = "build", "club/a.yaml", "--only", "arena", "--format", "html"
    assert "Wrote arena.html" in desk.run(*build).stdout
    assert "Nothing changed" in desk.run(*build).stdout
    desk.write("club/ours.yaml", desk.run("arenas", "road").stdout)
    assert "Wrote arena.html" in desk.run(*build).stdout
