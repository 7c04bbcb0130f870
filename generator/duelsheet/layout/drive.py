"""A record sheet's driving table, drawn."""

from dataclasses import dataclass

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.layout.control_table import DIFFICULTIES, Cell, ControlTable
from duelsheet.layout.difficulty_key import draw_difficulty_key, draw_difficulty_table
from duelsheet.layout.grid import CHANCE, HEADING, MOVEMENT_WIDTH, NUMBER, SMALL, Grid
from duelsheet.layout.setting import Setting

CRASH_WIDTH = 5.6
_SAFE, _NARROWEST = 5.2, 8.0  # column widths
_LEAST_GAP = 0.75
_TAG_HEIGHT = 2.7
_STEADY = Face(8, bold=True)
_CAPTION = Face(7, bold=True)


@dataclass(frozen=True)
class Drive:
    table: ControlTable
    # Which maneuvers have which D.
    key: dict[str, list[str]]
    # For each D, the speed up to which it is 90% or better.
    steady: list[str]
    # What the wreck figure is the chance of.
    wreck_legend: str


@dataclass(frozen=True)
class _Spacing:
    """Where the three figures of a column's cells stand. A negative inset means no room."""

    need: float
    gap: float
    inset: float


def _column_width(table: ControlTable, width: float) -> float:
    room = width - MOVEMENT_WIDTH - CRASH_WIDTH * table.has_crash - _SAFE * table.opens_safe
    return room / max(1, len(table.headings) - table.opens_safe)


def _keep(cell: Cell) -> str:
    """Beside a wreck figure there is no room for the sign."""
    return cell.keep.removesuffix("%") if cell.wreck else cell.keep


def _tag_width(wreck: str) -> float:
    return len(wreck) * 1.1 + (1.1 if len(wreck) == 1 else 0.6) if wreck else 0


def _spacing(cells: list[Cell], width: float, fonts: Fonts) -> _Spacing:
    rolled = {cell for cell in cells if cell.keep}
    need = max((fonts.width(cell.need, NUMBER) for cell in rolled), default=0)
    rest = (
        fonts.width(_keep(c), SMALL) + _tag_width(c.wreck) + 0.4 * bool(c.wreck) for c in rolled
    )
    spare = width - 0.5 - need - max(rest, default=0)
    gap = max(_LEAST_GAP, min(spare / 2, 1.1))
    return _Spacing(need, gap, (spare - gap) / 2)


def columns_fit(table: ControlTable, width: float, fonts: Fonts) -> bool:
    room = _column_width(table, width)
    columns = zip(*(row.cells for row in table.rows), strict=True)
    return room >= _NARROWEST and all(
        _spacing([*cells], room, fonts).inset >= 0 for cells in columns
    )


def draw_drive(drive: Drive, setting: Setting, width: float, pitch: float) -> Drawing:
    drawing, table = Drawing(setting.fonts, width), drive.table
    column = _column_width(table, width)
    if setting.rules.has_track:
        top = _draw_difficulties(drawing, drive) + 4.4
        middle = (MOVEMENT_WIDTH + width - CRASH_WIDTH * table.has_crash) / 2
        drawing.text("your handling status, after the drop", middle, top - 1.6, _CAPTION)
    else:
        top = draw_difficulty_key(drawing, drive.key, MOVEMENT_WIDTH, 0, column)
    grid = Grid(drawing, [row.speed for row in table.rows], top, pitch)
    grid.rule(0, width)
    grid.movement_columns(setting.rules)
    if columns_fit(table, width, setting.fonts):
        _draw_columns(grid, table, column)
    else:  # A house rule's many columns leave room for the targets alone.
        room = width - MOVEMENT_WIDTH - CRASH_WIDTH * table.has_crash
        grid.compact_table(table, MOVEMENT_WIDTH, room / len(table.headings))
    if table.has_crash:
        grid.plain_column(
            "crash", [row.crash for row in table.rows], width - CRASH_WIDTH, CRASH_WIDTH
        )
    bottom = grid.bottom
    if not setting.rules.has_track:
        bottom = _draw_steady(
            drawing, "90% or better up to (mph)", drive, MOVEMENT_WIDTH, bottom, column
        )
    drawing.height = _draw_legend(drawing, drive, bottom + 0.4)
    return drawing


