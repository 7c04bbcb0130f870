"""Work that the browser kept in format 1: tabs of text, with drivers tied to them by name."""

import base64
from typing import Any

from duelsheet.garage import Garage, Vehicle, empty_garage, seats_of, settled, take_in


def migrate(work: dict[str, Any]) -> Garage:
    tabs = {
        tab["name"]: base64.b64decode(tab["text"]) if tab.get("workbook") else tab["text"]
        for tab in work["sources"]
        if tab["text"].strip()
    }
    options = {key: value for key, value in work["options"].items() if value}
    chosen = options.pop("rules", "")
    arrival = take_in(tabs.items(), {**empty_garage(), "options": {"rules": chosen}})
    garage = arrival.garage
    if chosen in tabs:
        garage["house_rule"] = arrival.rule_names.get(chosen, garage["house_rule"])
    elif chosen:
        garage["house_rule"], garage["options"]["rules"] = "", chosen
    if parts := options.pop("parts", None):
        options["only"] = ", ".join(parts)
    garage["options"] |= {key: str(value) for key, value in options.items()}

    free = list(zip(arrival.sources, garage["vehicles"], strict=True))
    # Those whose text had been deleted have no first line, and must take nobody's place.
    for track in sorted(work["tracks"], key=lambda one: not one["first"]):
        if found := _vehicle_of(track, work["tracks"], free):
            free.remove(found)
            _adjust(found[1], track)
        else:
            garage["spare_drivers"] += (one for one in track["drivers"] if one.get("name"))
    return settled(garage)


def _vehicle_of(
    track: dict[str, Any], tracks: list[Any], free: list[tuple[str, Vehicle]]
) -> tuple[str, Vehicle] | None:
    """By name, or else, as one that was being renamed, the next in its tab that has no track."""
    named = [one for one in free if one[1]["name"] == track["name"]]
    names = {other["name"] for other in tracks}
    unknown = [one for one in free if track["first"] and one[1]["name"] not in names]
    in_its_tab = [one for one in (*named, *unknown) if one[0] == track["file"]]
    return next(iter([*in_its_tab, *named]), None)


def _adjust(vehicle: Vehicle, track: dict[str, Any]) -> None:
    seats = seats_of(vehicle)
    if copies := track["copies"]:
        seats = (seats + (seats if len(seats) == 1 else [{}]) * copies)[:copies]
        vehicle["is_shared"] = False
    own: list[dict[str, str]] = [*track["drivers"], *[{}] * len(seats)]
    vehicle["players"] = [seat | keys for seat, keys in zip(seats, own, strict=False)]
