"""A part's label and boxes, as one rectangle to place."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from math import fsum
from typing import NamedTuple

from duelsheet.drawing.boxes import BOX, GROUP, boxes_across, boxes_size, draw_boxes
from duelsheet.drawing.canvas import ALIGNED, Align, Drawing
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.figures import capital
from duelsheet.layout import theme
from duelsheet.layout.theme import PAGE_WIDTH, Type
from duelsheet.roster.fitted import Part

GAP = 1.0
_SPACE = 1.6
_BLANK_HEIGHT = 5.5
_AFTER_RING = 0.6


class Scale(NamedTuple):
    """The side of a box, and the type of its label."""

    box: float
    type: Type

    def groups(self, count: int) -> float:
        """The width of this many groups of five boxes."""
        return boxes_size(GROUP * count, GROUP * count, self.box)[0]


USUAL_BOXES = Scale(BOX, theme.SMALL.spaced(2.8))
LARGE_BOXES = Scale(4.2, theme.LARGE.spaced(4.2))


@dataclass(frozen=True)
class Boxes:
    """One part."""

    part: Part
    scale: Scale
    lines: list[str]
    across: int
    # Of the boxes, or of the blank that stands for them.
    box_width: float
    box_height: float
    width: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.scale.type.line + self.box_height

    def draw(self, drawing: Drawing, left: float, top: float, align: Align = "center") -> None:
        part, share, (box, type) = self.part, ALIGNED[align], self.scale
        for number, line in enumerate(self.lines):
            y = top + (number + 0.44) * type.line
            self._write(drawing, line, left + share * self.width, y, align, is_first=not number)
        x, y = left + share * (self.width - self.box_width), top + len(self.lines) * type.line
        if part.points is None:
            drawing.rect("blank", x, y, self.box_width, self.box_height, 0.8)
        else:
            ink = part.detail if part.detail in ("metal", "spare") else "box"
            draw_boxes(drawing, x, y, part.points, self.across, part.crossed, ink, box, part.id)

    def _write(
        self, drawing: Drawing, line: str, x: float, y: float, align: Align, is_first: bool
    ) -> None:
        """A weapon's number stands in a ring, since a bare one reads as a count."""
        type = self.scale.type
        face, indent = _face(self.part, type), _indent(self.part, type) * is_first
        x -= ALIGNED[align] * (indent + drawing.fonts.width(line, face))
        if indent:
            across = indent - _AFTER_RING
            drawing.rect("tag", x, y - type.line / 2, across, type.line, type.line / 2)
            drawing.text(str(self.part.weapon), x + across / 2, y, face)
        drawing.text(line, x + indent, y, face, "left")


@dataclass(frozen=True)
class Layers:
    """A side's metal and plastic, which stay together."""

    metal: Boxes
    plastic: Boxes
    is_abreast: bool

    @property
    def part(self) -> Part:
        return self.metal.part

    @property
    def width(self) -> float:
        widths = self.metal.width, self.plastic.width
        return sum(widths) + _SPACE if self.is_abreast else max(widths)

    @property
    def height(self) -> float:
        heights = self.metal.height, self.plastic.height
        return max(heights) if self.is_abreast else sum(heights) + GAP / 2

    def draw(self, drawing: Drawing, left: float, top: float, align: Align = "center") -> None:
        if self.is_abreast:
            self.metal.draw(drawing, left, top, "left")
            self.plastic.draw(drawing, left + self.metal.width + _SPACE, top, "left")
            return
        for layer, y in ((self.metal, top), (self.plastic, top + self.metal.height + GAP / 2)):
            layer.draw(drawing, left + ALIGNED[align] * (self.width - layer.width), y, align)


PartBlock = Boxes | Layers
Rows = list[list[PartBlock]]


def _face(part: Part, type: Type) -> Face:
    return type.bold if part.kind == "armor" or part.weapon else type.plain


def _indent(part: Part, type: Type) -> float:
    """For the ring round a weapon's number."""
    return (type.line * (1.3 if part.weapon > 9 else 1) + _AFTER_RING) * bool(part.weapon)


def label_of(part: Part) -> str:
    if part.kind != "armor" or part.points is None or part.detail == "spare":
        label = part.label.removeprefix(f"{part.weapon} ")
        return label.replace(" BA", "’s\narmor").replace(" CA", " component armor")
    return f"{part.label} {part.points} {part.detail}".strip()


