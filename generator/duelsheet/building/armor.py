"""The prices of armor: the hull's, the wheels', the components', and a ramplate."""

from collections import Counter
from collections.abc import Iterator

from duelsheet.building.frame import Frame
from duelsheet.building.lines import Line, missing, several, total
from duelsheet.building.running_gear import plant_line, tank_line
from duelsheet.building.weapons import with_magazines
from duelsheet.roster.fitted import Part
from duelsheet.roster.outfit import Accessory
from duelsheet.rules.building import Multiplier

# A design may leave these out, where they have no armor.
_OFTEN_BARE = ("top", "under")


def layer_of(part: Part) -> str:
    return "metal" if part.detail == "metal" else "plastic"


def plate_lines(frame: Frame) -> list[Line]:
    plates = [part for part in frame.parts if part.kind == "armor"]
    given = frame.hull.given
    if any(p.points is None and p.place not in _OFTEN_BARE for p in plates):
        if Accessory("no armor") in frame.outfit.accessories:
            return []
        is_mixed = "composite" in given.armor_type or len(set(map(layer_of, plates))) > 1
        if given.armor_total is not None and not is_mixed:
            return [plate_line(frame, layer_of(plates[0]), given.armor_total)]
        if not (frame.hull.name and any(part.points for part in plates)):
            return [missing("armor on every side")._replace(spaces=0)]
    points = Counter[str]()
    for part in plates:
        points[layer_of(part)] += part.points or 0
    if len(points) == 1 and any(part.points is None for part in plates):
        points |= Counter(dict.fromkeys(points, given.armor_total or 0))
    return [plate_line(frame, layer, count) for layer, count in points.items() if count]


def plate_line(frame: Frame, layer: str, points: int) -> Line:
    kind = f"{'sloped ' * frame.is_sloped}{frame.armor_names[layer]}"
    name, times = f"{kind} armor, {points} points", frame.armor_type(layer)
    if not (frame.body and times):
        return Line(name, spaces=0)
    slope = frame.prices.sloped.cost_times if frame.is_sloped else 1
    point = frame.body.armor
    return _of_type(name, points * point.cost * slope, points * point.weight, times)


def _of_type(name: str, cost: float, weight: float, times: Multiplier | None) -> Line:
    if times is None:
        return Line(name, spaces=0)
    return Line(name, cost * times.cost_times, weight * times.weight_times, 0)


def ramplate_line(frame: Frame) -> Line:
    front = [part for part in frame.parts if part.kind == "armor" and part.place == "front"]
    plates = [plate_line(frame, layer_of(part), part.points or 0) for part in front]
    cost, weight = total(line.cost for line in plates), total(line.weight for line in plates)
    if cost is None or weight is None or any(part.points is None for part in front):
        return Line("ramplate", spaces=0)
    return _of_type("ramplate", cost, weight, frame.prices.ramplate)


def guard_lines(frame: Frame) -> Iterator[Line]:
    guards = [part for part in frame.parts if part.kind in ("wheelguard", "wheelhub")]
    for line, count in Counter(guard_line(frame, part) for part in guards).items():
        cost, weight = (figure and figure * count for figure in (line.cost, line.weight))
        yield Line(several(count, line.name), cost, weight, 0)


def guard_line(frame: Frame, part: Part) -> Line:
    prices, points = frame.prices, part.points or 0
    is_lone = frame.is_open or (frame.kind == "cycle" and part.place in ("front", "back"))
    guard = prices.wheelguards["cycle" if is_lone else "car"]
    price = guard if part.kind == "wheelguard" else prices.wheelhubs
    # A cycle's wheel has a hub on each side.
    points *= 2 if is_lone and part.kind == "wheelhub" else 1
    name = f"{part.points}-point {part.kind}"
    return _of_type(name, points * price.cost, points * price.weight, frame.armor_type())


def shell_line(frame: Frame, part: Part) -> Line:
    """Component armor, which is plain plastic whatever the hull has."""
    price, covered = frame.prices.component_armor, _covered(frame, part)
    name = f"{part.points}-point {part.name.removeprefix(f'{part.hull} ')}"
    if covered is None:
        return Line(name)
    points = (part.points or 0) * max(1, covered)
    spaces = price.cycle_spaces if frame.is_open else price.spaces
    return Line(name, points * price.cost, points * price.weight, spaces)


def _covered(frame: Frame, part: Part) -> float | None:
    """The spaces of what is inside it."""
    hull, words = frame.hull, frame.catalog.words
    name = part.name.removesuffix(" component armor")
    if part.place in ("plant", "tank"):
        return (plant_line if part.place == "plant" else tank_line)(frame).spaces
    if part.weapon:
        return total(with_magazines(frame, w) for w in hull.weapons if w.number == part.weapon)
    if part.place == "crew":
        roles = words.roles.split(name)[0]
        inside = [p for p in hull.crew if p.seat == name] or [
            p for p in hull.crew if p.given.role in (roles or ("driver", "gunner"))
        ]
        return sum(seat_spaces(frame, person.given.role) for person in inside)
    named, rest = words.weapons.split(name)
    inside_it = [w for w in hull.weapons if w.short_name in named and w.given.mount == part.place]
    counts = [int(word) for word in rest.split() if word.isdecimal()]
    most = counts[0] if len(counts) == len(named) == 1 else None
    return total(with_magazines(frame, w) for w in inside_it[:most]) if inside_it else None


def seat_spaces(frame: Frame, role: str) -> float:
    people = frame.prices.people
    if role != "passenger":
        return people.crew_spaces
    return people.pillion_spaces if frame.hull.shape == "cycle" else people.passenger_spaces
