"""What each weapon does, and what each of the crew needs to hit with it."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from duelsheet.content.modifiers import RangeBand, range_bands
from duelsheet.content.phrases import joined, roll, to_need
from duelsheet.figures import capital, inches, listed, minus, signed, span
from duelsheet.odds.gunnery import Firer, Gunnery, group_alike, reach_by_hand
from duelsheet.roster.fitted import FittedWeapon, Load, Part, Sidearm, Unit
from duelsheet.roster.models import Driver
from duelsheet.rules.rolls import Damage
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.weapons import STANDARD, Drop, Flame

_ON_VEHICLES = {"nothing": "harms only people and tires", "half": "half to vehicles", "full": ""}
NO_SHOT = "–"


@dataclass(frozen=True)
class FirerColumn:
    name: str
    # What has been counted in their numbers.
    counted: str


@dataclass(frozen=True)
class WeaponRow:
    number: str
    name: str
    # Its mount, links, load and the like.
    details: str
    damage: str
    # For each firer, the number at each range. Empty where `effect` stands in its place.
    needs: list[tuple[str, ...]]
    effect: str
    ammo: list[Part]


@dataclass(frozen=True)
class Armament:
    ranges: list[str]
    firers: list[FirerColumn]
    rows: list[WeaponRow]
    notes: list[str]


def armament(unit: Unit, driver: Driver, rules: Ruleset, surface: str) -> Armament:
    gunnery, bands = Gunnery(unit, rules, surface), range_bands(rules)
    crew = group_alike(gunnery.firers(driver))
    rows = []
    for _, run in groupby(unit.weapons, key=_likeness):
        alike = list(run)
        weapon = alike[0]
        needs = [gunnery.to_hit(group[0], weapon) for group in crew]
        reach = weapon.stock.range if weapon.stock else None
        is_aimed = weapon.given.kind == "aimed" and not gunnery.out_of_action(weapon)
        drops = drop_effect(weapon, rules)
        rows.append(
            WeaponRow(
                number=span([one.number for one in alike]),
                name=weapon.given.type,
                details=joined(_mounts(alike), details(weapon), is_aimed and drops, by=", "),
                damage=damage_text(weapon),
                needs=[by_range(need, bands, reach) for need in needs if is_aimed],
                effect="" if is_aimed else _effect(weapon, drops, gunnery),
                ammo=[p for p in unit.parts if p.kind == "ammo" and p.weapon == weapon.number],
            )
        )
    for firer in gunnery.everyone(driver):
        column = next((i for i, group in enumerate(crew) if _is_among(firer, group)), None)
        for sidearm in firer.person.sidearms:
            need = gunnery.to_hit_by_hand(firer, sidearm)
            reach = reach_by_hand(rules.shooting, sidearm.stock)
            numbers = by_range(need, bands, reach)
            rows.append(
                WeaponRow(
                    number="",
                    name=sidearm_name(sidearm),
                    details=joined(f"{firer.name}’s", sidearm_details(sidearm, rules), by=", "),
                    damage=roll(sidearm.stock.damage or ""),
                    # A passenger has no column, so the first is lent.
                    needs=[numbers if i == (column or 0) else () for i in range(max(1, len(crew)))],
                    effect="",
                    ammo=[part for part in unit.parts if part.name == sidearm.ammo],
                )
            )
    return Armament(
        ranges=[band.heading for band in bands],
        firers=[FirerColumn(names_of(group), _counted(group[0])) for group in crew]
        or [FirerColumn("Nobody can shoot", "")],
        rows=rows,
        notes=_notes(crew, gunnery, surface),
    )


def _is_among(firer: Firer, group: list[Firer]) -> bool:
    return any(other.person is firer.person for other in group)


def by_range(need: int | None, bands: list[RangeBand], reach: float | None) -> tuple[str, ...]:
    """Blanks where the weapon's number was not given."""
    return tuple(
        NO_SHOT if reach and band.start > reach else "" if need is None else minus(need + band.adds)
        for band in bands
    )


def _likeness(weapon: FittedWeapon) -> object:
    """Weapons with no boxes of their own, such as dischargers, share a row."""
    given = weapon.given
    is_boxless = given.dp == 0 and not given.shots
    return (given.changed(mount=""), weapon.hull) if is_boxless else weapon.number


def mount_of(weapon: FittedWeapon) -> str:
    return f"{weapon.hull} {weapon.given.mount.replace('_', ' ')}".strip()


def _mounts(alike: list[FittedWeapon]) -> str:
    counts = Counter(map(mount_of, alike))
    mounts = (f"{n} {mount}" if len(alike) > 1 else mount for mount, n in counts.items() if mount)
    return joined(*mounts, links_of(alike), by=", ")


def links_of(alike: list[FittedWeapon]) -> str:
    weapon, own = alike[0], {one.number for one in alike}
    partners = [[number for number in link if number not in own] for link in weapon.links]
    told = ["+".join(map(str, numbers)) for numbers in partners if numbers]
    if told:
        return f"linked to\u00a0{listed(told, 'or')}"
    return "linked" if weapon.given.linked else ""


def flame_text(flame: Flame, load: str = "") -> str:
    turns = f" (this turn and\u00a0{flame.turns})" if flame.turns else ""
    return joined(load, f"fire\u00a0{flame.modifier}{turns}", by=" ")


def how_it_fires(weapon: FittedWeapon) -> str:
    if not (stock := weapon.stock):
        return ""
    return joined(
        stock.volley > 1 and f"a volley of {stock.volley}, each rolled for",
        stock.burst and f"burst\u00a0{inches(stock.burst)}",
        stock.range and f"reaches\u00a0{inches(stock.range)}",
        by=", ",
    )