def block_of(
    part: Part,
    fonts: Fonts,
    room: float,
    label: str = "",
    scale: Scale = USUAL_BOXES,
) -> Boxes:
    """The part laid out no wider than `room`."""
    face, zoom = _face(part, scale.type), scale.box / BOX
    # A side's points stay with its name.
    words = label or re.sub(r"(?<=[A-Z]) (?=\d)", "\u00a0", label_of(part))
    indent = _indent(part, scale.type)
    lines = [line.replace("\u00a0", " ") for line in fonts.wrap(words, face, room, indent)]
    across = boxes_across(room, scale.box)
    if part.points is None:
        size = min(room, (30 if part.kind == "armor" else 14.5) * zoom), _BLANK_HEIGHT * zoom
    else:
        size = boxes_size(part.points, across, scale.box)
    width = max(size[0], *(min(room, indent + fonts.width(line, face)) for line in lines))
    return Boxes(part, scale, lines, across, *size, width)


def _layers(metal: Part, plastic: Part, fonts: Fonts, room: float, scale: Scale) -> Layers:
    """In whichever way is the least tall."""

    def laid(metal_room: float, is_abreast: bool) -> Layers:
        outer = block_of(metal, fonts, metal_room, scale=scale)
        rest = room - (outer.width + _SPACE) * is_abreast
        inner = block_of(plastic, fonts, rest, f"{plastic.points} plastic", scale=scale)
        return Layers(outer, inner, is_abreast)

    groups = boxes_across(room, scale.box) // GROUP
    rooms = [fonts.width(label_of(metal), scale.type.bold), *map(scale.groups, range(1, groups))]
    abreast = (laid(metal_room, True) for metal_room in rooms)
    ways = [laid(room, False), *(way for way in abreast if way.width <= room)]
    return min(ways, key=lambda way: way.height)


def blocks_of(
    parts: Iterable[Part], fonts: Fonts, room: float, scale: Scale = USUAL_BOXES
) -> Iterator[PartBlock]:
    """A layer of armor with no points is left out, unless it is the side's only one."""
    for _, same in groupby(parts, lambda p: (p.hull, p.place) if p.kind == "armor" else p):
        layers = list(same)
        layers = [layer for layer in layers if layer.points != 0] or layers[-1:]
        if [layer.detail for layer in layers] == ["metal", "plastic"]:
            yield _layers(layers[0], layers[1], fonts, room, scale)
        else:
            yield from (block_of(layer, fonts, room, scale=scale) for layer in layers)


def pack_rows(blocks: Iterable[PartBlock], room: float) -> Rows:
    rows: Rows = []
    for block in blocks:
        if rows and sum(other.width + _SPACE for other in rows[-1]) + block.width <= room:
            rows[-1].append(block)
        else:
            rows.append([block])
    return rows


def rows_of(parts: list[Part], fonts: Fonts, room: float, scale: Scale = USUAL_BOXES) -> Rows:
    return pack_rows(blocks_of(parts, fonts, room, scale), room)


def rows_width(rows: Rows) -> float:
    return max(sum(block.width + _SPACE for block in row) for row in rows) - _SPACE


def rows_height(rows: Rows) -> float:
    return fsum(max(block.height for block in row) + GAP for row in rows)


def placed(
    rows: Rows, left: float, top: float, room: float, align: Align = "center"
) -> Iterator[tuple[PartBlock, float, float]]:
    """Each block with its top left corner. Centred rows are spread across the room."""
    for row in rows:
        spare = room - fsum(block.width for block in row)
        space = max(_SPACE, spare / (len(row) + 1)) if align == "center" else _SPACE
        x = left + ALIGNED[align] * (spare - space * (len(row) - 1))
        for block in row:
            yield block, x, top
            x += block.width + space
        top += rows_height([row])


def draw_rows(
    drawing: Drawing, rows: Rows, left: float, top: float, room: float, align: Align = "center"
) -> float:
    """Returns the bottom edge."""
    for block, x, y in placed(rows, left, top, room, align):
        block.draw(drawing, x, y, align)
    return top + rows_height(rows)


def draw_loose_parts(parts: list[Part], fonts: Fonts, scale: Scale = USUAL_BOXES) -> list[Drawing]:
    """Rows that can break across pages, for what a record sheet's drawing cannot hold."""
    blocks = (
        block_of(part, fonts, PAGE_WIDTH, capital(part.name), scale=scale)
        for part in parts
        if part.points != 0
    )
    drawings = []
    for row in pack_rows(blocks, PAGE_WIDTH):
        drawings.append(Drawing(fonts, PAGE_WIDTH))
        drawings[-1].height = draw_rows(drawings[-1], [row], 0, 0, PAGE_WIDTH, "left")
    return drawings
