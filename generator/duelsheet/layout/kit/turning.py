"""The turning key and the drift gauge: edges to lay a counter against."""

from collections.abc import Iterator
from itertools import accumulate
from math import ceil, cos, radians, tan

from duelsheet.content.kit import Corner, Drift, Kit
from duelsheet.drawing.canvas import Drawing, Point
from duelsheet.drawing.copying import stamp, turned
from duelsheet.drawing.fonts import Fonts
from duelsheet.figures import amount, inches
from duelsheet.layout.diagram.miniatures import draw_token
from duelsheet.layout.kit.lettering import type_at
from duelsheet.layout.text import Bold, Words, draw_line, wrapped
from duelsheet.layout.theme import HEADLINE, INCH, NUMBER, PAGE_WIDTH, SMALL, Type

# In game inches: of the circle that every edge touches. It makes each edge about an inch long.
_RADIUS = 1.1
_HUB = 0.56  # of the radius
# A corner that turns further would be a spike; two that turn less, one after the other, do for it.
_SHARPEST = 120
_MOST_CORNERS = 8
_GUIDE_WIDTH = 31.0

_KEY_USE = "Lay the car along an edge, nose at a corner; then along the next, tail at that corner."
_GAUGE_USE = "Lay the car along the wide part, nose at a step; then in the step, tail against it."

# A corner's turn, and the bend that it measures if any.
_Turn = tuple[float, Corner | None]


def key_turns(bends: list[Corner]) -> Iterator[list[_Turn]]:
    """The corners of each key that these bends need, which turn a full circle."""
    waiting = sorted(bend for bend in bends if 0 < bend.degrees <= _SHARPEST)
    by_angle = {bend.degrees: bend for bend in waiting}
    while waiting:
        # Sharp and gentle corners take turns, which evens out the edges.
        angles: list[float] = []
        while waiting and len(angles) < _MOST_CORNERS:
            index = 0 if len(angles) % 2 else -1
            if sum(angles) + waiting[index].degrees > 360:
                break
            angles.append(waiting.pop(index).degrees)
        rest = 360 - sum(angles)
        angles += [rest / ceil(rest / 90) for _ in range(ceil(rest / 90))]
        yield [(angle, by_angle.get(angle)) for angle in angles]


def _bearings(turns: list[_Turn]) -> list[float]:
    """Of each corner from the middle, clockwise from straight up."""
    starts = accumulate((angle for angle, _ in turns), initial=-90.0)
    return [start + angle / 2 for start, (angle, _) in zip(starts, turns, strict=False)]


def _corners(turns: list[_Turn], radius: float) -> list[Point]:
    return [
        turned((0, -radius / cos(radians(angle / 2))), bearing)
        for bearing, (angle, _) in zip(_bearings(turns), turns, strict=True)
    ]


def draw_keys(kit: Kit, fonts: Fonts) -> list[Drawing]:
    return [_key(turns, kit, fonts) for turns in key_turns(kit.bends)]


def _key(turns: list[_Turn], kit: Kit, fonts: Fonts) -> Drawing:
    """An angle is the same at any size, so a key stops growing at the page's width."""
    xs, ys = zip(*_corners(turns, 1), strict=True)
    spread = max(xs) - min(xs), max(ys) - min(ys)
    radius = min(_RADIUS * INCH * kit.scale, PAGE_WIDTH / max(spread))
    size, middle = radius / (_RADIUS * INCH), (-min(xs) * radius, -min(ys) * radius)
    key = Drawing(fonts, spread[0] * radius, spread[1] * radius)

    def at(reach: float, bearing: float) -> Point:
        x, y = turned((0, -reach), bearing)
        return middle[0] + x, middle[1] + y

    corners = [(middle[0] + x, middle[1] + y) for x, y in _corners(turns, radius)]
    big, small = type_at(size, HEADLINE), type_at(size, NUMBER)
    for index, (bearing, (angle, bend)) in enumerate(zip(_bearings(turns), turns, strict=True)):
        before, after = at(radius, bearing - angle / 2), at(radius, bearing + angle / 2)
        if index % 2 == 0 and bend:
            key.polygon(
                "shade" if index < len(turns) - 1 else "easy", middle, before, corners[index], after
            )
        key.line("rule", *at(radius * _HUB, bearing - angle / 2), *before)
        if not bend:
            continue
        tip, arm = radius / cos(radians(angle / 2)), 1.6 * size
        back = arm * 1.4 + 0.3
        key.polygon(
            "solid",
            corners[index],
            *(_beside(at(tip - back, bearing), bearing, side * arm * 0.5) for side in (-1, 1)),
        )
        x, y = at((radius * _HUB + tip - back) / 2 + 0.2, bearing)
        key.text(f"{amount(angle)}°", x, y - small.line * 0.6, small.plain)
        key.text(f"D{bend.d}", x, y + big.line * 0.3, big.bold)
    key.circle("tag", *middle, radius * _HUB)
    words = [[Bold("TURNING KEY")], _KEY_USE, kit.swerve, kit.counted]
    _centred(key, words, middle, radius * _HUB * 1.62, type_at(size))
    key.polygon("outline", *corners)
    return key


