"""A strip: all of one counter's boxes, with the few numbers that the GM needs to run it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Literal, NamedTuple

from duelsheet.content import wording
from duelsheet.content.fittings import hull_title
from duelsheet.content.game import Game
from duelsheet.content.gear import gear_lines, ram_times
from duelsheet.content.gm.collisions import ram_gear
from duelsheet.content.gm.driving import Ladder
from duelsheet.content.hits import carried_damage
from duelsheet.content.phrases import at_speeds, joined, roll, to_need
from duelsheet.content.weapons import (
    NO_SHOT,
    damage_text,
    links_of,
    names_of,
    sidearm_details,
    sidearm_name,
)
from duelsheet.figures import amount, capital, listed, minus, signed
from duelsheet.odds.gunnery import Firer, Gunnery, group_alike
from duelsheet.odds.handling import Handling, speeds_of
from duelsheet.roster.fitted import FittedHull, FittedWeapon, Part, Person, Unit
from duelsheet.roster.models import Driver
from duelsheet.rules.values import SPEED_STEP

Kind = Literal["armor", "wheels", "inside", "weapons"]

TURNS = 10


_BLANK = "____"


class Boxes(NamedTuple):
    part: Part
    # Stands before them, where the item's name does not say what they are.
    caption: str = ""


@dataclass(frozen=True)
class StripItem:
    """What stays together under one name: a side's layers, or a weapon with its ammo."""

    kind: Kind
    name: str
    boxes: tuple[Boxes, ...]
    # Like `6`, or with firers who differ, `6 / 5`.
    to_hit: str = ""
    facts: str = ""


@dataclass(frozen=True)
class HullStrip:
    # Both are blank for the unit's own hull.
    name: str
    title: str
    items: list[StripItem]


@dataclass(frozen=True)
class Strip:
    """Each of the unit's numbers gets one."""

    unit: Unit
    # Of its control table. Blank if there is only one; None if that depends on who drives.
    letter: str | None
    facts: list[str]
    notes: list[str]
    # What changes in play, to be pencilled in.
    blanks: tuple[str, ...]
    hulls: list[HullStrip]


def strip_of(unit: Unit, game: Game, ladder: Ladder | None) -> Strip:
    gunnery = Gunnery(unit, game.rules, game.surface)
    crew = group_alike([firer for driver in unit.drivers for firer in gunnery.firers(driver)])
    items = _Items(gunnery, [group[0] for group in crew])
    hulls = [
        HullStrip(hull.name, hull.name and capital(hull_title(hull)), items.of_hull(hull))
        for hull in unit.hulls
    ]
    notes = carried_damage(unit, game.rules)
    if unit.is_pedestrian:
        return Strip(unit, "", _on_foot(gunnery), notes + _carried(unit, game), (), hulls)
    assert ladder
    letters = {ladder.letters[game.handling(unit, driver)] for driver in unit.drivers}
    letter = min(letters) if len(letters) == 1 else None
    facts = [*_drivers(unit, game, ladder, letter is None), *_figures(unit, game)]
    if len(crew) > 1 and any(" / " in item.to_hit for hull in hulls for item in hull.items):
        facts.append(f"to hit: {' / '.join(map(names_of, crew))}")
    notes += _unsettled_computers(crew, gunnery)
    return Strip(unit, letter, facts, notes, game.mechanic.records, hulls)


def _on_foot(gunnery: Gunnery) -> list[str]:
    def told(driver: Driver) -> str:
        skill = gunnery.everyone(driver)[0].handgunner
        return joined(
            driver.name, "unskilled" if skill == "none" else f"handgunner {skill}", by=", "
        )

    return ["on foot", *map(told, gunnery.unit.drivers)]


