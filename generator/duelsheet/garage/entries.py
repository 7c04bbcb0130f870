"""A garage's vehicle as a roster's entry. Planning and saving share this, so they agree."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from duelsheet.garage.model import Player, Vehicle
from duelsheet.garage.yaml_text import is_remark
from duelsheet.reading import limits
from duelsheet.reading.problems import Place, Report, refusal
from duelsheet.reading.text import read_text
from duelsheet.reading.tree import Table, Text, copied
from duelsheet.reading.yaml_reader import read_yaml
from duelsheet.roster import models

_FIRST_KEY = re.compile(r"\s*(?:\{|([a-z][a-z_ -]*):(?:\s|$))")
_CARD_KEYS = ("c", "d", "r", "tech", "hits", "size", "passengers", "protection", "special")


def is_keys(text: str) -> bool:
    """YAML starts with one of a roster's keys, in small letters. All else is a pasted design."""
    first = _FIRST_KEY.match(next((line for line in text.split("\n") if not is_remark(line)), ""))
    key = first and first[1]
    return bool(first) and (not key or key in _CARD_KEYS or bool(meaning(key)))


def meaning(typed: str) -> str | None:
    """Which key of a vehicle or its driver this is."""
    if typed in ("design", "stock"):
        return typed
    return models.Vehicle.key_for(typed) or models.Driver.key_for(typed)


def typed_entry(text: str, label: str, report: Report) -> Table:
    top = Place(label, 1)
    text = read_text(text, label, report)
    if not text.strip():
        raise refusal(top, "there is no text; paste a design here, or remove this vehicle")
    if not is_keys(text):
        return Table({"design": Text(text, top)}, top)
    tree, found = _parsed(text, label)
    report.include(found)
    if not isinstance(tree, Table):
        raise refusal(top, "this is not a vehicle; write each key on its own line, as `hc: 3`")
    return Table(copied(tree), tree.place)


@lru_cache(maxsize=limits.VEHICLES)
def _parsed(text: str, label: str) -> tuple[Any, Report]:
    """Settling and planning both ask, and the web page has no libyaml."""
    report = Report()
    return read_yaml(text, label, report), report


def seats_of(vehicle: Vehicle) -> list[Player]:
    """Its players in full. The text's skills are everyone's, and its name is the first's."""
    skills = {key: value for key, value in vehicle["said"].items() if key != "name"}
    first, *others = vehicle["players"]
    return [vehicle["said"] | first, *(skills | player for player in others)]


def keys_beside(vehicle: Vehicle, typed: Mapping[str, Any], must_seat: bool) -> dict[str, Any]:
    """Its players and team, where the `typed` keys do not give them.

    `must_seat` is for a roster that lists drivers, who would otherwise all get a sheet for it.
    """
    # A design's skills are only for the driver whom it names, so then they are all written out.
    seats = seats_of(vehicle) if "name" in vehicle["said"] else vehicle["players"]
    drivers = [{key: value for key, value in seat.items() if value} for seat in seats]
    is_plain = not (any(drivers) or must_seat or vehicle["is_shared"] or "name" in vehicle["said"])
    given = set(map(meaning, typed))
    keys = {
        "driver": [] if is_plain else drivers,
        "copies": "" if vehicle["is_shared"] or len(seats) == 1 else str(len(seats)),
        "team": vehicle["team"].strip(),
    }
    return {key: value for key, value in keys.items() if value and key not in given}
