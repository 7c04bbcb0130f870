"""A record sheet: what it says, and what goes on which page."""

from dataclasses import dataclass, replace

from duelsheet.drawing.canvas import PAGE_HEIGHT, PAGE_WIDTH, Drawing
from duelsheet.drawing.figures import amount, minus, span
from duelsheet.odds.control import Handling
from duelsheet.odds.handling import UNSTATED_TOP_SPEED, handling_of, speeds_of
from duelsheet.pages import heights, wording
from duelsheet.pages.blocks import draw_loose_parts
from duelsheet.pages.control_table import control_table, steady_speeds
from duelsheet.pages.crash import CrashTables, crash_tables
from duelsheet.pages.diagram import draw_diagram
from duelsheet.pages.difficulty_key import difficulty_rows
from duelsheet.pages.drive import Drive, columns_fit, draw_drive
from duelsheet.pages.equipment import equipment, facts, ram_times
from duelsheet.pages.setting import Setting
from duelsheet.pages.sheet_plan import USUAL_ROW, Needs, plan_front
from duelsheet.pages.shoot import Shoot, shoot_table, shooting_modifiers
from duelsheet.pages.trackers import Tile, draw_panel, draw_status_track
from duelsheet.roster.loading import Entry
from duelsheet.roster.models import Driver

LEFT, RIGHT = 113.6, 70.0
_ROWS_ON_PAGE = 44
_TALLEST_DIAGRAM = 225.0


@dataclass(frozen=True)
class Header:
    number: str
    name: str
    name_size: int
    facts: list[str]
    driver: str
    skills: str
    tiles: list[Tile]
    panel: Drawing


@dataclass(frozen=True)
class DriveSection:
    instruction: str
    drawing: Drawing
    footnote: str
    # The drawing's contents, for a template that sets its own table.
    data: Drive | None = None


@dataclass(frozen=True)
class Status:
    track: Drawing
    instruction: str


@dataclass(frozen=True)
class Sheet:
    header: Header
    drive: DriveSection
    faster: list[DriveSection]
    status: Status | None
    diagram: Drawing
    # Too big for the front page.
    diagram_overleaf: bool
    # Too big even for a page's drawing.
    loose_parts: list[Drawing]
    crash: CrashTables
    trailer_note: str
    shoot: Shoot
    how_to_shoot: str
    # Left to the lookup card where they would cost a page.
    modifiers: dict[str, str]
    effective_speed: str
    equipment: list[str]
    notes: list[str]
    note_lines: int = 0


def record_sheet(entry: Entry, driver: Driver, setting: Setting) -> Sheet:
    return _Composer(entry, driver, setting).sheet()