def _carried(unit: Unit, game: Game) -> list[str]:
    """A pedestrian has no record sheet to say it on."""
    lines = gear_lines(unit, game.rules, game.surface)
    (person,) = unit.crew
    known = [(gear.key, gear.item.aliases) for gear in unit.gear]
    known += [(sidearm.key, sidearm.stock.aliases) for sidearm in person.sidearms]
    told = {_singular(name) for key, aliases in known for name in (key, *aliases)}
    carried = (*unit.vehicle.accessories, *person.given.gear, *unit.vehicle.unread)
    others = [item for item in carried if _singular(item) not in told]
    return [
        *(f"{heading}: {text}." for heading, text in lines),
        *([f"Carries: {', '.join(others)}."] if others else []),
        *([" ".join(unit.vehicle.notes.split())] if unit.vehicle.notes else []),
    ]


def _singular(phrase: str) -> str:
    return re.sub(r"^\d+\s*|s$", "", phrase.lower())


def _unsettled_computers(crew: list[list[Firer]], gunnery: Gunnery) -> Iterator[str]:
    for group in crew:
        if computer := gunnery.unsettled_computer(group[0]):
            name, bonus = group[0].computer, to_need(computer.bonus)
            yield f"{names_of(group)}: {bonus} with weapon no. {_BLANK} for the {name}, to add."


def _drivers(unit: Unit, game: Game, ladder: Ladder, with_letters: bool) -> list[str]:
    """Those who drive it alike are told of once."""
    speeds, alike = speeds_of(unit, game.rules), dict[str, list[str]]()
    for driver in unit.drivers:
        handling = game.handling(unit, driver)
        column = ladder.odd_crash_column(handling)
        told = joined(
            wording.skill_level(handling.skill),
            _hc(handling, speeds, game),
            column and f"crash column {column}",
            with_letters and f"table\u00a0{ladder.letters[handling]}",
            by=", ",
        )
        alike.setdefault(told, []).append(driver.name)
    return [joined(listed(filter(None, names)), told, by=", ") for told, names in alike.items()]


def _hc(handling: Handling, speeds: range, game: Game) -> str:
    """`HC 3, regains 4 (above 60 mph: HC 4, regains 5)`."""
    at = partial(game.mechanic.hc_in_words, handling)
    (slow, _), *faster = ((told, next(run)) for told, run in groupby(speeds, key=at))
    changes = [f"above\u00a0{first - SPEED_STEP}: {told}" for told, first in faster]
    return f"{slow} ({'; '.join(changes)})" if changes else slow


def _figures(unit: Unit, game: Game) -> Iterator[str]:
    vehicle = unit.vehicle
    if unit.plant_is_dead:
        yield "accel 0"
    elif vehicle.acceleration is not None:
        yield f"accel {amount(vehicle.acceleration)}"
    if vehicle.top_speed is not None:
        yield f"top {amount(vehicle.top_speed)}"
    times, in_front = ram_times(unit, game.rules)
    prow = joined(listed(ram_gear(unit)), in_front and f"×{in_front}", by=" ")
    yield f"ram ×{times or _BLANK}" + (prow and f", {prow}")
    yield from _uncounted_ds(game.handling(unit, unit.drivers[0]), game)
    for gear in unit.working_gear:
        item = gear.item
        if puts_out := unit.puts_out_fire(item):
            yield f"{gear.key.replace('fire ', '')} on {puts_out}"
        if item.lost_wheel_hc is not None:
            yield f"a lost wheel is a plain hazard, then {signed(item.lost_wheel_hc)}\u00a0HC"


def _uncounted_ds(handling: Handling, game: Game) -> Iterator[str]:
    """What its gear does to a D, where neither its table nor the shared key has counted that."""
    left_out = game.mechanic.left_out_of_tables(handling)
    changes = {"braking": handling.braking_d} | {
        f"{cause}s": own for cause, own in left_out.items()
    }
    for what, own in changes.items():
        for change in own:
            if change.why != game.surface:
                yield f"{signed(change.by)}\u00a0D on {what} {at_speeds(change.speed)}".strip()


