"""A record sheet's weapons."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from duelsheet.drawing.boxes import boxes_across, boxes_size, draw_boxes
from duelsheet.drawing.canvas import PAGE_WIDTH, Drawing
from duelsheet.drawing.figures import minus, signed, span
from duelsheet.drawing.fonts import Face
from duelsheet.layout.setting import Setting
from duelsheet.odds.gunnery import Firer, firers, group_alike, to_hit
from duelsheet.roster.loading import Entry
from duelsheet.roster.models import Driver, Weapon
from duelsheet.roster.parts import Part
from duelsheet.rules.ruleset import Ruleset

# Of the columns, in mm.
NAME, MOUNT, BASE, FIRER, DAMAGE = 31.5, 23.5, 7.0, 17.0, 11.5
_MOST_FIRERS = 4
_LOAD = Face(7)


@dataclass(frozen=True)
class FirerColumn:
    name: str
    # What comes off the base number.
    bonuses: str


@dataclass(frozen=True)
class WeaponRow:
    number: str
    name: str
    details: str
    mount: str
    base: str
    to_hit: list[str]
    damage: str
    ammo: Drawing | None


@dataclass(frozen=True)
class Shoot:
    widths: list[float]
    firers: list[FirerColumn]
    rows: list[WeaponRow]
    # Where no weapons were given, rows to write them in: the ammo boxes of each, if any.
    blank_rows: list[Drawing | None]
    reminders: list[str]


def shoot_table(entry: Entry, driver: Driver, setting: Setting) -> Shoot:
    rules, weapons = setting.rules, entry.vehicle.all_weapons
    crew = group_alike(firers(entry.vehicle, driver))
    columns = crew[:_MOST_FIRERS]
    spare = FIRER / 2 if len(columns) == 1 else 0
    widths = [NAME + spare, MOUNT, BASE, *[FIRER + spare] * len(columns), DAMAGE]
    room = PAGE_WIDTH - sum(widths) - 0.4
    rows = []
    for _, run in groupby(enumerate(weapons, 1), key=lambda pair: _likeness(*pair)):
        alike = list(run)
        number, weapon = alike[0]
        needs = [
            to_hit(rules, group[0], weapon, number, setting.roster.surface) for group in columns
        ]
        no_roll = "" if weapon.kind == "aimed" else "–"
        loads = [part for part in entry.parts if part.kind == "ammo" and part.weapon == number]
        ammo, details = _ammo(loads, _details(weapon), setting, room)
        rows.append(
            WeaponRow(
                number=span([number for number, _ in alike]),
                name=weapon.type,
                details=details,
                mount=_mounts(alike, entry),
                base="" if weapon.to_hit is None else str(weapon.to_hit),
                to_hit=[no_roll if need is None else minus(need) for need in needs],
                damage=damage_text(weapon, rules),
                ammo=ammo,
            )
        )
    return Shoot(
        widths=[*widths, room],
        firers=[FirerColumn(names_of(group), _bonuses(group[0], setting)) for group in columns],
        rows=rows,
        blank_rows=[] if weapons else [None] * 3,
        reminders=_reminders(crew, setting),
    )


def _likeness(number: int, weapon: Weapon) -> object:
    """Weapons with no boxes of their own, such as dischargers, share a row."""
    return weapon.changed(mount="") if weapon.dp == 0 and not weapon.shots else number


def _details(weapon: Weapon) -> str:
    magazines = (
        weapon.magazines and f"{weapon.magazines} extra magazine{'s' * (weapon.magazines > 1)}"
    )
    return ", ".join(filter(None, (weapon.load, *weapon.options, weapon.computer, magazines or "")))


def damage_text(weapon: Weapon, rules: Ruleset) -> str:
    stock = next((kind for kind in rules.weapons.values() if kind.name == weapon.type), None)
    if stock and weapon.loads:
        damages = {"standard": stock.damage} | stock.loads
        return " or ".join(minus(damages.get(load) or "?") for load in weapon.loads)
    return minus(weapon.damage or ("–" if stock and not stock.damage else ""))


def _mounts(alike: list[tuple[int, Weapon]], entry: Entry) -> str:
    number, weapon = alike[0]
    counts = Counter(one.mount.replace("_", " ") for _, one in alike)
    words = [
        f"{count} {mount}" if len(alike) > 1 else mount for mount, count in counts.items() if mount
    ]
    own = len(entry.vehicle.weapons)
    if number > own:
        words = [" ".join(("sidecar", *words))]
    partners = [
        str(other)
        for other, one in enumerate(entry.vehicle.all_weapons, 1)
        if weapon.link
        and one.link == weapon.link
        and other != number
        and (other > own) == (number > own)
    ]
    if partners and len(alike) == 1:
        words.append(f"linked to {', '.join(partners)}")
    elif weapon.linked:
        words.append("linked")
    return ", ".join(words)


def _ammo(
    loads: list[Part], details: str, setting: Setting, room: float
) -> tuple[Drawing | None, str]:
    """The boxes, and the details that did not fit beside them."""
    if not loads:
        return None, details
    drawing, across = Drawing(setting.fonts, room), boxes_across(room)
    for load in loads:
        for line in setting.fonts.wrap(load.detail, _LOAD, room) if load.detail else ():
            drawing.text(line, 0, drawing.height + 1.4, _LOAD, "left")
            drawing.height += 2.8
        draw_boxes(drawing, 0, drawing.height, load.points or 0, across, load.crossed)
        width, height = boxes_size(load.points or 0, across)
        drawing.height += height
    if width + 1.5 + setting.fonts.width(details, _LOAD) > room:
        return drawing, details
    drawing.text(details, width + 1.5, drawing.height - 1.5, _LOAD, "left")
    return drawing, ""


def _bonuses(firer: Firer, setting: Setting) -> str:
    rules = setting.rules
    terms = [f"gunner {firer.skill}"]
    if firer.computer:
        computer = rules.computers[firer.computer]
        if not computer.single_weapon:
            terms.append(f"comp {computer.bonus}")
        elif firer.computer_weapon:
            terms.append(f"comp {computer.bonus} on no. {firer.computer_weapon}")
    return ", ".join(terms)


def names_of(group: list[Firer]) -> str:
    names = [re.sub(r" (?=\d+$)", "\u00a0", firer.name) for firer in group]
    return ", ".join(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} more"


def _reminders(groups: list[list[Firer]], setting: Setting) -> list[str]:
    reminders = []
    if surface := setting.rules.surfaces.get(setting.roster.surface):
        reminders.append(
            f"The {signed(surface.to_hit)} for {setting.roster.surface} is in the bold numbers."
        )
    for index, group in enumerate(groups):
        firer, name = group[0], names_of(group)
        if index >= _MOST_FIRERS:
            reminders.append(f"{name}: take {_bonuses(firer, setting)} off the base number.")
        computer = setting.rules.computers.get(firer.computer)
        if computer and computer.single_weapon and not firer.computer_weapon:
            reminders.append(
                f"{name}: {signed(computer.bonus)} with weapon no. ____ for the "
                f"{firer.computer}, not yet counted."
            )
    return reminders


def shooting_modifiers(rules: Ruleset) -> dict[str, str]:
    return {
        group: ", ".join(
            f"{case}\u00a0{minus(value)}".replace(" mph", "\u00a0mph")
            for case, value in cases.items()
        )
        for group, cases in rules.shooting.modifiers.items()
    }
