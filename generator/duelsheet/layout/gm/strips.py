"""The GM's strips: one vehicle's boxes in a band across the page."""

from dataclasses import dataclass

from duelsheet.drawing.boxes import box_middle, draw_boxes
from duelsheet.drawing.canvas import PAGE_WIDTH, Drawing
from duelsheet.content.figures import amount, minus
from duelsheet.drawing.fonts import Face
from duelsheet.layout import wording
from duelsheet.layout.blocks import LINE, Rows, block_of, label_of
from duelsheet.layout.equipment import ram_times
from duelsheet.layout.grid import FAINT, NUMBER, PLAIN, SMALL
from duelsheet.layout.setting import Setting
from duelsheet.layout.shoot import damage_text, names_of
from duelsheet.layout.trackers import TURNS
from duelsheet.odds.gunnery import Firer, firers, group_alike, to_hit
from duelsheet.odds.handling import handling_of, speeds_of
from duelsheet.roster.loading import Entry
from duelsheet.roster.parts import Part

TEN_TO_A_PAGE = 23.7
_TALLEST = 215.0
_LEFT = 11.5
_ROOM = PAGE_WIDTH - _LEFT
# Big parts may stack their boxes to one of these widths, if that makes the strip shorter.
_WIDTHS = (_ROOM, 80, 48, 32)
_SPACE, _ROW_GAP = 2.2, 0.35
_BADGE = Face(13, bold=True, tone="reversed")
_LETTER = Face(13, bold=True)
_PROTECTION = {"BA": "body armor", "CA": "component armor"}
_CELL = 6.0
_LINE = 3.3
_FIRST_LINE = 5.6  # with the rule below the strip


@dataclass(frozen=True)
class _Strip:
    name: str
    letter: str
    summary: str
    rows: Rows


def draw_strips(
    entry: Entry, letters: list[str], setting: Setting, least_height: float
) -> list[Drawing]:
    """`letters` has a control table's for each driver. A strip too tall for a page continues."""
    crew = group_alike(
        [firer for driver in entry.drivers for firer in firers(entry.vehicle, driver)]
    )
    summary = _summary(entry, letters, crew, setting)
    sets = _labelled(entry, crew, setting)
    packings = (_pack(sets, width, setting) for width in _WIDTHS)
    rows = min(packings, key=lambda rows: max(_height(rows), least_height - _FIRST_LINE - 2))
    room = _TALLEST - len(setting.fonts.wrap(summary, PLAIN, _ROOM / 2)) * _LINE
    letter = letters[0] if len(set(letters)) == 1 else ""
    strips = [_Strip(entry.vehicle.name, letter, summary, [])]
    for row in rows:
        if strips[-1].rows and _height([*strips[-1].rows, row]) > room:
            strips.append(_Strip(f"{entry.vehicle.name}, continued", letter, summary, []))
        strips[-1].rows.append(row)
    return [
        _draw(number, strip, setting, least_height) for number in entry.numbers for strip in strips
    ]


def _pack(sets: list[list[tuple[Part, str]]], width: float, setting: Setting) -> Rows:
    """A weapon and its ammo stay on one row where they can."""
    rows: Rows = [[]]
    for together in sets:
        blocks = [
            block_of(part, setting.fonts, max(width, 48 * bool(part.weapon)), label, 3)
            for part, label in together
        ]
        for index, block in enumerate(blocks):
            coming = [block] if index else blocks
            if rows[-1] and sum(b.width + _SPACE for b in (*rows[-1], *coming)) > _ROOM + _SPACE:
                rows.append([])
            rows[-1].append(block)
    return rows


def _height(rows: Rows) -> float:
    labels = sum(max(len(block.lines) for block in row) for row in rows) * LINE
    return labels + sum(max(block.box_height for block in row) + _ROW_GAP for row in rows)


def _draw(number: int, strip: _Strip, setting: Setting, least_height: float) -> Drawing:
    drawing, fonts = Drawing(setting.fonts, PAGE_WIDTH), setting.fonts
    drawing.rect("solid", 0, 0.5, 9.8, 6.4, 1)
    drawing.text(str(number), 4.9, 3.7, _BADGE)
    drawing.text("table", 4.9, 8.6, SMALL)
    if strip.letter:
        drawing.text(strip.letter, 4.9, 12.1, _LETTER)
    else:
        drawing.rect("blank", 1.4, 10, 7, 4.4, 0.8)
    room = _draw_records(drawing, setting.rules.has_track) - _LEFT
    y, x = 2.4, _LEFT
    for line in fonts.wrap(strip.name, NUMBER, room):
        x = _LEFT + drawing.text(line, _LEFT, y, NUMBER, "left") + 2
        y += _LINE
    if x + fonts.width(strip.summary, PLAIN) <= _LEFT + room:
        drawing.text(strip.summary, x, y - _LINE, PLAIN, "left", beside=NUMBER)
    else:
        for line in fonts.wrap(strip.summary, PLAIN, _ROOM):
            drawing.text(line, _LEFT, y + 0.3, PLAIN, "left")
            y += _LINE
    y -= 1
    air = max(0, min(1.2, (least_height - y - 0.9 - _height(strip.rows)) / (len(strip.rows) + 1)))
    for row in strip.rows:
        x, y = _LEFT, y + air
        lines = max(len(block.lines) for block in row)
        for block in row:
            block.draw(drawing, x, y + (lines - len(block.lines)) * LINE, "left")
            x += block.width + _SPACE
        y += _height([row])
    drawing.height = max(least_height, 15.5, y + 0.9)
    drawing.line("line", 0, drawing.height - 0.2, PAGE_WIDTH, drawing.height - 0.2)
    return drawing


