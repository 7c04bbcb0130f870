"""A record sheet: its sections, and which page each goes on."""

from dataclasses import dataclass

from duelsheet.drawing.canvas import PAGE_HEIGHT, PAGE_WIDTH, Drawing
from duelsheet.drawing.figures import amount, span
from duelsheet.drawing.fonts import Fonts
from duelsheet.layout import heights, wording
from duelsheet.layout.blocks import draw_loose_parts
from duelsheet.layout.crash import CrashTables, crash_tables
from duelsheet.layout.diagram import Diagram
from duelsheet.layout.drive_section import DriveSection, Driving, Status
from duelsheet.layout.equipment import equipment, facts, ram_times
from duelsheet.layout.setting import Setting
from duelsheet.layout.sheet_plan import USUAL_ROW, EquipmentPlace, Needs, plan_front
from duelsheet.layout.shoot import Shoot, shoot_table, shooting_modifiers
from duelsheet.layout.trackers import Tile, draw_panel
from duelsheet.roster.loading import Entry
from duelsheet.roster.models import Driver

LEFT, RIGHT = 113.6, 70.0
_EQUIPMENT_WIDTHS: dict[EquipmentPlace, float] = {"foot": PAGE_WIDTH, "right": RIGHT, "left": LEFT}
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
class Sheet:
    header: Header
    drive: DriveSection
    # The speeds that the front page has no room for.
    faster: list[DriveSection]
    status: Status | None
    diagram: Drawing
    diagram_overleaf: bool
    # What even a whole page's drawing has no room for.
    loose_parts: list[Drawing]
    crash: CrashTables
    trailer_note: str
    shoot: Shoot
    how_to_shoot: str
    # Left to the lookup card where they would cost a page.
    modifiers: dict[str, str]
    effective_speed: str
    equipment: list[str]
    equipment_place: EquipmentPlace
    notes: list[str]
    note_lines: int


def record_sheet(entry: Entry, driver: Driver, setting: Setting) -> Sheet:
    rules, fonts, vehicle = setting.rules, setting.fonts, entry.vehicle
    driving = Driving(entry, driver, setting)
    status = driving.status(RIGHT) if rules.has_track else None
    diagram = Diagram(entry.parts, entry.body.shape, fonts, RIGHT)
    crash, trailer_note = crash_tables(rules), rules.trailer_note * bool(vehicle.trailer)
    shoot = shoot_table(entry, driver, setting)
    modifiers, effective_speed = shooting_modifiers(rules), rules.shooting.effective_speed_in_words
    items, notes = equipment(vehicle), vehicle.notes.splitlines()

    front = driving.longest_table(_ROWS_ON_PAGE, LEFT)
    above_diagram = heights.HEADING + (heights.status(status, fonts) if status else 0)
    needs = Needs(
        room=PAGE_HEIGHT
        - heights.header(vehicle.name, driver.name, fonts)
        - heights.crash(crash, trailer_note, fonts),
        table_frame=heights.drive(
            driving.section(driving.table(driving.speeds[:1]), LEFT, 0), fonts
        ),
        speeds=len(driving.speeds),
        speeds_that_fit=len(front.table.rows),
        right_column=above_diagram + diagram.least_height,
        ideal_right_column=above_diagram + diagram.ideal_height,
        weapons=heights.shoot(shoot, fonts),
        equipment={
            place: heights.equipment(items, notes, width, fonts)
            for place, width in _EQUIPMENT_WIDTHS.items()
        },
        shooting_hints=heights.modifiers(modifiers, effective_speed, fonts),
    )
    plan = plan_front(needs)

    if plan.rows < len(front.table.rows):
        front = driving.table(driving.speeds[: plan.rows])
    starts = range(plan.rows, len(driving.speeds), _ROWS_ON_PAGE)
    faster = (driving.table(driving.speeds[start : start + _ROWS_ON_PAGE]) for start in starts)
    if plan.diagram_overleaf:
        room = _TALLEST_DIAGRAM - needs.weapons - needs.shooting_hints
        drawing, loose_parts = _whole_page_diagram(entry, fonts, room)
    else:
        drawing, loose_parts = diagram.draw(plan.right_column - above_diagram), []
    return Sheet(
        header=_header(entry, driving),
        drive=driving.section(front, LEFT, plan.row_height),
        faster=[driving.section(table, PAGE_WIDTH, USUAL_ROW) for table in faster],
        status=status,
        diagram=drawing,
        diagram_overleaf=plan.diagram_overleaf,
        loose_parts=loose_parts,
        crash=crash,
        trailer_note=trailer_note,
        shoot=shoot,
        how_to_shoot=wording.how_to_shoot(rules),
        modifiers=modifiers if plan.has_hints else {},
        effective_speed=effective_speed,
        equipment=items,
        equipment_place=plan.equipment_place,
        notes=notes,
        note_lines=plan.note_lines,
    )


def _whole_page_diagram(entry: Entry, fonts: Fonts, room: float) -> tuple[Drawing, list[Drawing]]:
    """If even a page is too small, the biggest parts are set out below the drawing."""
    parts = [part for part in entry.parts if part.kind != "ammo"]
    by_size, drawn = sorted(parts, key=lambda part: part.points or 0), parts
    while (
        diagram := Diagram(drawn, entry.body.shape, fonts, PAGE_WIDTH)
    ).least_height > _TALLEST_DIAGRAM:
        del by_size[-max(1, len(by_size) // 8) :]
        drawn = [part for part in parts if part in by_size]
    return diagram.draw(room), draw_loose_parts([p for p in parts if p not in drawn], fonts)


def _header(entry: Entry, driving: Driving) -> Header:
    vehicle = entry.vehicle
    tiles = [
        Tile(driving.hc, "HC", driving.hc_at_speed),
        Tile("" if vehicle.acceleration is None else amount(vehicle.acceleration), "accel"),
        Tile("" if vehicle.top_speed is None else amount(vehicle.top_speed), "top speed"),
        Tile(ram_times(vehicle, driving.rules), "ram ×"),
        Tile("", "reflexes" if driving.awaits_reflex_roll else "HC lost"),
    ]
    return Header(
        number=span(entry.numbers),
        name=vehicle.name,
        name_size=heights.name_size(vehicle.name),
        facts=facts(vehicle) + [f"gang of {vehicle.count}"] * (vehicle.count > 1),
        driver=driving.driver.name,
        skills=wording.driver_skills(driving.driver),
        tiles=tiles,
        panel=draw_panel(driving.setting.fonts, tiles),
    )
