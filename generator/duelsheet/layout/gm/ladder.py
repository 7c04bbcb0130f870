"""The GM's speed ladder, and the lettered control tables beside and below it."""

import math
from dataclasses import replace

from duelsheet.content.control_tables import ControlTable, Move
from duelsheet.content.gm.driving import Ladder, SharedTable, speed_bands
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.figures import span
from duelsheet.layout.flow import Band, abreast, picture, stacked
from duelsheet.layout.tables.control import draw_control
from duelsheet.layout.tables.speeds import USUAL, Grid
from duelsheet.layout.text import cut_to
from duelsheet.layout.theme import GUTTER, LARGE, NUMBER, PAGE_WIDTH, SMALL

# The least room for writing counters' numbers, on a whole ladder and on a folded one.
_COUNTERS, _FEW_COUNTERS = 22.0, 13.0
_CELL, _ROOMY_CELL = 4.7, 7.4
# A crash column's width goes by its longest value.
_CRASH_MARGIN, _CHARACTER = 1.8, 1.3
_BETWEEN = 1.7
# Above the black header, and below the last row.
_CAPTION, _FOOT = 4.2, 0.6
_BAND_WIDTH = 12.5
TIGHT_PITCH = NUMBER.line


def ladder_bands(ladder: Ladder, fonts: Fonts, pitch: float, is_folded: bool) -> list[Band]:
    """Folded in two, it is shorter. Tables that do not all fit beside it go below, and fold it."""
    tables, fixed = ladder.tables, USUAL.movement_width(len(ladder.moves[0].inches))
    fixed += _crash_width(ladder)
    narrowest = _width(tables, _narrowest_cell(tables))
    if not is_folded and fixed + _COUNTERS + USUAL.speed + narrowest <= PAGE_WIDTH:
        return [_whole(ladder, tables, fonts, pitch)]
    beside = PAGE_WIDTH - 2 * (fixed + _FEW_COUNTERS + GUTTER) - _BAND_WIDTH
    if narrowest <= beside:
        cell = _widest_cell(tables, beside - _FEW_COUNTERS)
        left = PAGE_WIDTH - _width(tables, cell) - _BAND_WIDTH - 0.1
        halves = _folded(ladder, left - GUTTER, fonts, pitch)
        return [abreast((0, [halves]), (left, [_banded(tables, cell, fonts, pitch)]))]
    groups: list[list[SharedTable]] = [[]]
    room = PAGE_WIDTH - _BAND_WIDTH
    for table in tables:
        if groups[-1] and _width([*groups[-1], table], _narrowest_cell(tables)) > room:
            groups.append([])
        groups[-1].append(table)
    cell = min(_widest_cell(group, room - 0.1) for group in groups)
    can_fold = 2 * (fixed + _FEW_COUNTERS) + GUTTER <= PAGE_WIDTH
    return [
        _folded(ladder, PAGE_WIDTH, fonts, pitch) if can_fold else _whole(ladder, [], fonts, pitch),
        *(stacked([Band(_FOOT), _banded(group, cell, fonts, pitch)]) for group in groups),
    ]


def _whole(ladder: Ladder, beside: list[SharedTable], fonts: Fonts, pitch: float) -> Band:
    drawing = Drawing(fonts, PAGE_WIDTH)
    _draw_ladder(drawing, ladder, ladder.moves, beside, (0, PAGE_WIDTH), pitch)
    return picture(drawing)


def _folded(ladder: Ladder, width: float, fonts: Fonts, pitch: float) -> Band:
    drawing, fold = Drawing(fonts, width), math.ceil(len(ladder.moves) / 2)
    _draw_ladder(drawing, ladder, ladder.moves[:fold], [], (0, (width - GUTTER) / 2), pitch)
    _draw_ladder(drawing, ladder, ladder.moves[fold:], [], ((width + GUTTER) / 2, width), pitch)
    return picture(drawing)


def _crash_width(ladder: Ladder) -> float:
    columns = len(ladder.crash_columns)
    longest = max((len(value) for own in ladder.crash_columns.values() for value in own), default=0)
    width = _CRASH_MARGIN + max(2, longest) * _CHARACTER
    return max(USUAL.crash, columns * width) + _BETWEEN if columns else 0


