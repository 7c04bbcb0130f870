"""What a vehicle can do. A value is None where a stat that it needs was not given."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from duelsheet.wsccg.models import Rules, Vehicle


@dataclass(frozen=True)
class Reach:
    """The targets, by D, that get one row of the margin table. `high` is None for no limit."""

    margin: int
    low: int
    high: int | None


def sharp_turn_chance(rules: Rules, skill: int) -> Fraction:
    sides = rules.movement.turn_die
    return Fraction(sum(face < skill for face in range(1, sides + 1)), sides)


def ram_value(vehicle: Vehicle) -> int | None:
    return None if vehicle.speed is None or vehicle.c is None else vehicle.speed + vehicle.c


def crush_value(vehicle: Vehicle) -> int | None:
    if vehicle.size is None or vehicle.c is None or vehicle.d is None:
        return None
    return vehicle.size + vehicle.c + vehicle.d


def margin_row(rules: Rules, margin: int) -> int:
    rows = sorted(rules.margins)
    if margin < 0 and rules.between_rows == "nearer zero":
        return next((row for row in rows if row >= margin), rows[-1])
    return next((row for row in reversed(rows) if row <= margin), rows[0])


def reaches(rules: Rules, value: int) -> list[Reach]:
    """From the softest target up."""
    defenses = range(max(0, value - min(rules.margins)) + 1)
    runs = [
        (row, list(run)) for row, run in groupby(defenses, lambda d: margin_row(rules, value - d))
    ]
    return [Reach(row, run[0], None if run[-1] == defenses[-1] else run[-1]) for row, run in runs]


def passengers_hurt_under(rules: Rules, vehicle: Vehicle, margin: int) -> int | None:
    """Passengers whose own D is under this take a hit. None if the row hurts nobody."""
    threshold = rules.margins[margin].passengers_under
    protection = (vehicle.protection or 0) if rules.protection_counts else 0
    return None if threshold is None else threshold - protection
