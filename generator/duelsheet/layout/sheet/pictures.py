"""A record sheet's pictures: its badge, a drawing of each hull, and boxes for ammunition."""

from dataclasses import dataclass
from functools import cached_property

from duelsheet.drawing.boxes import boxes_across, boxes_size, draw_boxes
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.figures import span
from duelsheet.layout.diagram import Diagram
from duelsheet.layout.livery import draw_badge
from duelsheet.layout.parts import Scale, draw_loose_parts
from duelsheet.layout.theme import BADGE, FIGURE, LARGE, NUMBER, PAGE_WIDTH, SMALL
from duelsheet.roster.fitted import FittedHull, Part, Unit

# Of a drawing that stands beside other things, and of one that has a page to itself.
_TALLEST_BESIDE, _TALLEST = 185.0, 205.0
# Keeps the outer lines of boxes inside their picture.
_EDGE = 0.1


@dataclass(frozen=True)
class HullPicture:
    hull: str
    # It takes the page's whole width.
    is_wide: bool
    # The hull, then any boxes that it has no room for.
    drawings: list[Drawing]


@dataclass(frozen=True)
class Pictures:
    unit: Unit
    fonts: Fonts
    scale: Scale
    # Of the column that a hull is drawn in.
    width: float

    def badge(self, size: float) -> Drawing:
        drawing, label = Drawing(self.fonts, size, size), span(self.unit.numbers)
        faces = (type.bold for type in (BADGE, FIGURE, LARGE, NUMBER))
        face = next((f for f in faces if self.fonts.width(label, f) <= size - 4), SMALL.bold)
        draw_badge(
            drawing, self.unit, label, _EDGE, _EDGE, size - 2 * _EDGE, size - 2 * _EDGE, face
        )
        return drawing

    def boxes(
        self, count: int, crossed: int, room: float, ink: str = "box", part: str = ""
    ) -> Drawing:
        box = self.scale.box
        across = boxes_across(room, box)
        drawing = Drawing(self.fonts, *(n + 2 * _EDGE for n in boxes_size(count, across, box)))
        draw_boxes(drawing, _EDGE, _EDGE, count, across, crossed, ink, box, part)
        return drawing

    @cached_property
    def own(self) -> Diagram | None:
        """The unit's own hull, if a column can hold it."""
        diagram = self._diagram(self.unit.hulls[0])
        return diagram if diagram.least_height <= _TALLEST_BESIDE else None

    @cached_property
    def others(self) -> list[HullPicture]:
        """A sidecar is drawn with its cycle."""
        hulls = [hull for hull in self.unit.hulls[bool(self.own) :] if hull.name != "sidecar"]
        return [self._picture(hull) for hull in hulls]

    def _parts(self, hull: FittedHull) -> list[Part]:
        names = (hull.name,) if hull.name else ("", "sidecar")
        return [part for part in self.unit.parts if part.hull in names and part.kind != "ammo"]

    def _diagram(self, hull: FittedHull) -> Diagram:
        return Diagram(self._parts(hull), hull, self.fonts, self.width, self.scale)

    def _picture(self, hull: FittedHull) -> HullPicture:
        """If even a page is too small, the biggest parts are set out below the drawing."""
        if (diagram := self._diagram(hull)).least_height <= _TALLEST_BESIDE:
            return HullPicture(hull.name, False, [diagram.draw(0)])
        parts = drawn = self._parts(hull)
        by_size = sorted(parts, key=lambda part: part.points or 0)
        fonts, scale = self.fonts, self.scale
        while (diagram := Diagram(drawn, hull, fonts, PAGE_WIDTH, scale)).least_height > _TALLEST:
            del by_size[-max(1, len(by_size) // 8) :]
            kept = set(by_size)
            drawn = [part for part in parts if part in kept]
        loose = draw_loose_parts([part for part in parts if part not in drawn], fonts, scale)
        return HullPicture(hull.name, True, [diagram.draw(0), *loose])
