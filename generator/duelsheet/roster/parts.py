"""Everything on a unit that has boxes to cross off, and where it sits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from duelsheet.roster.fitted import FittedHull, FittedWeapon, Kind, Part, Person
from duelsheet.roster.models import HALF_SIDES, SIDES, Component, Guards, Hull, Vehicle
from duelsheet.roster.vocabulary import Vocabulary

_USUAL_ARMOR = {"cycle": ("front", "back"), "pedestrian": ()}
_TOWED = ("carrier", "trailer", "semi-trailer")


def parts_of(hulls: tuple[FittedHull, ...], words: Vocabulary) -> list[Part]:
    parts = []
    for hull in hulls:
        given = hull.given
        own = [*_armor(given, _USUAL_ARMOR.get(hull.shape, SIDES), words)]
        if hull.shape != "pedestrian":
            own += _wheels(hull)
            own += _components(given) if isinstance(given, Vehicle) else ()
        own += (part for person in hull.crew for part in _person(person, words))
        own += (part for weapon in hull.weapons for part in _weapon(weapon))
        own += (_shared_shell(*shell, hull, words) for shell in given.component_armor.items())
        parts += [_on_attachment(part, hull.name) for part in own] if hull.name else own
    if any(hull.name == "carrier" and not hull.tires for hull in hulls):
        # A design lists all ten wheels with the cab, but the carrier stands on the back ones.
        parts = [replace(p, hull="carrier") if _is_back_wheel(p) else p for p in parts]
    return parts


def _on_attachment(part: Part, hull: str) -> Part:
    return replace(part, name=part.name if part.weapon else f"{hull} {part.name}", hull=hull)


def _is_back_wheel(part: Part) -> bool:
    return part.zone == "wheel" and part.place.startswith("back") and not part.hull


def _armor(hull: Hull, usual: tuple[str, ...], words: Vocabulary) -> Iterator[Part]:
    """The `usual` sides get a blank if no armor is given for them."""
    given = {side: layers for side, layers in hull.armor if layers is not None}
    kinds = set(words.armor_types.split(hull.armor_type)[0])
    is_metal = "metal" in kinds and kinds.isdisjoint(("plastic", "composite"))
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
            yield Part(name, name.upper(), "armor", side, layers, "metal" if is_metal else "")


def _wheel_places(shape: str, count: int) -> list[str]:
    front_pair, back_pair = ["front left", "front right"], ["back left", "back right"]
    usual = {
        "cycle": ["front", "back"],
        "trike": ["front", *back_pair],
        "reversed trike": [*front_pair, "back"],
        "sidecar": ["side"],
    }.get(shape)
    if usual:
        return usual if count == len(usual) else [""] * count
    steered = [] if shape in _TOWED else front_pair
    if count % 2 or count <= len(steered):
        return [""] * count
    return steered + sorted(back_pair * ((count - len(steered)) // 2))


def _wheels(hull: FittedHull) -> Iterator[Part]:
    given, places = hull.given, _wheel_places(hull.shape, hull.tires)
    tires = [(p.startswith("back") and given.back_tires) or given.tires for p in places]
    yield from _wheel_parts(
        "tire", [(p, tire.dp if tire else None) for p, tire in zip(places, tires, strict=True)]
    )
    shields: dict[Kind, tuple[Guards, ...]] = {
        "wheelguard": given.wheelguards,
        "wheelhub": given.wheelhubs,
    }
    for noun, guards in shields.items():
        fitted = [(p, g.points) for g in guards for p in _guard_places(g, places, hull.shape)]
        yield from _wheel_parts(noun, fitted)


def _guard_places(guards: Guards, wheels: list[str], shape: str) -> list[str]:
    corners = [place for place in dict.fromkeys(wheels) if place and place.startswith(guards.at)]
    count = guards.count or len(corners) or len(wheels)
    if corners and (count == len(corners) or (guards.at and count % len(corners) == 0)):
        return corners * (count // len(corners))
    if shape.endswith("trike") and count == 1 and not guards.at:  # The others go in pairs.
        return [place for place in corners if " " not in place] or [""]
    if corners and not guards.at and count > len(corners):
        return _wheel_places(shape, count)
    return [""] * count


def _wheel_parts(noun: Kind, fitted: Sequence[tuple[str, int | None]]) -> Iterator[Part]:
    totals, seen = Counter(place for place, _ in fitted), Counter[str]()
    for place, points in fitted:
        seen[place] += 1
        number = f" {seen[place]}" if totals[place] > 1 else ""
        where = "" if place == "side" else place
        short = "".join(word[0] for word in where.split()).upper() if " " in where else where
        label = f"{short} {noun.removeprefix('wheel')}{number}".strip()
        name = f"{where} {noun}{number}".strip()
        yield Part(name, label[0].upper() + label[1:], noun, place, points)


def _components(vehicle: Vehicle) -> Iterator[Part]:
    def part(name: str, kind: Kind, component: Component | None) -> Part:
        return Part(name, name.capitalize(), kind, kind, component.dp if component else None)

    yield part("power plant", "plant", vehicle.power_plant)
    if vehicle.gas_tank:
        yield part("gas tank", "tank", vehicle.gas_tank)


def _person(person: Person, words: Vocabulary) -> Iterator[Part]:
    role, label = person.role, person.role.capitalize()
    yield Part(role, label, "person", "crew", words.rules.crew.dp)
    if person.body_armor:
        yield Part(f"{role} body armor", f"{label} BA", "body armor", "crew", person.body_armor)
    if person.given.component_armor:
        yield _shell(role, label, "crew", person.given.component_armor)
    for sidearm in person.sidearms:
        if shots := sidearm.stock.shots:
            yield Part(f"{role} {sidearm.key}", sidearm.key, "ammo", "crew", shots * sidearm.count)


def _weapon(weapon: FittedWeapon) -> Iterator[Part]:
    given, number = weapon.given, weapon.number
    name, label = f"weapon {number}", f"{number} {weapon.short_name}"
    if given.dp != 0:
        yield Part(name, label, "weapon", given.mount, given.dp, weapon=number)
    if given.component_armor:
        yield replace(_shell(name, label, given.mount, given.component_armor), weapon=number)
    for load, shots in (given.loads or {"": given.shots or 0}).items():
        if shots:
            yield Part(
                f"{name} {load}".strip(), label, "ammo", given.mount, shots, load, "", number
            )


def _shell(name: str, label: str, place: str, points: int) -> Part:
    return Part(f"{name} component armor", f"{label} CA", "component armor", place, points)


def _shared_shell(covered: str, points: int, hull: FittedHull, words: Vocabulary) -> Part:
    name = covered.replace("_", " ")
    return _shell(name.lower(), name[:1].upper() + name[1:], _place_of(name, hull, words), points)


def _place_of(covered: str, hull: FittedHull, words: Vocabulary) -> str:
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
    mounts = (weapon.given.mount for weapon in hull.weapons if weapon.short_name in named[:1])
    return next(mounts, "crew" if "crew" in rest.split() else "")
