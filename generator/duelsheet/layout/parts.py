"""A part's label and boxes, as one rectangle to place."""

from collections.abc import Iterable
from dataclasses import dataclass

from duelsheet.drawing.boxes import boxes_across, boxes_size, draw_boxes
from duelsheet.drawing.canvas import PAGE_WIDTH, Align, Drawing
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.roster.parts import Part

LINE = 2.7
GAP = 1.0
_SPACE = 1.6
_LABEL = Face(6.8)
_BOLD_LABEL = Face(6.8, bold=True)


@dataclass(frozen=True)
class Block:
    part: Part
    lines: list[str]
    across: int
    # Of the boxes, or of the blank that stands for them.
    box_width: float
    box_height: float
    width: float

    @property
    def height(self) -> float:
        return len(self.lines) * LINE + self.box_height

    def draw(self, drawing: Drawing, left: float, top: float, align: Align = "center") -> None:
        part = self.part
        share = {"left": 0, "center": 0.5, "right": 1}[align]
        for number, line in enumerate(self.lines):
            y = top + (number + 0.42) * LINE
            drawing.text(line, left + share * self.width, y, _face(part), align)
        x, y = left + share * (self.width - self.box_width), top + len(self.lines) * LINE
        if part.points is None:
            drawing.rect("blank", x, y, self.box_width, self.box_height, 0.8)
        else:
            ink = part.detail if part.detail in ("metal", "spare") else "box"
            draw_boxes(drawing, x, y, part.points, self.across, part.crossed, ink)


Rows = list[list[Block]]


def _face(part: Part) -> Face:
    return _BOLD_LABEL if part.kind == "armor" or part.weapon else _LABEL


def label_of(part: Part) -> str:
    if part.kind != "armor" or part.points is None or part.detail == "spare":
        return part.label
    return f"{part.label} {part.points} {part.detail}".strip()


def block_of(
    part: Part, fonts: Fonts, room: float, label: str = "", blank_height: float = 5.5
) -> Block:
    """The part laid out no wider than `room`."""
    lines = fonts.wrap(label or label_of(part), _face(part), room + 0.5)
    across = boxes_across(room)
    if part.points is None:
        size = min(room, 30 if part.kind == "armor" else 14.5), blank_height
    else:
        size = boxes_size(part.points, across)
    width = max(size[0], *(min(room, fonts.width(line, _face(part))) for line in lines))
    return Block(part, lines, across, *size, width)


def pack_rows(blocks: Iterable[Block], room: float) -> Rows:
    rows: Rows = []
    for block in blocks:
        if rows and sum(other.width + _SPACE for other in rows[-1]) + block.width <= room:
            rows[-1].append(block)
        else:
            rows.append([block])
    return rows


def rows_of(parts: list[Part], fonts: Fonts, room: float) -> Rows:
    return pack_rows((block_of(part, fonts, room) for part in parts), room)


def rows_width(rows: Rows) -> float:
    return max(sum(block.width + _SPACE for block in row) for row in rows) - _SPACE


def rows_height(rows: Rows) -> float:
    return sum(max(block.height for block in row) + GAP for row in rows)


def draw_rows(
    drawing: Drawing,
    rows: Rows,
    left: float,
    top: float,
    room: float,
    align: Align = "center",
) -> float:
    """Centred rows are spread across the room. Returns the bottom edge."""
    for row in rows:
        spare = room - sum(block.width for block in row)
        space = max(_SPACE, spare / (len(row) + 1)) if align == "center" else _SPACE
        spare -= space * (len(row) - 1)
        x = left + {"left": 0, "center": spare / 2, "right": spare}[align]
        for block in row:
            block.draw(drawing, x, top, align)
            x += block.width + space
        top += rows_height([row])
    return top


def draw_loose_parts(parts: list[Part], fonts: Fonts) -> list[Drawing]:
    """Rows that can break across pages, for what a record sheet's drawing cannot hold."""
    blocks = (block_of(part, fonts, PAGE_WIDTH, part.name.capitalize()) for part in parts)
    drawings = []
    for row in pack_rows(blocks, PAGE_WIDTH):
        drawings.append(Drawing(fonts, PAGE_WIDTH))
        drawings[-1].height = draw_rows(drawings[-1], [row], 0, 0, PAGE_WIDTH, "left")
    return drawings
