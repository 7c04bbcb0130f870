"""The turning key and the drift gauge: edges to lay a counter against."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import ceil, cos, dist, radians, tan

from duelsheet.content.kit import Corner, Drift, Kit, Turning
from duelsheet.drawing.canvas import Drawing, Point
from duelsheet.drawing.copying import stamp, turned
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.figures import amount, inches
from duelsheet.layout.diagram.miniatures import Box, draw_miniature, draw_token
from duelsheet.layout.kit.lettering import draw_centred, type_at
from duelsheet.layout.kit.packing import TALLEST
from duelsheet.layout.theme import HEADLINE, INCH, NUMBER, PAGE_WIDTH, SMALL, Type

# In game inches: of the circle that every edge touches. It makes each edge an inch or more.
_RADIUS = 1.185
_HUB = 0.5  # of the radius
# A corner that turns further would be a spike; two that turn less, one after the other, do for it.
_SHARPEST = 120
_MOST_CORNERS = 8
# The pictures of the tools in use: their height, and their game inch.
_GUIDE, _GUIDE_INCH = 31.0, 9.0
_CYCLE_COLOR = "#3d7cc0"

# A corner's turn, and the bend that it measures if any.
_Turn = tuple[float, Corner | None]


def key_turns(bends: list[Corner]) -> Iterator[list[_Turn]]:
    """The corners of each key that these bends need, which turn a full circle."""
    waiting = sorted(bend for bend in bends if 0 < bend.degrees <= _SHARPEST)
    while waiting:
        # Sharp and gentle corners take turns, which evens out the edges.
        turns: list[_Turn] = []
        rest = 360.0
        while waiting and len(turns) < _MOST_CORNERS:
            index = 0 if len(turns) % 2 else -1
            if waiting[index].degrees > rest:
                break
            bend = waiting.pop(index)
            turns.append((bend.degrees, bend))
            rest -= bend.degrees
        yield turns + [(rest / ceil(rest / 90), None) for _ in range(ceil(rest / 90))]


def _bearings(turns: list[_Turn]) -> list[float]:
    """Of each corner from the middle, clockwise from straight up."""
    starts = accumulate((angle for angle, _ in turns), initial=-90.0)
    return [start + angle / 2 for start, (angle, _) in zip(starts, turns, strict=False)]


def _corners(turns: list[_Turn], radius: float) -> list[Point]:
    return [
        turned((0, -radius / cos(radians(angle / 2))), bearing)
        for bearing, (angle, _) in zip(_bearings(turns), turns, strict=True)
    ]


def draw_keys(kit: Kit, words: list[str], spare: str, fonts: Fonts) -> list[Drawing]:
    """`spare` marks a corner that only closes the shape."""
    return [_key(turns, kit, words, spare, fonts) for turns in key_turns(kit.turning.bends)]


def _radius(turns: list[_Turn], scale: float) -> float:
    """An angle is the same at any size, so a key stops growing at the page's edge."""
    width, height = (max(n) - min(n) for n in zip(*_corners(turns, 1), strict=True))
    return min(_RADIUS * INCH * scale, PAGE_WIDTH / width, TALLEST / height)


def has_wedges(kit: Kit) -> bool:
    """Whether every edge has room to show where a cycle's tail goes, from both of its ends."""
    gap = kit.turning.cycle_gap * INCH * kit.scale
    return all(
        _radius(turns, kit.scale) * (tan(radians(a / 2)) + tan(radians(b / 2)))
        >= gap * (bool(one) + bool(other))
        for turns in key_turns(kit.turning.bends)
        for (a, one), (b, other) in pairwise([*turns, turns[0]])
    )


