"""How tall style.css makes a record sheet's flowing parts, in mm.

These only choose row heights and what goes overleaf. If a custom stylesheet makes them wrong,
the sheet flows on to a labelled page.
"""

from duelsheet.drawing.canvas import PAGE_WIDTH
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.layout.crash import CrashTables
from duelsheet.layout.drive_section import DriveSection, Status
from duelsheet.layout.sheet_plan import NOTE_LINE
from duelsheet.layout.shoot import Shoot

HEADING = 5.6
_SAFETY = 1.5
_BODY, _BOLD, _SMALL = Face(8), Face(8, bold=True), Face(6.5)
_BODY_LINE, _SMALL_LINE, _ROW_PADDING = 3.15, 2.6, 0.5


def _lines(text: str, face: Face, width: float, fonts: Fonts) -> int:
    return len(fonts.wrap(text, face, width)) if text else 0


def name_size(name: str) -> int:
    return 19 if len(name) <= 18 else 13


def header(name: str, driver: str, fonts: Fonts) -> float:
    face = Face(name_size(name), bold=True)
    driver_lines = _lines(f"{driver} · skill 0 (none given), gunner 0", _BOLD, 62, fonts)
    text = _lines(name, face, 62, fonts) * face.em * 1.1 + (1 + driver_lines) * _BODY_LINE
    return max(14.0, text) + 0.6 + _SAFETY


def _heading(instruction: str, width: float, fonts: Fonts) -> float:
    return HEADING + (_lines(f"{'M' * 7} {instruction}", _BODY, width, fonts) - 1) * _BODY_LINE


def drive(section: DriveSection, fonts: Fonts) -> float:
    width = section.drawing.width
    footnote = _lines(section.footnote, _SMALL, width, fonts) * _SMALL_LINE
    return _heading(section.instruction, width, fonts) + section.drawing.height + footnote


def status(section: Status, fonts: Fonts) -> float:
    lines = _lines(section.instruction, _SMALL, section.track.width, fonts)
    return HEADING + section.track.height + 0.6 + lines * _SMALL_LINE


def crash(tables: CrashTables, trailer_note: str, fonts: Fonts) -> float:
    room = 128 - 8.5 - 20.5 - 9.8 * len(tables.maneuver.lookups)
    maneuver = [
        max(_lines(row.effect, _BODY, room - 1, fonts), _lines(row.name, _BOLD, 20, fonts))
        for row in tables.maneuver.rows
    ]
    hazard = [_lines(f"{row.name}: {row.effect}", _BODY, 36.5, fonts) for row in tables.hazard.rows]
    rows = max(sum(lines) * _BODY_LINE + len(lines) * _ROW_PADDING for lines in (maneuver, hazard))
    return (
        _heading(f"{tables.instruction} {trailer_note}", PAGE_WIDTH, fonts)
        + _SMALL_LINE
        + _ROW_PADDING
        + rows
    )


def shoot(table: Shoot, fonts: Fonts) -> float:
    name, mount, _, firer, *_ = table.widths
    head = max(
        _lines(c.name, _SMALL, firer - 1, fonts) + _lines(c.bonuses, _SMALL, firer - 1, fonts)
        for c in table.firers
    )
    height = HEADING + max(2, head) * _SMALL_LINE + _ROW_PADDING + len(table.blank_rows) * NOTE_LINE
    for row in table.rows:
        named = _lines(f"{row.number}  {row.name}", _BOLD, name - 1, fonts) * _BODY_LINE
        named += _lines(row.details, _SMALL, name - 1, fonts) * _SMALL_LINE
        others = max(
            _lines(row.mount, _BODY, mount - 1, fonts), _lines(row.damage, _BODY, 12, fonts)
        )
        height += max(named, others * _BODY_LINE, row.ammo.height if row.ammo else 0) + 0.9
    return height + _lines(" ".join(table.reminders), _BODY, PAGE_WIDTH, fonts) * _BODY_LINE


def modifiers(groups: dict[str, str], effective_speed: str, fonts: Fonts) -> float:
    text = " ".join((*(f"{group}: {cases}. " for group, cases in groups.items()), effective_speed))
    return _lines(text, _SMALL, PAGE_WIDTH, fonts) * _SMALL_LINE + 0.6


def equipment(items: list[str], notes: list[str], width: float, fonts: Fonts) -> float:
    texts = [f"{'M' * 10} {' · '.join(items)}", *notes]
    return 2.6 + sum(_lines(text, _BODY, width, fonts) for text in texts) * _BODY_LINE
