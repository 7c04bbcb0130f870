"""The parts inside one stretch of a body, stacked from front to back."""

from duelsheet.drawing.canvas import Align, Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.parts import GAP, Rows, Scale, draw_rows, rows_height, rows_of, rows_width
from duelsheet.roster.fitted import Part

_ORDER = ("front", "plant", "crew", "turret", "top", "left", "right", "under", "", "tank", "back")
_SIDES: dict[str, Align] = {"left": "left", "right": "right"}


def _place(part: Part) -> str:
    side = part.place.split("_")[0]
    return side if side in _ORDER else ""


class Hold:
    def __init__(self, parts: list[Part], fonts: Fonts, width: float, scale: Scale) -> None:
        self.width = width
        # Each tier is one place's rows, or the left's and the right's if they fit abreast.
        self.tiers: list[list[tuple[Rows, Align]]] = []
        for place in _ORDER:
            here = [part for part in parts if _place(part) == place]
            if not here:
                continue
            group = rows_of(here, fonts, width, scale), _SIDES.get(place, "center")
            before = self.tiers[-1][0] if self.tiers else None
            if (
                place == "right"
                and before
                and before[1] == "left"
                and rows_width(before[0]) + rows_width(group[0]) + 2 <= width
            ):
                self.tiers[-1].append(group)
            else:
                self.tiers.append([group])
        self.heights = [max(rows_height(rows) for rows, _ in tier) for tier in self.tiers]

    @property
    def height(self) -> float:
        return sum(self.heights)

    def draw(self, drawing: Drawing, left: float, top: float, bottom: float) -> None:
        """Spare length is shared evenly around the tiers."""
        space = (bottom - top - self.height) / (len(self.tiers) + 1)
        y = top + space + GAP / 2
        for tier, height in zip(self.tiers, self.heights, strict=True):
            for rows, align in tier:
                draw_rows(drawing, rows, left, y, self.width, align)
            y += height + space
