"""One hull's body, with the boxes of all that is inside it."""

from collections import defaultdict
from collections.abc import Sequence

from duelsheet.drawing.boxes import BOX
from duelsheet.drawing.canvas import Drawing, Ink, Tinted
from duelsheet.drawing.copying import stamp
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.diagram.bays import Bay, Placed, mount_of
from duelsheet.layout.diagram.bodies import SHAPES, back_tires, has, painted
from duelsheet.layout.diagram.frame import Frame, mirrored
from duelsheet.layout.livery import paler
from duelsheet.layout.parts import Scale
from duelsheet.roster.fitted import FittedHull, Part

# From the body's edge to the boxes: inside it, and outside, past the wheels.
MARGIN, CLEARANCE = 2.6, 2.05
_NARROW_MARGIN = 2.0
_BAYS = ("hood", "cabin", "rear")
_EMPTY_BAY = 3.0
# No body is shorter than this share of its usual length.
_SHORTEST = 0.7
# How far guns and a ramplate stick out of an end.
_MUZZLE = 1.7


def zoom_of(groups: int, is_narrow: bool, scale: Scale) -> float:
    """A wider body has bigger details, but not by as much, as they take up its length."""
    return float(scale.box / BOX * max(1, groups / (1 if is_narrow else 2)) ** 0.5)


class DrawnBody:
    """`groups` is how many groups of five boxes fit across it."""

    def __init__(
        self, parts: Sequence[Part], hull: FittedHull, groups: int, fonts: Fonts, scale: Scale
    ) -> None:
        self.hull, self.shape = hull, SHAPES[hull.shape]
        self.back_tires = back_tires(parts)
        self.zoom = zoom = zoom_of(groups, self.shape.is_narrow, scale)
        self.margin = (_NARROW_MARGIN if self.shape.is_narrow else MARGIN) * zoom
        self.width = scale.groups(groups) + 2 * self.margin
        held = defaultdict(list)
        for part in parts:
            if part.zone == "inside":
                held[self._bay_of(part)].append(part)
        self.bays = [Bay(held[name], fonts, scale.groups(groups), scale) for name in _BAYS]
        self.needs = [
            (bay.height + 0.5) / zoom if bay.height else _EMPTY_BAY * bool(share)
            for bay, share in zip(self.bays, self.shape.stretch, strict=False)
        ]
        ends = {mount_of(part) for part in parts if part.weapon} & set(self.shape.blunt)
        self.has_ram = has(hull, "ramplate") and "front" in self.shape.blunt
        self.ahead = _MUZZLE * zoom * ("front" in ends or self.has_ram)
        self.behind = _MUZZLE * zoom * 0.6 * ("back" in ends)
        own = zoom * max(sum(self.needs) + sum(self.shape.bands), _SHORTEST * self.shape.length)
        self.least_length = own + self.ahead + self.behind
        self.ideal_length = max(self.least_length, self.shape.length * zoom)

    def _bay_of(self, part: Part) -> str:
        """The plant and the cargo lie ahead of the crew or behind, as a hit would meet them."""
        mount, order = mount_of(part), self.hull.inner_order
        if self.hull.shape == "sidecar":
            return "cabin"
        if mount in ("plant", "tank") and not self.shape.is_narrow:
            location = "plant" if mount == "plant" else "cargo"
            return "hood" if order.index(location) < order.index("crew") else "rear"
        return {"front": "hood", "crew": "cabin", "back": "rear"}.get(mount, self.shape.roomiest)

    def draw(self, drawing: Drawing, left: float, top: float, length: float) -> None:
        zoom, color = self.zoom, self.hull.color
        top, length = top + self.ahead, (length - self.ahead - self.behind) / zoom
        hood, cabin, rear = extents = self.shape.extents(length, self.needs)
        frame = Frame(
            self.width / zoom,
            length,
            hood,
            cabin,
            rear,
            self.margin / zoom,
            self.back_tires,
            has(self.hull, "spoiler"),
        )
        body = painted(self.shape, frame, drawing.fonts)
        for bay, extent in zip(self.bays, extents, strict=True):
            ends = (top + y * zoom for y in extent)
            for spot in bay.draw(drawing, left + self.margin, *ends):
                self._gun(body, spot, left, top)
        if self.has_ram:
            half = frame.middle - 1
            mirrored(body, "chassis", frame, -_MUZZLE, ((half, 0.2),), ((half, 4),), ((0, 4),))
        # Pale, so that pencil shows on it and it takes little ink.
        inks: dict[Ink, Ink | None] = {
            "body": Tinted("body", paler(color, 0.85)),
            "roof": Tinted("roof", paler(color, 0.92)),
            "deck": Tinted("deck", paler(color, 0.95)),
        }
        stamp(drawing, body, (left, top), zoom, inks=inks)

    def _gun(self, body: Drawing, spot: Placed, left: float, top: float) -> None:
        """A muzzle sticks out from under the body, in line with the weapon's boxes."""
        block, mount = spot.block, mount_of(spot.block.part)
        if not block.part.weapon or block.part.kind != "weapon":
            return
        x = (spot.left + block.width / 2 - left) / self.zoom
        y = (spot.top + block.height - top) / self.zoom - BOX / 2
        if mount in self.shape.blunt:
            end = -_MUZZLE if mount == "front" else body.height + _MUZZLE * 0.6 - 5
            body.rect("wheel", x - 0.7, end, 1.4, 5, 0.3)
        elif mount in ("left", "right"):
            body.rect(
                "wheel", (-1.6 if mount == "left" else body.width - 1.4), y - 0.7, 3, 1.4, 0.3
            )
