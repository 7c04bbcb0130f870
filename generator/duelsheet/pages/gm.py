"""The GM's pages: a command page, then a strip for every vehicle."""

from dataclasses import dataclass, field
from itertools import count, product
from string import ascii_uppercase

from duelsheet.drawing.boxes import draw_boxes
from duelsheet.drawing.canvas import PAGE_WIDTH, Drawing
from duelsheet.drawing.figures import span
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.odds.control import Handling
from duelsheet.odds.handling import handling_of, speeds_of
from duelsheet.pages import wording
from duelsheet.pages.control_table import DIFFICULTIES, ControlTable, control_table
from duelsheet.pages.crash import CrashTables, crash_tables
from duelsheet.pages.difficulty_key import difficulty_rows, draw_difficulty_key
from duelsheet.pages.grid import (
    HEADING,
    MOVEMENT_WIDTH,
    NUMBER,
    SMALL,
    SPEED_WIDTH,
    Grid,
    compact_width,
)
from duelsheet.pages.setting import Setting
from duelsheet.pages.shoot import shooting_modifiers
from duelsheet.pages.strips import draw_strips
from duelsheet.pages.trackers import TURNS

_COUNTERS = 30.0  # the least room for writing counter numbers
_BETWEEN = 2.0
_ROWS = 44  # of one ladder
_LETTER = Face(11, bold=True)


@dataclass
class _Table:
    letter: str
    handling: Handling
    speeds: range
    numbers: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class GmPages:
    title: str
    turns: Drawing
    difficulties: Drawing
    instruction: str
    footnote: str
    ladders: list[Drawing]
    # Tables that did not fit beside the ladder.
    more_tables: list[Drawing]
    crash: CrashTables
    trailer_note: str
    how_to_shoot: str
    modifiers: dict[str, str]
    effective_speed: str
    collisions: dict[str, str]
    strips: list[Drawing]


def gm_pages(setting: Setting) -> GmPages:
    rules = setting.rules
    tables, letters = _share_tables(setting)
    ladders, more_tables = _draw_tables(tables, setting)
    instruction = wording.how_to_roll(rules, "the number in the vehicle’s table")
    footnote = ["Shaded: under 90%."]
    if rules.has_track:
        instruction = f"{wording.how_status_drops(rules)} {wording.how_to_roll(rules)}"
        footnote += [
            wording.table_entries(rules),
            wording.how_status_recovers(rules),
            wording.how_to_roll_reflexes(rules),
        ]
    else:
        footnote.append("Add 1 for each D past D7, and for each HC lost.")
    if setting.surface:
        where = (
            "the crash columns and to-hit numbers; add it to every drop"
            if rules.has_track
            else "every number"
        )
        footnote.append(f"The {setting.surface} is already in {where}.")
    strips = [
        strip
        for entry, own in zip(setting.roster.entries, letters, strict=True)
        for strip in draw_strips(entry, own, setting)
    ]
    return GmPages(
        title=setting.roster.title,
        turns=_draw_turns(setting.fonts),
        difficulties=_draw_difficulties(setting),
        instruction=instruction,
        footnote=" ".join(footnote),
        ladders=ladders,
        more_tables=more_tables,
        crash=crash_tables(rules, wording.how_to_crash(rules, "the table’s crash column")),
        trailer_note=rules.trailer_note * any(e.vehicle.trailer for e in setting.roster.entries),
        how_to_shoot=wording.how_to_shoot(rules),
        modifiers=shooting_modifiers(rules),
        effective_speed=rules.shooting.effective_speed_in_words,
        collisions=rules.ram.collisions,
        strips=strips,
    )


def _share_tables(setting: Setting) -> tuple[list[_Table], list[list[str]]]:
    """One table for all that roll alike, and each entry's letters, one for each driver."""
    rules, calculator = setting.rules, setting.calculator
    names = (
        "".join(letters) for size in count(1) for letters in product(ascii_uppercase, repeat=size)
    )
    tables: dict[object, _Table] = {}
    letters = []
    for entry in setting.roster.entries:
        speeds, numbers = speeds_of(entry.vehicle, rules), span(entry.numbers[0], entry.numbers[-1])
        letters.append(own := list[str]())
        for driver in entry.drivers:
            handling = handling_of(entry.vehicle, driver, setting.roster)
            key = tuple(
                (
                    None
                    if rules.has_track
                    else [calculator.need(handling, speed, d) for d in DIFFICULTIES],
                    calculator.crash_modifier(handling, speed) if rules.uses_crash_roll else None,
                )
                for speed in rules.speeds()
            )
            if (likeness := repr(key)) not in tables:
                tables[likeness] = _Table(next(names), handling, speeds)
            table = tables[likeness]
            table.speeds = max(table.speeds, speeds, key=len)
            table.numbers += [numbers] if numbers not in table.numbers else []
            own.append(table.letter)
    return list(tables.values()), letters


