"""Everything on a vehicle that has boxes to cross off, and where it sits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from duelsheet.roster.models import HALF_SIDES, SIDES, Component, Guards, Hull, Vehicle, Weapon
from duelsheet.roster.vocabulary import Vocabulary
from duelsheet.rules.equipment import Body

Kind = Literal["armor", "wheel", "inside", "ammo"]


@dataclass(frozen=True)
class Part:
    # What a roster calls it when recording damage.
    name: str
    label: str
    kind: Kind
    # Armor: its side. Wheel: "front left", "back" …, or "" if unplaced. Inside: a mount, "plant",
    # "crew", "tank" or "".
    place: str
    # None is a blank to write in.
    points: int | None
    detail: str = ""
    in_sidecar: bool = False
    # The number of the weapon that it belongs to.
    weapon: int = 0
    crossed: int = 0


def parts_of(vehicle: Vehicle, body: Body, words: Vocabulary) -> list[Part]:
    parts = [
        *_armor(vehicle, ("front", "back") if body.shape == "cycle" else SIDES),
        *_wheels(
            vehicle,
            _wheel_places(body.shape, (vehicle.tires and vehicle.tires.count) or body.tires),
            body,
        ),
        _component("power plant", "plant", vehicle.power_plant),
        *([_component("gas tank", "tank", vehicle.gas_tank)] if vehicle.gas_tank else []),
        *_inside(vehicle, 1, words),
    ]
    if sidecar := vehicle.sidecar:
        own = (
            *_armor(sidecar, SIDES),
            *_wheels(sidecar, ["side"], None),
            *_inside(sidecar, len(vehicle.weapons) + 1, words),
        )
        parts += [
            replace(
                part, name=part.name if part.weapon else f"sidecar {part.name}", in_sidecar=True
            )
            for part in own
        ]
    return parts


def _armor(hull: Hull, usual: tuple[str, ...]) -> Iterator[Part]:
    """The `usual` sides get a blank if no armor is given for them."""
    given = {side: layers for side, layers in hull.armor if layers is not None}
    sides = []
    for side in SIDES:
        halves = [half for half in HALF_SIDES if half.startswith(side)]
        if given.keys() & halves:
            sides += halves
        elif side in usual or side in given:
            sides.append(side)
    for side in sides:
        name, layers = side.replace("_", " "), given.get(side)
        if isinstance(layers, tuple):
            for layer, points in zip(("metal", "plastic"), layers, strict=True):
                yield Part(f"{name} {layer}", name.upper(), "armor", side, points, layer)
        else:
            yield Part(name, name.upper(), "armor", side, layers)


def _wheel_places(shape: str, count: int) -> list[str]:
    front_pair, back_pair = ["front left", "front right"], ["back left", "back right"]
    usual = {
        "cycle": ["front", "back"],
        "trike": ["front", *back_pair],
        "reversed trike": [*front_pair, "back"],
    }.get(shape)
    if usual:
        return usual if count == len(usual) else [""] * count
    return (
        front_pair + sorted(back_pair * (count // 2 - 1))
        if count >= 4 and count % 2 == 0
        else [""] * count
    )


def _wheels(hull: Hull, places: list[str], body: Body | None) -> Iterator[Part]:
    tires = [
        hull.back_tires if p.startswith("back") and hull.back_tires else hull.tires for p in places
    ]
    yield from _wheel_parts(
        "tire", [(p, tire.dp if tire else None) for p, tire in zip(places, tires, strict=True)]
    )
    for noun, guards in (("wheelguard", hull.wheelguards), ("wheelhub", hull.wheelhubs)):
        fitted = [(p, g.points) for g in guards for p in _guard_places(g, places, body)]
        yield from _wheel_parts(noun, fitted)


def _guard_places(guards: Guards, wheels: list[str], body: Body | None) -> list[str]:
    corners = [place for place in dict.fromkeys(wheels) if place and place.startswith(guards.at)]
    count = guards.count or len(corners) or len(wheels)
    if corners and (count == len(corners) or (guards.at and count % len(corners) == 0)):
        return corners * (count // len(corners))
    if body and corners and not guards.at and count > len(corners):
        return _wheel_places(body.shape, count)
    return [""] * count


def _wheel_parts(noun: str, fitted: Sequence[tuple[str, int | None]]) -> Iterator[Part]:
    totals, seen = Counter(place for place, _ in fitted), Counter[str]()
    for place, points in fitted:
        seen[place] += 1
        number = f" {seen[place]}" if totals[place] > 1 else ""
        where = "" if place == "side" else place
        short = "".join(word[0] for word in where.split()).upper() if " " in where else where
        label = f"{short} {noun.removeprefix('wheel')}{number}".strip()
        name = f"{where} {noun}{number}".strip()
        yield Part(name, label[0].upper() + label[1:], "wheel", place, points)


def _component(name: str, place: str, component: Component | None) -> Part:
    return Part(name, name.capitalize(), "inside", place, component.dp if component else None)


def crew_names(hull: Hull) -> list[str]:
    """`driver`, `gunner 1`, `gunner 2` …"""
    totals, seen = Counter(member.role for member in hull.crew), Counter[str]()
    names = []
    for member in hull.crew:
        seen[member.role] += 1
        names.append(member.role + (f" {seen[member.role]}" if totals[member.role] > 1 else ""))
    return names


def abbreviation(weapon: Weapon, words: Vocabulary) -> str:
    return words.weapons.get(weapon.type) or weapon.type


def _inside(hull: Hull, first_weapon: int, words: Vocabulary) -> Iterator[Part]:
    rules = words.rules.crew
    for name, member in zip(crew_names(hull), hull.crew, strict=True):
        yield Part(name, name.capitalize(), "inside", "crew", rules.dp)
        if member.body_armor:
            yield Part(
                f"{name} body armor", f"{name.capitalize()} BA", "inside", "crew", rules.body_armor
            )
        if member.component_armor:
            yield _shell(name, name.capitalize(), "crew", member.component_armor)
    for number, weapon in enumerate(hull.weapons, first_weapon):
        name, label = f"weapon {number}", f"{number} {abbreviation(weapon, words)}"
        if weapon.dp != 0:
            yield Part(name, label, "inside", weapon.mount, weapon.dp, weapon=number)
        if weapon.component_armor:
            yield replace(_shell(name, label, weapon.mount, weapon.component_armor), weapon=number)
        for load, shots in (weapon.loads or {"": weapon.shots or 0}).items():
            if shots:
                yield Part(
                    f"{name} {load}".strip(),
                    label,
                    "ammo",
                    weapon.mount,
                    shots,
                    load,
                    weapon=number,
                )
    for covered, points in hull.component_armor.items():
        name = covered.replace("_", " ")
        yield _shell(
            name.lower(), name[:1].upper() + name[1:], _place_of(name, hull, words), points
        )


def _shell(name: str, label: str, place: str, points: int) -> Part:
    return Part(f"{name} component armor", f"{label} CA", "inside", place, points)


def _place_of(covered: str, hull: Hull, words: Vocabulary) -> str:
    for place, lexicon in (
        ("tank", words.nouns["gas_tank"]),
        ("plant", words.nouns["power_plant"]),
        ("crew", words.roles),
    ):
        if lexicon.split(covered)[0]:
            return place
    named, rest = words.weapons.split(covered)
    if sides := words.sides.split(rest)[0]:
        return sides[0]
    mounts = (weapon.mount for weapon in hull.weapons if abbreviation(weapon, words) in named[:1])
    return next(mounts, "crew" if "crew" in rest.split() else "")
