"""The damage drawings and the badges, as drawn."""

import re
from itertools import combinations, product

import pytest
from pytest import approx

from duelsheet.drawing.canvas import Drawing
from duelsheet.layout import theme
from duelsheet.layout.diagram import Diagram
from duelsheet.layout.diagram.bodies import SHAPES
from duelsheet.layout.livery import PATTERNS, draw_badge
from duelsheet.layout.parts import LARGE_BOXES, USUAL_BOXES
from duelsheet.roster.colors import NAMED
from duelsheet.rules.equipment import SHAPES as BODY_SHAPES
from tests.support.loading import EXAMPLES
from tests.support.rosters import plan_of, roster_of

FONTS = plan_of("- {name: A, hc: 3}").templates.fonts
LOADED = """
  hc: 2
  armor: {front: [6, 21], left: [0, 14], right: 14, back: [3, 0], top: 0, under: 7}
  power_plant: {dp: 11}
  tires: {dp: 9}
  wheelguards: 4
  crew: [driver with body armor, gunner]
  weapons: [2 MGs front, RR turret, RL left, MML right, SS back, MD under]
"""
ATTACHED = (
    "{armor: {front: 8, left: [2, 5]}, tires: {dp: 6}, crew: gunner, weapons: [2 MGs turret]}"
)
BODIES = [
    "compact",
    "sedan",
    "wagon",
    "pickup",
    "van",
    "racer",
    "trike",
    "reversed trike",
    "bus",
    "truck",
    "cycle",
]
FLEET = roster_of(
    "".join(
        f"- name: A\n  body: {body}{LOADED}- {{name: B, body: {body}, hc: 2}}\n" for body in BODIES
    )
    + "".join(
        f"- name: A\n  body: {body}{LOADED}  {hull}: {ATTACHED}\n"
        for body, hull in [
            ("cycle", "sidecar"),
            ("van", "trailer"),
            ("tractor", "trailer"),
            ("ten-wheeler", "carrier"),
        ]
    )
)


def drawn_hulls(unit):
    for hull in (hull for hull in unit.hulls if hull.name != "sidecar"):
        names = (hull.name,) if hull.name else ("", "sidecar")
        yield hull, [p for p in unit.parts if p.hull in names and p.kind != "ammo"]


HULLS = [drawn for unit in FLEET.units for drawn in drawn_hulls(unit)]
SIZES = [
    (70, USUAL_BOXES),
    (91.7, USUAL_BOXES),
    (186, USUAL_BOXES),
    (99, LARGE_BOXES),
    (186, LARGE_BOXES),
]


def drawn(keys, width=70):
    ((hull, parts),) = drawn_hulls(roster_of(f"- {{name: A, hc: 3, {keys}}}").units[0])
    return Diagram(parts, hull, FONTS, width).draw(0)


def rectangles(drawing, *inks):
    paths = " ".join(drawing.paths.get(ink, "") for ink in inks)
    found = re.findall(r"M (\S+) (\S+) H (\S+) V (\S+) H \S+ Z", paths)
    return [tuple(map(float, numbers)) for numbers in found]


def lettering(drawing):
    return [
        (
            label.left,
            label.baseline - 0.71 * label.face.em,
            label.left + label.width,
            label.baseline,
        )
        for label in drawing.labels
    ]


def label(drawing, text):
    (found,) = (label for label in drawing.labels if label.text == text)
    return found


def test_the_fleet_has_every_shape():
    shapes = {hull.shape for unit in FLEET.units for hull in unit.hulls}
    assert shapes == set(SHAPES) > set(BODY_SHAPES) - {"pedestrian"}


@pytest.mark.parametrize(("width", "scale"), SIZES, ids=[f"{w}-{s.box}" for w, s in SIZES])
def test_every_point_has_a_box_and_nothing_overlaps(width, scale):
    for (hull, parts), room in product(HULLS, (0, 999)):
        diagram = Diagram(parts, hull, FONTS, width, scale)
        drawing = diagram.draw(room)
        assert drawing.height == (diagram.ideal_height if room else diagram.least_height)
        grids = rectangles(drawing, "box", "metal")
        area = sum((right - left) * (bottom - top) for left, top, right, bottom in grids)
        assert area / scale.box**2 == approx(sum(part.points or 0 for part in parts), abs=0.5)
        spots = grids + lettering(drawing)
        for left, top, right, bottom in spots:
            assert -0.05 < left < right < width + 0.05, hull.shape
            assert -0.05 < top < bottom < drawing.height + 0.05, hull.shape
        for a, b in combinations(spots, 2):
            shared = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
            assert min(shared) < 0.02, hull.shape
        assert {label.face.size for label in drawing.labels} == {scale.type.size}
        has_turret = any(part.place == "turret" for part in parts)
        assert ("turret" in drawing.paths) == has_turret, hull.shape
        assert drawing.layers(theme.INKS)


def test_an_ordinary_car_leaves_room_for_the_rest_of_its_sheet():
    heron = roster_of((EXAMPLES / "duel.yaml").read_text(encoding="utf-8")).units[0]
    ((hull, parts),) = drawn_hulls(heron)
    assert Diagram(parts, hull, FONTS, 70).least_height < 110


def test_a_sides_layers_stay_together_and_an_empty_one_is_left_out():
    drawing = drawn("armor: {front: [10, 20], left: [0, 14], right: [4, 0], top: [0, 0]}")
    texts = [label.text for label in drawing.labels]
    assert {"FRONT 10 metal", "20 plastic", "LEFT 14", "RIGHT 4 metal", "TOP 0 plastic"} <= set(
        texts
    )
    assert sum("metal" in text for text in texts) == 2
    assert label(drawing, "FRONT 10 metal").baseline == label(drawing, "20 plastic").baseline


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("plant, crew, cargo", ["Power plant", "Driver", "Gas tank"]),
        ("cargo, crew, plant", ["Gas tank", "Driver", "Power plant"]),
    ],
)
def test_parts_lie_in_the_order_that_a_hit_meets_them(order, expected):
    drawing = drawn(f"power_plant: 200 cid, gas_tank: racing, inner_order: [{order}]")
    assert sorted(expected, key=lambda text: label(drawing, text).baseline) == expected


def luminance(code):
    parts = (int(code[i : i + 2], 16) / 255 for i in (1, 3, 5))
    linear = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in parts)
    return sum(weight * v for weight, v in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def badge(unit):
    drawing = Drawing(FONTS, 14, 14)
    draw_badge(drawing, unit, "8", 0, 0, 14, 14, theme.BADGE.bold)
    return drawing


def test_a_number_is_legible_on_any_colour():
    greys = [f"#{level:02x}{level:02x}{level:02x}" for level in range(96, 144, 2)]
    codes = [*NAMED.values(), *greys, "#ff0000", "#00ff00", "#0000ff"]
    for unit in roster_of("".join(f"- {{name: A, hc: 3, color: '{c}'}}\n" for c in codes)).units:
        ink = 1 if badge(unit).labels[0].face.tone == "reversed" else 0
        darker, lighter = sorted((ink, luminance(unit.color)))
        assert (lighter + 0.05) / (darker + 0.05) > 4.4, unit.color


def test_like_colours_differ_in_pattern():
    units = roster_of(f"- {{name: A, hc: 3, color: red, copies: {len(PATTERNS)}}}").units
    assert len({str(badge(unit).paths) for unit in units}) == len(units)
