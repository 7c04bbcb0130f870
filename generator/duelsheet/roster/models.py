"""Vehicles and drivers as a roster describes them."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainValidator, TypeAdapter

from duelsheet.reading import limits
from duelsheet.reading.fields import (
    Flag,
    Name,
    Notes,
    Phrase,
    Points,
    choice,
    is_blank,
    measure,
    one_or_many,
    read_whole,
    scalar,
    text,
    whole,
)
from duelsheet.reading.forms import Record
from duelsheet.reading.heading import Layout
from duelsheet.reading.names import fold
from duelsheet.reading.tree import Items, Table, Text, place_of
from duelsheet.roster.colors import read_color
from duelsheet.rules.combat import InnerLocation
from duelsheet.rules.equipment import TireCount
from duelsheet.rules.values import HIGHEST_SKILL, Inches
from duelsheet.rules.weapons import ToHit, WeaponKind

SIDES = ("front", "left", "right", "back", "top", "under")
HALF_SIDES = tuple(
    f"{side}_{end}" for side in ("left", "right", "top", "under") for end in ("front", "back")
)
MOUNTS = (*SIDES, *HALF_SIDES, "turret")
ROLES = ("driver", "gunner", "passenger", "pedestrian")
ATTACHMENTS = ("sidecar", "carrier", "trailer")
TALLIES = ("damage", "ammo_spent")
# What a vehicle carries from one game to the next.
CARRIED = (*TALLIES, "hc_loss")


# Unskilled is "none". A skill that is not given is None, and counts as 0.
WeaponSkill = int | Literal["none"] | None

_FLAG: TypeAdapter[bool] = TypeAdapter(Flag)


def _read_skill(value: object) -> int | None:
    if fold(scalar(value)) in ("none", "no", "unskilled", "untrained"):
        return None
    return read_whole(value, 0, HIGHEST_SKILL)


def _read_weapon_skill(value: object) -> WeaponSkill:
    level = _read_skill(value)
    return "none" if level is None else level


def _read_body_armor(value: object) -> bool | str:
    for kind in ("improved", "impact"):
        if fold(scalar(value)).startswith(kind):
            return kind
    return _FLAG.validate_python(value)


def _read_layers(value: object) -> int | tuple[int, int]:
    """Points of armor, or metal and plastic."""
    typed = value if isinstance(value, list | tuple) else scalar(value).strip("[]").split("/")
    layers = [read_whole(layer, 0, limits.POINTS, "points?|pts?") for layer in typed]
    if len(layers) not in (1, 2):
        raise ValueError("has one or two layers; write points, or [metal, plastic]")
    return layers[0] if len(layers) == 1 else (layers[0], layers[1])


def _guards_by_end(value: Any) -> Any:
    """`{front: 10, back: 5}` as a list of two."""
    if isinstance(value, Table) and not any(Guards.key_for(key) for key in value):
        ends = (Table({"at": end, "points": points}, value.place) for end, points in value.items())
        return Items(ends, value.place)
    return value


def _flatten(value: Any) -> Any:
    """`{tires: {front left: 4}}` as `{front left tires: 4}`."""
    if not isinstance(value, Table):
        return value
    flat = Table({}, value.place)
    for key, item in value.items():
        if isinstance(item, Table):
            flat |= {Text(f"{inner} {key}", place_of(inner)): v for inner, v in item.items()}
        else:
            flat[key] = item
    return flat


def _for_each(blank: object) -> BeforeValidator:
    """One value, or a list with one for each copy or member. A blank keeps its place in it."""

    def read(value: Any) -> list[Any]:
        items = value if isinstance(value, list | tuple) else [value]
        return [blank if is_blank(item) else item for item in items]

    return BeforeValidator(read)


Skill = Annotated[int | None, PlainValidator(_read_skill)]
WeaponSkillField = Annotated[WeaponSkill, PlainValidator(_read_weapon_skill)]
BodyArmor = Annotated[bool | str, PlainValidator(_read_body_armor)]
Layers = Annotated[int | tuple[int, int], PlainValidator(_read_layers)]
Pounds = Annotated[float, measure(1, 1_000_000, "lbs?|pounds|#", dot_groups=True)]
Dollars = Annotated[float, measure(0, 100_000_000, r"\$|usd|dollars", dot_groups=True)]
Phrases = Annotated[tuple[Annotated[str, text(limits.DESIGN)], ...], one_or_many(limits.ITEMS)]
Tally = Annotated[
    dict[Name, Annotated[int, whole(0, 2 * limits.POINTS)]], BeforeValidator(_flatten)
]
Tallies = Annotated[tuple[Tally, ...], _for_each({})]
Losses = Annotated[tuple[Annotated[int, whole(0, limits.HC_LOSS)] | None, ...], _for_each(None)]
HC = Annotated[int, whole(-6, 12, "hc")]


class Driver(Record):
    bare_key = "name"
    verbatim = ("name", "skill", "gunner", "handgunner")
    synonyms = {
        "driver skill": "skill",
        "driving": "skill",
        "driver": "skill",
        "gunner skill": "gunner",
        "gunnery": "gunner",
        "handgunner skill": "handgunner",
        "reflex bonus": "reflex",
    }

    name: Name = ""
    skill: Skill = 0
    gunner: WeaponSkillField = None
    handgunner: WeaponSkillField = None
    reflex: Annotated[int, whole(0, 5)] | None = None
    # Of their sheet. Left out, it is the pack's.
    layout: Layout = ""

    @property
    def skill_given(self) -> bool:
        return "skill" in self.model_fields_set


class Armor(Record):
    synonyms = {"rear": "back", "underbody": "under", "bottom": "under"} | {
        "".join(word[0] for word in side.split("_")): side for side in (*SIDES, *HALF_SIDES)
    }

    front: Layers | None = None
    left: Layers | None = None
    right: Layers | None = None
    back: Layers | None = None
    top: Layers | None = None
    under: Layers | None = None
    left_front: Layers | None = None
    left_back: Layers | None = None
    right_front: Layers | None = None
    right_back: Layers | None = None
    top_front: Layers | None = None
    top_back: Layers | None = None
    under_front: Layers | None = None
    under_back: Layers | None = None


class Component(Record):
    bare_key = "type"
    synonyms = {"name": "type"}

    type: Name = ""
    dp: Points | None = None

    @property
    def is_gas_engine(self) -> bool:
        return self.type.endswith(("cid", "gas"))


class Tank(Component):
    gallons: Annotated[float, measure(0, 10_000, "gallons?|gal")] | None = None


class Tires(Component):
    count: TireCount | None = None


class Guards(Record):
    """Wheelguards or hubs of one strength. With no end and no count, every wheel has one."""

    bare_key = "points"

    points: Points
    at: Annotated[str, choice("front", "back", rear="back")] = ""
    count: TireCount | None = None


class CrewMember(Record):
    bare_key = "role"
    synonyms = {
        "skill": "gunner",
        "gunner skill": "gunner",
        "ba": "body_armor",
        "type": "role",
        "hand weapons": "gear",
    }
    verbatim = ("name", "gunner", "handgunner")

    role: Annotated[str, choice(*ROLES, cyclist="driver", rider="driver")]
    name: Name = ""
    count: Annotated[int, whole(1, limits.CREW)] = 1
    gunner: WeaponSkillField = None
    handgunner: WeaponSkillField = None
    computer: Name = ""
    # The number of the weapon that a single-weapon computer serves.
    computer_weapon: Annotated[int, whole(1, limits.WEAPONS)] | None = None
    body_armor: BodyArmor = False
    component_armor: Points | None = None
    gear: Phrases = ()


class Weapon(Record):
    synonyms = {
        "name": "type",
        "weapon": "type",
        "location": "mount",
        "facing": "mount",
        "ammo": "load",
        "rounds": "shots",
        "qty": "count",
        "extra magazines": "magazines",
    }

    type: Name
    mount: Annotated[str, choice(*MOUNTS, rear="back", underbody="under", bottom="under")] = ""
    count: Annotated[int, whole(1, limits.WEAPONS)] = 1
    linked: Flag = False
    # Weapons of one hull that share a link fire together.
    link: Annotated[tuple[Name, ...], one_or_many(limits.WEAPONS)] = ()
    load: Name = ""
    loads: dict[Name, Points] = {}
    magazines: Annotated[int, whole(0, 20)] = 0
    computer: Name = ""
    component_armor: Points | None = None
    options: Annotated[tuple[Phrase, ...], one_or_many(limits.ITEMS)] = ()

    kind: WeaponKind = ""
    to_hit: ToHit | None = None
    damage: Annotated[str, text(16)] | None = None
    dp: Points | None = None
    shots: Points | None = None
    # Rockets in one shot.
    volley: Annotated[int, whole(1, 30)] | None = None


GuardList = Annotated[tuple[Guards, ...], one_or_many(22), BeforeValidator(_guards_by_end)]


class Hull(Record):
    """What a vehicle and all that is attached to it have."""

    synonyms = {
        "armour": "armor",
        "armour type": "armor_type",
        "tyres": "tires",
        "tire": "tires",
        "rear tires": "back_tires",
        "weapon": "weapons",
        "equipment": "accessories",
        "wt": "weight",
        "price": "cost",
        "component armour": "component_armor",
    }

    armor: Armor = Armor()
    armor_type: Name = ""
    armor_total: Annotated[int, whole(0, 20 * limits.POINTS, "points?|pts?")] | None = None
    tires: Tires | None = None
    back_tires: Component | None = None
    wheelguards: GuardList = ()
    wheelhubs: GuardList = ()
    component_armor: dict[Name, Points] = {}
    crew: Annotated[tuple[CrewMember, ...], one_or_many(limits.CREW)] = ()
    weapons: Annotated[tuple[Weapon, ...], one_or_many(limits.WEAPONS)] = ()
    accessories: Phrases = ()
    # Phrases of a design that were not understood.
    unread: Phrases = ()
    chassis: Name = ""
    suspension: Name = ""
    weight: Pounds | None = None
    cost: Dollars | None = None
    length: Inches | None = None


class Attached(Hull):
    """A sidecar, a trailer, or a ten-wheeler's carrier."""

    bare_key = "type"
    synonyms = {**Hull.synonyms, "body": "type"}

    type: Name = ""
    name: Name = ""