def _key(turns: list[_Turn], kit: Kit, words: list[str], spare: str, fonts: Fonts) -> Drawing:
    radius = _radius(turns, kit.scale)
    xs, ys = zip(*_corners(turns, radius), strict=True)
    size, middle = radius / (_RADIUS * INCH), (-min(xs), -min(ys))
    key = Drawing(fonts, max(xs) - min(xs), max(ys) - min(ys))

    def at(reach: float, bearing: float, aside: float = 0) -> Point:
        x, y = turned((aside, -reach), bearing)
        return middle[0] + x, middle[1] + y

    corners = [(middle[0] + x, middle[1] + y) for x, y in _corners(turns, radius)]
    big, small = type_at(size, HEADLINE), type_at(size, NUMBER)
    for index, (bearing, (angle, bend)) in enumerate(zip(_bearings(turns), turns, strict=True)):
        before, after = at(radius, bearing - angle / 2), at(radius, bearing + angle / 2)
        key.line("rule", *at(radius * _HUB, bearing - angle / 2), *before)
        if not bend:
            key.text(spare, *at(radius * (1 + _HUB) / 2, bearing), type_at(size).plain)
            continue
        if index % 2 == 0:
            key.polygon("shade", middle, before, corners[index], after)
        tip = radius / cos(radians(angle / 2))
        foot = tip - 3.4 * size
        key.polygon("solid", corners[index], *(at(foot, bearing, n * size) for n in (-1, 1)))
        x, y = at((radius * _HUB + foot) / 2 + 0.2, bearing)
        key.text(f"{amount(angle)}°", x, y - small.line * 0.6, small.plain)
        key.text(f"D{bend.d}", x, y + big.line * 0.3, big.bold)
    if has_wedges(kit):
        _wedges(key, turns, corners, kit.turning.cycle_gap * INCH * kit.scale, 0.9 * size)
    key.circle("tag", *middle, radius * _HUB)
    draw_centred(key, _titled(words, type_at(size)), middle, radius * _HUB * 1.65)
    key.polygon("outline", *corners)
    return key


def _wedges(
    key: Drawing, turns: list[_Turn], corners: list[Point], gap: float, depth: float
) -> None:
    """A wedge runs `gap` from each bend's corner along both edges."""
    spots = [(corner, bend) for corner, (_, bend) in zip(corners, turns, strict=True)]
    for (a, one), (b, other) in pairwise([*spots, spots[0]]):
        along = (b[0] - a[0]) / dist(a, b), (b[1] - a[1]) / dist(a, b)
        inward = turned((along[0] * depth, along[1] * depth), 90)
        for (x, y), reach, bend in ((a, gap, one), (b, -gap, other)):
            if bend:
                end = x + along[0] * reach, y + along[1] * reach
                key.polygon("solid", (x, y), end, (x + inward[0], y + inward[1]))
                key.line("cross", *end, end[0] + 2 * inward[0], end[1] + 2 * inward[1])


def _titled(words: list[str], type: Type) -> list[tuple[str, Face]]:
    """The first of them is the tool's name."""
    return [(text, type.plain if index else type.bold) for index, text in enumerate(words) if text]


def _gauge_outline(
    steps: tuple[float, float], neck: float, body: float, height: float
) -> list[Point]:
    """It narrows by one step at its left end, and by the other at its right."""
    left, right = steps
    upper = [(0, left), (neck, left), (neck, 0), (neck + body, 0), (neck + body, right)]
    upper.append((2 * neck + body, right))
    return [*upper, *((x, height - y) for x, y in reversed(upper))]


def draw_gauges(kit: Kit, words: list[str], fonts: Fonts) -> list[Drawing]:
    """Each has two drifts, and is the same on both sides, for drifting either way."""
    drifts = kit.turning.drifts
    pairs = (drifts[index : index + 2] for index in range(0, len(drifts), 2))
    return [_gauge(pair[-1], pair[0], kit, words, fonts) for pair in pairs]