def _beside(point: Point, bearing: float, distance: float) -> Point:
    x, y = turned((distance, 0), bearing)
    return point[0] + x, point[1] + y


def _centred(d: Drawing, paragraphs: list[Words], middle: Point, width: float, type: Type) -> None:
    lines = [line for words in paragraphs if words for line in wrapped(words, type, width, d.fonts)]
    for number, line in enumerate(lines):
        y = middle[1] + (number - (len(lines) - 1) / 2) * type.line
        draw_line(d, line, middle[0], y, "center")


def _gauge_outline(
    steps: tuple[float, float], neck: float, body: float, height: float
) -> list[Point]:
    """It narrows by one step at its left end, and by the other at its right."""
    left, right = steps
    upper = [(0, left), (neck, left), (neck, 0), (neck + body, 0), (neck + body, right)]
    upper.append((2 * neck + body, right))
    return [*upper, *((x, height - y) for x, y in reversed(upper))]


def draw_gauges(kit: Kit, fonts: Fonts) -> list[Drawing]:
    """Each has two drifts, and is the same on both sides, for drifting either way."""
    pairs = (kit.drifts[index : index + 2] for index in range(0, len(kit.drifts), 2))
    return [_gauge(pair[-1], pair[0], kit, fonts) for pair in pairs]


def _gauge(steep: Drift, slight: Drift, kit: Kit, fonts: Fonts) -> Drawing:
    size, inch = min(kit.scale, 3), INCH * kit.scale
    type, big = type_at(size), type_at(size, HEADLINE)
    neck, body = INCH * size * 0.6, INCH * size
    height = max(2 * steep.aside * inch + 2 * big.line, type.line * 8)
    gauge = Drawing(fonts, 2 * neck + body, height)
    outline = _gauge_outline((steep.aside * inch, slight.aside * inch), neck, body, height)
    for drift, left in ((steep, 0), (slight, neck + body)):
        step = drift.aside * inch
        gauge.rect("shade", left, step, neck, height - 2 * step)
        small = type_at(size, NUMBER)
        gauge.text(inches(drift.aside), left + neck / 2, height / 2 - small.line * 0.7, small.plain)
        gauge.text(f"D{drift.d}", left + neck / 2, height / 2 + big.line * 0.35, big.bold)
    _centred(
        gauge,
        [[Bold("DRIFT GAUGE")], _GAUGE_USE, kit.counted],
        (gauge.width / 2, height / 2),
        body - 3,
        type,
    )
    gauge.polygon("outline", *outline)
    return gauge


def draw_guides(kit: Kit, fonts: Fonts) -> list[Drawing]:
    """Small pictures of each tool in use. They are not cut out."""
    guides = []
    inch = 9.0
    for turns in list(key_turns(kit.bends))[:1]:
        guide = Drawing(fonts, _GUIDE_WIDTH, 30)
        # The gentlest corner would show nothing, and the sharpest would mislead.
        index = min(range(len(turns)), key=lambda i: abs(turns[i][0] - 60))
        angle, radius = turns[index][0], _RADIUS * inch
        outline = Drawing(fonts, 0)
        outline.polygon("tool", *_corners(turns, radius))
        middle = (6 + radius, 15.0)
        stamp(guide, outline, middle, 1, -90 - _bearings(turns)[index] + angle / 2)
        corner = (middle[0] - radius, middle[1] - radius * tan(radians(angle / 2)))
        for heading, along, is_before in ((0, inch / 2, True), (angle, -inch / 2, False)):
            x, y = turned((-inch / 4, along), heading)
            draw_token(guide, (corner[0] + x, corner[1] + y), heading, inch, is_before)
        guides.append(_captioned(guide, f"A {amount(angle)}° bend"))
    for drift in kit.drifts[-1:]:
        guide = Drawing(fonts, _GUIDE_WIDTH, 19)
        step, height = min(drift.aside, 0.5) * inch, 1.4 * inch
        corners = _gauge_outline((step / 2, step), inch * 0.6, inch, height)
        guide.polygon("tool", *((x + 2, y + 6) for x, y in corners))
        nose = 2 + 1.6 * inch
        draw_token(guide, (nose - inch / 2, 6 - inch / 4), 90, inch, is_before=True)
        draw_token(guide, (nose + inch / 2, 6 + step - inch / 4), 90, inch, is_before=False)
        guides.append(_captioned(guide, f"A {inches(drift.aside)} drift"))
    return guides


def _captioned(guide: Drawing, caption: str) -> Drawing:
    guide.text(caption, guide.width / 2, guide.height + SMALL.line / 2, SMALL.soft)
    guide.height += SMALL.line
    return guide
