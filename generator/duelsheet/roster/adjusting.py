"""Drivers, copies and damage that are set apart from the text, as the web page sets them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from duelsheet.reading.cleaning import clean
from duelsheet.reading.forms import validate
from duelsheet.reading.problems import Place, Report
from duelsheet.reading.tree import Table, located
from duelsheet.roster.models import CARRIED, Driver, Vehicle


class Found(NamedTuple):
    """A vehicle in the sources, before it is checked."""

    place: Place
    name: str


@dataclass(frozen=True)
class Adjustment:
    # For each driver in turn, keys as a roster has them. What is left out stays as it was read.
    drivers: Sequence[Mapping[str, str]] = ()
    # With this, there is exactly one driver for each copy.
    copies: int | None = None
    # For each copy, and within it each member of a gang: boxes crossed off, by the part's id.
    # A part that is not named stays as it was read.
    crossed: Sequence[Sequence[Mapping[str, int]]] = ()

    def applied(self, vehicle: Vehicle, place: Place, report: Report) -> Vehicle:
        if not self.drivers and self.copies is None:
            return vehicle
        typed = located({"name": "?", "copies": self.copies or vehicle.copies}, place)
        copies = (validate(Vehicle, typed, report) or vehicle).copies
        drivers = list(vehicle.driver or [Driver()])
        if self.copies or copies > 1:
            spare = drivers if len(drivers) == 1 else [Driver()]
            drivers = (drivers + spare * copies)[:copies]
        for seat, keys in enumerate(self.drivers[: len(drivers)]):
            given = located({key: clean(value).strip() for key, value in keys.items()}, place)
            if read := validate(Driver, given, report):
                drivers[seat] = drivers[seat].changed(**{key: getattr(read, key) for key in keys})
        # A copy that is taken away takes its damage with it.
        counters = copies * vehicle.count if self.copies else None
        carried = {key: getattr(vehicle, key)[:counters] for key in CARRIED}
        return vehicle.changed(driver=tuple(drivers), copies=copies, **carried)


# Given every vehicle that was found, it gives an adjustment for each.
Adjust = Callable[[list[Found]], Sequence[Adjustment]]


def adjustments(tables: list[Table], adjust: Adjust | None) -> Sequence[Adjustment]:
    if adjust is None:
        return [Adjustment()] * len(tables)
    return adjust([Found(table.place, str(table.get("name", ""))) for table in tables])
