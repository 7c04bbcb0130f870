"""Damage taken and ammo spent, as boxes already crossed off."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from duelsheet.reading import limits
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.tree import place_of
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitted import Part, Unit
from duelsheet.roster.models import CARRIED, TALLIES, Vehicle
from duelsheet.rules.ruleset import Ruleset

# Among marks by part id, this is no part: it counts `further_loss`, such as for a lost wheel.
HANDLING = "handling"
_NOTHING: dict[str, Any] = {"damage": {}, "ammo_spent": {}, "hc_loss": None}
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


def further_loss(unit: Unit, rules: Ruleset) -> int:
    """Of handling, besides what its lost tires cost."""
    for_tires = -rules.damage.lost_tire_hc * unit.lost_corners
    return 0 if unit.hc_loss is None else unit.hc_loss - for_tires


def crossed_off(unit: Unit, crossed: Mapping[str, int], rules: Ruleset) -> Unit:
    """`crossed` counts boxes by part id. What it does not name stays as it is."""
    parts = (replace(p, crossed=crossed[p.id]) if p.id in crossed else p for p in unit.parts)
    now = replace(unit, parts=tuple(parts), hc_loss=None)
    further = crossed.get(HANDLING, further_loss(unit, rules))
    loss = min(max(0, further - rules.damage.lost_tire_hc * now.lost_corners), limits.HC_LOSS)
    return replace(now, hc_loss=loss) if further else now


def marks_of(unit: Unit, rules: Ruleset) -> dict[str, int]:
    """What `crossed_off` takes to make a new one as this is."""
    marks = {part.id: part.crossed for part in unit.parts} | {HANDLING: further_loss(unit, rules)}
    return {name: count for name, count in marks.items() if count}


def fitting(unit: Unit, marks: Mapping[str, int]) -> dict[str, int]:
    """Each within the boxes that the unit has for it."""
    spans = {part.id: (0, part.points or 0) for part in unit.parts}
    spans[HANDLING] = -limits.HC_LOSS, limits.HC_LOSS
    return {name: sorted((count, *spans.get(name, (0, 0))))[1] for name, count in marks.items()}


def tallies_of(unit: Unit) -> dict[str, Any]:
    """What it carries, under the roster's keys."""
    marked = [part for part in unit.parts if part.crossed]
    return {
        "damage": {part.name: part.crossed for part in marked if part.kind != "ammo"},
        "ammo_spent": {part.name: part.crossed for part in marked if part.kind == "ammo"},
        "hc_loss": unit.hc_loss,
    }


class Wear:
    """Gives each copy of a vehicle, and each member of a gang, what it carries."""

    def __init__(self, unit: Unit, pasted: list[str], catalog: Catalog, report: Report) -> None:
        """What cannot be crossed off is an error, or in a `pasted` tally, left out with a note."""
        self.unit, self.pasted, self.catalog, self.report = unit, pasted, catalog, report

    def counters(self, marks: Sequence[Sequence[Mapping[str, int]]]) -> list[Unit]:
        """One for each number. `marks` override the roster, and the vehicle records them."""
        vehicle = self.unit.vehicle
        if not marks and not any(getattr(vehicle, key) for key in CARRIED):
            return [self.unit] * vehicle.counters
        units, carried = [], []
        given_for = {(c, m): own for c, gang in enumerate(marks) for m, own in enumerate(gang)}
        for index, given in enumerate(zip(*map(self._for_each, CARRIED), strict=True)):
            unit, kept = self._as_given(dict(zip(CARRIED, given, strict=True)))
            if own := self._that_fit(given_for.get(divmod(index, vehicle.count), {})):
                unit = crossed_off(unit, own, self.catalog.rules)
                kept = tallies_of(unit)
            units.append(unit)
            carried.append(kept)
        lists = {key: self._briefly(key, [one[key] for one in carried]) for key in CARRIED}
        vehicle = vehicle.changed(**lists)
        return [replace(unit, vehicle=vehicle) for unit in units]

    def _for_each(self, key: str) -> list[Any]:
        vehicle, place = self.unit.vehicle, self.unit.place
        given, total = list(getattr(vehicle, key)), vehicle.counters
        if len(given) > total:
            fix = "give one for each copy or member of the gang"
            fix = fix if total > 1 else "write it without brackets or dashes"
            self.report.error(place, f"{key} is a list of {len(given)}, for only {total}; {fix}")
        elif len(given) == 1 and not self._is_shared(key) and given[0]:
            fix = "give a list with one for each member, and {} for one with none"
            where = place_of(next(iter(given[0])), place)
            tell = self.report.note if key in self.pasted else self.report.error
            tell(where, f"a gang cannot share damage or ammo, so this is not crossed off; {fix}")
            given = []
        elif len(given) == 1:
            return given * total
        return [*given, *[_NOTHING[key]] * total][:total]

    def _is_shared(self, key: str) -> bool:
        """Whether one value can stand for all."""
        return key not in TALLIES or self.unit.vehicle.count == 1

    def _briefly(self, key: str, values: list[Any]) -> tuple[Any, ...]:
        if all(value == _NOTHING[key] for value in values):
            return ()
        if self._is_shared(key) and all(value == values[0] for value in values):
            return (values[0],)
        while len(values) > 2 and values[-1] == _NOTHING[key]:
            values.pop()
        return tuple(values)

    def _as_given(self, given: dict[str, Any]) -> tuple[Unit, dict[str, Any]]:
        """With what it kept of the tallies."""
        unit, parts = self.unit, list(self.unit.parts)
        kept: dict[str, Any] = given | {key: {} for key in TALLIES}
        for key in TALLIES:
            is_ammo = key == "ammo_spent"
            choices = {i: part for i, part in enumerate(parts) if (part.kind == "ammo") == is_ammo}
            for typed, points in given[key].items():
                found = _find(typed, choices, unit, self.catalog)
                named = [parts[index] for index in found]
                if not (fault := _fault(typed, points, named, list(choices.values()))):
                    parts[found[0]] = replace(named[0], crossed=points)
                    kept[key][typed] = points
                elif key in self.pasted:
                    fault += ". For now it is not crossed off"
                    self.report.note(place_of(typed), fault, typed)
                else:
                    self.report.error(place_of(typed), fault)
        return replace(unit, parts=tuple(parts), hc_loss=given["hc_loss"]), kept

    def _that_fit(self, marks: Mapping[str, int]) -> dict[str, int]:
        """The design may have been changed since they were made."""
        kept = fitting(self.unit, marks)
        for name in (name for name, count in marks.items() if count != kept[name]):
            problem = f"{quoted(name)} has {kept[name]} boxes, but {marks[name]} are marked"
            self.report.note(self.unit.place, f"{problem}; mark it again, or repair everything")
        return kept


def _fault(typed: str, points: int, named: list[Part], choices: list[Part]) -> str:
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
    for typed, spent in (item for tally in unit.vehicle.ammo_spent for item in tally.items()):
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
    if exact := [index for index, part in choices.items() if part.name == typed]:
        return exact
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
