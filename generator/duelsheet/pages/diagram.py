"""The damage drawing: a vehicle from above, with each part's boxes where it sits."""

from collections import defaultdict
from dataclasses import dataclass, replace

from duelsheet.drawing.boxes import boxes_across, boxes_size
from duelsheet.drawing.canvas import Align, Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.pages.blocks import GAP, Block, block_of, draw_rows, pack_rows, rows_height
from duelsheet.pages.bodies import SHAPES, Frame, paint_sidecar
from duelsheet.roster.parts import Part

Rows = list[list[Block]]

_MARGIN = 2.1  # from the body's edge to the boxes, inside and out
_WHEEL = 11.0
_HOLD = 3.0  # the length of an empty hold
_SIDECAR_BANDS = 10.0, 4.0
# Front to back, within a hold.
_ORDER = ("front", "plant", "crew", "turret", "top", "left", "right", "under", "", "tank", "back")


@dataclass(frozen=True)
class _Widths:
    flank: float
    inside: float
    end: float


def _groups(count: int) -> float:
    return boxes_size(5 * count, 5 * count)[0]


def draw_diagram(
    parts: list[Part], shape: str, fonts: Fonts, width: float, height: float
) -> Drawing:
    """As long as its parts need; if that is less than `height`, the body grows toward its ideal."""
    return _Diagram([part for part in parts if part.kind != "ammo"], shape, fonts, width).draw(
        height
    )


