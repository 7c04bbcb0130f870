"""All that a record sheet says, in whichever layout."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from duelsheet.content import wording
from duelsheet.content.crashes import CrashTables, crash_tables
from duelsheet.content.driving import Driving
from duelsheet.content.figures import amount, span
from duelsheet.content.fittings import facts, fittings
from duelsheet.content.game import Game
from duelsheet.content.gear import gear_lines, ram_times
from duelsheet.content.hits import after_any_hit, carried_damage, fire_reminder, when_hit
from duelsheet.content.modifiers import (
    Modifiers,
    further_range,
    how_to_shoot,
    shot_modifiers,
    sizes_in_words,
)
from duelsheet.content.phrases import Reminder, in_book, joined
from duelsheet.content.weapons import Armament, armament
from duelsheet.roster.fitted import Unit
from duelsheet.roster.models import Driver

TURNS = 10
RAM = Reminder(
    "Ram", "roll ram dice once; each deals that times its ram\u00a0×. The GM has the speeds."
)


class Tile(NamedTuple):
    # Empty is a blank to write in.
    value: str
    caption: str
    note: str = ""


@dataclass(frozen=True)
class Header:
    number: str
    name: str
    facts: list[str]
    driver: str
    skills: str
    tiles: list[Tile]


@dataclass(frozen=True)
class Shoot:
    instruction: str
    page: str
    armament: Armament
    modifiers: Modifiers
    further_range: str


@dataclass(frozen=True)
class RecordSheet:
    unit: Unit
    header: Header
    driving: Driving
    crash: CrashTables
    # Ramming, and a trailer's crashes.
    collisions: list[Reminder]
    shoot: Shoot
    when_hit: list[Reminder]
    hit_page: str
    gear: list[Reminder]

    def in_brief(self) -> "RecordSheet":
        """Less the reminders that the lookup cards have too, for where that saves a page."""
        rules = self.driving.game.rules
        fire = fire_reminder(self.unit, rules)
        return replace(
            self,
            when_hit=[line for line in self.when_hit if line not in after_any_hit(rules)],
            gear=[
                fire._replace(text="see the card.") if line == fire else line for line in self.gear
            ],
        )


def sheet_title(unit: Unit, driver: Driver) -> str:
    return f"{span(unit.numbers)} {unit.vehicle.name}" + (driver.name and f" ({driver.name})")


def record_sheet(game: Game, unit: Unit, driver: Driver) -> RecordSheet:
    rules, driving = game.rules, Driving(game, unit, driver)
    towing = [Reminder("Trailer", rules.trailer_note)] if unit.hull("trailer") else []
    return RecordSheet(
        unit=unit,
        header=_header(driving),
        driving=driving,
        crash=crash_tables(rules),
        collisions=[*towing, RAM],
        shoot=Shoot(
            how_to_shoot(rules),
            in_book(rules.shooting.page),
            armament(unit, driver, rules, game.surface),
            _modifiers(game, unit),
            further_range(rules),
        ),
        when_hit=when_hit(unit, rules) + after_any_hit(rules),
        hit_page=in_book(rules.damage.page),
        gear=_gear(game, unit),
    )


def _header(driving: Driving) -> Header:
    unit, vehicle = driving.unit, driving.unit.vehicle
    times, at_front = ram_times(unit, driving.game.rules)
    is_wounded = any(unit.hits_taken(person) for person in unit.crew if person.leads)
    return Header(
        number=span(unit.numbers),
        name=vehicle.name,
        facts=facts(vehicle) + ([f"gang of {vehicle.count}"] if vehicle.count > 1 else []),
        driver=driving.driver.name,
        skills=wording.driver_skills(driving.driver) + (", wounded" if is_wounded else ""),
        tiles=[
            Tile(driving.hc[0], "HC", driving.hc[1]),
            Tile("" if vehicle.acceleration is None else amount(vehicle.acceleration), "accel"),
            Tile("" if vehicle.top_speed is None else amount(vehicle.top_speed), "top mph"),
            Tile(times, "ram ×", at_front and f"front {at_front}"),
            Tile("", driving.game.mechanic.hc_caption),
        ],
    )


def _modifiers(game: Game, unit: Unit) -> Modifiers:
    """A wound that the numbers have counted is not offered again."""
    wounds = [bool(unit.hits_taken(person)) for person in unit.crew]
    wounded = "" if all(wounds) else "newly wounded" if any(wounds) else "wounded"
    modifiers = shot_modifiers(game.rules, game.surface, wounded=wounded)
    return replace(modifiers, sizes=sizes_in_words(game.target_sizes, game.rules))


def _gear(game: Game, unit: Unit) -> list[Reminder]:
    rules = game.rules
    lines = gear_lines(unit, rules, game.surface)
    told = frozenset(heading.partition(" (")[0].lower() for heading, _ in lines)
    others = joined(*fittings(unit, told))
    damage = " ".join(carried_damage(unit, rules))
    return [
        *[Reminder("Damage so far", damage)] * bool(damage),
        *lines,
        fire_reminder(unit, rules),
        *wording.house_reminders(rules),
        *(Reminder("", text) for text in (others, *unit.vehicle.notes.splitlines()) if text),
    ]