def details(weapon: FittedWeapon) -> str:
    given, stock = weapon.given, weapon.stock
    flames = {load.name: load.flame for load in weapon.loads if load.flame}
    is_even = len(flames) == len(weapon.loads) and len(set(flames.values())) == 1
    return joined(
        given.load,
        *given.options,
        given.computer,
        given.magazines and f"{given.magazines} extra magazine{'s' * (given.magazines > 1)}",
        how_it_fires(weapon),
        *dict.fromkeys(flame_text(f, "" if is_even else name) for name, f in flames.items()),
        stock and stock.reminder,
        by=", ",
    )


def damage_text(weapon: FittedWeapon) -> str:
    """A blank where it is not known."""
    if weapon.stock and not weapon.stock.damage and not any(one.damage for one in weapon.loads):
        return NO_SHOT
    unknown = "?" if len(weapon.loads) > 1 else ""
    return " or ".join(dict.fromkeys(roll(load.damage or unknown) for load in weapon.loads))


def _effect(weapon: FittedWeapon, drops: str, gunnery: Gunnery) -> str:
    if reason := gunnery.out_of_action(weapon):
        return capital(reason)
    to_hit = weapon.given.to_hit
    return joined(to_hit is not None and f"to hit {to_hit}", drops) or "no roll to hit"


def drop_effect(weapon: FittedWeapon, rules: Ruleset) -> str:
    """What its counter does. An unknown load may do anything, so nothing is said of it."""
    stock = weapon.stock
    drop = stock and rules.drops.get(stock.drops)
    if not (stock and drop) or any(
        one.name not in (STANDARD, *stock.loads) for one in weapon.loads
    ):
        return ""
    return describe_drop(drop, rules, weapon.loads[0] if len(weapon.loads) == 1 else None)


def describe_drop(drop: Drop, rules: Ruleset, load: Load | None = None) -> str:
    surface = rules.surfaces.get(drop.surface)
    chances = joined(
        drop.hits_if_crossed and f"on {drop.hits_if_crossed} if crossed",
        drop.hits_if_near and f"{drop.hits_if_near} within {inches(rules.drops_reach)}",
        by=", ",
    )
    rolls = load.damage.rolls if load and isinstance(load.damage, Damage) else ()
    if len(rolls) == len(drop.harms):
        harm = ", ".join(f"{roll(r)} to {what}" for r, what in zip(rolls, drop.harms, strict=True))
    else:
        harm = f"harms {listed(drop.harms)}" if drop.harms else ""
    cases = rules.shooting.cases
    shots = [f"{to_need(cases[case])} {case}" for case in drop.modifiers if cases[case]]
    return joined(
        surface and f"{signed(surface.d)}\u00a0D while on it",
        drop.hazard is not None and f"a D{drop.hazard} hazard",
        joined(chances, harm, by=": "),
        shots and f"shots {', '.join(shots)}",
    )


def sidearm_name(sidearm: Sidearm) -> str:
    return capital(sidearm.key) + (f" ×{sidearm.count}" if sidearm.count > 1 else "")


def sidearm_details(sidearm: Sidearm, rules: Ruleset) -> str:
    stock = sidearm.stock
    reach = inches(reach_by_hand(rules.shooting, stock))
    return joined(f"reaches\u00a0{reach}", _ON_VEHICLES[stock.on_vehicles], stock.reminder, by=", ")


def names_of(group: list[Firer]) -> str:
    names = [re.sub(r" (?=\d+$)", "\u00a0", firer.name) for firer in group]
    return ", ".join(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} more"


def _counted(firer: Firer) -> str:
    """Gear tells of a computer that serves every weapon."""
    return joined(
        "unskilled" if firer.gunner == "none" else f"gunnery\u00a0{firer.gunner}",
        firer.computer_weapon and f"computer on\u00a0{firer.computer_weapon}",
        firer.is_wounded and "wounded",
        by=", ",
    )


def _notes(crew: list[list[Firer]], gunnery: Gunnery, surface: str) -> list[str]:
    rules, unit = gunnery.rules, gunnery.unit
    notes = (
        [f"The numbers have counted {to_need(gunnery.surface)} for {surface}."] if surface else []
    )
    for group in crew:
        if computer := gunnery.unsettled_computer(group[0]):
            notes.append(
                f"{names_of(group)}: {to_need(computer.bonus)} with weapon no. ____ for the "
                f"{group[0].computer}, not yet counted."
            )
    if not unit.weapons or any(
        w.given.kind == "aimed" and w.given.to_hit is None for w in unit.weapons
    ):
        bands = range_bands(rules)
        adds = ", ".join(f"{b.heading}\u00a0{signed(b.adds - gunnery.surface)}" for b in bands)
        skill = "less gunner skill and computer"
        notes.append(f"To fill in: its to-hit, {skill}, plus for range {adds}.")
    if unit.body.shape.endswith("trike") and any(
        w.given.mount in ("left", "right") for w in unit.weapons
    ):
        notes.append("A trike’s side weapons cover its front arc too.")
    if any(person.sidearms for person in unit.crew):
        notes.append(hand_weapons_on_the_move(rules))
    return notes


def hand_weapons_on_the_move(rules: Ruleset) -> str:
    hand = rules.shooting.hand_weapons
    return (
        f"Hand weapons from a moving vehicle: {to_need(hand.moving_driver)} for its driver, "
        f"{to_need(hand.moving_others)} for others."
    )