class _Composer:
    def __init__(self, entry: Entry, driver: Driver, setting: Setting) -> None:
        self.entry = entry
        self.vehicle = entry.vehicle
        self.driver = driver
        self.setting = setting
        self.rules = setting.rules
        self.calculator = setting.calculator
        self.handling = handling_of(entry.vehicle, driver, setting.roster)
        self.speeds = speeds_of(entry.vehicle, setting.rules)
        self.hc, self.hc_at_speed = wording.hc_in_play(self.calculator, self.handling, self.speeds)
        self.key = difficulty_rows(self.rules, entry.body.body_class)
        self.steady = steady_speeds(self.calculator, self.handling, self.speeds)

    def sheet(self) -> Sheet:
        rules = self.rules
        front = self.drive(self.speeds[:1])
        sheet = Sheet(
            header=self.header(),
            drive=self.section(front, LEFT, 0),
            faster=[],
            status=self.status() if rules.has_track else None,
            diagram=self.diagram(RIGHT, 0),
            diagram_overleaf=False,
            loose_parts=[],
            crash=crash_tables(rules),
            trailer_note=rules.trailer_note if self.vehicle.trailer else "",
            shoot=shoot_table(self.entry, self.driver, self.setting),
            how_to_shoot=wording.how_to_shoot(rules),
            modifiers=shooting_modifiers(rules),
            effective_speed=rules.shooting.effective_speed_in_words,
            equipment=equipment(self.vehicle),
            notes=self.vehicle.notes.splitlines(),
        )
        return self.laid_out(sheet)

    def laid_out(self, sheet: Sheet) -> Sheet:
        """`sheet` has its drawings at their smallest; this gives them their share of the page."""
        fonts, drive = self.setting.fonts, sheet.drive
        header = heights.header(sheet.header.name, sheet.header.driver, fonts)
        status = heights.status(sheet.status.instruction, RIGHT, fonts) if sheet.status else 0
        front = self.widest_front()
        needs = Needs(
            room=PAGE_HEIGHT - header - heights.crash(sheet.crash, sheet.trailer_note, fonts),
            table_frame=heights.drive(drive.instruction, drive.footnote, LEFT, fonts)
            + drive.drawing.height,
            speeds=len(self.speeds),
            speeds_that_fit=len(front.table.rows),
            right_column=status + heights.HEADING + sheet.diagram.height,
            weapons_and_equipment=heights.shoot(sheet.shoot, fonts)
            + heights.equipment(sheet.equipment, sheet.notes, fonts),
            shooting_hints=heights.modifiers(sheet.modifiers, sheet.effective_speed, fonts),
        )
        plan = plan_front(needs)
        if plan.rows < len(front.table.rows):
            front = self.drive(self.speeds[: plan.rows])
        sheet = replace(
            sheet,
            drive=self.section(front, LEFT, plan.row_height),
            faster=self.faster(plan.rows),
            modifiers=sheet.modifiers if plan.has_hints else {},
            note_lines=plan.note_lines,
        )
        if plan.diagram_overleaf:
            return self.with_diagram_overleaf(sheet)
        return replace(
            sheet, diagram=self.diagram(RIGHT, plan.column_height - status - heights.HEADING)
        )

    def diagram(self, width: float, height: float) -> Drawing:
        return draw_diagram(
            self.entry.parts, self.entry.body.shape, self.setting.fonts, width, height
        )

    def with_diagram_overleaf(self, sheet: Sheet) -> Sheet:
        """On a page of its own, less its biggest parts if even that is too small."""
        shape, fonts = self.entry.body.shape, self.setting.fonts
        drawn = [part for part in self.entry.parts if part.kind != "ammo"]
        diagram = draw_diagram(drawn, shape, fonts, PAGE_WIDTH, 0)
        while diagram.height > _TALLEST_DIAGRAM:
            biggest = sorted(drawn, key=lambda part: part.points or 0)[-max(1, len(drawn) // 8) :]
            drawn = [part for part in drawn if part not in biggest]
            diagram = draw_diagram(drawn, shape, fonts, PAGE_WIDTH, 0)
        loose = [part for part in self.entry.parts if part.kind != "ammo" and part not in drawn]
        room = (
            PAGE_HEIGHT
            - 25
            - heights.shoot(sheet.shoot, fonts)
            - heights.modifiers(sheet.modifiers, sheet.effective_speed, fonts)
        )
        diagram = draw_diagram(drawn, shape, fonts, PAGE_WIDTH, room)
        return replace(
            sheet,
            diagram=diagram,
            diagram_overleaf=True,
            loose_parts=draw_loose_parts(loose, fonts),
        )

    def drive(self, speeds: range) -> Drive:
        return Drive(control_table(self.calculator, self.handling, speeds), self.key, self.steady)

    def widest_front(self) -> Drive:
        """As many speeds as have room for their columns: a track gains columns with speed."""
        for rows in range(min(len(self.speeds), _ROWS_ON_PAGE), 0, -1):
            drive = self.drive(self.speeds[:rows])
            if columns_fit(drive.table, LEFT, self.setting.fonts):
                break
        return drive

    def faster(self, rows_done: int) -> list[DriveSection]:
        starts = range(rows_done, len(self.speeds), _ROWS_ON_PAGE)
        drives = (self.drive(self.speeds[start : start + _ROWS_ON_PAGE]) for start in starts)
        return [self.section(drive, PAGE_WIDTH, USUAL_ROW) for drive in drives]

    def section(self, drive: Drive, width: float, pitch: float) -> DriveSection:
        rules = self.rules
        instruction = wording.how_to_roll(rules, "the bold number")
        if rules.has_track:
            instruction = f"{wording.how_status_drops(rules)} {instruction}"
        drawing = draw_drive(drive, self.setting, width, pitch)
        return DriveSection(instruction, drawing, self.footnote(), drive)

    def footnote(self) -> str:
        rules, handling, surface = self.rules, self.handling, self.setting.surface
        if rules.has_track:
            sentences = [wording.table_entries(rules)]
            if not rules.is_one_roll:
                sentences.append(
                    "Wreck % is for one maneuver from full status; smaller steps risk less."
                )
        else:
            hc = f"HC {self.hc}" + (f" ({self.hc_at_speed})" if self.hc_at_speed else "")
            skill = f"skill bonus {minus(self.calculator.skill_bonus(handling.skill))}"
            sentences = [
                wording.formula(rules, hc, skill),
                "Add 1 for each D past D7 or HC lost; take 1 off for each HC gained.",
            ]
        if rules.uses_crash_roll:
            sentences.append(
                f"Crash column = {wording.crash_formula(rules, f'skill {handling.skill or 0}')}."
            )
        if surface:
            sentences.append(f"Already counted: {surface}.")
        if self.vehicle.top_speed is None:
            sentences.append(
                f"No top speed was given, so the table runs to {UNSTATED_TOP_SPEED} mph."
            )
        elif self.vehicle.top_speed > rules.movement.highest_speed:
            sentences.append(f"The rules stop at {rules.movement.highest_speed} mph.")
        if self.driver.reflex and not rules.handling.reflex_bonus:
            sentences.append("These rules have no reflex bonus.")
        return " ".join(filter(None, (*sentences, wording.hc_sum(rules, handling))))

    def status(self) -> Status:
        rules, calculator = self.rules, self.calculator
        lowest = rules.control.statuses[-1]
        unrolled = self.driver.reflex is None
        best: Handling = (
            replace(self.handling, reflex=max(rules.handling.reflex_bonus.values(), default=0))
            if unrolled
            else self.handling
        )
        start = max(lowest, calculator.hc(self.handling, self.speeds[0]))
        track = draw_status_track(
            self.setting.fonts, RIGHT, calculator.hc(best, self.speeds[-1]), lowest, start
        )
        reflexes = wording.how_to_roll_reflexes(rules) if unrolled else ""
        return Status(track, f"{wording.how_status_recovers(rules)} {reflexes}".strip())

    def header(self) -> Header:
        vehicle, numbers = self.vehicle, self.entry.numbers
        unrolled = self.rules.handling.reflex_bonus and self.driver.reflex is None
        tiles = [
            Tile(self.hc, "HC", self.hc_at_speed),
            Tile("" if vehicle.acceleration is None else amount(vehicle.acceleration), "accel"),
            Tile("" if vehicle.top_speed is None else amount(vehicle.top_speed), "top speed"),
            Tile(ram_times(vehicle, self.rules), "ram ×"),
            Tile("", "reflexes" if unrolled else "HC lost"),
        ]
        gang = [f"gang of {vehicle.count}"] if vehicle.count > 1 else []
        return Header(
            number=span(numbers[0], numbers[-1]),
            name=vehicle.name,
            name_size=heights.name_size(vehicle.name),
            facts=facts(vehicle) + gang,
            driver=self.driver.name,
            skills=wording.driver_skills(self.driver),
            tiles=tiles,
            panel=draw_panel(self.setting.fonts, tiles),
        )
