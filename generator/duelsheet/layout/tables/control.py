"""A driving table's cells. Equal ones merge, and the easy region is labelled once."""

from collections.abc import Sequence
from dataclasses import replace
from math import fsum
from typing import NamedTuple

from duelsheet.content.control_tables import Cell, ControlTable
from duelsheet.drawing.fonts import Face
from duelsheet.layout.tables.speeds import Grid, runs_of

_INKS = {"easy": "easy", "risky": "shade", "danger": "danger"}
_EASY = Cell("", "", "", "easy")

_Cells = list[Cell | None]


class _Piece(NamedTuple):
    text: str
    face: Face
    is_boxed: bool = False


class _Area(NamedTuple):
    columns: range
    rows: range


def draw_control(
    grid: Grid, table: ControlTable, left: float, width: float, with_chances: bool = True
) -> float:
    """`width` is each column's. Speeds that the table lacks stay empty. Returns the right edge."""
    by_speed = {row.speed: row.cells for row in table.rows}
    columns: list[_Cells] = [
        [by_speed[speed][index] if speed in by_speed else None for speed in grid.speeds]
        for index in range(len(table.headings))
    ]
    label = _label_easy_region(grid, table, columns, left, width)
    for index, (heading, column) in enumerate(zip(table.headings, columns, strict=True)):
        x = left + index * width
        grid.heading(heading, x, width)
        shown = [_as_shown(cell, table, bool(label), with_chances) for cell in column]
        for cell, rows in runs_of(shown):
            top, height = grid.edge(rows.start), len(rows) * grid.pitch
            if cell and cell.risk:
                grid.drawing.rect(_INKS[cell.risk], x, top, width + 0.03, height)
            if cell and cell != _EASY:
                grid.drawing.rect("cell", x, top, width, height)
                _draw_cell(grid, cell, x, width, rows)
            elif cell:
                skipped = label.rows[1:] if label and index in label.columns else ()
                _lead_the_eye(grid, x, width, [row for row in rows[1:] if row not in skipped])
    right = left + len(columns) * width
    grid.divide(left, "line")
    grid.drawing.line("cell", left, grid.bottom, right, grid.bottom)
    return right


def _as_shown(
    cell: Cell | None, table: ControlTable, is_labelled: bool, with_chances: bool
) -> Cell | None:
    if cell and cell.risk == "easy":
        cell = replace(_EASY, reach=cell.reach) if is_labelled or cell.reach else table.easy.cell
    return replace(cell, keep="", wreck="") if cell and not with_chances else cell


def _lead_the_eye(grid: Grid, left: float, width: float, rows: Sequence[int]) -> None:
    for row in filter(grid.is_strong, rows):
        grid.drawing.line("rule", left, grid.edge(row), left + width, grid.edge(row))


def _label_easy_region(
    grid: Grid, table: ControlTable, columns: list[_Cells], left: float, width: float
) -> _Area | None:
    """In the biggest easy rectangle from the left edge that holds the words, if one does."""
    size, fonts, easy = grid.size, grid.drawing.fonts, table.easy
    depths = [
        next(
            (i for i, cell in enumerate(row) if not cell or cell.risk != "easy" or cell.reach),
            len(row),
        )
        for row in zip(*columns, strict=True)
    ]
    places = []
    for count in range(1, len(columns) + 1):
        room = count * width - 2
        title = fonts.wrap(easy.title, size.number.bold, room)
        lines = [(text, size.number) for text in title]
        lines += [(text, size.small) for text in fonts.wrap(easy.detail, size.small.plain, room)]
        words = f"{easy.title} {easy.detail}".split()
        if " ".join(text for text, _ in lines).split() != words:
            continue
        needed = fsum(type.line for _, type in lines)
        for is_deep, rows in runs_of([depth >= count for depth in depths]):
            if is_deep and len(rows) * grid.pitch >= needed + 1:
                places.append((-len(lines), count * len(rows), count, rows.start, rows.stop, lines))
    if not places:
        return None
    *_, count, first, stop, lines = max(places, key=lambda place: place[:2])
    height = fsum(type.line for _, type in lines)
    y = top = grid.middle(range(first, stop)) - height / 2
    for text, type in lines:
        face = type.bold if type == size.number else type.plain
        grid.drawing.text(text, left + count * width / 2, y + type.line / 2, face)
        y += type.line
    covered = [row for row in range(first, stop + 1) if top - 0.6 < grid.edge(row) < y + 0.6]
    return _Area(range(count), range(covered[0] - 1, covered[-1] + 1) if covered else range(0))


def _draw_cell(grid: Grid, cell: Cell, left: float, width: float, rows: range) -> None:
    """The number always. Then as many of the roll's change, the wreck and the chance as fit."""
    size, fonts = grid.size, grid.drawing.fonts
    space = (size.small.size - 2.5) / 7.5
    is_number = cell.need not in ("safe", "")
    need = _Piece(cell.need or cell.reach, size.number.bold if is_number else size.small.soft)
    at, keep = _Piece(cell.at, size.small.bold), _Piece(cell.keep, size.small.plain)
    tight_at = at._replace(text=cell.at.removeprefix("at\u00a0"))
    wreck = _Piece(cell.wreck, size.small.bold, is_boxed=True)

    def length(piece: _Piece) -> float:
        return fonts.width(piece.text, piece.face) + 0.8 * piece.is_boxed

    def across(line: list[_Piece]) -> float:
        return sum(length(piece) + space for piece in line) - space

    choices = [
        [[need], [at], [keep], [wreck]],
        [[need], [at], [keep, wreck]],
        [[need, wreck], [at], [keep]],
        [[need, wreck], [at, keep]],
        [[need, at, keep, wreck]],
        [[need, wreck], [at]],
        [[need], [at], [wreck]],
        [[need, at, wreck]],
        [[need], [at]],
        [[need, at]],
        [[need, tight_at]],
    ]
    if cell.reach and fonts.width(need.text, need.face) >= width - 0.3:
        need = need._replace(text=cell.reach.replace("to\u00a0", "≤"))
        choices = [[[need]]]
    for choice in choices:
        lines = [own for line in choice if (own := [piece for piece in line if piece.text])]
        is_short = len(lines) == 1 or len(lines) <= len(rows)
        # A boxed figure that crowds the number would read as its second digit.
        margin = 1.4 if wreck.text and wreck in lines[0] else 0.4
        if is_short and all(across(line) <= width - margin for line in lines):
            break
    # Lines keep to the rows' pitch where they can, so that cells share a few blocks of text.
    step = grid.pitch if grid.pitch < size.number.line + 0.3 else size.number.line
    y = grid.middle(rows) - (len(lines) - 1) * step / 2
    for line in lines:
        x = left + (width - across(line)) / 2
        for piece in line:
            if piece.is_boxed:
                tall = size.small.line - 0.15
                grid.drawing.rect("tag", x, y - tall / 2, length(piece), tall)
            grid.drawing.text(piece.text, x + length(piece) / 2, y, piece.face)
            x += length(piece) + space
        y += step
