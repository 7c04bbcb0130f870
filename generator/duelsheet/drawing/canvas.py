"""A drawing: shapes by ink, and text. The origin is the top left, and the unit mm."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.drawing.rounding import rounded

Point = tuple[float, float]
Steps = tuple[str | float | Point, ...]
Align = Literal["left", "center", "right"]
# How much of a thing's width lies to the left of where it is aligned.
ALIGNED: dict[Align, float] = {"left": 0, "center": 0.5, "right": 1}

_CAP_HEIGHT = 0.71  # ems


@lru_cache(maxsize=1 << 14)
def _written(number: float) -> str:
    return f"{rounded(number, 2):g}"


def _path_data(steps: Steps, offset: Point) -> str:
    """Commands in capitals take absolute lengths, which move with `offset`."""
    words, shifts, index = [], offset, 0
    for step in steps:
        if isinstance(step, str):
            words.append(step)
            shifts, index = (offset if step.isupper() else (0, 0)), int(step in "Vv")
            continue
        for number in step if isinstance(step, tuple) else (step,):
            words.append(_written(number + shifts[index % 2]))
            index += 1
    return " ".join(words)


class Tinted(NamedTuple):
    """One of the inks that have no fill of their own, with a colour as `#rrggbb`."""

    ink: str
    color: str


Ink = str | Tinted


class Label(NamedTuple):
    left: float
    baseline: float
    width: float
    text: str
    face: Face


class Turned(NamedTuple):
    """Text that is centred on a point, and turned clockwise about it."""

    x: float
    y: float
    degrees: float
    width: float
    text: str
    face: Face


class PartBoxes(NamedTuple):
    """Where a part's boxes stand, so that a screen can tell which one was tapped."""

    part: str
    boxes: int
    crossed: int
    size: float
    top: float
    # Of each column.
    lefts: list[float]


class Drawing:
    def __init__(self, fonts: Fonts, width: float, height: float = 0) -> None:
        self.fonts = fonts
        self.width = width
        self.height = height
        self.labels: list[Label] = []
        self.turned: list[Turned] = []
        self.parts: list[PartBoxes] = []
        self._shapes: dict[Ink, list[tuple[Point, Steps]]] = defaultdict(list)

    @property
    def shapes(self) -> Iterator[tuple[Ink, Point, Steps]]:
        """Each with how far it has been moved."""
        return ((ink, *shape) for ink, shapes in self._shapes.items() for shape in shapes)

    @property
    def paths(self) -> dict[Ink, str]:
        """SVG path data for each ink."""
        return {
            ink: " ".join(_path_data(steps, offset) for offset, steps in shapes)
            for ink, shapes in self._shapes.items()
        }

    def layers(self, inks: Mapping[str, str]) -> list[tuple[str, str]]:
        """Each path with its look, in the order of `inks`."""
        order = {name: index for index, name in enumerate(inks)}
        layers = []
        for ink, path in self.paths.items():
            name, color = (ink, "") if isinstance(ink, str) else ink
            # A look goes into the page unescaped.
            if name not in inks or not re.fullmatch("(#[0-9a-f]{6})?", color):
                raise KeyError(f"there is no ink {ink}")
            layers.append((order[name], inks[name] + (color and f' fill="{color}"'), path))
        return [(look, path) for _, look, path in sorted(layers)]

    def place(self, other: "Drawing", left: float, top: float) -> None:
        """Copy another drawing into this one."""
        for ink, shapes in other._shapes.items():
            self._shapes[ink] += [((x + left, y + top), steps) for (x, y), steps in shapes]
        self.labels += [
            label._replace(left=label.left + left, baseline=rounded(label.baseline + top, 3))
            for label in other.labels
        ]
        self.turned += [one._replace(x=one.x + left, y=one.y + top) for one in other.turned]
        self.parts += [
            one._replace(top=one.top + top, lefts=[x + left for x in one.lefts])
            for one in other.parts
        ]

    @property
    def parts_as_json(self) -> str:
        """Each of `parts` as a list."""
        rows = [
            (*one[:4], rounded(one.top, 2), [rounded(x, 2) for x in one.lefts])
            for one in self.parts
        ]
        return json.dumps(rows, separators=(",", ":"))

    @property
    def lettering(self) -> list[tuple[Face, list[tuple[str, str]]]]:
        """For each face, its texts with the SVG attributes that place them, in tenths of a mm."""
        texts = defaultdict(list)
        for left, baseline, _, text, face in self.labels:
            texts[face].append((f'x="{_written(10 * left)}" y="{_written(10 * baseline)}"', text))
        for x, y, degrees, width, text, face in self.turned:
            turn = f"translate({_written(10 * x)} {_written(10 * y)}) rotate({_written(degrees)})"
            start = f'x="{_written(-5 * width)}" y="{_written(5 * face.em * _CAP_HEIGHT)}"'
            texts[face].append((f'transform="{turn}" {start}', text))
        return list(texts.items())

    def path(self, ink: Ink, *steps: str | float | Point) -> None:
        """Any of SVG's commands but the arc."""
        self._shapes[ink].append(((0, 0), steps))

    def line(self, ink: Ink, x1: float, y1: float, x2: float, y2: float) -> None:
        self.path(ink, "M", x1, y1, "L", x2, y2)

    def polygon(self, ink: Ink, *corners: Point) -> None:
        self.path(ink, "M", corners[0], "L", *corners[1:], "Z")

    def rect(
        self, ink: Ink, x: float, y: float, width: float, height: float, radius: float = 0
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

    def circle(self, ink: Ink, x: float, y: float, radius: float) -> None:
        self.rect(ink, x - radius, y - radius, 2 * radius, 2 * radius, radius)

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
            left = x - ALIGNED[align] * width
            baseline = y + (beside or face).em * _CAP_HEIGHT / 2
            self.labels.append(Label(left, rounded(baseline, 3), width, text, face))
        return width

    def turned_text(self, text: str, x: float, y: float, face: Face, degrees: float) -> None:
        self.turned.append(Turned(x, y, degrees, self.fonts.width(text, face), text, face))
