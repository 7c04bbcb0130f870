"""A strip: all that the referee needs to run one vehicle, pedestrian or gang."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from duelsheet.content.cards.events import ends_of
from duelsheet.content.fittings import hull_title
from duelsheet.content.game import Game
from duelsheet.content.vehicle.driving import FromSpeed, by_speed
from duelsheet.content.vehicle.gear import Item, Sometimes, gear
from duelsheet.content.vehicle.hits import Hits, hits
from duelsheet.content.vehicle.weapons import Weapon, weapons
from duelsheet.odds.collisions import multiplier_of
from duelsheet.odds.gunnery import Gunnery
from duelsheet.odds.handling import speeds_of
from duelsheet.odds.links import Link, links_of
from duelsheet.odds.people import foot_speed, reflex_bonuses, reflex_modifier
from duelsheet.odds.targets import targets_of
from duelsheet.roster.fitted import FittedHull, Part, Unit
from duelsheet.roster.models import Driver


@dataclass(frozen=True)
class Seat:
    seat: str
    name: str


@dataclass(frozen=True)
class Wheelman:
    """All who drive it alike."""

    names: list[str]
    # With a wound counted. None is unskilled.
    skill: int | None
    hc: list[FromSpeed]
    # Only under a track.
    regained: list[FromSpeed]
    # The totals of the reflex roll that give each bonus, while it is still to be made.
    reflexes: dict[int, list[int]]


@dataclass(frozen=True)
class Need:
    number: int
    # Empty if it is everyone's.
    firers: list[str]


@dataclass(frozen=True)
class Arm:
    """Weapons that are alike."""

    weapon: Weapon
    needs: list[Need]


@dataclass(frozen=True)
class Hull:
    name: str
    title: str
    # What it adds to a shot at its side, and at an end. None is left to the referee.
    side: int | None
    end: int | None
    # As the roster gives it, then the layers that its boxes have.
    armor_type: str
    layers: list[str]
    hits: Hits


@dataclass(frozen=True)
class Strip:
    # Each has boxes of its own.
    numbers: list[int]
    name: str
    body: str
    team: str
    # Only a pedestrian has one.
    foot_speed: float | None
    drivers: list[Wheelman]
    acceleration: float | None
    top_speed: float | None
    ram: Fraction | None
    crew: list[Seat]
    # How many can shoot in one turn.
    firers: int
    hulls: list[Hull]
    parts: list[Part]
    arms: list[Arm]
    links: list[Link]
    gear: list[Item]
    # What its gear does to a D, which the ladder or the crash roll has not counted.
    shifts: list[Sometimes]
    can_explode: bool
    # What the rules know nothing of, in the design's words.
    equipment: list[str]
    notes: list[str]

    @property
    def weapons(self) -> list[Weapon]:
        return [arm.weapon for arm in self.arms]


def strip(game: Game, unit: Unit) -> Strip:
    rules, vehicle, is_on_foot = game.rules, unit.vehicle, unit.is_pedestrian
    gunnery = Gunnery(unit, rules, game.surface)
    arms = _arms(game, gunnery)
    targets = targets_of(unit, rules)
    only_driver = "" if unit.drivers[1:] else unit.drivers[0].name
    has_own = any(arm.weapon.numbers and arm.weapon.is_aimed for arm in arms) or not arms
    firers = {f.person.seat for f in gunnery.firers(unit.drivers[0]) if has_own}
    return Strip(
        numbers=list(unit.numbers),
        name=vehicle.name,
        body=vehicle.body,
        team=unit.team,
        foot_speed=foot_speed(unit, unit.crew[0], rules.movement) if is_on_foot else None,
        drivers=[] if is_on_foot else _drivers(game, unit),
        acceleration=0 if unit.plant_is_dead else vehicle.acceleration,
        top_speed=vehicle.top_speed,
        ram=multiplier_of(unit, rules.ram),
        crew=[Seat(p.seat, (p.leads and only_driver) or p.given.name) for p in unit.crew],
        firers=len(firers | {arm.weapon.seat for arm in arms if arm.weapon.seat}),
        hulls=[
            _hull(game, unit, hull, target.side, target.end)
            for hull, target in zip(unit.hulls, targets, strict=True)
        ],
        parts=list(unit.parts),
        arms=arms,
        links=links_of(unit, rules),
        gear=gear(unit, rules, game.surface),
        shifts=[] if is_on_foot else list(_shifts(game, unit)),
        can_explode=any(weapon.stock and weapon.stock.volatile for weapon in unit.weapons),
        equipment=_equipment(unit),
        notes=[line for line in vehicle.notes.splitlines() if line],
    )


def _hull(game: Game, unit: Unit, hull: FittedHull, side: int | None, end: int | None) -> Hull:
    armor = (p for p in unit.parts if (p.kind, p.hull) == ("armor", hull.name) and p.points)
    return Hull(
        name=hull.name,
        title=hull.name and hull_title(hull),
        side=side and -side,
        end=end and -end,
        armor_type=hull.given.armor_type,
        layers=sorted({part.detail or "plastic" for part in armor}),
        hits=hits(unit, hull, game.rules),
    )


def _drivers(game: Game, unit: Unit) -> list[Wheelman]:
    each = [(driver.name, _wheelman(game, unit, driver)) for driver in unit.drivers]
    kinds = [one for n, (_, one) in enumerate(each) if one not in (o for _, o in each[:n])]
    return [replace(one, names=[n for n, own in each if n and own == one]) for one in kinds]


def _wheelman(game: Game, unit: Unit, driver: Driver) -> Wheelman:
    rules, calculator = game.rules, game.calculator
    handling, speeds = game.handling(unit, driver), speeds_of(unit, rules)
    reflexes: dict[int, list[int]] = {}
    for total, bonus in reflex_bonuses(rules.handling, reflex_modifier(unit, driver)).items():
        if bonus and driver.reflex is None:
            reflexes.setdefault(bonus, []).append(total)
    hc = by_speed(partial(calculator.hc, handling), speeds)
    regained = by_speed(partial(calculator.regained, handling), speeds) if rules.has_track else []
    return Wheelman([], handling.skill, hc, regained, reflexes)


def _arms(game: Game, gunnery: Gunnery) -> list[Arm]:
    armed: dict[int, Weapon] = {}
    needs: dict[int, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for driver in gunnery.unit.drivers:
        crew = gunnery.everyone(driver)
        names = {firer.person.seat: firer.name for firer in crew}
        for index, weapon in enumerate(weapons(game, gunnery, crew, gunnery.firers(driver))):
            armed[index] = replace(weapon, needs={}, ammo=[])
            for seat, number in weapon.needs.items():
                needs[index][number].append(names[seat])
    arms: list[Arm] = []
    for index, weapon in armed.items():
        own = needs[index]
        arm = Arm(weapon, [Need(n, [*dict.fromkeys(own[n])] * (len(own) > 1)) for n in own])
        if arms and (both := _together(arms[-1], arm)):
            arms[-1] = both
        else:
            arms.append(arm)
    return arms


def _together(first: Arm, second: Arm) -> Arm | None:
    one, other = first.weapon, second.weapon
    is_alike = replace(one, numbers=other.numbers, mounts=other.mounts) == other
    if not (is_alike and first.needs == second.needs and one.mounts.keys() == other.mounts.keys()):
        return None
    mounts = {mount: count + other.mounts[mount] for mount, count in one.mounts.items()}
    return Arm(replace(one, numbers=one.numbers + other.numbers, mounts=mounts), first.needs)


def _shifts(game: Game, unit: Unit) -> Iterator[Sometimes]:
    rules, handling = game.rules, game.handling(unit, unit.drivers[0])
    changes = {"braking_d": handling.braking_d, "hazard_d": handling.hazard_d}
    if rules.has_track or not rules.is_one_roll:
        changes["maneuver_d"] = handling.maneuver_d
    for what, own in changes.items():
        for change in own:
            if not game.surface or change.why != game.surface:
                yield Sometimes(what, change.by, ends_of(change.speed), [])


def _equipment(unit: Unit) -> list[str]:
    known = [(one.key, *one.item.aliases) for one in unit.gear]
    known += [(arm.key, *arm.stock.aliases) for person in unit.crew for arm in person.sidearms]
    told = {_singular(name) for names in known for name in names}
    listed = [item for h in unit.hulls for item in (*h.given.accessories, *h.given.unread)]
    listed += (item for person in unit.crew for item in person.given.gear)
    return [item for item in dict.fromkeys(listed) if _singular(item) not in told]


def _singular(phrase: str) -> str:
    return re.sub(r"^\d+\s*|s$", "", phrase.lower())
