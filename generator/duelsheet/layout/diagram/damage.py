"""The damage drawing: a vehicle from above, with each part's boxes where it sits."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from duelsheet.drawing.boxes import GROUP, boxes_across
from duelsheet.drawing.canvas import Align, Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.diagram.bodies import SHAPES, Frame, paint_sidecar
from duelsheet.layout.diagram.holds import Hold
from duelsheet.layout.parts import (
    GAP,
    STANDARD,
    Rows,
    Scale,
    blocks_of,
    draw_rows,
    pack_rows,
    rows_height,
    rows_of,
)
from duelsheet.roster.fitted import FittedHull, Part

_MARGIN = 2.1  # from the body's edge to the boxes, inside and out
_WHEEL = 11.0
_EMPTY_HOLD = 3.0
_SIDECAR_NOSE, _SIDECAR_TAIL, _SIDECAR_LENGTH = 10.0, 4.0, 44.0


class Diagram:
    """Measured when it is made; `draw` then stretches it to the room that there is."""

    def __init__(
        self,
        parts: Sequence[Part],
        hull: FittedHull,
        fonts: Fonts,
        width: float,
        scale: Scale = STANDARD,
    ) -> None:
        self.shape = SHAPES[hull.shape]
        self.fonts = fonts
        self.width = width
        self.scale = scale
        _groups = scale.groups
        count = boxes_across(width - 6, scale.box) // GROUP
        wide = count > 6
        self.flank = _groups(max(1, (count - 2) // 3 + (count == 7)))
        self.inside = _groups(
            (1 if self.shape.narrow else 2) + (count > 6) + (count > 9 and not self.shape.narrow)
        )
        self.end = _groups(5 if wide else 3)
        self.middle = width / 2
        self.has_sidecar = any(part.hull == "sidecar" for part in parts)
        if self.has_sidecar:
            # The vehicle moves left, and its flanks give way to the sidecar.
            self.end = max(self.inside + 2 * _MARGIN, _groups(3 if wide else 2))
            self.middle = self.end / 2 + (width * 0.15 if wide else 1)
        self.zones: dict[str, list[Part]] = defaultdict(list)
        for part in parts:
            if part.kind != "ammo":
                self.zones[self._zone(part)].append(part)

        self.front, self.back = (self._rows(end, self.end) for end in ("front", "back"))
        self.back.sort(key=lambda row: row[0].part.kind == "armor")  # Armor is outermost.
        self.holds = [
            Hold(self.zones[name], fonts, self.inside, scale) for name in ("hood", "cabin", "rear")
        ]
        self.flanks = {
            side: [self._rows(zone, self.flank) for zone in (f"front {side}", side, f"back {side}")]
            for side in ("left", "right")
        }
        self.below = pack_rows(
            blocks_of(map(_named_in_full, self.zones["below"]), fonts, width / 2 - 1, scale),
            width,
        )
        self.sidecar = _Sidecar(self) if self.has_sidecar else None

        self.hold_lengths = [max(_EMPTY_HOLD, hold.height + 0.5) for hold in self.holds]
        self.ends = sum(map(rows_height, (self.front, self.back, self.below))) + 2
        length = max(
            sum(self.hold_lengths) + sum(self.shape.bands),
            *(sum(map(rows_height, flank)) + 3 for flank in self.flanks.values()),
            self.sidecar.height - rows_height(self.back) if self.sidecar else 0,
        )
        self.least_height = self.ends + length
        self.ideal_height = self.ends + max(length, self.shape.length * (1.5 if wide else 1))

    def _rows(self, zone: str, room: float) -> Rows:
        return rows_of(self.zones[zone], self.fonts, room, self.scale)

    def _zone(self, part: Part) -> str:
        place = part.place.replace("_", " ")
        first = place.split(" ")[0]
        if part.kind == "armor" and first in ("top", "under"):
            return "below"  # A view from above has no place for them.
        if part.hull == "sidecar":
            is_end = part.kind == "armor" and place in ("front", "back")
            return f"sidecar {place if is_end else 'back' if part.kind == 'wheel' else 'inside'}"
        if part.kind == "inside":
            tank_in = "cabin" if self.shape.narrow else "rear"
            homes = {
                "front": "hood",
                "plant": self.shape.plant_in,
                "crew": "cabin",
                "tank": tank_in,
                "back": "rear",
            }
            return homes.get(first, self.shape.cargo_in)
        if place in ("front", "back") and (part.kind == "armor" or self.has_sidecar):
            return place
        if self.has_sidecar or not place:
            return "below"
        if part.kind == "armor":
            return first
        # A lone wheel has its tire on the left and its guards on the right.
        return place if " " in place else f"{place} {'left' if 'tire' in part.name else 'right'}"

    def draw(self, room: float) -> Drawing:
        drawing = Drawing(self.fonts, self.width)
        length = max(self.least_height, min(self.ideal_height, room)) - self.ends
        left = self.middle - self.end / 2
        frame = self._frame(draw_rows(drawing, self.front, left, 0, self.end) + 0.3, length)
        self.shape.paint(drawing, frame)
        for hold, extent in zip(self.holds, (frame.hood, frame.cabin, frame.rear), strict=True):
            hold.draw(drawing, self.middle - self.inside / 2, *extent)
        self._draw_flank(drawing, frame, "left")
        self._draw_flank(drawing, frame, "right")
        if self.sidecar:
            self.sidecar.draw(drawing, frame)
        bottom = draw_rows(drawing, self.back, left, frame.bottom + 1.2, self.end)
        drawing.height = draw_rows(drawing, self.below, 0, bottom + 0.5, self.width)
        return drawing

    def _frame(self, top: float, length: float) -> Frame:
        shape = self.shape
        spare = (length - sum(self.hold_lengths) - sum(shape.bands)) / sum(shape.stretch)
        extents, y = [], top
        for band, hold, share in zip(shape.bands, self.hold_lengths, shape.stretch, strict=False):
            extents.append((y + band, y + band + hold + spare * share))
            y = extents[-1][1]
        half = self.inside / 2 + _MARGIN
        return Frame(self.middle - half, self.middle + half, top, top + length, *extents)

    def _draw_flank(self, drawing: Drawing, frame: Frame, side: str) -> None:
        front, armor, back = map(rows_height, self.flanks[side])
        spare = frame.bottom - frame.top - front - armor - back
        inset = 0 if self.shape.narrow else min(8, spare / 4)
        first, last = frame.top + inset, frame.bottom - inset - back + GAP
        centred = (frame.top + frame.bottom - armor) / 2
        tops = first, min(max(centred, first + front), last - armor), last
        gap = _MARGIN + (1.9 if self.shape.narrow else 0.4)
        edge = frame.left if side == "left" else frame.right
        x = edge - gap - self.flank if side == "left" else edge + gap
        align: Align = "right" if side == "left" else "left"
        for rows, top in zip(self.flanks[side], tops, strict=True):
            draw_rows(drawing, rows, x, top, self.flank, align)
        for end, y, step in (("front", frame.top + 8, 1), ("back", frame.bottom - 7 - _WHEEL, -1)):
            corner = f"{end} {side}"
            tires = sum(part.place == corner and "tire" in part.name for part in self.zones[corner])
            # Twin tires share an axle.
            for axle in range(min(3, (tires + 1) // 2)):
                drawing.rect("wheel", edge - 1.7, y + step * axle * (_WHEEL + 1), 3.4, _WHEEL, 1.1)


def _named_in_full(part: Part) -> Part:
    return replace(part, label=f"SIDECAR {part.label}") if part.hull == "sidecar" else part


class _Sidecar:
    def __init__(self, diagram: Diagram) -> None:
        self.left = diagram.middle + diagram.end / 2 + 3
        self.room = min(diagram.width - self.left - 2 * _MARGIN - 2.6, diagram.scale.groups(3))
        zones, fonts = diagram.zones, diagram.fonts
        self.front, self.back = (
            rows_of(zones[f"sidecar {end}"], fonts, self.room, diagram.scale)
            for end in ("front", "back")
        )
        self.hold = Hold(zones["sidecar inside"], fonts, self.room, diagram.scale)
        self.length = max(_SIDECAR_LENGTH, self.hold.height + _SIDECAR_NOSE + _SIDECAR_TAIL)
        self.height = 4 + rows_height(self.front) + self.length + rows_height(self.back)

    def draw(self, drawing: Drawing, cycle: Frame) -> None:
        x = self.left + _MARGIN
        top = draw_rows(drawing, self.front, x, cycle.top + 4, self.room)
        paint_sidecar(
            drawing, self.left, top, self.room + 2 * _MARGIN, self.length, self.left - cycle.right
        )
        self.hold.draw(drawing, x, top + _SIDECAR_NOSE, top + self.length - _SIDECAR_TAIL)
        draw_rows(drawing, self.back, x, top + self.length + 1.2, self.room)
