"""Moving and keeping control, as two tables that are each read in one step."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from duelsheet.content.beginner import in_bands
from duelsheet.content.control_tables import Move
from duelsheet.content.driving import SpeedTables
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, evenly_across
from duelsheet.layout.parts import LARGE_BOXES
from duelsheet.layout.sheet.drive import DrivingTable
from duelsheet.layout.sheet.slide import SlideTable
from duelsheet.layout.tables.speeds import ENLARGED, Grid
from duelsheet.layout.theme import PAGE_WIDTH

_CAPTION = 13.5
_MOST_SPEEDS = 24
_SPEEDS_WIDTH = 30.0


def move_tables(moves: Sequence[Move], fonts: Fonts) -> Iterator[Band]:
    """Speeds run across, in as many equal tables as they need."""
    moving = [move for move in moves if move.speed]
    across = evenly_across(len(moving), _MOST_SPEEDS)
    for first in range(0, len(moving), across):
        yield _move_table(moving[first : first + across], fonts)


def _move_table(moves: Sequence[Move], fonts: Fonts) -> Band:
    size, phases = ENLARGED, len(moves[0].inches)
    line, header = size.small.line, size.small.line + 0.4
    rows = {f"phase {n + 1}": [move.inches[n] for move in moves] for n in range(phases)}
    rows["ram"] = [move.ram for move in moves]
    height = LARGE_BOXES.box + header + len(rows) * line
    needs = [
        max(fonts.width(text, size.small.bold) for text in (str(move.speed), move.ram, "1½"))
        for move in moves
    ]
    widths = [need + (PAGE_WIDTH - _CAPTION - sum(needs)) / len(moves) for need in needs]
    edges = [*accumulate(widths, initial=_CAPTION)]

    def paint(drawing: Drawing, left: float, top: float) -> None:
        right = left + edges[-1]
        drawing.text("now", left, top + LARGE_BOXES.box / 2, size.small.plain, "left")
        drawing.rect("solid", left, top + LARGE_BOXES.box, right - left, header)
        y = top + LARGE_BOXES.box + header / 2
        drawing.text("mph", left + 0.8, y, size.small.reversed, "left")
        for index, move in enumerate(moves):
            x, column = left + edges[index], widths[index]
            drawing.rect("box", x, top, column, LARGE_BOXES.box)
            drawing.text(str(move.speed), x + column / 2, y, size.small.reversed)
            if index % 2:
                drawing.rect("easy", x, y + header / 2, column, len(rows) * line)
        y += (header + line) / 2
        for caption, cells in rows.items():
            drawing.text(caption, left, y, size.small.plain, "left")
            face = size.small.soft if caption == "ram" else size.small.bold
            for index, cell in enumerate(cells):
                drawing.text(cell, left + edges[index] + widths[index] / 2, y, face)
            drawing.line("rule", left, y + line / 2, right, y + line / 2)
            y += line

    return Band(height + 0.6, paint)


class ControlBands(DrivingTable):
    """One row for each run of speeds that are alike, and no movement."""

    def _set_out(self, drive: SpeedTables) -> tuple[SpeedTables, list[int], float]:
        self.labels, drive = in_bands(drive)
        return drive, [row.speed for row in drive.table.rows], _SPEEDS_WIDTH

    def _captions(self) -> list[Band]:
        return []

    def _draw_speeds(self, grid: Grid) -> None:
        grid.heading("your speed, mph", 0, self.left)
        for row, label in enumerate(self.labels):
            grid.drawing.text(label, self.left / 2, grid.middle(row), self.size.number.bold)
            grid.drawing.line("cell", 0, grid.edge(row + 1), self.left, grid.edge(row + 1))


class SlideBands(ControlBands, SlideTable):
    pass
