"""The GM pages' pictures: the turn track, and each strip's badge and boxes."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from duelsheet.drawing.boxes import BOX, GROUP, draw_boxes
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.gm.blocks import LINE, Block, Cells, Shape, blocks_of
from duelsheet.layout.livery import draw_badge
from duelsheet.layout.theme import LARGE, PAGE_WIDTH, SMALL
from duelsheet.roster.fitted import Unit

_BADGE_WIDTH, _BADGE_HEIGHT = 9.5, 8.2
_LEFT = _BADGE_WIDTH + 1.5
_ROOM = PAGE_WIDTH - _LEFT - 0.1
# Between columns, and between blocks in a column.
_SPACE, _GAP = 1.5, 0.4
_TURNS_ACROSS = 5
# The heights that a shelf may have, and a gang's row.
_SHELVES = (7.0, 9.2, 12.2, 15.2, 18.2, 24.2)
_ROWS = (6.4, 9.4, 12.4, 15.4)
# A picture that is taller than this is cut between shelves, so that a page can end there.
_TALLEST = 70.0
_LABEL_LINES = 2
# A label may be this much narrower than the boxes that fill its width.
_OVERHANG = 2.5

# Blanks that stand one above another: their labels, the rows of each, and their columns.
Blanks = tuple[Sequence[str], Sequence[int], int]


class _Placed(NamedTuple):
    # Of its block.
    number: int
    shape: Shape
    x: float
    y: float


class _Shelf(NamedTuple):
    height: float
    placed: list[_Placed]


class GmPictures:
    def __init__(self, units: list[Unit], fonts: Fonts) -> None:
        self.fonts = fonts
        self._units = {number: unit for unit in units for number in unit.numbers}

    def turn_track(self, phases: int) -> Drawing:
        """A box for each phase of ten turns."""
        drawing = Drawing(self.fonts, 107, 8.4)
        for turn in range(2 * _TURNS_ACROSS):
            row, column = divmod(turn, _TURNS_ACROSS)
            x, y = 11.8 + column * 20, 0.6 + row * 4.2
            label = f"{'Turn ' * (not column)}{turn + 1}"
            drawing.text(label, x - 0.7, y + BOX / 2, SMALL.bold, "right")
            draw_boxes(drawing, x, y, phases, GROUP)
        return drawing

    def strip(self, number: int, blanks: list[Blanks]) -> list[Drawing]:
        """Every box of the counter with this number, each under its label."""
        unit, drawings = self._units[number], [self._badge(number, 0.4)]
        to_fill = [
            Block("blank", label, (Cells(own, columns),))
            for labels, rows, columns in blanks
            for label, own in zip(labels, rows, strict=True)
        ]
        for hull in unit.hulls:
            blocks = [*blocks_of(unit, hull.name), *to_fill * (hull is unit.hulls[-1])]
            for shelf in _shelves(tuple((block.zone, self._shapes(block)) for block in blocks)):
                if drawings[-1].height and drawings[-1].height + shelf.height > _TALLEST:
                    drawings.append(Drawing(self.fonts, PAGE_WIDTH))
                self._draw(drawings[-1], shelf, blocks)
        drawings[0].height = max(drawings[0].height, _BADGE_HEIGHT + 0.8)
        return drawings

    def gang(self, numbers: list[int], blanks: list[Blanks]) -> list[Drawing]:
        """The labels once, then a row for each member. Empty if one row cannot hold a member."""
        unit = self._units[numbers[0]]
        if not numbers[1:] or unit.hulls[1:]:
            return []
        to_fill = [
            Block("blank", "\n".join(labels), tuple(Cells(own, columns) for own in rows))
            for labels, rows, columns in blanks
        ]
        blocks = [*blocks_of(unit, ""), *to_fill]
        rows = (self._row(blocks, height) for height in _ROWS)
        if not (row := next(filter(None, rows), None)):
            return []
        labels, boxes = Drawing(self.fonts, PAGE_WIDTH), Drawing(self.fonts, PAGE_WIDTH)
        lines = [self._lines(blocks[one.number], one.shape.width) for one in row.placed]
        labels.height = LINE * max(map(len, lines))
        for one, own in zip(row.placed, lines, strict=True):
            blocks[one.number].write(labels, _LEFT + one.x, labels.height - LINE * len(own), own)
            blocks[one.number].draw(boxes, _LEFT + one.x, 0, one.shape.across)
        members = [self._badge(number, 0) for number in numbers]
        for member in members:
            member.place(boxes, 0, 0)
            member.height = max(row.height, _BADGE_HEIGHT)
        return [labels, *members]

    def _badge(self, number: int, top: float) -> Drawing:
        drawing, size = Drawing(self.fonts, PAGE_WIDTH), (_BADGE_WIDTH, _BADGE_HEIGHT)
        draw_badge(drawing, self._units[number], str(number), 0.1, top, *size, LARGE.bold)
        return drawing

    def _lines(self, block: Block, width: float) -> list[str]:
        return self.fonts.wrap(block.text.replace("+ ", "+\u00a0"), block.face, width + 0.01)

    def _shapes(self, block: Block) -> tuple[Shape, ...]:
        """With its label, on one line."""
        label = min(_ROOM, self.fonts.width(block.text, block.face))
        shapes = block.shapes(label + _OVERHANG, _ROOM)
        return tuple(Shape(across, max(label, w), LINE + h) for across, w, h in shapes)

    def _row(self, blocks: list[Block], height: float) -> _Shelf | None:
        placed, x = [], 0.0
        for number, block in enumerate(blocks):
            shape = _fitted(block.shapes(0, _ROOM), height)
            words = block.text.replace("+ ", "+\u00a0").replace("\n", " ").split(" ")
            width = max(shape.width, *(self.fonts.width(word, block.face) for word in words))
            while len(self._lines(block, width)) > _LABEL_LINES and width < _ROOM:
                width += 1
            placed.append(_Placed(number, shape._replace(width=width), x, 0))
            x += width + _SPACE
        if x - _SPACE > _ROOM:
            return None
        placed = _blanks_at_the_right(placed, [block.zone for block in blocks])
        return _Shelf(max(one.shape.height for one in placed), placed)

    def _draw(self, drawing: Drawing, shelf: _Shelf, blocks: list[Block]) -> None:
        for number, shape, x, y in shelf.placed:
            block, top = blocks[number], drawing.height + y
            block.write(drawing, _LEFT + x, top, self.fonts.wrap(block.text, block.face, _ROOM)[:1])
            block.draw(drawing, _LEFT + x, top + LINE, shape.across)
        drawing.height += shelf.height + _GAP


def _fitted(shapes: Sequence[Shape], height: float) -> Shape:
    return next((shape for shape in shapes if shape.height <= height + 0.01), shapes[-1])


@lru_cache(maxsize=256)
def _shelves(blocks: tuple[tuple[str, tuple[Shape, ...]], ...]) -> list[_Shelf]:
    """Blocks, by zone and shapes, in order, on shelves of whichever heights are the least."""
    zones = [zone for zone, _ in blocks]
    fitted = {height: [_fitted(shapes, height) for _, shapes in blocks] for height in _SHELVES}

    def shelf(start: int, height: float) -> _Shelf:
        placed: list[_Placed] = []
        x = y = width = tallest = 0.0
        for number, shape in enumerate(fitted[height][start:], start):
            if placed and (zones[number] != zones[number - 1] or y + shape.height > height):
                x, y, width = x + width + _SPACE, 0, 0
            if placed and x + shape.width > _ROOM:
                break
            placed.append(_Placed(number, shape, x, y))
            width, tallest = max(width, shape.width), max(tallest, y + shape.height)
            y += shape.height + _GAP
        return _Shelf(tallest, placed)

    best: dict[int, list[_Shelf]] = {len(blocks): []}
    for start in reversed(range(len(blocks))):
        firsts = (shelf(start, height) for height in _SHELVES)
        ways = ([first, *best[start + len(first.placed)]] for first in firsts)
        best[start] = min(ways, key=lambda way: round(fsum(s.height + _GAP for s in way), 2))
    return [one._replace(placed=_blanks_at_the_right(one.placed, zones)) for one in best[0]]


def _blanks_at_the_right(placed: list[_Placed], zones: list[str]) -> list[_Placed]:
    spare = _ROOM - max(one.x + one.shape.width for one in placed)
    return [one._replace(x=one.x + spare * (zones[one.number] == "blank")) for one in placed]
