"""A unit as it takes the field: its hulls, people, weapons, gear and the damage that it carries."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from duelsheet.reading.problems import Excerpt, Place
from duelsheet.roster.models import CrewMember, Driver, Hull, Vehicle, Weapon
from duelsheet.rules.equipment import Body
from duelsheet.rules.gear import Item
from duelsheet.rules.rolls import Damage
from duelsheet.rules.values import Span
from duelsheet.rules.weapons import Flame, HandWeapon, WeaponType

Kind = Literal[
    "armor",
    "tire",
    "wheelguard",
    "wheelhub",
    "plant",
    "tank",
    "person",
    "body armor",
    "component armor",
    "weapon",
    "ammo",
]
_WHEEL_KINDS = ("tire", "wheelguard", "wheelhub")


@dataclass(frozen=True)
class Part:
    """Something with boxes to cross off."""

    # What a roster calls it when recording damage.
    name: str
    label: str
    kind: Kind
    # Armor: its side. Wheel: "front left", "back" …, or "" if unplaced. Inside: a mount, "plant",
    # "crew", "tank" or "".
    place: str
    # None is a blank to write in.
    points: int | None
    # Armor: "metal" or "plastic", where that needs saying. Ammo: its load.
    detail: str = ""
    hull: str = ""
    # The number of the weapon that it belongs to.
    weapon: int = 0
    crossed: int = 0

    @property
    def is_gone(self) -> bool:
        return bool(self.points) and self.crossed == self.points

    @property
    def id(self) -> str:
        """No other part of its unit has it."""
        return f"{self.name} ammo" if self.kind == "ammo" else self.name

    @property
    def zone(self) -> str:
        """ "armor", "wheel", "inside" or "ammo"."""
        if self.kind in ("armor", "ammo"):
            return self.kind
        return "wheel" if self.kind in _WHEEL_KINDS else "inside"


@dataclass(frozen=True)
class Gear:
    """An item that the rules know."""

    key: str
    item: Item
    hull: str = ""
    # The seat of the person who has it, if it is somebody's.
    seat: str = ""


@dataclass(frozen=True)
class Sidearm:
    """One person's hand weapons of one kind."""

    key: str
    stock: HandWeapon
    count: int
    # The name of the part that is its ammo.
    ammo: str


@dataclass(frozen=True)
class Person:
    given: CrewMember
    hull: str
    # `gunner 2`, and with its hull, `trailer gunner 2`, which names the person's part.
    role: str
    seat: str
    body_armor: int
    sidearms: tuple[Sidearm, ...]

    @property
    def leads(self) -> bool:
        """Whether the roster's `driver` is this person."""
        return self.given.role in ("driver", "pedestrian") and not self.hull


class Load(NamedTuple):
    name: str
    # Text is the user's own words for it; None is not known, or there is none.
    damage: Damage | str | None
    flame: Flame | None


@dataclass(frozen=True)
class FittedWeapon:
    number: int
    given: Weapon
    # None if it is home-made.
    stock: WeaponType | None
    short_name: str
    hull: str
    loads: tuple[Load, ...]
    # Each link that it is in, as the numbers of all the link's weapons.
    links: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class FittedHull:
    # "sidecar", "carrier" or "trailer"; "" for the unit's own.
    name: str
    # A body's shape, or "cab", "sidecar", "carrier", "trailer" or "semi-trailer".
    shape: str
    given: Hull
    tires: int
    crew: tuple[Person, ...]
    weapons: tuple[FittedWeapon, ...]
    # Length and width in inches; None where it shares the counter of the hull before it.
    counter: tuple[float, float] | None
    # Of the plant, the crew and the cargo, from the front.
    inner_order: tuple[str, ...]
    # Whether it has cargo or unused space, which a hit can find. None if that is not known.
    has_cargo_space: bool | None = None
    # As `#rrggbb`.
    color: str = "#ffffff"


class Stranger(NamedTuple):
    """An opponent whose design is not known."""

    name: str
    numbers: range
    # The kind of target that each of its hulls is.
    sizes: tuple[str, ...]


