"""Bodies with nothing in them, for counters and the pictures of maneuvers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from duelsheet.drawing.canvas import Drawing, Ink, Point, Tinted
from duelsheet.drawing.copying import stamp
from duelsheet.layout.diagram.bodies import SHAPES, painted
from duelsheet.layout.diagram.frame import Extent, Frame

# In a body's own units: as wide as on a record sheet, with more of its glass showing.
_WIDTH, _NARROW_WIDTH, _MARGIN = 36.0, 17.0, 5.2
_PLATE, _SHORTEST_PANEL, _LONGEST_PANEL = 25.0, 7.0, 40.0
# In mm across a body, under which its finest lines would only blot it.
_FINE_FROM = 14.0
_TOKEN_COLOR = "#3d7cc0"


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Miniature:
    """What it leaves clear: for a number, and for a pattern."""

    plate: Box
    panels: list[Box]


def draw_miniature(
    drawing: Drawing,
    name: str,
    box: Box,
    color: str,
    back_tires: int = 1,
    has_spoiler: bool = False,
) -> Miniature:
    """It fills the box, or if that is too stubby for its shape, the middle of it."""
    shape = SHAPES[name]
    width = _NARROW_WIDTH if shape.is_narrow else _WIDTH
    roomiest = 1 if shape.roomiest == "cabin" else 2
    needs = [_PLATE * (index == roomiest) * (width / _WIDTH) for index in range(3)]
    zoom = min(box.width / width, box.height / (sum(shape.bands) + sum(needs)))
    length, left = box.height / zoom, box.left + (box.width - width * zoom) / 2
    hood, cabin, rear = bays = shape.extents(length, needs)
    frame = Frame(
        width, length, hood, cabin, rear, _MARGIN * width / _WIDTH, back_tires, has_spoiler
    )
    body = painted(shape, frame, drawing.fonts)
    stamp(drawing, body, (left, box.top), zoom, inks=small_inks(color, width * zoom))

    def boxed(extent: Extent, across: float) -> Box:
        x = left + (width - across) / 2 * zoom
        return Box(x, box.top + extent.top * zoom, across * zoom, extent.length * zoom)

    middle = sum(bays[roomiest]) / 2
    plate = Extent(middle - _PLATE / 2 + 1, middle + _PLATE / 2 - 1)
    panels = [boxed(one, _PLATE - 1) for one in _panels(plate, bays)]
    return Miniature(boxed(plate, _PLATE - 2), panels)


def _panels(plate: Extent, bays: list[Extent]) -> Iterator[Extent]:
    """The first clear stretch ahead of the plate, and the last behind it."""
    runs = bays[:1]
    for bay in bays[1:]:
        if bay.top - runs[-1].bottom < 0.01:
            runs[-1] = Extent(runs[-1].top, bay.bottom)
        else:
            runs.append(bay)
    ahead = [Extent(top + 0.5, min(bottom - 0.5, plate.top - 1.5)) for top, bottom in runs]
    behind = [Extent(max(top + 0.5, plate.bottom + 1.5), bottom - 0.5) for top, bottom in runs]
    for top, bottom in [one for one in ahead if one.length >= _SHORTEST_PANEL][:1]:
        yield Extent(top, min(bottom, top + _LONGEST_PANEL))
    for top, bottom in [one for one in behind if one.length >= _SHORTEST_PANEL][-1:]:
        yield Extent(max(top, bottom - _LONGEST_PANEL), bottom)


def small_inks(color: str, across: float) -> dict[Ink, Ink | None]:
    """For a body in full colour, that is `across` mm wide."""
    is_fine = across >= _FINE_FROM
    return {
        "body": Tinted("small body", color),
        "panel": Tinted("small deck", color),
        "deck": Tinted("small deck", color),
        "roof": Tinted("small roof", color),
        "glass": "small glass",
        "wing": "fitting",
        "bar": "bar" if is_fine else "cross",
        "tread": None,
        "gleam": None,
        "trim": "trim" if is_fine else None,
        "pillar": "line" if is_fine else None,
        "lamp": "lamp" if is_fine else "ember",
    }


def draw_token(
    drawing: Drawing, middle: Point, heading: float, inch: float, is_before: bool
) -> None:
    """A car's counter, `inch` long. Where it was before is only an outline."""
    token = Drawing(drawing.fonts, 0)
    width, nose = inch / 2, inch * 0.42
    token.rect("ghost" if is_before else "token", -width / 2, -inch / 2, width, inch)
    if is_before:
        token.polygon(
            "ghost nose", (0, -nose), (width * 0.3, -nose * 0.55), (-width * 0.3, -nose * 0.55)
        )
    else:
        draw_miniature(
            token, "car", Box(-width * 0.36, -inch * 0.36, width * 0.72, inch * 0.82), _TOKEN_COLOR
        )
        token.polygon(
            "solid", (0, -inch * 0.49), (width * 0.26, -inch * 0.38), (-width * 0.26, -inch * 0.38)
        )
    stamp(drawing, token, middle, 1, heading)
