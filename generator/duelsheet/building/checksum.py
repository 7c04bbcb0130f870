"""Where a design's stated figures differ from those of its parts, and the likeliest cause."""

from collections.abc import Iterator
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
_LARGER_TURRETS = 3


class Gap(NamedTuple):
    """Stated, less worked out. None where either is not known."""

    weight: float | None
    cost: float | None

    def is_closed_by(self, weight: float | None, cost: float | None, within: float) -> bool:
        pairs = ((self.weight, weight), (self.cost, cost))
        return all(
            gap is None or (part is not None and abs(gap - part) <= within) for gap, part in pairs
        )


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
    within, has_both = frame.prices.allowance, None not in gap
    most = _MOST_CAUSES if has_both else 1

    def closing(lines: Iterator[Line] | list[Line], sign: int) -> list[str]:
        known = [
            (one.name, one.weight or 0, one.cost or 0) for one in lines if one.cost is not None
        ]
        for slack in (1, within) if has_both else (0,):
            found = [n for n, w, c in known if gap.is_closed_by(sign * w, sign * c, slack)]
            if found:
                return list(dict.fromkeys(found))
        return []

    for lines, sign, question in (
        (tally.lines[1:], -1, "do its totals leave out {}?"),
        (_absent(frame), 1, "is {} missing?"),
        (_other_grades(tally), 1, "should it have {}?"),
    ):
        if names := closing(lines, sign):
            named = [f"the {name}" if sign < 0 else name for name in names]
            return question.format(listed(named, "or")) if len(names) <= most else ""
    return _miscounted_armor(frame, gap)


def _one(name: str) -> str:
    is_mass = name.endswith(("s", "armor", "ing", "ed", "oxide", "overdrive", "radar"))
    return name if is_mass else f"{'an' if name[:1].lower() in 'aeioux' else 'a'} {name}"


def _absent(frame: Frame) -> Iterator[Line]:
    prices = frame.prices
    keys = (*prices.equipment, *prices.computers, BODY_ARMOR, fittings.RAMPLATE)
    has = {one.key for one in frame.outfit.accessories}
    lines = [fittings.accessory_line(frame, Accessory(key)) for key in keys if key not in has]
    lines += [Line("link", prices.link, 0), Line("gunner or passenger", 0, prices.people.weight)]
    return (line._replace(name=_one(line.name)) for line in (*lines, *_armory(frame.catalog)))


@lru_cache(maxsize=8)
def _armory(catalog: Catalog) -> list[Line]:
    """Each weapon, with its usual load."""
    lines = []
    for key, price in catalog.rules.building.weapons.items():
        if stock := catalog.rules.weapons.get(key):
            rounds = (stock.shots or 0) * stock.volley
            ammo = priced("", weapons.round_price(key, "", catalog), rounds)
            cost, weight = price.cost + (ammo.cost or 0), price.weight + (ammo.weight or 0)
            lines.append(Line(stock.name, cost, weight))
    return lines


def _other_grades(tally: Tally) -> Iterator[Line]:
    """What changing its chassis or suspension would add."""
    frame = tally.frame
    body, own = frame.body_line.cost or 0, frame.suspension
    for grade, other in frame.prices.suspensions.get(frame.kind, {}).items() if own else ():
        yield Line(f"{grade} suspension", body * (other.of_body - (own.of_body if own else 0)), 0)
    now = running_gear.chassis_line(frame, tally.chassis).cost or 0
    for grade in frame.prices.chassis if tally.chassis else ():
        cost = running_gear.chassis_line(frame, grade).cost or 0
        yield Line(f"{_one(grade)} chassis", cost - now, 0)


def _miscounted_armor(frame: Frame, gap: Gap) -> str:
    point = armor.plate_line(frame, "plastic" if frame.has_plastic else "metal", 1)
    if not (point.weight and point.cost and gap.weight and gap.cost):
        return ""
    points = round(gap.cost / point.cost)
    if not points or not gap.is_closed_by(points * point.weight, points * point.cost, 1):
        return ""
    size = f"{abs(points)} point{'s' * (abs(points) > 1)}"
    return f"is its armor {size} {'short' if points > 0 else 'over'}?"
