"""One player's share of a pack as a link, and the link that brings their damage back."""

import json
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from duelsheet import api
from duelsheet.content.game import Game
from duelsheet.packs import Choices, roster_pack
from duelsheet.reading import limits, links
from duelsheet.reading.problems import Report, refusal
from duelsheet.results import Plan
from duelsheet.roster.campaign import tallies_of
from duelsheet.roster.export import plain
from duelsheet.roster.fitted import Stranger
from duelsheet.roster.loading import Roster

PLAY, DAMAGE = "play", "damage"

_Name = Annotated[str, Field(max_length=limits.NAME)]
_Number = Annotated[int, Field(ge=1, le=limits.NUMBERED)]


class _Sent(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class _Opponent(_Sent):
    name: _Name
    first: _Number
    last: _Number
    sizes: Annotated[tuple[_Name, ...], Field(min_length=1, max_length=4)]


class _Share(_Sent):
    rules: str | dict[str, Any]
    surface: _Name
    vehicle: dict[str, Any]
    number: _Number
    pattern: Annotated[int, Field(ge=0)]
    opponents: Annotated[tuple[_Opponent, ...], Field(max_length=limits.NUMBERED)]


class Returned(_Sent):
    """Whose it is, and all that they have crossed off, by part id."""

    name: _Name
    driver: _Name
    number: _Number
    crossed: dict[str, int]


def share(plan: Plan, number: int, seat: int = 0) -> dict[str, Any]:
    """What the driver in this seat of this counter may know, in JSON's types."""
    assert isinstance(plan.understood, Roster) and plan.inputs
    unit = plan.understood.counter(number)
    driver = unit.drivers[seat]
    vehicle = unit.vehicle.changed(
        driver=(driver,) if plain(driver) else (),
        count=1,
        copies=1,
        color=unit.color,
        **{key: () if own in ({}, None) else (own,) for key, own in tallies_of(unit).items()},
    )
    opponents = [
        {
            "name": other.name,
            "first": other.numbers[0],
            "last": other.numbers[-1],
            "sizes": list(dict.fromkeys(target.kind for target in other.targets)),
        }
        for other in Game(plan.understood).others(unit)
    ]
    return {
        "rules": plan.inputs.rules_in_place(),
        "surface": plan.surface,
        "vehicle": plain(vehicle),
        "number": number,
        "pattern": unit.order,
        "opponents": opponents,
    }


def play_link(plan: Plan, number: int, seat: int = 0, made: str = "") -> str:
    """Its fragment. `made` is the day, which tells this game's link from the last one's."""
    return links.fragment(PLAY, share(plan, number, seat) | {"made": made})


def open_link(text: str) -> Plan:
    """A pack of that one sheet, from text that holds a player's link."""
    report = Report()
    with report.collecting():
        return _opened(links.contents(PLAY, text, _Share))
    return Plan(report)


def _opened(given: _Share) -> Plan:
    data = {"rules": given.rules, "surface": given.surface, "vehicles": [given.vehicle]}
    alone = api.plan({"link.json": json.dumps(data, ensure_ascii=False)})
    for error in alone.report.errors:
        fix = "reload the page, or ask for a new link"
        raise refusal(links.PLACE, f"this link cannot be used here ({error.message}); {fix}")
    roster = alone.understood
    is_ordered = all(other.first <= other.last for other in given.opponents)
    is_one = isinstance(roster, Roster) and len(roster.seats) == 1 == roster.units[-1].numbers[-1]
    if not (isinstance(roster, Roster) and is_one and is_ordered):
        raise links.damaged()
    numbers = range(given.number, given.number + 1)
    roster = replace(
        roster,
        units=[replace(roster.units[0], numbers=numbers, order=given.pattern)],
        strangers=tuple(
            Stranger(other.name, range(other.first, other.last + 1), other.sizes)
            for other in given.opponents
        ),
    )
    pack = roster_pack(
        roster, Choices(1, False, alone.layout, two_sided=False, arena=None), alone.templates.fonts
    )
    return replace(alone, report=Report(), pack=pack, parts=("sheets",), understood=roster)


def returned(text: str) -> Returned:
    """From text that holds a link with a player's damage."""
    return links.contents(DAMAGE, text, Returned)


def owner(plan: Plan, sent: Returned) -> int | None:
    """The number of the counter that it is for, unless that would be a guess.

    Vehicles may have been moved since the link was made, so a number counts least.
    """
    assert isinstance(plan.understood, Roster)
    found = [
        (sent.driver in (driver.name for driver in unit.drivers), number == sent.number, number)
        for unit in plan.understood.units
        if unit.vehicle.name == sent.name
        for number in unit.numbers
    ]
    best = [number for *fit, number in found if fit == list(max(found)[:2])]
    return best[0] if len(best) == 1 else None
