"""The limits that a design breaks, even if only its priced parts are counted."""

import math
from collections import defaultdict
from collections.abc import Iterator

from duelsheet.building.frame import Frame
from duelsheet.building.lines import exact, least
from duelsheet.building.performance import power_of
from duelsheet.building.tally import Tally
from duelsheet.building.weapons import filling, size_of
from duelsheet.figures import amount

_TURRETS = ("turret", "pop-up turret", "cupola")


def spaces(count: float) -> str:
    return f"{amount(count)} space{'s' * (count != 1)}"


def hull_faults(tally: Tally) -> Iterator[str]:
    frame = tally.frame
    if not frame.body:
        return
    whose = f"the {frame.hull.name}'s" if frame.hull.name else "its"
    if (load := tally.load) is not None and tally.least_weight > load:
        carrier = f"{tally.chassis} chassis" if tally.chassis else "body"
        yield (
            f"{whose} parts weigh {tally.least_weight:,} lb, which is "
            f"{amount(tally.least_weight - load)} over the load of {amount(load)} lb "
            f"for {whose} {carrier}"
        )
    room, cargo = frame.room()
    fixed = least(line.spaces for line in tally.lines if not line.is_cargo)
    used = least(line.spaces for line in tally.lines)
    if fixed > room:
        besides = ", besides those for cargo" * bool(cargo)
        yield f"{whose} parts take {spaces(fixed)}, and {whose} body has {amount(room)}{besides}"
    elif used > room + cargo:
        yield f"{whose} parts take {spaces(used)}, and {whose} body has {amount(room + cargo)}"
    yield from _crowded_sides(tally)
    yield from _turret_faults(tally, whose)


def _crowded_sides(tally: Tally) -> Iterator[str]:
    frame, sides = tally.frame, defaultdict[str, float](float)
    if frame.is_open or not frame.body:
        return
    for line in tally.lines:
        sides[line.side.partition("_")[0]] += line.spaces or 0
    most = math.floor(
        exact((frame.body.spaces + frame.body.cargo_spaces) * frame.prices.side_share)
    )
    for side, used in sides.items():
        if side and exact(used) > most:
            yield f"its {side} weapons take {spaces(exact(used))}, and one side may have {most}"


def _turret_faults(tally: Tally, whose: str) -> Iterator[str]:
    frame = tally.frame
    largest = frame.body.largest_turret if frame.body else None
    for housing in frame.outfit.housings:
        size, held = size_of(frame, housing, tally.reading.larger_by), filling(frame, housing)
        if held > size:
            yield f"{whose} {size}-space {housing.kind} has {spaces(held)} of weapons in it"
        if housing.kind in _TURRETS and (largest is None or size > largest):
            takes = f"none over {spaces(largest)}" if largest else "none with room for a gun"
            takes = "none" if largest is None else takes
            yield f"{whose} {housing.kind} is of {spaces(size)}, and {whose} body takes {takes}"


def power_fault(frame: Frame, weight: float) -> str:
    power, shares = power_of(frame) or 0, frame.prices.acceleration.values()
    most = math.floor(exact(power / min(shares, default=math.inf)))
    return f"it has too little power to move {amount(weight)} lb: its plant can move {most:,}"


def division_fault(cost: float, division: int, cap: float) -> str:
    return f"it costs ${amount(cost)}, which is ${amount(cost - cap)} over Division {division}"
