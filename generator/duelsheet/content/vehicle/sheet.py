"""All that a record sheet says, in whichever layout."""

from dataclasses import dataclass
from fractions import Fraction

from duelsheet.content.fittings import fittings, hull_title
from duelsheet.content.game import Game
from duelsheet.content.vehicle.driving import Driving, Now, driving, now
from duelsheet.content.vehicle.gear import Item, gear
from duelsheet.content.vehicle.hits import Hits, hits, on_a_die
from duelsheet.content.vehicle.shooting import Shots, shots
from duelsheet.content.vehicle.weapons import Weapon, weapons
from duelsheet.odds.collisions import multiplier_of
from duelsheet.odds.gunnery import Firer, Gunnery
from duelsheet.odds.handling import hc_lost
from duelsheet.odds.links import Link, links_of
from duelsheet.odds.people import reflex_modifier
from duelsheet.odds.wear import terrain_harms
from duelsheet.roster.fitted import FittedHull, Part, Unit
from duelsheet.roster.models import Driver
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import SPEED_STEP


@dataclass(frozen=True)
class Header:
    # A gang has several, and a blank sheet none.
    numbers: list[int]
    # Its whole gang's size, though damage may part that among several sheets.
    gang: int
    name: str
    body: str
    weight: float | None
    cost: float | None
    driver: str
    # None is unskilled.
    skill: int | None
    skill_given: bool
    acceleration: float | None
    top_speed: float | None
    # What it multiplies the ram dice by. None if a weight was not given.
    ram: Fraction | None


@dataclass(frozen=True)
class Member:
    # Also the id of their part.
    seat: str
    name: str
    drives: bool
    # They can shoot the vehicle's weapons.
    shoots: bool
    is_wounded: bool
    is_out: bool
    is_dead: bool


@dataclass(frozen=True)
class Harm:
    """What the boxes that are already crossed off have done. The numbers have counted it."""

    hc_lost: int
    lost_corners: int
    needs_every_wheel: bool
    plant_is_dead: bool
    # In mph a turn, with the plant dead or the driver out.
    coasting: int


@dataclass(frozen=True)
class Metal:
    """The faces of a damage die that wear it."""

    worn_by: list[int]
    worn_by_burst: list[int]
    drops_obstacle: bool


@dataclass(frozen=True)
class Road:
    """The game's standing surface."""

    name: str
    # Added to a D, which the tables have counted only for those in the key.
    maneuver_d: int
    hazard_d: int
    reminder: str
    # Which of `underbody` and `tires` its terrain can harm; None if it has none.
    terrain_harms: list[str] | None


@dataclass(frozen=True)
class Sheet:
    header: Header
    crew: list[Member]
    parts: list[Part]
    # The titles of its sidecar, carrier and trailer.
    attached: dict[str, str]
    road: Road | None
    driving: Driving
    # Only if a speed was given.
    now: Now | None
    weapons: list[Weapon]
    links: list[Link]
    shots: Shots
    hits: list[Hits]
    metal: Metal | None
    harm: Harm
    gear: list[Item]
    # The rest of what its design lists, in the design's words.
    equipment: list[str]
    # Whether that is only how it is built, which its boxes and numbers have counted.
    equipment_is_counted: bool
    notes: list[str]
    # From the rules, by heading.
    reminders: dict[str, str]
    trailer_note: str
    # Only for a vehicle that accelerates by half steps.
    between_rows: str


def sheet(
    game: Game, unit: Unit, driver: Driver, speed: float | None = None, status: int | None = None
) -> Sheet:
    rules, handling = game.rules, game.handling(unit, driver)
    gunnery = Gunnery(unit, rules, game.surface)
    crew, firers = gunnery.everyone(driver), gunnery.firers(driver)
    armed, items = weapons(game, gunnery, crew, firers), gear(unit, rules, game.surface)
    told = frozenset(item.name.lower() for item in items)
    reflexes = reflex_modifier(unit, driver) if driver.reflex is None else None
    acceleration = unit.vehicle.acceleration or 0
    return Sheet(
        header=_header(unit, driver, rules),
        crew=[_member(firer, firers, unit, driver, rules) for firer in crew],
        parts=list(unit.parts),
        attached={hull.name: hull_title(hull) for hull in unit.hulls[1:]},
        road=_road(game, unit),
        driving=driving(game, unit, handling, reflexes),
        now=None if speed is None else now(game, handling, speed, status),
        weapons=armed,
        links=links_of(unit, rules),
        shots=shots(game, unit, armed),
        hits=[hits(unit, hull, rules) for hull in unit.hulls],
        metal=metal_of(rules) if unit.has_metal_armor else None,
        harm=Harm(
            hc_lost(unit, rules),
            unit.lost_corners,
            unit.needs_every_wheel,
            unit.plant_is_dead,
            rules.damage.coasting,
        ),
        gear=items,
        equipment=fittings(unit, told),
        equipment_is_counted=not any(_extras(hull, told) for hull in unit.hulls),
        notes=unit.vehicle.notes.splitlines(),
        reminders=dict(rules.reminders),
        trailer_note=rules.trailer_note if unit.hull("trailer") else "",
        between_rows=rules.movement.between_rows * bool(acceleration % SPEED_STEP),
    )


def metal_of(rules: Ruleset) -> Metal:
    metal = rules.damage.metal
    return Metal(on_a_die(metal.worn_by), on_a_die(metal.worn_by_burst), metal.obstacle_when_worn)


def _extras(hull: FittedHull, told: frozenset[str]) -> bool:
    given = hull.given
    own = (item for member in given.crew for item in member.gear)
    listed = any(item.lower() not in told for item in (*given.accessories, *given.unread, *own))
    kinds = (given.tires, getattr(given, "power_plant", None))
    is_unknown = any(part and part.type and part.dp is None for part in kinds)
    return listed or is_unknown or given.armor_total is not None


def _header(unit: Unit, driver: Driver, rules: Ruleset) -> Header:
    vehicle = unit.vehicle
    return Header(
        numbers=list(unit.numbers),
        gang=vehicle.count if unit.numbers[1:] else 1,
        name=vehicle.name,
        body=vehicle.body,
        weight=vehicle.weight,
        cost=vehicle.cost,
        driver=driver.name,
        skill=driver.skill,
        skill_given=driver.skill_given,
        acceleration=vehicle.acceleration,
        top_speed=vehicle.top_speed,
        ram=multiplier_of(unit, rules.ram),
    )


def _member(
    firer: Firer, firers: list[Firer], unit: Unit, driver: Driver, rules: Ruleset
) -> Member:
    person = firer.person
    return Member(
        seat=person.seat,
        name=(person.leads and driver.name) or person.given.name,
        drives=person.leads,
        shoots=any(other.person is person for other in firers),
        is_wounded=firer.is_wounded,
        is_out=firer.is_out,
        is_dead=unit.hits_taken(person) >= rules.crew.dp,
    )


def _road(game: Game, unit: Unit) -> Road | None:
    if not (surface := game.rules.surfaces.get(game.surface)):
        return None
    harms = list(terrain_harms(unit, surface.terrain)) if surface.terrain else None
    return Road(game.surface, surface.d, surface.d * surface.hazards_too, surface.reminder, harms)
