"""Bodies with nothing in them, for counters and the pictures of maneuvers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from duelsheet.drawing.canvas import Drawing, Point
from duelsheet.drawing.copying import stamp
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.diagram.bodies import SHAPES, Frame
from duelsheet.roster.fitted import FittedHull


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def within(self, other: "Box", zoom: float) -> "Box":
        left, top, width, height = (length * zoom for length in self)
        return Box(other.left + left, other.top + top, width, height)


@dataclass(frozen=True)
class Miniature:
    drawing: Drawing
    # Clear for a number, and for a pattern.
    plate: Box
    panels: list[Box]


def miniature(hulls: Sequence[FittedHull], slimness: float, fonts: Fonts) -> Miniature:
    """`slimness` is its length over its width."""
    shape = SHAPES.get(hulls[0].shape, SHAPES["car"])
    width = 19 if shape.narrow else 35
    drawing = Drawing(fonts, width, width * slimness)
    spare = (drawing.height - sum(shape.bands)) / 3.5
    extents, y = [], 0.0
    for band, share in zip(shape.bands, (1, 1.6, 0.9), strict=False):
        extents.append((y + band, y + band + spare * share))
        y = extents[-1][1]
    shape.paint(drawing, Frame(0, width, 0, drawing.height, *extents))
    hood, cabin, rear = (Box(4, top, width - 8, bottom - top) for top, bottom in extents)
    return Miniature(drawing, cabin, [hood, rear])


def draw_token(
    drawing: Drawing, middle: Point, heading: float, inch: float, is_before: bool
) -> None:
    """A car's counter, `inch` long. Where it was before is only an outline."""
    token = Drawing(drawing.fonts, 0)
    token.rect("blank" if is_before else "tag", -0.25, -0.5, 0.5, 1)
    stamp(drawing, token, middle, inch, heading)
