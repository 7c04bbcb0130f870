"""Damage taken and ammo spent, as boxes already crossed off."""

import re
from dataclasses import replace

from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.tree import place_of
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitted import Part, Unit
from duelsheet.roster.models import TALLIES, Vehicle

_SAME_WORDS = {
    "fl": "front left",
    "fr": "front right",
    "bl": "back left",
    "br": "back right",
    "rear": "back",
    "underbody": "under",
    "ca": "component",
    "ba": "body",
    "guard": "wheelguard",
    "hub": "wheelhub",
    "tyre": "tire",
    "engine": "plant",
} | dict.fromkeys(("armor", "armour", "power", "gas", "weapon"), "")


def _key(name: str) -> tuple[str, ...]:
    """The same for `front left tire`, `left_front tires` and `FL tire`."""
    words = (
        word.removesuffix("s") if word != "gas" else word
        for word in re.findall(r"[^\W_]+", name.lower())
    )
    return tuple(sorted(" ".join(_SAME_WORDS.get(word, word) for word in words).split()))


def cross_off(unit: Unit, pasted: list[str], catalog: Catalog, report: Report) -> Unit:
    """What cannot be crossed off is an error, or in a `pasted` tally, left out with a note."""
    parts, vehicle = list(unit.parts), unit.vehicle
    for key in TALLIES:
        is_ammo = key == "ammo_spent"
        choices = {i: part for i, part in enumerate(parts) if (part.kind == "ammo") == is_ammo}
        tally = dict(getattr(vehicle, key))
        for typed, points in list(tally.items()):
            found = _find(typed, choices, unit, catalog)
            named = [parts[index] for index in found]
            fault = _fault(typed, points, named, list(choices.values()), vehicle.count)
            if not fault:
                parts[found[0]] = replace(named[0], crossed=points)
            elif key in pasted:
                report.note(place_of(typed), f"{fault}. For now it is not crossed off", typed)
                del tally[typed]
                vehicle = vehicle.changed(**{key: tally})
            else:
                report.error(place_of(typed), fault)
    return replace(unit, vehicle=vehicle, parts=tuple(parts))


def _fault(typed: str, points: int, named: list[Part], choices: list[Part], count: int) -> str:
    if count > 1:
        return "a gang cannot share damage or ammo; list this vehicle on its own"
    if not named:
        fix = suggestion(typed, (part.name for part in choices)) if choices else "remove it"
        return f"{quoted(typed)} has no boxes on this vehicle; {fix}"
    part, *others = named
    if others:
        names = " or ".join(one.name for one in named)
        return f"{quoted(typed)} is more than one part; say which: {names}"
    if part.points is None:
        return f"{part.name} has no points to cross off; give its points first"
    if part.crossed or points > part.points:
        problem = "is given twice" if part.crossed else f"has only {part.points} boxes"
        return f"{part.name} {problem}; record {part.points} or fewer, once"
    return ""


def with_rockets_spent_singly(unit: Unit, catalog: Catalog, report: Report) -> Vehicle:
    """More spent than a pod has volleys counts rockets, so it gets a box for each."""
    ammo = {index: part for index, part in enumerate(unit.parts) if part.kind == "ammo"}
    weapons = {weapon.number: weapon.given for weapon in unit.weapons}
    volleys = {weapon.number: weapon.stock.volley for weapon in unit.weapons if weapon.stock}
    for typed, spent in unit.vehicle.ammo_spent.items():
        for part in [ammo[index] for index in _find(typed, ammo, unit, catalog)][:1]:
            volley, boxes = volleys.get(part.weapon, 1), part.points or 0
            if boxes < spent <= boxes * volley and not (pod := weapons[part.weapon]).volley:
                loads = {name: count * volley for name, count in pod.loads.items()}
                shots = (pod.shots or 0) * volley
                weapons[part.weapon] = pod.changed(shots=shots, loads=loads, volley=1)
                problem = f"{spent} counts rockets, so {quoted(typed)} has a box for each"
                report.note(place_of(typed), f"{problem}; for a whole volley spent, write 1")
    hulls = {
        hull.name: hull.given.changed(weapons=tuple(weapons[w.number] for w in hull.weapons))
        for hull in unit.hulls
    }
    return unit.vehicle.changed(weapons=hulls.pop("").weapons, **hulls)


def _find(typed: str, choices: dict[int, Part], unit: Unit, catalog: Catalog) -> list[int]:
    key = _key(_people(unit).get(fold(typed), typed))
    by_name = [index for index, part in choices.items() if _key(part.name) == key]
    by_label = [i for i, part in choices.items() if _key(f"{part.label} {part.detail}") == key]
    if by_name or by_label:
        return by_name or by_label
    if stock := catalog.words.weapons.get(typed):
        numbers = [weapon.number for weapon in unit.weapons if weapon.short_name == stock]
        return [
            i for i, p in choices.items() if p.weapon in numbers and p.kind != "component armor"
        ]
    if carried := catalog.lexicon.get(typed):
        return [i for i, p in choices.items() if p.label == carried or p.name.endswith(carried)]
    # `front` on composite armor could be either layer.
    layers = [(i, p) for i, p in choices.items() if p.detail]
    return [index for index, part in layers if _key(part.name.removesuffix(part.detail)) == key]


def _people(unit: Unit) -> dict[str, str]:
    """The part that each named person is."""
    leader = next(person.seat for person in unit.crew if person.leads)
    people = {driver.name: leader for driver in unit.vehicle.driver}
    people |= {person.given.name: person.seat for person in unit.crew}
    return {fold(name): part for name, part in people.items() if fold(name)}
