"""Where a design's stated figures differ from those of its parts, and the likeliest cause."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from duelsheet.building import armor, fittings, running_gear, weapons
from duelsheet.building.frame import Frame
from duelsheet.building.lines import Line, exact, priced
from duelsheet.building.tally import Reading, Tally
from duelsheet.figures import amount, listed
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.gear import BODY_ARMOR
from duelsheet.roster.outfit import Accessory

# With more parts that would explain a gap, none is the likeliest.
_MOST_CAUSES = 3
# In pounds or dollars, between a gap and the part that explains it.
_ROUNDING = 2
_LARGER_TURRETS = 3
_USUAL_SHELLS = (5, 10)
_UNCOUNTED = ("s", "armor", "ing", "ed", "oxide", "overdrive", "radar", "suspension")


class Gap(NamedTuple):
    """Stated, less worked out. None where either is not known."""

    weight: float | None
    cost: float | None

    def is_closed_by(self, weight: float | None, cost: float | None, within: float) -> bool:
        return _is_near(self.cost, cost, within) and _is_near(self.weight, weight, within)


def _is_near(gap: float | None, part: float | None, within: float) -> bool:
    return gap is None or (part is not None and abs(gap - part) <= within)


def gap_of(tally: Tally) -> Gap:
    given = tally.frame.hull.given
    pairs = ((given.weight, tally.weight), (given.cost, tally.cost))
    return Gap(*(None if a is None or b is None else exact(a - b) for a, b in pairs))


def agrees(tally: Tally) -> bool:
    return gap_of(tally).is_closed_by(0, 0, tally.frame.prices.allowance)


def best_tally(frame: Frame) -> Tally:
    """The plainest reading, unless only another fits the stated totals."""
    plain = Tally(frame, Reading())
    if agrees(plain):
        return plain
    outfit = frame.outfit
    is_unsized = any(housing.size is None for housing in outfit.housings)
    has_gear = any(person.given.gear or person.body_armor for person in frame.hull.crew)
    grades = () if outfit.chassis or frame.is_open else frame.prices.chassis
    readings = [
        Reading(larger_by, gear_weighs, chassis)
        for chassis in ("", *grades)
        for larger_by in range(1 + _LARGER_TURRETS * is_unsized)
        for gear_weighs in (False, True)[: 1 + has_gear]
    ]
    return next(filter(agrees, (Tally(frame, reading) for reading in readings[1:])), plain)


def gap_in_words(tally: Tally) -> str:
    """`150 lb and $300 more than its parts`."""
    gap, within = gap_of(tally), tally.frame.prices.allowance
    told = [
        (form.format(amount(abs(by))), "more" if by > 0 else "less")
        for by, form in ((gap.weight, "{} lb"), (gap.cost, "${}"))
        if by and abs(by) > within
    ]
    if len({way for _, way in told}) == 1:
        return f"{listed(size for size, _ in told)} {told[0][1]} than its parts"
    return f"{listed(' '.join(one) for one in told)} than its parts"


def likeliest_cause(tally: Tally) -> str:
    """A question, or "" if no one part explains the gap."""
    gap, frame = gap_of(tally), tally.frame
    # One figure alone is matched by chance too easily.
    most, within = (1, 0) if None in gap else (_MOST_CAUSES, _ROUNDING)

    def closing(lines: Iterable[Line], sign: int) -> list[str]:
        signed = Gap(*(by and sign * by for by in gap))
        names = (one.name for one in lines if signed.is_closed_by(one.weight, one.cost, within))
        return list(dict.fromkeys(names))

    for lines, sign, question in (
        (tally.lines[1:], -1, "do its totals leave out {}?"),
        (_absent(frame), 1, "is {} missing?"),
        (_other_grades(tally), 1, "should it have {}?"),
    ):
        if names := closing(lines, sign):
            named = [f"the {name}" if sign < 0 else _one(name) for name in names]
            return question.format(listed(named, "or")) if len(names) <= most else ""
    return _miscounted_armor(frame, gap)


def _one(name: str) -> str:
    is_mass = name.endswith(_UNCOUNTED) and not name.endswith("chassis")
    return name if is_mass else f"{'an' if name[:1].lower() in 'aeioux' else 'a'} {name}"


def _absent(frame: Frame) -> Iterator[Line]:
    prices, has = frame.prices, {one.key for one in frame.outfit.accessories}
    shelf, fitted = _parts_on_sale(frame.catalog)
    yield from (line for line in shelf if line.name not in has)
    yield from (fittings.accessory_line(frame, Accessory(key)) for key in fitted if key not in has)
    shell, spaces = prices.component_armor, frame.plant.spaces if frame.plant else 0
    for points in _USUAL_SHELLS:
        yield priced(f"the plant's {points}-point component armor", shell, points * spaces)


@lru_cache(maxsize=8)
def _parts_on_sale(catalog: Catalog) -> tuple[list[Line], list[str]]:
    """Those of one price, a weapon with its usual load; and those priced by the vehicle."""
    prices = catalog.rules.building
    plain = {"cost", "weight", "spaces", "cargo"}
    fitted = [key for key, item in prices.equipment.items() if item.model_fields_set - plain]
    lines = [priced(key, item) for key, item in prices.equipment.items() if key not in fitted]
    lines += [priced(key, computer) for key, computer in prices.computers.items()]
    lines += [
        Line(BODY_ARMOR, prices.personal_gear[BODY_ARMOR].cost, 0),
        Line("link", prices.link, 0),
        Line("gunner or passenger", 0, prices.people.weight),
    ]
    for key, price in catalog.rules.building.weapons.items():
        if stock := catalog.rules.weapons.get(key):
            rounds = (stock.shots or 0) * stock.volley
            ammo = priced("", weapons.round_price(key, "", catalog), rounds)
            cost, weight = price.cost + (ammo.cost or 0), price.weight + (ammo.weight or 0)
            lines.append(Line(stock.name, cost, weight))
    return lines, [*fitted, fittings.RAMPLATE]


def _other_grades(tally: Tally) -> Iterator[Line]:
    """What changing its chassis or suspension would add."""
    frame = tally.frame
    body, own = frame.body_line.cost or 0, frame.suspension
    for grade, other in frame.prices.suspensions.get(frame.kind, {}).items() if own else ():
        yield Line(f"{grade} suspension", body * (other.of_body - (own.of_body if own else 0)), 0)
    now = running_gear.chassis_line(frame, tally.chassis).cost or 0
    for grade in frame.prices.chassis if tally.chassis else ():
        cost = running_gear.chassis_line(frame, grade).cost or 0
        yield Line(f"{grade} chassis", cost - now, 0)


def _miscounted_armor(frame: Frame, gap: Gap) -> str:
    point = armor.plate_line(frame, "plastic" if frame.has_plastic else "metal", 1)
    if not (point.weight and point.cost and gap.weight and gap.cost):
        return ""
    points = round(gap.cost / point.cost)
    if not points or not gap.is_closed_by(points * point.weight, points * point.cost, 1):
        return ""
    size = f"{abs(points)} point{'s' * (abs(points) > 1)}"
    return f"is its armor {size} {'short' if points > 0 else 'over'}?"
