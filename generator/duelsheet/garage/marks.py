"""Damage in a garage. It stands apart from the text, so that it moves with its copy."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from typing import Any, TypedDict

from pydantic import TypeAdapter, ValidationError

from duelsheet.garage.entries import is_keys, meaning
from duelsheet.garage.model import Garage, Marks, Vehicle, empty_garage
from duelsheet.garage.planning import Planned
from duelsheet.garage.seating import bare
from duelsheet.garage.yaml_text import table_of, without
from duelsheet.reading import limits
from duelsheet.reading.problems import refusal
from duelsheet.reading.tree import Table, place_of
from duelsheet.roster.campaign import marks_of
from duelsheet.roster.loading import Roster
from duelsheet.roster.models import CARRIED

IN_A_DESIGN = re.compile(r"\s*\b(?:damage(?: taken)?|ammo spent) ?:[^.\n]*\.?", re.IGNORECASE)


class Seat(TypedDict):
    """One driver of one counter."""

    vehicle: str
    # These index the vehicle's `marks`.
    copy: int
    member: int
    number: int
    # Among the counter's drivers.
    seat: int
    name: str
    driver: str


def seats(planned: Planned, id: str) -> Iterator[Seat]:
    """Of one vehicle."""
    roster, reading = planned.plan.understood, planned.readings.get(id)
    for number in reading.numbers if reading and isinstance(roster, Roster) else ():
        assert isinstance(roster, Roster)
        unit = roster.counter(number)
        copy, member = divmod(unit.index, unit.vehicle.count)
        for seat, driver in enumerate(unit.drivers):
            yield Seat(
                vehicle=id,
                copy=copy,
                member=member,
                number=number,
                seat=seat,
                name=unit.vehicle.name,
                driver=driver.name,
            )


def without_tallies(text: str) -> str:
    if not is_keys(text):
        return IN_A_DESIGN.sub("", text)
    table = table_of(text)
    keys = [key for key in table or () if meaning(key) in CARRIED]
    return bare(without(text, table, keys)) if table and keys else text


def lifted(garage: Garage, editing: str = "") -> Garage:
    """With the damage in each text moved to its marks, over any that were there.

    The text of the vehicle `editing` is left alone.
    """
    own = {"rules": garage["options"]["rules"]} if "rules" in garage["options"] else {}
    rules = {
        "options": own,
        "house_rule": garage["house_rule"],
        "house_rules": garage["house_rules"],
    }
    vehicles = [
        one
        if one["id"] == editing or without_tallies(one["text"]) == one["text"]
        else _lifted(json.dumps(one), json.dumps(rules))
        for one in garage["vehicles"]
    ]
    return {**garage, "vehicles": vehicles}


@lru_cache(maxsize=limits.VEHICLES)
def _lifted(stored: str, rules: str) -> Vehicle:
    """It stays as it is unless it would then be read alike."""
    vehicle: Vehicle = json.loads(stored)
    frame: Any = empty_garage() | json.loads(rules)

    def read(text: str, marks: Marks) -> tuple[Marks, object]:
        planned = Planned(frame | {"vehicles": [{**vehicle, "text": text, "marks": marks}]})
        reading = planned.readings[vehicle["id"]]
        rest = {key: value for key, value in reading.understood().items() if key not in CARRIED}
        return _marks(planned, vehicle["id"]), (rest, [one.text for one in reading.problems])

    text = without_tallies(vehicle["text"])
    given, rest = read(vehicle["text"], [])
    if not given or read(text, given) != (given, rest):
        return vehicle
    marks = [
        [old | new for old, new in zip_longest(*gangs, fillvalue=dict[str, int]())]
        for gangs in zip_longest(vehicle["marks"], given, fillvalue=list[dict[str, int]]())
    ]
    return {**vehicle, "text": text, "marks": marks}


def _marks(planned: Planned, id: str) -> Marks:
    """For every counter, or none if it cannot be read."""
    roster, marks = planned.plan.understood, Marks()
    for one in (one for one in seats(planned, id) if not one["seat"]):
        assert isinstance(roster, Roster)
        marks += [[]] * (not one["member"])
        marks[-1].append(marks_of(roster.counter(one["number"]), roster.rules))
    return marks


def is_marked(vehicle: Vehicle) -> bool:
    return any(any(gang) for gang in vehicle["marks"])


def kept_marks(kept: Any) -> dict[int, Marks]:
    """Those of vehicles that could not be read when they were saved, by position from 1."""
    given = kept.get("marks") if isinstance(kept, Table) else None
    try:
        return TypeAdapter(dict[int, Marks]).validate_python(given) if given else {}
    except ValidationError as error:
        raise refusal(place_of(given), "the kept marks cannot be read; remove them") from error