class Vehicle(Hull):
    verbatim = ("name", "driver")
    synonyms = {
        **Hull.synonyms,
        "vehicle": "name",
        "vehicle name": "name",
        "type": "body",
        "body type": "body",
        "handling": "hc",
        "handling class": "hc",
        "accel": "acceleration",
        "acc": "acceleration",
        "speed": "top_speed",
        "max speed": "top_speed",
        "plant": "power_plant",
        "engine": "power_plant",
        "tank": "gas_tank",
        "drivers": "driver",
        "driver name": "driver",
        "note": "notes",
        "remarks": "notes",
        "comments": "notes",
        "quantity": "count",
        "qty": "count",
        "hand weapons": "weapons",
        "gear": "accessories",
        "colour": "color",
        "teams": "team",
        "team name": "team",
        "off-road hc": "hc_off_road",
    }

    name: Name
    # Only a pedestrian has none.
    hc: HC | None = None
    hc_off_road: HC | None = None
    # HC gained at the spoiler's speed, where a design states it.
    hc_bonus: Annotated[int, whole(0, 5)] | None = None
    body: Name = ""
    acceleration: Annotated[float, measure(0, 200, "mph(?:/turn)?")] | None = None
    top_speed: Annotated[float, measure(5, 1000, "mph")] | None = None
    power_plant: Component | None = None
    gas_tank: Tank | None = None
    sidecar: Attached | None = None
    carrier: Attached | None = None
    trailer: Attached | None = None
    notes: Notes = ""
    # Of its counter and badge. Left out, one is chosen.
    color: Annotated[str, PlainValidator(read_color)] = ""
    team: Name = ""

    driver: Annotated[tuple[Driver, ...], one_or_many(limits.DRIVERS)] = ()
    count: Annotated[int, whole(1, limits.COUNT, "x")] = 1
    copies: Annotated[int, whole(1, limits.DRIVERS, "x")] = 1
    # The driver's, or the pedestrian's.
    body_armor: BodyArmor = False

    damage: Tallies = ()
    ammo_spent: Tallies = ()
    # The whole loss. Left out, it follows from the tires that are gone.
    hc_loss: Losses = ()
    # From the front. Left out, it is the rules'.
    inner_order: tuple[InnerLocation, InnerLocation, InnerLocation] | None = None

    @property
    def counters(self) -> int:
        """How many numbers it takes, with its copies and the members of its gang."""
        return self.count * self.copies

    @property
    def hulls(self) -> dict[str, Hull]:
        """By name, its own first, which has none. Weapons are numbered in this order."""
        return {"": self} | {name: hull for name in ATTACHMENTS if (hull := getattr(self, name))}
