"""A beginner's pictures: the vehicle with bigger boxes, and each of its bends."""

from dataclasses import replace
from functools import cached_property

from duelsheet.content.maneuvers import RIGHT_BACK, Pose
from duelsheet.drawing.canvas import Drawing, Point
from duelsheet.drawing.copying import stamp
from duelsheet.layout.diagram import Diagram
from duelsheet.layout.diagram.miniatures import Box, draw_miniature, draw_token
from duelsheet.layout.parts import USUAL_BOXES, Scale
from duelsheet.layout.sheet.pictures import Pictures
from duelsheet.layout.theme import Type
from duelsheet.roster.fitted import FittedHull, Part

BEGINNER_BOXES = Scale(3.4, Type(8, 3.2))
# A drawing that would be taller has the usual boxes, so as to keep to one page.
_TALLEST = 100.0
# A game inch, in mm.
_INCH = 7.4


class BeginnerPictures(Pictures):
    def bend(self, degrees: float) -> Drawing:
        """From the dashed counter, up the page and to the right."""
        drawing = Drawing(self.fonts, 1.6 * _INCH, 2.05 * _INCH)

        def at(place: complex) -> Point:
            return (0.3 + place.imag) * _INCH, (1.52 - place.real) * _INCH

        end = Pose().moved(1).turned(degrees, RIGHT_BACK)
        draw_token(drawing, at(0), 0, _INCH, is_before=True)
        stamp(drawing, self._miniature, at(end.middle), 1, degrees)
        return drawing

    @cached_property
    def _miniature(self) -> Drawing:
        drawing, hull = Drawing(self.fonts, 0), self.unit.hulls[0]
        box = Box(-_INCH / 4, -_INCH / 2, _INCH / 2, _INCH)
        draw_miniature(drawing, hull.shape, box, hull.color)
        return drawing

    def _parts(self, hull: FittedHull) -> list[Part]:
        return [replace(part, label=_plain(part)) for part in super()._parts(hull)]

    def _diagram(self, hull: FittedHull) -> Diagram:
        if (big := super()._diagram(hull)).least_height <= _TALLEST:
            return big
        return Diagram(self._parts(hull), hull, self.fonts, self.width, USUAL_BOXES)


def _plain(part: Part) -> str:
    """The picture shows which corner a wheel is on, unless several share a side."""
    corner, _, rest = part.label.partition(" ")
    is_at_corner = (
        part.zone == "wheel"
        and corner in ("FL", "FR", "BL", "BR")
        and not any(map(str.isdigit, rest))
    )
    return rest.capitalize() if is_at_corner else part.label
