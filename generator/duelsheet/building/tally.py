"""One hull's table of parts, added up."""

from collections.abc import Iterator
from typing import NamedTuple

from duelsheet.building import armor, fittings, running_gear, weapons
from duelsheet.building.frame import Frame
from duelsheet.building.lines import Line, entry, exact, least, nearest, total


class Reading(NamedTuple):
    """What a design leaves open."""

    # Steps up from the smallest turret that would do.
    larger_by: int = 0
    gear_weighs: bool = False
    chassis: str = ""


class Tally:
    def __init__(self, frame: Frame, reading: Reading) -> None:
        self.frame, self.reading = frame, reading
        lines = list(_lines(frame, reading))
        self.least_weight = nearest(least(line.weight for line in lines))
        self.chassis = "" if frame.is_open else self._chassis()
        if self.chassis:
            lines.insert(1, running_gear.chassis_line(frame, self.chassis))
        self.lines = lines
        self.least_cost = nearest(least(line.cost for line in lines))
        self.weight = None if any(line.weight is None for line in lines) else self.least_weight
        self.cost = None if any(line.cost is None for line in lines) else self.least_cost
        self.spaces = total(line.spaces for line in lines)

    def _chassis(self) -> str:
        frame = self.frame
        if stated := frame.outfit.chassis or self.reading.chassis:
            return stated
        grades, usual = frame.prices.chassis, frame.prices.usual_chassis
        stronger = sorted(grades, key=lambda grade: grades[grade].load_times)
        stronger = stronger[stronger.index(usual) :] if usual in grades else [usual]
        carrying = (grade for grade in stronger if (self._load(grade) or 0) >= self.least_weight)
        return next(carrying, stronger[-1] if frame.body else usual)

    def _load(self, grade: str) -> float | None:
        body, chassis = self.frame.body, entry(self.frame.prices.chassis, grade)
        if not body or (grade and not chassis):
            return None
        return exact(body.load * (chassis.load_times if chassis else 1))

    @property
    def load(self) -> float | None:
        """The most that it may weigh."""
        return self._load(self.chassis)

    @property
    def spaces_left(self) -> float | None:
        """Cargo spaces too."""
        if self.spaces is None or not self.frame.body:
            return None
        return exact(sum(self.frame.room()) - self.spaces)

    @property
    def has_cargo_space(self) -> bool | None:
        body, left = self.frame.body, self.spaces_left
        if body and body.cargo_spaces:
            return True
        # A sketch may well leave out what fills it.
        return None if left is None or (left > 0 and self.weight is None) else left > 0


def _lines(frame: Frame, reading: Reading) -> Iterator[Line]:
    unit, hull = frame.unit, frame.hull
    yield frame.body_line
    yield running_gear.suspension_line(frame)
    if not hull.name:
        yield running_gear.plant_line(frame)
        if unit.burns_gas:
            yield running_gear.tank_line(frame)
    yield from running_gear.tire_lines(frame)
    yield from fittings.crew_lines(frame, reading.gear_weighs)
    yield from weapons.weapon_lines(frame)
    yield from weapons.housing_lines(frame, reading.larger_by)
    yield from weapons.link_lines(frame)
    for accessory in frame.outfit.accessories:
        line = fittings.accessory_line(frame, accessory, reading.gear_weighs)
        if line[1:4] != (0, 0, 0):
            yield line
    yield from armor.plate_lines(frame)
    yield from armor.guard_lines(frame)
    yield from (armor.shell_line(frame, p) for p in frame.parts if p.kind == "component armor")
    if not hull.name:
        yield from (Line(f"{name} (not checked)") for name in ("trailer",) if unit.hull(name))
