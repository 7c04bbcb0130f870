"""The GM's strips: one vehicle's boxes in a band across the page."""

from dataclasses import replace

from duelsheet.drawing.boxes import draw_boxes
from duelsheet.drawing.canvas import PAGE_WIDTH, Drawing
from duelsheet.drawing.figures import amount, minus
from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.odds.gunnery import firers, to_hit
from duelsheet.odds.handling import handling_of, speeds_of
from duelsheet.pages import wording
from duelsheet.pages.blocks import Block, block_of, draw_rows, pack_rows, rows_height
from duelsheet.pages.equipment import capital, ram_times
from duelsheet.pages.grid import NUMBER, PLAIN, SMALL
from duelsheet.pages.setting import Setting
from duelsheet.pages.shoot import damage_text
from duelsheet.pages.trackers import TURNS
from duelsheet.roster.loading import Entry
from duelsheet.roster.parts import Part

_HEIGHT = 23.4  # ten to a page
_TALLEST = 215.0
_LEFT = 12.0
_ROOM = PAGE_WIDTH - _LEFT - 1
_BADGE = Face(13, bold=True, tone="reversed")
_LETTER = Face(13, bold=True)
_CELL = 6.0
_LINE = 3.3


def draw_strips(entry: Entry, letters: list[str], setting: Setting) -> list[Drawing]:
    """`letters` has a control table's for each driver. A strip too tall for a page continues."""
    blocks = [
        block_of(part, setting.fonts, _ROOM, label, 3.4)
        for part, label in _labelled(entry, setting)
    ]
    summary = _summary(entry, letters, setting)
    room = _TALLEST - len(setting.fonts.wrap(summary, PLAIN, _ROOM / 2)) * _LINE
    pieces: list[list[list[Block]]] = [[]]
    for row in pack_rows(blocks, _ROOM):
        if pieces[-1] and rows_height([*pieces[-1], row]) > room:
            pieces.append([])
        pieces[-1].append(row)
    letter = letters[0] if len(set(letters)) == 1 else ""
    return [
        _strip(
            number,
            entry.vehicle.name + (", continued" if index else ""),
            letter,
            summary,
            rows,
            setting,
        )
        for number in entry.numbers
        for index, rows in enumerate(pieces)
    ]


def _strip(
    number: int, name: str, letter: str, summary: str, rows: list[list[Block]], setting: Setting
) -> Drawing:
    drawing = Drawing(setting.fonts, PAGE_WIDTH)
    drawing.rect("solid", 0, 0.6, 10, 7.6, 1)
    drawing.text(str(number), 5, 4.4, _BADGE)
    drawing.text("table", 5, 10.6, SMALL)
    if letter:
        drawing.text(letter, 5, 14.6, _LETTER)
    else:
        drawing.rect("blank", 1.5, 12.2, 7, 5, 0.8)
    room = _draw_records(drawing, setting.rules.has_track) - _LEFT - 2
    y, x = 2.9, _LEFT
    for line in setting.fonts.wrap(name, NUMBER, room):
        x = _LEFT + drawing.text(line, _LEFT, y, NUMBER, "left") + 2
        y += _LINE
    if x + setting.fonts.width(summary, PLAIN) <= _LEFT + room:
        drawing.text(summary, x, y - _LINE, PLAIN, "left", beside=NUMBER)
    else:
        for line in setting.fonts.wrap(summary, PLAIN, room):
            drawing.text(line, _LEFT, y, PLAIN, "left")
            y += _LINE
    drawing.height = max(
        _HEIGHT, draw_rows(drawing, rows, _LEFT, max(y - 0.8, 6.2), _ROOM, "left") + 0.6
    )
    drawing.line("line", 0, drawing.height - 0.3, PAGE_WIDTH, drawing.height - 0.3)
    return drawing


