"""The GM's speed ladder, and the lettered control tables beside and below it."""

import math
from collections.abc import Sequence
from dataclasses import replace

from duelsheet.content.control_tables import ControlTable, Move
from duelsheet.content.figures import span
from duelsheet.content.gm.driving import Ladder, SharedTable, speed_bands
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, picture
from duelsheet.layout.gm.fitting import cut_to
from duelsheet.layout.tables.control import draw_control
from duelsheet.layout.tables.speeds import USUAL, Grid
from duelsheet.layout.theme import LARGE, NUMBER, PAGE_WIDTH, SMALL

# The least room for writing counters' numbers.
_COUNTERS = 24.0
_CELL, _ROOMY_CELL, _CRASH_CELL = 4.7, 7.4, 4.4
_BETWEEN = 1.8
# Above the black header, and below the last row.
_CAPTION, _FOOT = 4.2, 0.6
_MOST_ROWS = 61
_BAND_WIDTH = 12.5
TIGHT_PITCH = NUMBER.line


def ladder_bands(ladder: Ladder, fonts: Fonts, pitch: float) -> tuple[list[Band], list[Band]]:
    """The ladder, and the tables that do not fit beside it."""
    groups: list[list[SharedTable]] = [[]]
    room = PAGE_WIDTH - _movement_width(ladder) - _COUNTERS - _crash_width(ladder)
    for table in ladder.tables:
        if (width := _width([table], _CELL)) > room:
            groups.append([])
            room = PAGE_WIDTH - _BAND_WIDTH
        groups[-1].append(table)
        room -= width
    moves = ladder.moves
    rows = math.ceil(len(moves) / math.ceil(len(moves) / _MOST_ROWS))
    pieces = [moves[start : start + rows] for start in range(0, len(moves), rows)]
    return (
        [picture(_draw_ladder(ladder, piece, groups[0], fonts, pitch)) for piece in pieces],
        [band for group in groups[1:] for band in _banded(group, fonts)],
    )


def _movement_width(ladder: Ladder) -> float:
    return USUAL.movement_width(len(ladder.moves[0].inches))


def _crash_width(ladder: Ladder) -> float:
    columns = len(ladder.crash_columns)
    return max(USUAL.crash, columns * _CRASH_CELL) + _BETWEEN if columns else 0


def _width(group: list[SharedTable], cell: float) -> float:
    return sum(len(own.headings) * cell + _BETWEEN for table in group for own in table.tables)


def _widest_cell(group: list[SharedTable], room: float) -> float:
    columns = sum(len(own.headings) for table in group for own in table.tables)
    return max(_CELL, min(_ROOMY_CELL, (room - _width(group, 0)) / max(1, columns)))


def _draw_ladder(
    ladder: Ladder, moves: list[Move], group: list[SharedTable], fonts: Fonts, pitch: float
) -> Drawing:
    drawing = Drawing(fonts, PAGE_WIDTH)
    grid = Grid(drawing, [move.speed for move in moves], _CAPTION, pitch)
    first, right = grid.movement_columns(moves), PAGE_WIDTH - _crash_width(ladder)
    cell = _widest_cell(group, right - first - 1.5 * _COUNTERS)
    left = right - _width(group, cell)
    grid.heading("who is at this speed", first, left - first)
    grid.divide(first, "line")
    grid.rule(first, left)
    moving = replace(grid, speeds=[speed for speed in grid.speeds if speed])
    _draw_tables(moving, group, left, cell)
    if ladder.crash_columns:
        _draw_crash_columns(moving, ladder, right + _BETWEEN)
    drawing.height = grid.bottom + _FOOT
    return drawing


def _draw_crash_columns(grid: Grid, ladder: Ladder, left: float) -> None:
    columns = ladder.crash_columns
    width = (PAGE_WIDTH - left - 0.1) / len(columns)
    if len(columns) > 1:
        caption = "crash, by skill" if len(columns) > 2 else "crash, skill"
        grid.drawing.text(caption, PAGE_WIDTH, _CAPTION - SMALL.line / 2, SMALL.soft, "right")
    for heading, column in columns.items():
        by_speed = dict(zip(ladder.speeds, column, strict=True))
        values = [by_speed[speed] for speed in grid.speeds]
        left = grid.merged_column(heading if len(columns) > 1 else "crash", values, left, width)
    grid.divide(left, "cell")


def _banded(group: list[SharedTable], fonts: Fonts) -> list[Band]:
    """With no movement beside them, speeds that need the same numbers share a row."""
    bands = speed_bands([table for shared in group for _, table in shared.captioned])
    drawing = Drawing(fonts, PAGE_WIDTH)
    grid = Grid(drawing, [band[0] for band in bands], _CAPTION, TIGHT_PITCH)
    grid.heading("mph", 0, _BAND_WIDTH)
    for row, band in enumerate(bands):
        drawing.text(span(band), _BAND_WIDTH - 0.3, grid.middle(row), NUMBER.bold, "right")
        drawing.line("rule", 0, grid.edge(row + 1), _BAND_WIDTH, grid.edge(row + 1))
    _draw_tables(grid, group, _BAND_WIDTH, _widest_cell(group, PAGE_WIDTH - _BAND_WIDTH))
    drawing.height = grid.bottom + _FOOT
    return [picture(drawing)]


def _draw_tables(grid: Grid, group: Sequence[SharedTable], left: float, cell: float) -> None:
    for shared in group:
        for caption, table in shared.captioned:
            left = _draw_table(grid, shared.letter, caption, table, left + _BETWEEN, cell)


def _draw_table(
    grid: Grid, letter: str, caption: str, table: ControlTable, left: float, cell: float
) -> float:
    drawing, y = grid.drawing, _CAPTION / 2
    right = draw_control(grid, table, left, cell, with_chances=False)
    x = left + drawing.text(letter, left, y, LARGE.bold, "left") + 1.2 * bool(letter)
    caption = cut_to(caption, SMALL.plain, right - x - 1, drawing.fonts)
    drawing.text(caption, x, y, SMALL.plain, "left", beside=LARGE.bold)
    return right