def _width(group: list[SharedTable], cell: float) -> float:
    return sum(len(own.headings) * cell + _BETWEEN for shared in group for _, own in shared.tables)


def _narrowest_cell(group: list[SharedTable]) -> float:
    """A roll that is changed needs room beside its number."""
    rows = (row for shared in group for _, own in shared.tables for row in own.rows)
    return _ROOMY_CELL if any(cell.at for row in rows for cell in row.cells) else _CELL


def _widest_cell(group: list[SharedTable], room: float) -> float:
    columns = sum(len(own.headings) for shared in group for _, own in shared.tables)
    return max(
        _narrowest_cell(group), min(_ROOMY_CELL, (room - _width(group, 0)) / max(1, columns))
    )


def _draw_ladder(
    drawing: Drawing,
    ladder: Ladder,
    moves: list[Move],
    group: list[SharedTable],
    edges: tuple[float, float],
    pitch: float,
) -> None:
    grid = Grid(drawing, [move.speed for move in moves], _CAPTION, pitch)
    moving = replace(grid, speeds=[speed for speed in grid.speeds if speed])
    first, last = grid.movement_columns(moves, edges[0]), edges[1] - _crash_width(ladder)
    if ladder.crash_columns and moving.speeds:
        _draw_crash_columns(moving, ladder, last + _BETWEEN, edges[1])
    if group:
        cell = _widest_cell(group, last - first - USUAL.speed - 1.5 * _COUNTERS)
        last -= _width(group, cell) + USUAL.speed
        # The speeds again, so that the eye has not far to go.
        grid.divide(last)
        _draw_tables(moving, group, grid.speed_column(last), cell)
    grid.heading(
        "who is at this speed" if last - first >= _COUNTERS else "who", first, last - first
    )
    grid.divide(first, "line")
    grid.rule(first, last)
    drawing.height = max(drawing.height, grid.bottom + _FOOT)


def _draw_crash_columns(grid: Grid, ladder: Ladder, left: float, right: float) -> None:
    columns = ladder.crash_columns
    width = (right - left - 0.1) / len(columns)
    if len(columns) > 1:
        caption = "crash, by skill" if len(columns) > 2 else "crash, skill"
        grid.drawing.text(caption, right, _CAPTION - SMALL.line / 2, SMALL.soft, "right")
    for heading, column in columns.items():
        by_speed = dict(zip(ladder.speeds, column, strict=True))
        values = [by_speed[speed] for speed in grid.speeds]
        left = grid.merged_column(heading if len(columns) > 1 else "crash", values, left, width)
    grid.divide(left, "cell")


def _banded(group: list[SharedTable], cell: float, fonts: Fonts, pitch: float) -> Band:
    """With no movement beside them, speeds that need the same numbers share a row."""
    bands, drawing = speed_bands(group), Drawing(fonts, PAGE_WIDTH)
    grid = Grid(drawing, [band[-1] for band in bands], _CAPTION, pitch)
    grid.heading("mph", 0, _BAND_WIDTH)
    for row, band in enumerate(bands):
        drawing.text(span(band), _BAND_WIDTH - 0.3, grid.middle(row), NUMBER.bold, "right")
        drawing.line("rule", 0, grid.edge(row + 1), _BAND_WIDTH, grid.edge(row + 1))
    _draw_tables(grid, group, _BAND_WIDTH, cell)
    drawing.height = grid.bottom + _FOOT
    return picture(drawing)


def _draw_tables(grid: Grid, group: list[SharedTable], left: float, cell: float) -> None:
    for shared in group:
        for caption, table in shared.tables:
            left = _draw_table(grid, shared.letter, caption, table, left + _BETWEEN, cell)


def _draw_table(
    grid: Grid, letter: str, caption: str, table: ControlTable, left: float, cell: float
) -> float:
    drawing, y = grid.drawing, grid.top - _CAPTION / 2
    right = draw_control(grid, table, left, cell, with_chances=False)
    x = left + drawing.text(letter, left, y, LARGE.bold, "left") + 1.2 * bool(letter)
    caption = cut_to(caption, SMALL.plain, right - x - 1, drawing.fonts)
    drawing.text(caption, x, y, SMALL.plain, "left", beside=LARGE.bold)
    return right
