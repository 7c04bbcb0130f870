"""From a completed vehicle to its hulls, people, weapons and gear."""

import re
from collections import Counter
from collections.abc import Iterator

from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitted import FittedHull, FittedWeapon, Gear, Load, Person, Sidearm
from duelsheet.roster.gear import BODY_ARMOR
from duelsheet.roster.models import Attached, Component, Hull, Vehicle, Weapon
from duelsheet.roster.vocabulary import Vocabulary
from duelsheet.rules.equipment import Body
from duelsheet.rules.rolls import Damage, read_damage
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.weapons import STANDARD, WeaponType

_FEET = re.compile(r"\b([1-9]\d?(?:\.\d)?)[ -]?(?:['’′]|f(?:oo|ee)?t\b)", re.IGNORECASE)


def body_of(name: str, words: Vocabulary) -> Body:
    """With no body given, a car is drawn."""
    named, _ = words.bodies.split(name)
    return words.rules.bodies[named[0]] if named else Body.model_construct(shape="car")


def shape_of(hull: str, vehicle: Vehicle, body: Body) -> str:
    if not hull:
        return "cab" if vehicle.carrier else body.shape
    is_semi = hull == "trailer" and body.shape in ("tractor", "truck") and not vehicle.carrier
    return "semi-trailer" if is_semi else hull


def fitted_hulls(vehicle: Vehicle, body: Body, catalog: Catalog) -> tuple[FittedHull, ...]:
    hulls: list[FittedHull] = []
    for name, given in vehicle.hulls.items():
        shape = shape_of(name, vehicle, body)
        usual_tires = catalog.rules.attachments[shape].tires if name else body.tires
        first_weapon = 1 + sum(len(hull.weapons) for hull in hulls)
        hulls.append(
            FittedHull(
                name=name,
                shape=shape,
                given=given,
                tires=(given.tires and given.tires.count) or usual_tires,
                crew=tuple(_people(given, name, catalog)),
                weapons=tuple(_weapons(given, name, first_weapon, catalog.words)),
                counter=_counter(given, shape, vehicle, body, catalog.rules),
                inner_order=vehicle.inner_order or catalog.rules.damage.inner_order,
            )
        )
    return tuple(hulls)


def _counter(
    hull: Hull, shape: str, vehicle: Vehicle, body: Body, rules: Ruleset
) -> tuple[float, float] | None:
    if shape in ("sidecar", "carrier"):
        return None
    length, width = rules.classes[body.body_class].counter
    if isinstance(hull, Attached):
        called, feet = hull.type, rules.attachments[shape].feet
    else:
        called = vehicle.body
        feet = rules.attachments["carrier"].feet if vehicle.carrier else body.feet
    if stated := _FEET.search(called):
        feet = float(stated[1])
    return hull.length or (feet / rules.movement.feet_per_inch if feet else length), width


def _people(hull: Hull, hull_name: str, catalog: Catalog) -> Iterator[Person]:
    rules = catalog.rules
    totals, seen = Counter(member.role for member in hull.crew), Counter[str]()
    for member in hull.crew:
        seen[member.role] += 1
        role = f"{member.role} {seen[member.role]}" if totals[member.role] > 1 else member.role
        seat = f"{hull_name} {role}".strip()
        worn = [rules.equipment[key].dp for text in member.gear for key in catalog.items(text)]
        carried = Counter[str]()
        for text in member.gear:
            carried.update(dict(catalog.hand_weapons(text)))
        yield Person(
            given=member,
            hull=hull_name,
            role=role,
            seat=seat,
            body_armor=max([rules.crew.body_armor * bool(member.body_armor), *worn]),
            sidearms=tuple(
                Sidearm(key, rules.hand_weapons[key], count, f"{seat} {key}")
                for key, count in carried.items()
            ),
        )


def _weapons(hull: Hull, hull_name: str, first: int, words: Vocabulary) -> Iterator[FittedWeapon]:
    links: dict[str, list[int]] = {}
    for number, weapon in enumerate(hull.weapons, first):
        for name in weapon.link:
            links.setdefault(name, []).append(number)
    for number, weapon in enumerate(hull.weapons, first):
        key = words.weapons.get(weapon.type)
        stock = words.rules.weapons[key] if key else None
        if stock and weapon.volley:
            stock = stock.changed(volley=weapon.volley)
        own = (tuple(links[name]) for name in weapon.link if len(links[name]) > 1)
        yield FittedWeapon(
            number=number,
            given=weapon,
            stock=stock,
            short_name=key or weapon.type,
            hull=hull_name,
            loads=tuple(_loads(weapon, stock)),
            links=tuple(sorted(set(own), key=lambda link: (len(link), link))),
        )


def _loads(weapon: Weapon, stock: WeaponType | None) -> Iterator[Load]:
    given: Damage | str | None
    try:
        given = read_damage(weapon.damage) if weapon.damage else None
    except ValueError:
        given = weapon.damage
    for name in weapon.loads or [weapon.load or STANDARD]:
        damage, flame = given, None
        if stock:
            # Beside mixed loads, the weapon's usual damage is no word on each load's.
            if weapon.loads and given in (None, stock.damage):
                damage = ({STANDARD: stock.damage} | stock.loads).get(name) or given
            flame = stock.fire.get(name, stock.fire.get(STANDARD))
        yield Load(name, damage, flame)


def fitted_gear(hulls: tuple[FittedHull, ...], body: Body, catalog: Catalog) -> tuple[Gear, ...]:
    equipment = catalog.rules.equipment
    found: list[tuple[str, str, str]] = []
    for hull in hulls:
        listed = [key for text in hull.given.accessories for key in catalog.items(text)]
        found += [(key, hull.name, "") for key in (*listed, *_built_in(hull, catalog.words))]
        for person in hull.crew:
            own = [key for text in person.given.gear for key in catalog.items(text)]
            if person.given.body_armor:
                own.append(BODY_ARMOR)
            found += [(key, hull.name, person.seat) for key in own]
    return tuple(
        Gear(key, equipment[key], hull, seat)
        for key, hull, seat in dict.fromkeys(found)
        if key in equipment and body.body_class not in equipment[key].not_for
    )


def _built_in(hull: FittedHull, words: Vocabulary) -> Iterator[str]:
    """The names that its suspension, tires, armor and weapons' options have as equipment."""
    given = hull.given

    def kinds(tires: Component | None) -> list[str]:
        return words.tires.split(tires.type)[0] if tires else []

    yield from (f"{grade} suspension" for grade in words.grades.split(given.suspension)[0])
    back = kinds(given.back_tires or given.tires)
    yield from (f"{kind} tires" for kind in kinds(given.tires) if kind in back)
    yield from (f"{kind} armor" for kind in words.armor_types.split(given.armor_type)[0])
    if any(isinstance(layers, tuple) and layers[0] for _, layers in given.armor):
        yield "metal armor"
    for weapon in given.weapons:
        for option in weapon.options:
            for name in words.weapon_options.split(option)[0]:
                yield from (name, f"{name} weapons")
