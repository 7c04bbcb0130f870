"""Pictures of the maneuvers and crashes, with the car coming from the left."""

from duelsheet.content.maneuvers import CORNERS, Maneuver, Pose, Travel
from duelsheet.drawing.canvas import Drawing, Point
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.diagram.miniatures import draw_token
from duelsheet.layout.theme import SMALL, Type

# Of a column's width, what a game inch takes.
_INCH_SHARE = 0.31


def draw_maneuver(
    maneuver: Maneuver, width: float, fonts: Fonts, type: Type = SMALL, inch: float = 0
) -> Drawing:
    """The picture alone. `inch` is a game inch in mm, which gives way if it would not fit."""
    corners = [pose.at(corner) for pose in maneuver.poses for corner in CORNERS]
    if maneuver.label:
        corners += [maneuver.label[0] + reach for reach in (-0.25, 0.2j)]
    left, right = min(c.real for c in corners), max(c.real for c in corners)
    top, bottom = min(c.imag for c in corners), max(c.imag for c in corners)
    inch = min(inch or width * _INCH_SHARE, (width - 1) / (right - left))
    above = 0.5 + type.line * bool(maneuver.travel)
    drawing = Drawing(fonts, width, above + (bottom - top) * inch + 0.5)

    def at(place: complex) -> Point:
        return 0.5 + (place.real - left) * inch, above + (place.imag - top) * inch

    for pose in maneuver.poses:
        _draw_pose(drawing, pose, at(pose.middle), inch, pose is maneuver.poses[-1], type)
    for travel in maneuver.travel:
        _draw_travel(drawing, travel, at(travel.start)[0], at(travel.end)[0], type)
    if maneuver.pivot is not None:
        drawing.circle("pivot", *at(maneuver.pivot), 0.5 + inch * 0.03)
    if maneuver.label:
        drawing.text(maneuver.label[1], *at(maneuver.label[0]), type.plain)
    return drawing


def _draw_pose(
    d: Drawing, pose: Pose, middle: Point, inch: float, is_last: bool, type: Type
) -> None:
    if pose.face:
        x, y = middle
        d.rect("token", x - inch / 4, y - inch / 2, inch / 2, inch)
        d.turned_text(pose.face, x, y, type.plain, -90)
    else:
        draw_token(d, middle, 90 + pose.degrees, inch, is_before=not is_last)


def _draw_travel(d: Drawing, travel: Travel, start: float, end: float, type: Type) -> None:
    """An arrow, broken for its label."""
    y, middle, head = type.line * 0.42, (start + end) / 2 - 0.3, type.line * 0.28
    gap = d.text(travel.label, middle, y, type.plain) / 2 + 0.4 * bool(travel.label)
    d.line("slide", start + 0.3, y, middle - gap, y)
    d.line("slide", middle + gap, y, end - 0.2, y)
    d.path(
        "slide",
        "M",
        (end - 0.2 - head, y - head),
        "L",
        (end - 0.2, y),
        (end - 0.2 - head, y + head),
    )
