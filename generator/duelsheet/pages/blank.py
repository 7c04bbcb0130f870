"""Blank record sheets, with the odds for any HC and skill."""

from dataclasses import replace

from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.figures import minus, signed
from duelsheet.files.tree import NOWHERE
from duelsheet.odds.control import Handling, Need
from duelsheet.odds.handling import surface_difficulty
from duelsheet.pages import wording
from duelsheet.pages.cards import skill_bonuses
from duelsheet.pages.control_table import DIFFICULTIES, ControlTable, Row, cell_of, control_table
from duelsheet.pages.difficulty_key import difficulty_rows, draw_difficulty_key
from duelsheet.pages.drive import Drive, draw_drive
from duelsheet.pages.grid import MOVEMENT_WIDTH, SMALL, Grid
from duelsheet.pages.setting import Setting
from duelsheet.pages.sheet import LEFT, RIGHT, DriveSection, Sheet, Status, record_sheet
from duelsheet.pages.trackers import Tile, draw_panel, draw_status_track
from duelsheet.roster.fitting import body_of
from duelsheet.roster.loading import Entry
from duelsheet.roster.models import CrewMember, Driver, Vehicle
from duelsheet.roster.notation.vocabulary import Vocabulary
from duelsheet.roster.parts import Part, parts_of

_TOP_SPEED = 120
# HC plus skill bonus.
_RATINGS = range(7, -2, -1)
_TYPICAL_D = 3
_KEY_LINE = 2.55


def blank_sheet(entry: Entry, setting: Setting) -> Sheet:
    rules = setting.rules
    sheet = record_sheet(entry, Driver(), setting)
    tiles = [Tile("", tile.caption) for tile in sheet.header.tiles]
    header = replace(
        sheet.header,
        number="",
        name="",
        facts=[],
        skills="",
        tiles=tiles,
        panel=draw_panel(setting.fonts, tiles),
    )
    firers = [
        replace(column, name="yours", bonuses="less skill, computer")
        for column in sheet.shoot.firers
    ]
    status = None
    if rules.has_track and sheet.status:
        track = draw_status_track(
            setting.fonts, RIGHT, rules.control.statuses[0], rules.control.statuses[-1], None
        )
        status = Status(track, f"Start at HC. {sheet.status.instruction}")
    return replace(
        sheet,
        header=header,
        drive=_by_status(setting, entry) if rules.has_track else _by_rating(setting, entry),
        faster=[],
        status=status,
        shoot=replace(sheet.shoot, firers=firers),
        note_lines=0,
    )


def _reminders(setting: Setting) -> str:
    handling = setting.rules.handling
    spoiler = f"A spoiler or airdam gives {signed(handling.spoiler_bonus)} HC from {handling.spoiler_from} mph."
    skill = setting.rules.uses_crash_roll and setting.rules.crash_roll.skill_counts
    sentences = (
        handling.spoiler_counts and spoiler,
        handling.unskilled_hc and f"Unskilled: {signed(handling.unskilled_hc)} HC.",
        skill and "Take your skill off the crash column.",
        setting.surface and f"Already counted: {setting.surface}.",
    )
    return " ".join(str(sentence) for sentence in sentences if sentence)


def _by_status(setting: Setting, entry: Entry) -> DriveSection:
    """A track's table is the same for every HC."""
    rules = setting.rules
    handling = Handling(0, surface=surface_difficulty(setting.roster))
    table = control_table(setting.calculator, handling, rules.speeds(_TOP_SPEED), _TYPICAL_D)
    drive = Drive(table, difficulty_rows(rules, entry.body.body_class), [])
    wreck = "" if rules.is_one_roll else f"Wreck % is for D{_TYPICAL_D} and skill 0. "
    return DriveSection(
        "",
        f"{wording.how_status_drops(rules)} {wording.how_to_roll(rules, 'the bold number')}",
        draw_drive(drive, setting, LEFT, 3.8),
        f"{wording.table_entries(rules)} {wreck}{_reminders(setting)}",
    )


