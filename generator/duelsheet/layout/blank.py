"""Blank record sheets, with the odds for any HC and skill."""

from dataclasses import replace

from duelsheet.drawing.boxes import boxes_size, draw_boxes
from duelsheet.drawing.canvas import Drawing
from duelsheet.drawing.figures import minus, signed
from duelsheet.layout import wording
from duelsheet.layout.cards import skill_bonuses
from duelsheet.layout.control_table import DIFFICULTIES, ControlTable, Row, cell_of, control_table
from duelsheet.layout.difficulty_key import difficulty_rows, draw_difficulty_table
from duelsheet.layout.drive import CRASH_WIDTH, Drive, draw_drive
from duelsheet.layout.drive_section import DriveSection, Status
from duelsheet.layout.grid import HEADING, MOVEMENT_WIDTH, SMALL, Grid
from duelsheet.layout.setting import Setting
from duelsheet.layout.sheet import LEFT, RIGHT, Sheet, record_sheet
from duelsheet.layout.trackers import Tile, draw_panel, draw_status_track
from duelsheet.odds.control import Handling, Need
from duelsheet.odds.handling import surface_difficulty
from duelsheet.reading.tree import NOWHERE
from duelsheet.roster.fitting import body_of
from duelsheet.roster.loading import Entry
from duelsheet.roster.models import CrewMember, Driver, Vehicle
from duelsheet.roster.parts import Part, parts_of
from duelsheet.roster.vocabulary import Vocabulary

_TOP_SPEED = 120
# HC plus skill bonus.
_RATINGS = range(7, -2, -1)
_TYPICAL_D = 3
_MARGINS = range(DIFFICULTIES[0] - _RATINGS[0], DIFFICULTIES[-1] - _RATINGS[-1] + 1)
_KEY_LINE = 2.45
# Spare armor boxes for each side, and where weapons get theirs.
_BODIES = {"car": (45, ("front", "front", "turret", "back")), "cycle": (30, ("front", "back"))}
_AMMO = 20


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
        shoot=replace(sheet.shoot, firers=firers, blank_rows=[_spare_ammo(setting)] * 4),
        modifiers=sheet.modifiers if rules.has_track else {},
        note_lines=0,
    )


def _reminders(setting: Setting) -> str:
    handling = setting.rules.handling
    bonus = signed(handling.spoiler_bonus)
    spoiler = f"A spoiler or airdam gives {bonus} HC from {handling.spoiler_from} mph."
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
    legend = wording.wreck_legend(rules, f"on a D{_TYPICAL_D} maneuver at skill 0")
    drive = Drive(table, difficulty_rows(setting, entry.body.body_class), [], legend)
    return DriveSection(
        wording.how_to_drive(setting),
        draw_drive(drive, setting, LEFT, 3.8),
        f"{wording.table_entries(rules)} {_reminders(setting)}",
    )