def _draw_records(drawing: Drawing, has_track: bool) -> float:
    """Places for speed, status and firing, at the top right. Returns their left edge."""
    x = PAGE_WIDTH - 31
    draw_boxes(drawing, x, 1.5, TURNS, TURNS)
    x -= drawing.text("fired", x - 0.8, 3, SMALL, "right") + 2.5
    for caption, cells in [("status", 3), ("speed", 3)] if has_track else [("speed", 5)]:
        x -= cells * _CELL
        for cell in range(cells):
            drawing.rect("blank", x + cell * _CELL, 0.8, _CELL - 0.5, 4.4)
        x -= drawing.text(caption, x - 0.8, 3, SMALL, "right") + 2.5
    return x


def _summary(entry: Entry, letters: list[str], setting: Setting) -> str:
    vehicle, rules = entry.vehicle, setting.rules
    speeds = speeds_of(vehicle, rules)
    seats = []
    for driver, letter in zip(entry.drivers, letters, strict=True):
        hc, faster = wording.hc_in_play(
            setting.calculator, handling_of(vehicle, driver, setting.roster), speeds
        )
        words = [driver.name, f"HC {hc}" + (f" ({faster})" if faster else "")]
        words += [wording.skill_level(driver.skill)] if rules.has_track else []
        seats.append(
            ", ".join(filter(None, words)) + (f": table {letter}" if len(set(letters)) > 1 else "")
        )
    ram = ram_times(vehicle, rules)
    figures = (("accel", vehicle.acceleration), ("top", vehicle.top_speed))
    stats = [f"{caption} {amount(value)}" for caption, value in figures if value is not None]
    return " · ".join((*seats, *stats, *([f"ram ×{ram}"] if ram else [])))


def _labelled(entry: Entry, setting: Setting) -> list[tuple[Part, str]]:
    """Every part, with each weapon's numbers in its label."""
    labelled = [
        (part, f"Sidecar {part.label} {part.detail}".strip() if part.in_sidecar else "")
        for part in entry.parts
        if not part.weapon
    ]
    for number, weapon in enumerate(entry.vehicle.all_weapons, 1):
        own = [part for part in entry.parts if part.weapon == number]
        if weapon.dp == 0:
            own.insert(0, Part("", f"{number} {weapon.type}", "inside", weapon.mount, 0))
        side = "sidecar " * (number > len(entry.vehicle.weapons)) + weapon.mount.replace("_", " ")
        damage = damage_text(weapon, setting.rules).strip("–")
        link = "linked" * weapon.linked
        words = (f"{own[0].label} {side}".strip(), link, _to_hit(entry, number, setting), damage)
        labelled.append((own[0], ", ".join(filter(None, words))))
        labelled += [
            (part, f"{number} ammo {part.detail}".strip() if part.kind == "ammo" else "")
            for part in own[1:]
        ]
    return labelled


def _to_hit(entry: Entry, number: int, setting: Setting) -> str:
    weapon = entry.vehicle.all_weapons[number - 1]
    needs = {
        firer.name: to_hit(setting.rules, firer, weapon, number, setting.roster.surface)
        for driver in entry.drivers
        for firer in firers(entry.vehicle, driver)
    }
    if weapon.to_hit is None:
        return ""
    if len(set(needs.values())) == 1:
        return f"to hit {minus(next(iter(needs.values())))}"
    return "to hit " + " / ".join(f"{minus(need)} {name}" for name, need in needs.items())


def draw_loose_parts(parts: list[Part], fonts: Fonts) -> list[Drawing]:
    """Rows of boxes that can break across pages, for what a record sheet's drawing cannot hold."""
    named = (
        replace(part, label=capital(part.name.removesuffix(part.detail).strip())) for part in parts
    )
    drawings = []
    for row in pack_rows((block_of(part, fonts, PAGE_WIDTH) for part in named), PAGE_WIDTH):
        drawings.append(Drawing(fonts, PAGE_WIDTH))
        drawings[-1].height = draw_rows(drawings[-1], [row], 0, 0, PAGE_WIDTH, "left")
    return drawings