def _by_rating(setting: Setting, entry: Entry) -> DriveSection:
    """A slide rule: each rating has its own row of D headings over the same columns."""
    rules, calculator = setting.rules, setting.calculator
    margins = range(DIFFICULTIES[0] - _RATINGS[0], DIFFICULTIES[-1] - _RATINGS[-1] + 1)
    handling = Handling(-calculator.skill_bonus(0), surface=surface_difficulty(setting.roster))
    rows = [
        Row(
            speed,
            signed(calculator.crash_modifier(handling, speed)) if rules.uses_crash_roll else "",
            tuple(cell_of(calculator.odds(handling, speed, margin)) for margin in margins),
        )
        for speed in rules.speeds(_TOP_SPEED)
    ]
    table = ControlTable(("",) * len(margins), tuple(rows))
    cell = (LEFT - MOVEMENT_WIDTH - table.has_crash) / (len(margins) + table.has_crash)
    drawing = Drawing(setting.fonts, LEFT)
    top = (
        draw_difficulty_key(
            drawing, difficulty_rows(rules, entry.body.body_class), MOVEMENT_WIDTH, 3, 11.2
        )
        + 1
    )
    for index, difficulty in enumerate(DIFFICULTIES):
        drawing.text(
            f"D{difficulty}", MOVEMENT_WIDTH + (index + 0.5) * 11.2, 1.5, SMALL._replace(bold=True)
        )
    drawing.text(
        "Circle your HC + skill bonus:", 0, top + _KEY_LINE / 2, SMALL._replace(bold=True), "left"
    )
    drawing.text("that row heads your columns.", 0, top + _KEY_LINE * 1.5, SMALL, "left")
    for line, rating in enumerate(_RATINGS):
        y = top + (line + 0.5) * _KEY_LINE
        drawing.text(minus(rating), MOVEMENT_WIDTH - 1, y, SMALL._replace(bold=True), "right")
        first = MOVEMENT_WIDTH + margins.index(DIFFICULTIES[0] - rating) * cell
        drawing.line("rule", MOVEMENT_WIDTH, y, first, y)
        drawing.rect("band", first, y - 1.15, cell * len(DIFFICULTIES), 2.3)
        for index, difficulty in enumerate(DIFFICULTIES):
            drawing.text(f"D{difficulty}", first + (index + 0.5) * cell, y, SMALL)
    grid = Grid(drawing, [row.speed for row in rows], top + len(_RATINGS) * _KEY_LINE + 0.3, 3.6)
    for index in range(len(margins) + 1):
        drawing.line(
            "rule", MOVEMENT_WIDTH + index * cell, top, MOVEMENT_WIDTH + index * cell, grid.top
        )
    grid.rule(0, LEFT)
    grid.movement_columns(rules)
    grid.compact_table(table, MOVEMENT_WIDTH, cell)
    drawing.height = grid.bottom + 0.6
    chances = (
        f"{n}: {cell_of(calculator.resolve(Need(n), 0, 'maneuver')).keep}"
        for n in rules.control.dice.totals
    )
    footnote = f"Skill bonus: {skill_bonuses(setting)}. Chance by number: {', '.join(chances)}. {_reminders(setting)}"
    return DriveSection("", wording.how_to_roll(rules, "the bold number"), drawing, footnote)


def blank_entries(setting: Setting) -> list[Entry]:
    """A car and a cycle with nothing filled in."""
    words = Vocabulary(setting.rules)
    entries = []
    for body, weapons in (("car", ("front", "turret", "back")), ("cycle", ("front", "back"))):
        vehicle = Vehicle(
            name=body, hc=0, body=body, top_speed=_TOP_SPEED, crew=(CrewMember(role="driver"),)
        )
        shape = body_of(vehicle, words)
        parts = parts_of(vehicle, shape, words) + [
            Part("weapon", "Weapon", "inside", mount, None) for mount in weapons
        ]
        entries.append(Entry(vehicle, shape, parts, range(1, 2), NOWHERE))
    return entries