def _draw_tables(tables: list[_Table], setting: Setting) -> tuple[list[Drawing], list[Drawing]]:
    groups: list[list[tuple[_Table, ControlTable]]] = [[]]
    room = PAGE_WIDTH - MOVEMENT_WIDTH - _COUNTERS
    for table in tables:
        contents = control_table(setting.calculator, table.handling, table.speeds)
        if compact_width(contents) + _BETWEEN > room:
            groups.append([])
            room = PAGE_WIDTH - SPEED_WIDTH
        groups[-1].append((table, contents))
        room -= compact_width(contents) + _BETWEEN
    drawn = []
    for index, group in enumerate(groups):
        everyone = [table for table, _ in group] if index else tables
        speeds = max((table.speeds for table in everyone), key=len)[::-1]
        rows = -(-len(speeds) // -(-len(speeds) // _ROWS))
        pieces = (speeds[start : start + rows] for start in range(0, len(speeds), rows))
        drawn.append([_draw_ladder(piece, group, setting, is_first=not index) for piece in pieces])
    return drawn[0], [drawing for more in drawn[1:] for drawing in more]


def _draw_ladder(
    speeds: range, group: list[tuple[_Table, ControlTable]], setting: Setting, is_first: bool
) -> Drawing:
    drawing = Drawing(setting.fonts, PAGE_WIDTH)
    pitch = max(3.6, min(5.2, 108 / len(speeds))) if is_first else 3.7
    grid = Grid(drawing, speeds, 5, pitch)
    width = sum(compact_width(contents) + _BETWEEN for _, contents in group)
    left = PAGE_WIDTH - width if is_first else SPEED_WIDTH
    grid.rule(0, left)
    if is_first:
        grid.movement_columns(setting.rules)
        grid.divide(MOVEMENT_WIDTH, "line")
        drawing.text("counters at this speed", (MOVEMENT_WIDTH + left) / 2, grid.header, HEADING)
    else:
        grid.speed_column()
    for table, contents in group:
        left += _BETWEEN
        right = left + compact_width(contents)
        x = left + drawing.text(table.letter, left, 2.7, _LETTER, "left") + 1.5
        numbers = setting.fonts.wrap(f"for {', '.join(table.numbers)}", SMALL, right - x - 3)
        drawing.text(numbers[0] + " …" * (len(numbers) > 1), x, 2.7, SMALL, "left", beside=_LETTER)
        grid.rule(left, right)
        grid.compact_table(contents, left)
        left = right
    drawing.height = grid.bottom + 0.8
    return drawing


def _draw_turns(fonts: Fonts) -> Drawing:
    """A box for each phase of each turn."""
    drawing = Drawing(fonts, 84, 17)
    for turn in range(TURNS):
        x, y = turn % 5 * 17, turn // 5 * 8.6
        drawing.text(f"Turn {turn + 1}", x, y + 1.5, SMALL, "left")
        draw_boxes(drawing, x, y + 3, 5, 5)
        for phase in range(5):
            drawing.text(str(phase + 1), x + 1.5 + 3 * phase, y + 4.5, Face(6, tone="faint"))
    return drawing


def _draw_difficulties(setting: Setting) -> Drawing:
    drawing, left, column = Drawing(setting.fonts, 96), 12, 12
    drawing.rect("band", left, 0, column * len(DIFFICULTIES), 3.6)
    for index, difficulty in enumerate(DIFFICULTIES):
        drawing.text(f"D{difficulty}", left + (index + 0.5) * column, 1.8, NUMBER)
    drawing.height = draw_difficulty_key(drawing, difficulty_rows(setting.rules), left, 3.8, column)
    return drawing
