"""A drawing: shapes by ink, and text. The origin is the top left, and the unit mm."""

from collections import defaultdict
from functools import lru_cache
from typing import Literal

from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.drawing.typesetting import Label, Run, set_runs

Point = tuple[float, float]
Align = Literal["left", "center", "right"]

# What both Letter and A4 can print, less the footer.
PAGE_WIDTH = 186.0
PAGE_HEIGHT = 249.0

_CAP_HEIGHT = 0.71  # ems


@lru_cache(maxsize=1 << 14)
def _written(step: str | float | Point) -> str:
    if isinstance(step, tuple):
        return " ".join(map(_written, step))
    return step if isinstance(step, str) else f"{round(step, 2):g}"


class Drawing:
    def __init__(self, fonts: Fonts, width: float, height: float = 0) -> None:
        self.fonts = fonts
        self.width = width
        self.height = height
        self.labels: list[Label] = []
        self._shapes: dict[str, list[str]] = defaultdict(list)

    @property
    def paths(self) -> dict[str, str]:
        """SVG path data for each ink that drawing.html.j2 defines."""
        return {ink: " ".join(shapes) for ink, shapes in self._shapes.items()}

    @property
    def runs(self) -> list[Run]:
        return set_runs(self.labels, self.fonts)

    def path(self, ink: str, *steps: str | float | Point) -> None:
        self._shapes[ink].append(" ".join(map(_written, steps)))

    def line(self, ink: str, x1: float, y1: float, x2: float, y2: float) -> None:
        self.path(ink, "M", x1, y1, "L", x2, y2)

    def polygon(self, ink: str, *corners: Point) -> None:
        self.path(ink, "M", corners[0], "L", *corners[1:], "Z")

    def rect(
        self, ink: str, x: float, y: float, width: float, height: float, radius: float = 0
    ) -> None:
        right, bottom, r = x + width, y + height, radius
        if not r:
            self.path(ink, "M", x, y, "H", right, "V", bottom, "H", x, "Z")
            return
        k = r * 0.45  # Bézier handles that make a quarter circle
        self.path(
            ink,
            *("M", x + r, y, "H", right - r, "C", right - k, y, right, y + k, right, y + r),
            *("V", bottom - r, "C", right, bottom - k, right - k, bottom, right - r, bottom),
            *("H", x + r, "C", x + k, bottom, x, bottom - k, x, bottom - r),
            *("V", y + r, "C", x, y + k, x + k, y, x + r, y, "Z"),
        )

    def text(
        self,
        text: str,
        x: float,
        y: float,
        face: Face,
        align: Align = "center",
        beside: Face | None = None,
    ) -> float:
        """Set text with its capitals centred on `y`, or on the baseline of `beside` there.

        Returns its width.
        """
        width = self.fonts.width(text, face)
        if text:
            left = x - {"left": 0, "center": width / 2, "right": width}[align]
            baseline = y + (beside or face).em * _CAP_HEIGHT / 2
            self.labels.append(Label(left, round(baseline, 3), width, text, face))
        return width