def _draw_columns(grid: Grid, table: ControlTable, column: float) -> None:
    left = MOVEMENT_WIDTH
    for index, heading in enumerate(table.headings):
        cells = [row.cells[index] for row in table.rows]
        room = _SAFE if table.opens_safe and not index else column
        grid.drawing.text(heading, left + room / 2, grid.header, HEADING)
        grid.shade(left, room, [cell.ink for cell in cells])
        grid.divide(left, "rule" if index else "line")
        spacing = _spacing(cells, room, grid.drawing.fonts)
        for row, cell in enumerate(cells):
            _draw_cell(grid.drawing, cell, left, room, spacing, grid.middle(row))
        left += room


def _draw_cell(
    drawing: Drawing, cell: Cell, left: float, width: float, spacing: _Spacing, y: float
) -> None:
    if cell.need == "safe":
        drawing.text("safe", left + width / 2, y, CHANCE, beside=NUMBER)
        return
    inset = max(0, spacing.inset if cell.keep else min(spacing.inset, (width - 9) / 2)) + 0.3
    if cell.keep:
        x = left + inset + spacing.need
        drawing.text(cell.need, x, y, NUMBER, "right")
        drawing.text(_keep(cell), x + spacing.gap, y, CHANCE, "left", beside=NUMBER)
    else:
        drawing.text(cell.need, left + inset, y, NUMBER, "left")
    if cell.wreck:
        _draw_tag(drawing, cell.wreck, left + width - inset + 0.1, y)


def _draw_tag(drawing: Drawing, wreck: str, right: float, y: float) -> None:
    width = _tag_width(wreck)
    drawing.rect("tag", right - width, y - _TAG_HEIGHT / 2, width, _TAG_HEIGHT)
    drawing.text(wreck, right - width / 2, y, SMALL)


def _draw_difficulties(drawing: Drawing, drive: Drive) -> float:
    """Under a track, D has a framed table, so that it cannot pass for column headings."""
    left, column = 28.5, 12.0
    bottom = draw_difficulty_table(drawing, drive.key, left, 0.2, column)
    bottom = _draw_steady(drawing, "90%+ from full status, to mph", drive, left, bottom, column)
    drawing.rect("outline", 0, 0.2, left + column * len(DIFFICULTIES), bottom - 0.2)
    return bottom


def _draw_steady(
    drawing: Drawing, caption: str, drive: Drive, left: float, top: float, column: float
) -> float:
    if not drive.steady:
        return top
    drawing.text(caption, left - 1.2, top + 1.7, SMALL, "right", beside=_STEADY)
    for index, speed in enumerate(drive.steady):
        drawing.text(speed, left + (index + 0.5) * column, top + 1.7, _STEADY)
    for y in (top, top + 3.4):
        drawing.line("rule", 0, y, left + column * len(drive.steady), y)
    return top + 3.4


def _draw_legend(drawing: Drawing, drive: Drive, top: float) -> float:
    y = top + 1.8
    x = drawing.text("Small: % chance to keep control,", 0, y, SMALL, "left") + 0.7
    width = drawing.text("shaded under 90.", x + 0.7, y, SMALL, "left") + 1.4
    drawing.rect("shade", x, y - _TAG_HEIGHT / 2, width, _TAG_HEIGHT)
    x += width + 2 + _tag_width("17")
    _draw_tag(drawing, "17", x, y)
    drawing.text(drive.wreck_legend, x + 0.8, y, SMALL, "left")
    return y + 1.8
