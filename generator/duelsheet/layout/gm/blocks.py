"""What stands under each label of a strip: a part and what belongs to it, or blanks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from duelsheet.drawing.boxes import BOX, GROUP, boxes_across, boxes_size, draw_boxes
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Face
from duelsheet.figures import capital
from duelsheet.layout.theme import SMALL
from duelsheet.roster.fitted import Part, Unit

LINE = 2.7
# Between one block's sets of boxes.
_APART = 0.4
_CELL_WIDTH, _CELL_HEIGHT, _LONE_CELL = 4.4, 4.2, 8.0


class Boxes(NamedTuple):
    # None is a blank.
    points: int | None
    crossed: int
    ink: str

    def size(self, across: int) -> tuple[float, float]:
        if self.points is None:
            return GROUP * BOX, _CELL_HEIGHT
        return boxes_size(self.points, across)

    def draw(self, drawing: Drawing, x: float, y: float, across: int) -> None:
        if self.points is None:
            drawing.rect("blank", x, y, *self.size(across), 0.8)
        else:
            draw_boxes(drawing, x, y, self.points, across, self.crossed, self.ink)


class Cells(NamedTuple):
    """For the referee to write in."""

    rows: int
    columns: int

    def size(self, across: int) -> tuple[float, float]:
        return max(_LONE_CELL, self.columns * _CELL_WIDTH), self.rows * _CELL_HEIGHT

    def draw(self, drawing: Drawing, x: float, y: float, across: int) -> None:
        width, height = self.size(across)
        drawing.rect("blank", x, y, width, height)
        for column in range(1, self.columns):
            drawing.path("blank", "M", x + column * _CELL_WIDTH, y, "v", height)
        for row in range(1, self.rows):
            drawing.path("blank", "M", x, y + row * _CELL_HEIGHT, "h", width)


class Shape(NamedTuple):
    """Of a block without its label."""

    across: int
    width: float
    height: float


@dataclass(frozen=True)
class Block:
    # Only blocks of one zone share a column.
    zone: str
    label: str
    contents: tuple[Boxes | Cells, ...]
    weapon: int = 0

    @property
    def face(self) -> Face:
        return {"blank": SMALL.soft, "armor": SMALL.bold}.get(self.zone, SMALL.plain)

    @property
    def text(self) -> str:
        """A weapon's number has room for its ring."""
        return f"\u00a0{self.weapon}\u00a0\u00a0{self.label}" if self.weapon else self.label

    def shapes(self, least: float, most: float) -> list[Shape]:
        """From as many boxes across as fit in `least`, the narrowest first."""
        points = max(getattr(one, "points", 0) or 0 for one in self.contents)
        first, last = boxes_across(least), min(points + GROUP - 1, boxes_across(most))
        shapes = []
        for across in range(first, max(first, last) + 1, GROUP):
            widths, heights = zip(*(one.size(across) for one in self.contents), strict=True)
            shapes.append(Shape(across, max(widths), sum(heights) + _APART * (len(heights) - 1)))
        return shapes

    def draw(self, drawing: Drawing, x: float, y: float, across: int) -> None:
        for one in self.contents:
            one.draw(drawing, x, y, across)
            y += one.size(across)[1] + _APART

    def write(self, drawing: Drawing, x: float, y: float, lines: list[str]) -> None:
        if self.weapon:
            ring = drawing.fonts.width(f"\u00a0{self.weapon}\u00a0", self.face) + 0.2
            drawing.rect("tag", x - 0.1, y + 0.05, ring, LINE - 0.2, (LINE - 0.2) / 2)
        for row, line in enumerate(lines):
            drawing.text(line, x, y + (row + 0.48) * LINE, self.face, "left")


def blocks_of(unit: Unit, hull: str) -> Iterator[Block]:
    parts = [part for part in unit.parts if part.hull == hull and part.points != 0]
    if unit.is_pedestrian:  # What is carried needs no blank for its points.
        parts = [part for part in parts if part.points]
    for index, (part, *others) in enumerate(_families(parts)):
        label = _label(part, others, unit.is_pedestrian)
        inks = [
            "metal" if one.detail == "metal" else "spare" if _is_pale(one, part) else "box"
            for one in (part, *others)
        ]
        boxes = (Boxes(p.points, p.crossed, i) for p, i in zip((part, *others), inks, strict=True))
        zone = "weapon" if part.weapon or part.kind == "ammo" else part.zone
        label = f"{hull.upper()}: {label}" if hull and not index else label
        yield Block(zone, label, tuple(boxes), part.weapon)


def _is_pale(part: Part, first: Part) -> bool:
    return part.kind == "ammo" or part.kind != first.kind


def _families(parts: list[Part]) -> Iterator[list[Part]]:
    """Each part with what belongs to it: a side's other layer, a guard, body armor or ammo."""

    def belongs(one: Part, to: Part) -> bool:
        return {
            ("armor", "armor"): one.place == to.place,
            ("wheelguard", "tire"): one.place == to.place and places.count(to.place) == 1,
            ("body armor", "person"): one.name == f"{to.name} body armor",
            ("ammo", "weapon"): one.weapon == to.weapon and not one.detail,
        }.get((one.kind, to.kind), False)

    places = [part.place for part in parts if part.kind == "tire"]
    waiting = list(parts)
    while waiting:
        first = waiting.pop(0)
        others = [one for one in waiting if belongs(one, first)][:1]
        waiting = [one for one in waiting if one not in others]
        yield [first, *others]


def _label(part: Part, others: list[Part], is_on_foot: bool) -> str:
    if part.kind == "armor":
        layers = (f"{p.points or ''} {'metal' * (p.detail == 'metal')}" for p in (part, *others))
        return f"{part.label} {' + '.join(layer.strip() for layer in layers)}".strip()
    label = part.label.removeprefix(f"{part.weapon} ").replace(" CA", "’s component armor")
    if part.kind == "ammo":
        whose = label if part.weapon or is_on_foot else part.name
        return capital(f"{whose} {part.detail or 'ammo'}")
    if is_on_foot and part.kind == "person":
        label = "Wounds"
    nouns = {"wheelguard": "guard", "body armor": "armor", "ammo": "ammo"}
    return " + ".join((label, *(nouns[one.kind] for one in others)))
