"""The lines of a table of parts."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from duelsheet.reading.names import fold
from duelsheet.rules.building import Price

T = TypeVar("T")

# Sums of thirds and tenths are exact to this many places.
_PLACES = 6


class Line(NamedTuple):
    """None is a figure that is not known."""

    name: str
    cost: float | None = None
    weight: float | None = None
    spaces: float | None = None
    # Whether it may ride in cargo spaces.
    is_cargo: bool = False
    # The side whose share of the spaces it takes.
    side: str = ""


def priced(name: str, price: Price | None, count: float = 1) -> Line:
    if price is None:
        return Line(name)
    return Line(name, price.cost * count, price.weight * count, price.spaces * count)


def missing(part: str) -> Line:
    return Line(f"{part} (not given)")


def several(count: int, name: str) -> str:
    return name if count == 1 else f"{count} × {name}"


def exact(number: float) -> float:
    """Without a float's dust, and an `int` if it is whole."""
    number = number if isinstance(number, int) else round(number, _PLACES)
    return int(number) if number == int(number) else number


def nearest(number: float) -> int:
    return math.floor(exact(number) + 0.5)


def total(figures: Iterable[float | None]) -> float | None:
    listed = list(figures)
    return None if None in listed else least(listed)


def least(figures: Iterable[float | None]) -> float:
    """The sum of those that are known."""
    return exact(sum(filter(None, figures)))


def entry(table: Mapping[str, T], name: str) -> T | None:
    """A house rule may spell its own part otherwise than a roster does."""
    if name in table:
        return table[name]
    return next((value for key, value in table.items() if fold(key) == fold(name)), None)
