"""A record sheet's driving table, drawn."""

from dataclasses import dataclass

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.pages.control_table import DIFFICULTIES, Cell, ControlTable
from duelsheet.pages.difficulty_key import draw_difficulty_key
from duelsheet.pages.grid import CHANCE, HEADER, HEADING, MOVEMENT_WIDTH, NUMBER, PLAIN, SMALL, Grid
from duelsheet.pages.setting import Setting

_CRASH = 5.6
_SAFE = 5.2
_NARROWEST = 8.0
_LEAST_GAP = 0.75
_STEADY = Face(8, bold=True)
_TAG_HEIGHT = 2.7


@dataclass(frozen=True)
class Drive:
    table: ControlTable
    # Which maneuvers have which D.
    key: dict[str, list[str]]
    # For each D, the speed up to which it is 90% or better.
    steady: list[str]


def column_width(table: ControlTable, width: float) -> float:
    room = width - MOVEMENT_WIDTH - _CRASH * table.has_crash - _SAFE * table.opens_safe
    return room / max(1, len(table.headings) - table.opens_safe)


@dataclass(frozen=True)
class _Spacing:
    """Where the three figures of a column's cells stand."""

    need: float
    gap: float
    inset: float
    has_percent_sign: bool


def _spacing(cells: list[Cell], width: float, fonts: Fonts) -> _Spacing:
    """Percent signs go first when room is short. A negative inset means that it still is."""
    rolled = {cell for cell in cells if cell.keep}
    need = max((fonts.width(cell.need, NUMBER) for cell in rolled), default=0)
    for sign in ("%", ""):
        rest = (
            fonts.width(c.keep[:-1] + sign, SMALL) + _tag_width(c.wreck) + 0.3 * bool(c.wreck)
            for c in rolled
        )
        spare = width - 0.5 - need - max(rest, default=0)
        if spare >= _LEAST_GAP * 2.2:
            break
    gap = max(_LEAST_GAP, min(spare / 2, 1.1))
    return _Spacing(need, gap, (spare - gap) / 2, bool(sign))


def columns_fit(table: ControlTable, width: float, fonts: Fonts) -> bool:
    room = column_width(table, width)
    columns = zip(*(row.cells for row in table.rows), strict=True)
    return room >= _NARROWEST and all(
        _spacing(list(cells), room, fonts).inset >= 0 for cells in columns
    )


def _tag_width(wreck: str) -> float:
    return len(wreck) * 1.1 + (1.1 if len(wreck) == 1 else 0.6) if wreck else 0


def draw_drive(drive: Drive, setting: Setting, width: float, pitch: float) -> Drawing:
    drawing = Drawing(setting.fonts, width)
    table = drive.table
    column = column_width(table, width)
    if setting.rules.has_track:
        top = _draw_difficulties(drawing, drive, setting) + 4
        middle = (MOVEMENT_WIDTH + width - _CRASH * table.has_crash) / 2
        drawing.text("handling status, after the drop", middle, top - 1.5, SMALL)
    else:
        top = draw_difficulty_key(drawing, drive.key, MOVEMENT_WIDTH, 0, column)
    grid = Grid(drawing, [row.speed for row in table.rows], top, pitch)
    grid.rule(0, width)
    grid.movement_columns(setting.rules)
    left = MOVEMENT_WIDTH
    for index, heading in enumerate(table.headings):
        cells = [row.cells[index] for row in table.rows]
        room = _SAFE if table.opens_safe and not index else column
        drawing.text(heading, left + room / 2, grid.header, HEADING)
        grid.shade(left, room, [cell.ink for cell in cells])
        grid.divide(left, "rule" if index else "line")
        spacing = _spacing(cells, room, setting.fonts)
        for row, cell in enumerate(cells):
            _draw_cell(drawing, cell, left, room, spacing, grid.middle(row))
        left += room
    if table.has_crash:
        grid.plain_column("crash", [row.crash for row in table.rows], left, _CRASH)
    bottom = grid.bottom
    if not setting.rules.has_track:
        bottom = _draw_steady(
            drawing, "90% or better up to (mph)", drive, MOVEMENT_WIDTH, bottom, column
        )
    drawing.height = _draw_legend(drawing, bottom + 0.4)
    return drawing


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
        keep = cell.keep if spacing.has_percent_sign or not cell.wreck else cell.keep[:-1]
        drawing.text(keep, x + spacing.gap, y, CHANCE, "left", beside=NUMBER)
    else:
        drawing.text(cell.need, left + inset, y, NUMBER, "left")
    if cell.wreck:
        _draw_tag(drawing, cell.wreck, left + width - inset + 0.1, y)


def _draw_tag(drawing: Drawing, wreck: str, right: float, y: float) -> None:
    width = _tag_width(wreck)
    drawing.rect("tag", right - width, y - _TAG_HEIGHT / 2, width, _TAG_HEIGHT)
    drawing.text(wreck, right - width / 2, y, SMALL)


def _draw_difficulties(drawing: Drawing, drive: Drive, setting: Setting) -> float:
    """Under a track, D has a small table of its own."""
    column = min(13, (drawing.width - MOVEMENT_WIDTH) / len(DIFFICULTIES))
    y = draw_difficulty_key(drawing, drive.key, MOVEMENT_WIDTH, 0, column)
    surface = setting.rules.surfaces.get(setting.roster.surface)
    drawing.rect("band", 0, y, MOVEMENT_WIDTH + column * len(DIFFICULTIES), HEADER - 0.6)
    y += (HEADER - 0.6) / 2
    caption = f"on {setting.roster.surface}, status drops" if surface else "difficulty"
    drawing.text(caption, MOVEMENT_WIDTH - 1.2, y, SMALL, "right", beside=_STEADY)
    for index, difficulty in enumerate(DIFFICULTIES):
        text = f"D{difficulty}: {difficulty + surface.d}" if surface else f"D{difficulty}"
        drawing.text(text, MOVEMENT_WIDTH + (index + 0.5) * column, y, _STEADY)
    caption = "90%+ from full status up to (mph)"
    return _draw_steady(drawing, caption, drive, MOVEMENT_WIDTH, y + (HEADER - 0.6) / 2, column)


def _draw_steady(
    drawing: Drawing, caption: str, drive: Drive, left: float, top: float, column: float
) -> float:
    if not drive.steady:
        return top
    y = top + 1.85
    drawing.text(caption, left - 1.2, y, SMALL, "right", beside=PLAIN)
    for index, speed in enumerate(drive.steady):
        drawing.text(speed, left + (index + 0.5) * column, y, _STEADY)
    drawing.line("rule", 0, top + 3.6, left + column * len(drive.steady), top + 3.6)
    return top + 3.6


def _draw_legend(drawing: Drawing, top: float) -> float:
    y = top + 2
    x = drawing.text("Small figure: % chance to keep control,", 0, y, SMALL, "left") + 0.7
    width = drawing.text("shaded under 90.", x + 0.7, y, SMALL, "left") + 1.4
    drawing.rect("shade", x, y - _TAG_HEIGHT / 2, width, _TAG_HEIGHT)
    x += width + 3 + _tag_width("17")
    _draw_tag(drawing, "17", x, y)
    drawing.text("Boxed: % chance that a maneuver ends in a wreck.", x + 0.8, y, SMALL, "left")
    return y + 2