@dataclass(frozen=True)
class Unit:
    """A vehicle or a pedestrian, or a gang of like ones."""

    # As the roster gives it, with every known number filled in.
    vehicle: Vehicle
    body: Body
    hulls: tuple[FittedHull, ...]
    gear: tuple[Gear, ...]
    parts: tuple[Part, ...]
    # Each gets a sheet.
    drivers: tuple[Driver, ...]
    numbers: range
    place: Place
    # Of its first number among all the vehicle's, from 0. A gang is parted where damage differs.
    index: int = 0
    # The whole loss of handling, where the roster states it.
    hc_loss: int | None = None
    # Its place among the units, from 0, which picks its pattern.
    order: int = 0
    # Its text, if it is in a file of pasted designs.
    excerpt: Excerpt | None = None

    @property
    def color(self) -> str:
        return self.hulls[0].color

    @property
    def team(self) -> str:
        """Spelled as the team's first unit has it, or "" for none."""
        return self.vehicle.team

    @property
    def is_pedestrian(self) -> bool:
        return self.body.shape == "pedestrian"

    @property
    def crew(self) -> list[Person]:
        return [person for hull in self.hulls for person in hull.crew]

    @property
    def weapons(self) -> list[FittedWeapon]:
        return [weapon for hull in self.hulls for weapon in hull.weapons]

    def hull(self, name: str) -> FittedHull | None:
        return next((hull for hull in self.hulls if hull.name == name), None)

    @cached_property
    def _by_name(self) -> dict[str, Part]:
        return {part.name: part for part in self.parts if part.kind != "ammo"}

    def _is_gone(self, name: str) -> bool:
        return name in self._by_name and self._by_name[name].is_gone

    def hits_taken(self, person: Person) -> int:
        return self._by_name[person.seat].crossed

    def weapon_served(self, person: Person) -> int | None:
        """By their computer, if it serves only one and which is settled."""
        aimed = [weapon.number for weapon in self.weapons if weapon.given.kind == "aimed"]
        return person.given.computer_weapon or (aimed[0] if len(aimed) == 1 else None)

    def is_destroyed(self, weapon: FittedWeapon) -> bool:
        return self._is_gone(f"weapon {weapon.number}")

    @property
    def plant_is_dead(self) -> bool:
        return self._is_gone("power plant")

    @property
    def has_metal_armor(self) -> bool:
        return any(part.detail == "metal" and part.points for part in self.parts)

    @property
    def burns_gas(self) -> bool:
        plant = self.vehicle.power_plant
        return bool(self.vehicle.gas_tank or (plant and plant.is_gas_engine))

    def puts_out_fire(self, item: Item) -> Span | None:
        """The rolls on which the item puts out a fire in this unit."""
        return (item.puts_out_gas_fire if self.burns_gas else None) or item.puts_out_fire

    @cached_property
    def corners(self) -> list[list[Part]]:
        """The tires that it drives on, by where they are."""
        corners: dict[str, list[Part]] = {}
        for part in self.parts:
            if part.kind == "tire" and part.hull in ("", "carrier"):
                corners.setdefault(part.place or part.name, []).append(part)
        return list(corners.values())

    @property
    def has_paired_tires(self) -> bool:
        return any(len(corner) > 1 for corner in self.corners)

    @property
    def needs_every_wheel(self) -> bool:
        """As a cycle or a trike does."""
        return len(self.corners) < 4

    @property
    def lost_corners(self) -> int:
        return sum(all(tire.is_gone for tire in corner) for corner in self.corners)

    def lacks(self, gear: Gear) -> str:
        """The part whose loss has put this gear out of action, if any."""
        front = [
            p for p in self.parts if (p.kind, p.place, p.hull) == ("armor", "front", gear.hull)
        ]
        is_breached = any(p.is_gone for p in front) and all(
            p.is_gone or not p.points for p in front
        )
        if gear.item.needs_front_armor and is_breached:
            return "front armor"
        return "power plant" if gear.item.needs_plant and self.plant_is_dead else ""

    @cached_property
    def working_gear(self) -> list[Gear]:
        return [gear for gear in self.gear if not self.lacks(gear)]