def _by_rating(setting: Setting, entry: Entry) -> DriveSection:
    """A slide rule: each rating has its own row of D headings over the same columns."""
    rules, calculator = setting.rules, setting.calculator
    handling = Handling(-calculator.skill_bonus(0), surface=surface_difficulty(setting.roster))
    speeds = rules.speeds(_TOP_SPEED)
    rows = (
        Row(speed, "", tuple(cell_of(calculator.odds(handling, speed, d), rules) for d in _MARGINS))
        for speed in speeds
    )
    drawing = Drawing(setting.fonts, LEFT)
    crash = CRASH_WIDTH * rules.uses_crash_roll
    cell = (LEFT - MOVEMENT_WIDTH - crash) / len(_MARGINS)
    grid = Grid(drawing, speeds, _draw_slide(drawing, cell), 3.55)
    grid.rule(0, LEFT)
    grid.movement_columns(rules)
    grid.compact_table(ControlTable(("",) * len(_MARGINS), tuple(rows)), MOVEMENT_WIDTH, cell)
    drawing.text("number needed", (MOVEMENT_WIDTH + LEFT - crash) / 2, grid.header, HEADING)
    if crash:
        values = [signed(calculator.crash_modifier(handling, speed)) for speed in speeds]
        grid.plain_column("crash", values, LEFT - crash, crash)
    key = difficulty_rows(setting, entry.body.body_class)
    drawing.height = draw_difficulty_table(drawing, key, 15, grid.bottom + 1, 14)
    cells = (
        cell_of(calculator.resolve(Need(n), 0, "maneuver"), rules)
        for n in rules.control.dice.totals
    )
    chances = (
        f"{c.need}:\u00a0{c.keep}" + f"\u00a0({c.wreck}%)" * (bool(c.wreck) and rules.is_one_roll)
        for c in cells
    )
    footnote = (
        f"Chance to keep control (and of a wreck), by number: {', '.join(chances)}. "
        f"Skill bonus: {skill_bonuses(setting)}. {_reminders(setting)}"
    )
    return DriveSection(wording.how_to_drive(setting), drawing, footnote)


def _draw_slide(drawing: Drawing, cell: float) -> float:
    """Returns the bottom edge."""
    bold = SMALL._replace(bold=True)
    drawing.text("Circle your HC + skill bonus:", 0, _KEY_LINE / 2, bold, "left")
    advice = (
        "that row heads your columns. Past either end, use that row; "
        "each step higher needs 1 less, and each lower 1 more."
    )
    for line, text in enumerate(drawing.fonts.wrap(advice, SMALL, MOVEMENT_WIDTH - 5), 1):
        drawing.text(text, 0, (line + 0.5) * _KEY_LINE, SMALL, "left")
    for line, rating in enumerate(_RATINGS):
        y = (line + 0.5) * _KEY_LINE
        drawing.text(minus(rating), MOVEMENT_WIDTH - 1, y, bold, "right")
        first = MOVEMENT_WIDTH + _MARGINS.index(DIFFICULTIES[0] - rating) * cell
        drawing.line("rule", MOVEMENT_WIDTH, y, first, y)
        drawing.rect("band", first, y - 1.1, cell * len(DIFFICULTIES), 2.2)
        for index, difficulty in enumerate(DIFFICULTIES):
            drawing.text(f"D{difficulty}", first + (index + 0.5) * cell, y, SMALL)
    bottom = len(_RATINGS) * _KEY_LINE + 0.3
    for index in range(len(_MARGINS) + 1):
        x = MOVEMENT_WIDTH + index * cell
        drawing.line("rule", x, 0, x, bottom)
    return bottom


def blank_entries(setting: Setting) -> list[Entry]:
    """A car and a cycle with spare boxes in place of every part."""
    words = Vocabulary(setting.rules)
    entries = []
    for name, (armor, mounts) in _BODIES.items():
        driver = CrewMember(role="driver", body_armor=True)
        vehicle = Vehicle(name=name, hc=0, body=name, top_speed=_TOP_SPEED, crew=(driver,))
        body = body_of(vehicle, words)
        weapons = [Part("weapon", "Weapon", "inside", mount, None) for mount in mounts]
        parts = [
            replace(
                part, label=f"{part.label} ___", detail="spare", points=_spare_boxes(part, armor)
            )
            if part.points is None
            else part
            for part in parts_of(vehicle, body, words) + weapons
        ]
        entries.append(Entry(vehicle, body, parts, range(1, 2), NOWHERE))
    return entries


def _spare_boxes(part: Part, armor: int) -> int:
    if part.kind == "armor":
        return 20 if part.place in ("top", "under") else armor
    return 5 if part.name == "weapon" else 15


def _spare_ammo(setting: Setting) -> Drawing:
    drawing = Drawing(setting.fonts, *boxes_size(_AMMO, _AMMO))
    draw_boxes(drawing, 0, 0, _AMMO, _AMMO, ink="spare")
    return drawing
