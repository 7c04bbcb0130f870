"""Text, lists and mappings that remember the line they came from."""

from collections.abc import Iterable
from typing import Any, Self

from duelsheet.reading.cleaning import clean
from duelsheet.reading.problems import Place

NOWHERE = Place("duelsheet")


class Text(str):
    place: Place

    def __new__(cls, value: str, place: Place = NOWHERE) -> Self:
        text = super().__new__(cls, clean(value))
        text.place = place
        return text


class Items(list[Any]):
    def __init__(self, items: Iterable[Any], place: Place) -> None:
        super().__init__(items)
        self.place = place


class Table(dict[str, Any]):
    def __init__(self, pairs: Any, place: Place) -> None:
        super().__init__(pairs)
        self.place = place


_LOCATED = Text, Items, Table


def place_of(value: object, default: Place = NOWHERE) -> Place:
    return value.place if isinstance(value, _LOCATED) else default


def as_list(value: Any) -> list[Any]:
    """Where a list belongs, one value may stand alone."""
    return value if isinstance(value, list) else [value]


def copied(value: Any) -> Any:
    if isinstance(value, Table):
        return Table({key: copied(item) for key, item in value.items()}, value.place)
    return Items(map(copied, value), value.place) if isinstance(value, Items) else value


def located(value: Any, place: Place) -> Any:
    """Plain data as if it had been read from `place`; what has a place keeps it."""
    if isinstance(value, _LOCATED):
        return value
    if isinstance(value, dict):
        pairs = ((located(key, place), located(item, place)) for key, item in value.items())
        return Table(pairs, place)
    if isinstance(value, list | tuple):
        return Items((located(item, place) for item in value), place)
    return Text("" if value is None else str(value), place)