def _gauge(steep: Drift, slight: Drift, kit: Kit, words: list[str], fonts: Fonts) -> Drawing:
    size, inch = min(kit.scale, 3), INCH * kit.scale
    type, small, big = (type_at(size, one) for one in (SMALL, NUMBER, HEADLINE))
    neck, body = INCH * size * 0.65, INCH * size
    height = max(2 * steep.aside * inch + 2.3 * big.line, type.line * 8)
    gauge = Drawing(fonts, 2 * neck + body, height)
    outline = _gauge_outline((steep.aside * inch, slight.aside * inch), neck, body, height)
    gap = kit.turning.cycle_gap * inch
    for drift, root, outward in ((steep, neck, -1), (slight, neck + body, 1)):
        step, middle = drift.aside * inch, root + outward * neck * 0.4
        gauge.rect("shade", min(root, root + outward * neck), step, neck, height - 2 * step)
        gauge.text(inches(drift.aside), middle, height / 2 - small.line * 0.7, small.plain)
        gauge.text(f"D{drift.d}", middle, height / 2 + big.line * 0.35, big.bold)
        for y, depth in ((step, 0.9 * size), (height - step, -0.9 * size)) if gap < neck else ():
            end = root + outward * gap
            gauge.polygon("solid", (root, y), (end, y), (root, y + depth))
            gauge.line("cross", end, y, end, y + 2 * depth)
    draw_centred(gauge, _titled(words, type), (gauge.width / 2, height / 2), body - 3)
    gauge.polygon("outline", *outline)
    return gauge


def draw_bend(turning: Turning, is_cycle: bool, fonts: Fonts) -> Drawing:
    """The key in use, at its corner that shows the most."""
    inch, turns = _GUIDE_INCH, next(key_turns(turning.bends))
    guide, outline = Drawing(fonts, _GUIDE, _GUIDE), Drawing(fonts, 0)
    index = min(range(len(turns)), key=lambda i: abs(turns[i][0] - 60))
    angle, radius = turns[index][0], _RADIUS * inch
    outline.polygon("tool", *_corners(turns, radius))
    middle = (5 + radius, 16.0)
    stamp(guide, outline, middle, 1, -90 - _bearings(turns)[index] + angle / 2)
    corner = (middle[0] - radius, middle[1] - radius * tan(radians(angle / 2)))
    length = inch * (1 - turning.cycle_gap * is_cycle)
    for heading, nose, is_before in ((0, 0, True), (angle, -inch, False)):
        x, y = turned((-inch / 4, nose + length / 2), heading)
        if is_cycle:
            stamp(
                guide, _cycle(length, is_before, fonts), (corner[0] + x, corner[1] + y), 1, heading
            )
        else:
            draw_token(guide, (corner[0] + x, corner[1] + y), heading, inch, is_before)
    return guide


def _cycle(length: float, is_before: bool, fonts: Fonts) -> Drawing:
    """About its middle."""
    token, width = Drawing(fonts, 0), _GUIDE_INCH / 2
    token.rect("ghost" if is_before else "token", -width / 2, -length / 2, width, length)
    nose = ((0, -length * 0.46), (width * 0.26, -length * 0.24), (-width * 0.26, -length * 0.24))
    token.polygon("ghost nose" if is_before else "solid", *nose)
    if not is_before:
        box = Box(-width * 0.2, -length * 0.2, width * 0.4, length * 0.66)
        draw_miniature(token, "cycle", box, _CYCLE_COLOR)
    return token


def draw_drift(turning: Turning, fonts: Fonts) -> Drawing:
    """The gauge in use."""
    inch, guide = _GUIDE_INCH, Drawing(fonts, _GUIDE, 21)
    step, top = min(turning.drifts[-1].aside, 0.5) * inch, 7
    corners = _gauge_outline((step / 2, step), inch * 0.65, inch, 1.4 * inch)
    guide.polygon("tool", *((x + 1, y + top) for x, y in corners))
    nose = 1 + 1.65 * inch
    draw_token(guide, (nose - inch / 2, top - inch / 4), 90, inch, is_before=True)
    draw_token(guide, (nose + inch / 2, top + step - inch / 4), 90, inch, is_before=False)
    return guide