class _Diagram:
    def __init__(self, parts: list[Part], shape: str, fonts: Fonts, width: float) -> None:
        self.shape = SHAPES[shape]
        self.fonts = fonts
        self.drawing = Drawing(fonts, width)
        self.sidecar = [part for part in parts if part.in_sidecar]
        self.zones: dict[str, list[Part]] = defaultdict(list)
        wide = boxes_across(width) > 40
        inside = _groups(4 if wide else 2)
        if self.shape.narrow:
            inside = _groups(2) if wide else _groups(1)
        self.widths = _Widths(_groups(3 if wide else 1), inside, _groups(5 if wide else 3))
        self.middle = width / 2
        if self.sidecar:
            # The cycle moves left, and its flanks give way to the sidecar.
            self.widths = replace(self.widths, end=_groups(3 if wide else 2))
            self.middle = self.widths.end / 2 + (width * 0.15 if wide else 0)
        for part in parts:
            if not part.in_sidecar:
                self.zones[self.zone(part)].append(part)

    def zone(self, part: Part) -> str:
        place = part.place.replace("_", " ")
        if part.kind == "inside":
            first = place.split(" ")[0]
            if first == "front":
                return "hood"
            if first == "plant":
                return self.shape.plant_in
            if first == "back" or (first == "tank" and not self.shape.narrow):
                return "rear"
            return "cabin" if first == "crew" else self.shape.cargo_in
        if place in ("front", "back") and (part.kind == "armor" or self.sidecar):
            return place
        if self.sidecar or place.startswith(("top", "under")) or not place:
            return "below"
        if part.kind == "armor":
            return place.split(" ")[0]
        # A lone wheel has its tire on the left and its guards on the right.
        return place if " " in place else f"{place} {'left' if 'tire' in part.name else 'right'}"

    def rows(self, parts: list[Part], room: float) -> Rows:
        return pack_rows((block_of(part, self.fonts, room) for part in parts), room)

    def hold_rows(self, parts: list[Part], room: float) -> list[tuple[Rows, Align]]:
        """Groups of rows, front to back. Side mounts keep to their side."""
        groups: list[tuple[Rows, Align]] = []
        for place in _ORDER:
            here = [part for part in parts if part.place.split("_")[0] == place]
            align: Align = "left" if place == "left" else "right" if place == "right" else "center"
            groups += [(self.rows(here, room), align)] if here else []
        return groups

    def draw_hold(
        self, groups: list[tuple[Rows, Align]], left: float, room: float, top: float, bottom: float
    ) -> None:
        tops = self.spread(groups, top, bottom)
        for (rows, align), y in zip(groups, tops, strict=True):
            draw_rows(self.drawing, rows, left, y, room, align)

    @staticmethod
    def heights(groups: list[tuple[Rows, Align]]) -> list[float]:
        """A right-hand group shares the rows of the left-hand one, if both are narrow."""
        heights = [rows_height(rows) for rows, _ in groups]
        for index in range(len(groups) - 1):
            (left, first), (right, second) = groups[index : index + 2]
            widest = [
                max(sum(b.width + 1.6 for b in row) for row in rows) for rows in (left, right)
            ]
            if (first, second) == ("left", "right") and sum(widest) <= left[0][0].across * 3.2:
                heights[index : index + 2] = 0, max(heights[index : index + 2])
        return heights

    def spread(self, groups: list[tuple[Rows, Align]], top: float, bottom: float) -> list[float]:
        heights = self.heights(groups)
        space = (bottom - top - sum(heights)) / (sum(map(bool, heights)) + 1)
        tops, y = [], top + space + GAP / 2
        for height in heights:
            tops.append(y)
            y += height and height + space
        return tops

    def draw(self, height: float) -> Drawing:
        drawing, widths = self.drawing, self.widths
        front = self.end_rows("front")
        back = self.end_rows("back")[::-1] if self.sidecar else self.end_rows("back")
        below = self.below_rows()
        holds = [
            self.hold_rows(self.zones[name], widths.inside) for name in ("hood", "cabin", "rear")
        ]
        lengths = [max(_HOLD, sum(self.heights(hold)) + 0.5) for hold in holds]
        flanks = {side: self.flank_rows(side) for side in ("left", "right")}
        least = sum(lengths) + sum(self.shape.bands)
        needed = max(least, *(sum(map(rows_height, flank)) + 3 for flank in flanks.values()))
        ends = sum(map(rows_height, (front, back, below))) + 2
        ideal = self.shape.length * (1.5 if widths.flank > 20 else 1)
        length = max(needed, min(ideal, height - ends))

        left = self.middle - widths.end / 2
        frame = self.frame(draw_rows(drawing, front, left, 0, widths.end) + 0.3, length, lengths)
        self.shape.paint(drawing, frame)
        for hold, (top, bottom) in zip(holds, (frame.hood, frame.cabin, frame.rear), strict=True):
            self.draw_hold(hold, self.middle - widths.inside / 2, widths.inside, top, bottom)
        for side, flank in flanks.items():
            self.draw_flank(frame, side, flank)
        bottom = draw_rows(drawing, back, left, frame.bottom + 1.2, widths.end)
        if self.sidecar:
            bottom = max(bottom, self.draw_sidecar(frame))
        drawing.height = draw_rows(drawing, below, 0, bottom + 0.5, drawing.width)
        return drawing

    def end_rows(self, end: str) -> Rows:
        return self.rows(self.zones[end], self.widths.end)

    def below_rows(self) -> Rows:
        """What a view from above cannot place."""
        parts = self.zones["below"] + [
            replace(
                part,
                label=f"SIDECAR {part.label}"
                if part.kind == "armor"
                else f"Sidecar {part.label.lower()}",
            )
            for part in self.sidecar
            if part.kind == "armor" and part.place.startswith(("top", "under"))
        ]
        width = self.drawing.width
        return pack_rows((block_of(part, self.fonts, width / 2 - 1) for part in parts), width)

    def flank_rows(self, side: str) -> list[Rows]:
        zones = (f"front {side}", side, f"back {side}")
        return [self.rows(self.zones[zone], self.widths.flank) for zone in zones]

    def frame(self, top: float, length: float, lengths: list[float]) -> Frame:
        shape = self.shape
        spare = (length - sum(lengths) - sum(shape.bands)) / sum(shape.stretch)
        holds, y = [], top
        for band, hold, share in zip(shape.bands, lengths, shape.stretch, strict=False):
            holds.append((y + band, y + band + hold + spare * share))
            y = holds[-1][1]
        half = self.widths.inside / 2 + _MARGIN
        return Frame(self.middle - half, self.middle + half, top, top + length, *holds)

    def draw_flank(self, frame: Frame, side: str, flank: list[Rows]) -> None:
        drawing, room = self.drawing, self.widths.flank
        front, armor, back = map(rows_height, flank)
        spare = frame.bottom - frame.top - front - armor - back
        inset = 0 if self.shape.narrow else min(8, spare / 4)
        first, last = frame.top + inset, frame.bottom - inset - back + GAP
        centred = (frame.top + frame.bottom - armor) / 2
        tops = first, min(max(centred, first + front), last - armor), last
        gap = _MARGIN + 0.4 + (1.5 if self.shape.narrow else 0)
        x = frame.left - gap - room if side == "left" else frame.right + gap
        for rows, top in zip(flank, tops, strict=True):
            draw_rows(drawing, rows, x, top, room, "right" if side == "left" else "left")
        edge = frame.left if side == "left" else frame.right
        for end, first, step in (
            ("front", frame.top + 8, 1),
            ("back", frame.bottom - 7 - _WHEEL, -1),
        ):
            tires = [
                part
                for part in self.zones[f"{end} {side}"]
                if " " in part.place and "tire" in part.name
            ]
            # Twin tires share an axle.
            for axle in range(min(3, (len(tires) + 1) // 2)):
                drawing.rect(
                    "wheel", edge - 1.7, first + step * axle * (_WHEEL + 1), 3.4, _WHEEL, 1.1
                )

    def draw_sidecar(self, cycle: Frame) -> float:
        drawing = self.drawing
        left = self.middle + self.widths.end / 2 + 4
        room = min(drawing.width - left - 2 * _MARGIN - 2.6, _groups(3))
        width = room + 2 * _MARGIN
        by_place = defaultdict(list)
        for part in self.sidecar:
            by_place[part.place if part.kind == "armor" else part.kind].append(part)
        inside = [part for place in ("left", "right", "inside") for part in by_place[place]]
        groups = self.hold_rows(inside, room)
        top = draw_rows(
            drawing, self.rows(by_place["front"], room), left + _MARGIN, cycle.top + 4, room
        )
        length = max(44, sum(self.heights(groups)) + sum(_SIDECAR_BANDS))
        paint_sidecar(drawing, left, top, width, length, left - cycle.right)
        self.draw_hold(
            groups, left + _MARGIN, room, top + _SIDECAR_BANDS[0], top + length - _SIDECAR_BANDS[1]
        )
        behind = self.rows(by_place["back"], room) + self.rows(by_place["wheel"], room)
        return draw_rows(drawing, behind, left + _MARGIN, top + length + 1.2, room)
