"""The command page's sections: the turn, the D key, crashes, shots and reminders."""

import math

from duelsheet.content.control_tables import move_at
from duelsheet.content.crashes import crash_tables
from duelsheet.content.difficulties import difficulty_key
from duelsheet.content.game import Game
from duelsheet.content.gm import reminders as told
from duelsheet.content.gm.driving import Ladder
from duelsheet.content.gm.strips import TURNS
from duelsheet.content.phrases import Reminder, in_book
from duelsheet.content.wording import house_reminders
from duelsheet.drawing.boxes import BOX, box_middle, boxes_size, draw_boxes
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout.flow import Band, Section, abreast, picture
from duelsheet.layout.tables.crashes import crash_table
from duelsheet.layout.tables.difficulties import key_table
from duelsheet.layout.tables.modifiers import modifier_grid
from duelsheet.layout.text import Bold, in_one_paragraph, paragraph, reminders
from duelsheet.layout.theme import FIGURE, GUTTER, PAGE_WIDTH, SMALL

_TURNS_WIDTH, _AFTER_KEY = 82.5, 4.0
_TABLE_1 = 120.0


def header(game: Game, fonts: Fonts, has_vehicles: bool) -> Section:
    width = _TURNS_WIDTH if has_vehicles else PAGE_WIDTH
    title = paragraph(Bold(game.roster.title or "Command page"), width, fonts, FIGURE)
    turns = [*title, picture(_draw_turns(game, width, fonts))]
    if not has_vehicles:
        return Section(fonts, "command", turns)
    key, rest = difficulty_key(game), PAGE_WIDTH - width - _AFTER_KEY
    ds = key_table(key.rows(key.usual), key.usual, rest, fonts)
    # Over a table by status, the eye would run down from a D into the wrong column.
    if game.mechanic.statuses:
        return Section(fonts, "command", [abreast((0, ds), (PAGE_WIDTH - width, turns))])
    return Section(fonts, "command", [abreast((0, turns), (PAGE_WIDTH - rest, ds))])


def _draw_turns(game: Game, width: float, fonts: Fonts) -> Drawing:
    """A box for each phase of each turn."""
    phases = len(move_at(game.rules, 0).inches)
    pitch, down = boxes_size(phases, phases)[0] + 1.8, SMALL.line + BOX + 0.9
    across = int((width + 1.8) / pitch)
    drawing = Drawing(fonts, width, math.ceil(TURNS / across) * down + 0.4)
    for turn in range(TURNS):
        x, y = turn % across * pitch + 0.1, turn // across * down + 0.6
        drawing.text(f"Turn {turn + 1}", x, y + SMALL.line / 2 - 0.1, SMALL.plain, "left")
        draw_boxes(drawing, x, y + SMALL.line, phases, phases)
        for phase in range(phases):
            drawing.text(
                str(phase + 1), x + box_middle(phase), y + SMALL.line + BOX / 2, SMALL.faint
            )
    return drawing


def across_the_page(lines: list[Reminder], fonts: Fonts) -> list[Band]:
    return in_one_paragraph(lines, PAGE_WIDTH, fonts, SMALL, gap="\u2002")


def drive_notes(game: Game, ladder: Ladder, fonts: Fonts) -> list[Band]:
    key = difficulty_key(game)
    notes = [Reminder("", ladder.notes), Reminder("", key.beyond(key.usual))]
    return across_the_page(notes + told.tire_harms(game) + house_reminders(game.rules), fonts)


def crash_section(game: Game, ladder: Ladder, fonts: Fonts) -> Section:
    crashes = crash_tables(game.rules, ladder.how_to_crash)
    rest = PAGE_WIDTH - _TABLE_1 - GUTTER
    hazards = crash_table(crashes.hazard, rest, fonts)
    hazards += [Band(0.6), *reminders(told.crash_notes(game), rest, fonts, SMALL)]
    tables = abreast(
        (0, crash_table(crashes.maneuver, _TABLE_1, fonts)), (PAGE_WIDTH - rest, hazards)
    )
    return Section(fonts, "crash", [tables], "Crash", crashes.instruction, crashes.page)


def shoot_section(game: Game, fonts: Fonts) -> Section:
    modifiers = told.modifiers_with_range(game)
    notes = [
        *told.shooting_notes(game),
        Reminder("", modifiers.effective_speed),
        Reminder("", modifiers.sizes),
    ]
    bands = [
        modifier_grid(modifiers, PAGE_WIDTH, fonts),
        Band(0.4),
        *across_the_page(notes, fonts),
    ]
    page = in_book(game.rules.shooting.page)
    return Section(fonts, "shoot", bands, "Shoot", told.how_to_shoot(game), page)


def _in_columns(paragraphs: list[list[Band]], count: int) -> Band:
    """Each is `_column_width(count)` wide, and stays whole."""
    left_over = sum(map(len, paragraphs))
    columns: list[list[Band]] = [[]]
    for lines in paragraphs:
        share = left_over / (count - len(columns) + 1)
        if len(columns) < count and len(columns[-1]) + len(lines) / 2 > share:
            left_over -= len(columns[-1])
            columns.append([])
        columns[-1] += lines
    pitch = _column_width(count) + GUTTER
    return abreast(*((index * pitch, column) for index, column in enumerate(columns)))


def _column_width(count: int) -> float:
    return (PAGE_WIDTH + GUTTER) / count - GUTTER


def side_effects_section(game: Game, fonts: Fonts) -> Section:
    paragraphs = [
        paragraph([Bold(name), f"{d}:" if note else d, note], _column_width(3), fonts, SMALL)
        for name, d, note in told.side_effects(game)
    ]
    return Section(
        fonts, "also", [_in_columns(paragraphs, 3)], "Also", told.about_side_effects(game)
    )


def aftermath_section(game: Game, fonts: Fonts) -> Section:
    paragraphs = [
        reminders([line], _column_width(2), fonts, SMALL) for line in told.aftermath(game)
    ]
    return Section(
        fonts,
        "hit",
        [_in_columns(paragraphs, 2)],
        "When hit",
        "Each part takes what it can, and passes the rest on.",
        in_book(game.rules.damage.page),
    )
