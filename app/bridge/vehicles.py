"""The vehicles as understood, in words for the page's list."""

from collections.abc import Iterator
from typing import Any

from app.bridge.job import Job
from duelsheet.figures import amount, span
from duelsheet.layout.livery import is_dark
from duelsheet.roster.loading import Roster
from duelsheet.roster.models import ATTACHMENTS

_FACTS = {"body": "{}", "type": "{}", "hc": "HC {}", "top_speed": "{} mph", "weight": "{} lb"}
# The list shows these in other ways.
_NO_DETAIL = ("name", "driver", "copies", *_FACTS)
_CAPTIONS = {"unread": "not understood", "dp": "DP", "hc_bonus": "HC bonus", "hc_loss": "HC lost"}
# These speak for themselves.
_NO_CAPTION = ("type", "name", "role", "mount", "computer", "at", "kind")


def vehicles(job: Job) -> Iterator[dict[str, Any]]:
    plan = job.plan
    units = plan.understood.listed if isinstance(plan.understood, Roster) else []
    sheets: dict[int, list[str]] = {}
    for listed in plan.contents:
        sheets.setdefault(listed.number, []).append(listed.name)
    each = zip(plan.roster["vehicles"], plan.places, plan.numbers, strict=True)
    for index, (vehicle, place, numbers) in enumerate(each):
        unit = units[index] if units else None
        facts = (
            form.format(_words(vehicle[key])) for key, form in _FACTS.items() if key in vehicle
        )
        details = {key: value for key, value in vehicle.items() if key not in _NO_DETAIL}
        yield {
            "id": job.tracker.tracks[index].id if unit else -index - 1,
            "file": place.file,
            "line": place.line,
            "numbers": span(numbers),
            "livery": unit and {"background": unit.color, "color": "#fff" * is_dark(unit.color)},
            "name": vehicle["name"],
            "facts": " · ".join(filter(None, facts)),
            "details": list(_details(details)),
            "drivers": _drivers(vehicle) if unit else [],
            "skills": ["handgunner"] if unit and unit.is_pedestrian else ["skill", "gunner"],
            "copies": vehicle.get("copies", 1),
            "sheets": [name for number in numbers for name in sheets.get(number, ())],
        }


def _details(hull: dict[str, Any], whose: str = "") -> Iterator[tuple[str, str]]:
    for key, value in hull.items():
        if key in ATTACHMENTS:
            yield key, value.get("type", "yes")
            yield from _details({k: v for k, v in value.items() if k != "type"}, f"{key} ")
        elif text := _words(value):
            yield whose + _caption(key), text


def _drivers(vehicle: dict[str, Any]) -> list[dict[str, str]]:
    """One for each sheet or copy, with what was not given at the level that it counts as."""
    named = vehicle.get("driver") or [{}]
    copies = vehicle.get("copies", 1)
    seats = named * copies if len(named) == 1 else named + [{}] * (copies - len(named))
    levels = ("skill", "gunner", "handgunner")
    return [
        {"name": seat.get("name", "")} | {key: str(seat.get(key, 0)) for key in levels}
        for seat in seats
    ]


def _caption(key: str) -> str:
    return _CAPTIONS.get(key) or key.replace("_", " ")


def _words(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return ", ".join(filter(None, (_pair(key, item) for key, item in value.items())))
    if isinstance(value, list):
        kinds = set(map(type, value))
        between = "/" if kinds == {int} else "\n" if dict in kinds else "; "
        return between.join(map(_words, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return amount(value) if isinstance(value, int | float) else str(value)


def _pair(key: str, value: Any) -> str:
    text = _words(value)
    if key in _NO_CAPTION or not text:
        return text
    return _caption(key) if value is True else f"{_caption(key)} {text}"
