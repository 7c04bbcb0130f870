"""The GM's speed ladder, and the lettered control tables beside it."""

import math
from dataclasses import dataclass, field
from itertools import count, product
from string import ascii_uppercase

from duelsheet.drawing.canvas import PAGE_WIDTH, Drawing
from duelsheet.content.figures import signed, span
from duelsheet.drawing.fonts import Face
from duelsheet.layout.control_table import DIFFICULTIES, ControlTable, control_table
from duelsheet.layout.grid import HEADING, MOVEMENT_WIDTH, SMALL, SPEED_WIDTH, Grid
from duelsheet.layout.setting import Setting
from duelsheet.odds.control import Handling
from duelsheet.odds.handling import handling_of, speeds_of, surface_difficulty

_COUNTERS = 26.0  # the least room for writing counter numbers
_CELL, _ROOMY_CELL = 4.6, 7.0
_BETWEEN = 2.0
_ROWS = 44  # of one ladder
_LETTER = Face(11, bold=True)


@dataclass
class SharedTable:
    """The control table of all who need the same numbers."""

    handling: Handling
    speeds: range
    numbers: list[range] = field(default_factory=list)
    letter: str = ""


_Group = list[tuple[SharedTable, ControlTable]]


def share_tables(setting: Setting) -> tuple[list[SharedTable], list[list[SharedTable]]]:
    """The tables, most used first, and each entry's: one for each of its drivers."""
    rules, calculator = setting.rules, setting.calculator
    tables: dict[object, SharedTable] = {}
    by_entry = []
    for entry in setting.roster.entries:
        speeds = speeds_of(entry.vehicle, rules)
        own = []
        for driver in entry.drivers:
            handling = handling_of(entry.vehicle, driver, setting.roster)
            # A track's table is by status, so it is everyone's.
            cases = () if rules.has_track else product(rules.speeds(), DIFFICULTIES)
            likeness = tuple(calculator.need(handling, *case).target for case in cases)
            table = tables.setdefault(likeness, SharedTable(handling, speeds))
            table.speeds = max(table.speeds, speeds, key=len)
            table.numbers += [] if entry.numbers in table.numbers else [entry.numbers]
            own.append(table)
        by_entry.append(own)
    ordered = sorted(tables.values(), key=lambda table: -sum(map(len, table.numbers)))
    names = (name for size in count(1) for name in product(ascii_uppercase, repeat=size))
    for table, name in zip(ordered, names, strict=False):
        table.letter = "".join(name)
    return ordered, by_entry


def draw_ladders(
    tables: list[SharedTable], setting: Setting
) -> tuple[list[Drawing], list[Drawing]]:
    """The ladder, in pieces if it is long, and the tables that do not fit beside it."""
    crash = _crash_columns(setting)
    groups: list[_Group] = [[]]
    room = PAGE_WIDTH - MOVEMENT_WIDTH - _COUNTERS - _crash_width(crash)
    for table in tables:
        contents = control_table(setting.calculator, table.handling, table.speeds)
        width = len(contents.headings) * _CELL + _BETWEEN
        if width > room:
            groups.append([])
            room = PAGE_WIDTH - SPEED_WIDTH
        groups[-1].append((table, contents))
        room -= width
    ladder = [_draw_ladder(piece, groups[0], crash, setting) for piece in _pieces(tables)]
    more = [
        _draw_more(piece, group, setting)
        for group in groups[1:]
        for piece in _pieces([table for table, _ in group])
    ]
    return ladder, more


def _pieces(tables: list[SharedTable]) -> list[range]:
    """Fastest first, in equal runs that each fit a page."""
    speeds = max((table.speeds for table in tables), key=len)[::-1]
    rows = math.ceil(len(speeds) / math.ceil(len(speeds) / _ROWS))
    return [speeds[start : start + rows] for start in range(0, len(speeds), rows)]


def _crash_columns(setting: Setting) -> dict[str, Handling]:
    """One for each skill level at the table."""
    roster = setting.roster
    if not setting.rules.uses_crash_roll:
        return {}
    skills = {driver.skill or 0 for entry in roster.entries for driver in entry.drivers}
    surface = surface_difficulty(roster)
    return {str(skill): Handling(0, skill, surface=surface) for skill in sorted(skills)}


def _crash_width(columns: dict[str, Handling]) -> float:
    return max(9, len(columns) * _CELL) + _BETWEEN if columns else 0


def _draw_ladder(
    speeds: range, group: _Group, crash: dict[str, Handling], setting: Setting
) -> Drawing:
    drawing = Drawing(setting.fonts, PAGE_WIDTH)
    height = 92 if setting.rules.has_track else 98  # A track takes more words.
    grid = Grid(drawing, speeds, 5.2, max(3.6, min(5.2, height / len(speeds))))
    right = PAGE_WIDTH - _crash_width(crash)
    columns = sum(len(contents.headings) for _, contents in group)
    cell = max(_CELL, min(_ROOMY_CELL, (right - MOVEMENT_WIDTH - 2 * _COUNTERS) / max(1, columns)))
    left = right - columns * cell - len(group) * _BETWEEN
    grid.rule(0, left)
    grid.movement_columns(setting.rules)
    grid.divide(MOVEMENT_WIDTH, "line")
    drawing.text("counters at this speed", (MOVEMENT_WIDTH + left) / 2, grid.header, HEADING)
    _draw_tables(grid, group, left, cell, setting)
    if crash:
        left = right + _BETWEEN
        width = (PAGE_WIDTH - left) / len(crash)
        grid.rule(left, PAGE_WIDTH)
        for y, caption in ((1.3, "crash,"), (3.7, "by skill")):
            drawing.text(caption, (left + PAGE_WIDTH) / 2, y, SMALL)
        for index, (skill, handling) in enumerate(crash.items()):
            values = [signed(setting.calculator.crash_modifier(handling, v)) for v in speeds]
            grid.plain_column(skill, values, left + index * width, width)
    drawing.height = grid.bottom + 0.8
    return drawing


def _draw_more(speeds: range, group: _Group, setting: Setting) -> Drawing:
    grid = Grid(Drawing(setting.fonts, PAGE_WIDTH), speeds, 5.2, 3.7)
    grid.rule(0, SPEED_WIDTH)
    grid.speed_column()
    _draw_tables(grid, group, SPEED_WIDTH, _CELL, setting)
    grid.drawing.height = grid.bottom + 0.8
    return grid.drawing


def _draw_tables(grid: Grid, group: _Group, left: float, cell: float, setting: Setting) -> None:
    drawing = grid.drawing
    for table, contents in group:
        left += _BETWEEN
        right = left + len(contents.headings) * cell
        x = left + drawing.text(table.letter, left, 2.9, _LETTER, "left") + 1.5
        numbers = ", ".join(span(run) for run in table.numbers)
        caption = "everyone, by handling status" if setting.rules.has_track else f"for {numbers}"
        first, *rest = setting.fonts.wrap(caption, SMALL, right - x - 3)
        drawing.text(first + " …" * bool(rest), x, 2.9, SMALL, "left", beside=_LETTER)
        grid.rule(left, right)
        grid.compact_table(contents, left, cell)
        left = right