class _Items:
    def __init__(self, gunnery: Gunnery, firers: list[Firer]) -> None:
        self.gunnery = gunnery
        self.unit = gunnery.unit
        self.firers = firers

    def of_hull(self, hull: FittedHull) -> list[StripItem]:
        parts = [part for part in self.unit.parts if part.hull == hull.name]
        armor = groupby((part for part in parts if part.kind == "armor"), key=lambda p: p.place)
        people = [self.person(person, parts) for person in hull.crew]
        of_people = {boxes.part for item in people for boxes in item.boxes}
        return [
            *(_side(list(layers)) for _, layers in armor),
            *(StripItem("wheels", p.label, (Boxes(p),)) for p in parts if p.zone == "wheel"),
            *(
                StripItem("inside", part.label, (Boxes(part),))
                for part in parts
                if part.zone == "inside" and not part.weapon and part not in of_people
            ),
            *people,
            *(self.weapon(weapon, parts) for weapon in hull.weapons),
            *(item for person in hull.crew for item in self.sidearms(person, parts)),
        ]

    def person(self, person: Person, parts: list[Part]) -> StripItem:
        captions = {person.seat: "", f"{person.seat} body armor": "armor"}
        own = tuple(Boxes(part, captions[part.name]) for part in parts if part.name in captions)
        name = "Hit points" if self.unit.is_pedestrian else capital(person.role)
        return StripItem("inside", name, own)

    def weapon(self, weapon: FittedWeapon, parts: list[Part]) -> StripItem:
        given = weapon.given
        own = [part for part in parts if part.weapon == weapon.number]
        if self.unit.is_pedestrian:  # What is carried needs no blank for its points.
            own = [part for part in own if part.points]
        name = joined(weapon.number, weapon.short_name, given.mount.replace("_", " "), by=" ")
        boxes = tuple(Boxes(part, _caption(part)) for part in own)
        if reason := self.gunnery.out_of_action(weapon):
            return StripItem("weapons", name, boxes, facts=reason)
        needs = [self.gunnery.to_hit(firer, weapon) for firer in self.firers]
        damage = damage_text(weapon).replace(NO_SHOT, "")
        facts = joined(given.load, damage and f"damage\u00a0{damage}", links_of([weapon]), by=", ")
        is_unknown = given.kind == "aimed" and given.to_hit is None
        return StripItem("weapons", name, boxes, _BLANK if is_unknown else _numbers(needs), facts)

    def sidearms(self, person: Person, parts: list[Part]) -> Iterator[StripItem]:
        unit, gunnery = self.unit, self.gunnery
        everyone = (firer for driver in unit.drivers for firer in gunnery.everyone(driver))
        holders = [firer for firer in everyone if firer.person is person]
        for sidearm in person.sidearms:
            needs = [gunnery.to_hit_by_hand(firer, sidearm) for firer in holders]
            name, damage = sidearm_name(sidearm), sidearm.stock.damage
            if not unit.is_pedestrian:
                name = f"{capital(person.role)}’s {sidearm.key}{name[len(sidearm.key) :]}"
            to_hit = _numbers(needs)
            if " / " in to_hit:
                named = zip(holders, needs, strict=True)
                to_hit = ", ".join(f"{minus(need)}\u00a0({firer.name})" for firer, need in named)
            yield StripItem(
                "weapons",
                name,
                tuple(Boxes(part, "ammo") for part in parts if part.name == sidearm.ammo),
                to_hit,
                joined(
                    damage and f"damage\u00a0{roll(damage)}",
                    unit.is_pedestrian and sidearm_details(sidearm, gunnery.rules),
                    by=", ",
                ),
            )


def _side(layers: list[Part]) -> StripItem:
    """`FRONT 10 metal + 20 plastic`. A layer of no points is not spoken of."""
    name, real = layers[0].label, [part for part in layers if part.points != 0]
    told = " + ".join(joined(part.points, part.detail, by=" ") for part in real if part.points)
    if not real:
        return StripItem("armor", name, (), facts="none")
    return StripItem("armor", joined(name, told, by=" "), tuple(map(Boxes, real)))


def _caption(part: Part) -> str:
    if part.kind == "ammo":
        return part.detail or "ammo"
    return "CA" if part.kind == "component armor" else ""


def _numbers(needs: list[int | None]) -> str:
    """One for each firer, unless they all agree."""
    known = [minus(need) for need in needs if need is not None]
    return " / ".join(known if len(set(known)) > 1 else known[:1])