def _draw_records(drawing: Drawing, has_track: bool) -> float:
    """Places for speed, status and firing, at the top right. Returns their left edge."""
    x = PAGE_WIDTH - 30.8
    draw_boxes(drawing, x, 0.9, TURNS, TURNS)
    for turn in range(TURNS):
        drawing.text(str(turn + 1), x + box_middle(turn), 2.4, FAINT)
    x -= drawing.text("fired in turn", x - 0.8, 2.4, SMALL, "right") + 2
    for caption, cells in (
        [("status", 3), ("speed", 2)] if has_track else [("HC lost", 1), ("speed", 3)]
    ):
        x -= cells * _CELL
        drawing.rect("blank", x, 0.5, cells * _CELL, 3.7)
        x -= drawing.text(caption, x - 0.8, 2.4, SMALL, "right") + 2
    return x


def _summary(entry: Entry, letters: list[str], crew: list[list[Firer]], setting: Setting) -> str:
    vehicle = entry.vehicle
    speeds = speeds_of(vehicle, setting.rules)
    items = []
    for driver, letter in zip(entry.drivers, letters, strict=True):
        handling = handling_of(vehicle, driver, setting.roster)
        hc, faster = wording.hc_in_play(setting.calculator, handling, speeds)
        words = (
            driver.name,
            wording.skill_level(driver.skill),
            f"HC {hc}" + (faster and f" (from {faster})"),
        )
        items.append(", ".join(filter(None, words)) + f": table {letter}" * (len(set(letters)) > 1))
    figures = (("accel", vehicle.acceleration), ("top", vehicle.top_speed))
    items += [f"{caption} {amount(value)}" for caption, value in figures if value is not None]
    if ram := ram_times(vehicle, setting.rules):
        items.append(f"ram ×{ram}")
    if len(crew) > 1:
        items.append(f"to hit: {' / '.join(map(names_of, crew))}")
    return " · ".join(items)


def _labelled(
    entry: Entry, crew: list[list[Firer]], setting: Setting
) -> list[list[tuple[Part, str]]]:
    """Sets of parts that belong together, with each weapon's numbers in its label."""
    sets = [
        [(part, f"Sidecar {label_of(part)}" if part.in_sidecar else "")]
        for part in entry.parts
        if not part.weapon
    ]
    for number, weapon in enumerate(entry.vehicle.all_weapons, 1):
        own = [part for part in entry.parts if part.weapon == number]
        if weapon.dp == 0:
            own.insert(0, Part("", f"{number} {weapon.type}", "inside", weapon.mount, 0))
        side = "sidecar " * (number > len(entry.vehicle.weapons)) + weapon.mount.replace("_", " ")
        needs = (
            to_hit(setting.rules, group[0], weapon, number, setting.roster.surface)
            for group in crew
        )
        hit = "" if weapon.to_hit is None else f"to hit {' / '.join(map(minus, needs))}"
        damage = damage_text(weapon, setting.rules).strip("–")
        facts = ", ".join(
            filter(None, ("linked" * weapon.linked, hit, damage and f"damage {damage}"))
        )
        labels = [f"{own[0].label} {side}".strip()]
        labels += [f"{part.detail} ammo".strip() if part.kind == "ammo" else "" for part in own[1:]]
        # Over the ammo, the figures cost no width.
        at = next((index for index, part in enumerate(own) if part.kind == "ammo"), 0)
        labels[at] = " · ".join(filter(None, (labels[at], facts)))
        sets.append(list(zip(own, labels, strict=True)))
    return sets


def abbreviations(entries: list[Entry]) -> str:
    """The key to the short names on these strips."""
    meanings = {}
    for entry in entries:
        for part in entry.parts:
            short = part.label.rpartition(" ")[2]
            if short in _PROTECTION:
                meanings[short] = _PROTECTION[short]
            elif part.weapon and not (
                name := entry.vehicle.all_weapons[part.weapon - 1].type
            ).endswith(short):
                meanings[short] = name.lower()
    return " · ".join(f"{short}\u00a0{meaning}" for short, meaning in sorted(meanings.items()))
