"""What the cards say. A stat that was not given is None, and prints as a blank."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from duelsheet.reading.rule_files import Change
from duelsheet.wsccg import odds
from duelsheet.wsccg.loading import Deck
from duelsheet.wsccg.models import Rules, Vehicle

# The lowest and the highest D of a target. None is no limit.
Defenses = tuple[int, int | None]


class Pilot(NamedTuple):
    skill: int
    move: int | None
    sharp_turn: Fraction


@dataclass(frozen=True)
class Result:
    """What one margin does in a ram, in a crush, or in both."""

    margin: int
    # In the rules' own words.
    text: str
    is_of_a_ram: bool
    is_of_a_crush: bool
    # Passengers whose own D is under this are hit. None if it puts nobody at risk.
    passengers_under: int | None
    # The targets that get it. None if no target does.
    rammed: Defenses | None = None
    crushed: Defenses | None = None


@dataclass(frozen=True)
class VehicleCard:
    # Under a roster's own keys.
    given: dict[str, Any]
    pilots: list[Pilot]
    ram: int | None
    crush: int | None
    results: list[Result]
    # Its protection was not given, so the passengers' Ds have not counted it.
    lacks_protection: bool


@dataclass(frozen=True)
class Cards:
    rules_title: str
    vehicles: list[VehicleCard]
    # Under the rule file's own keys.
    movement: dict[str, Any]
    between_rows: str
    protection_counts: bool
    passenger_hits: int
    margins: list[Result]
    changes: list[Change]


def cards_of(deck: Deck) -> Cards:
    rules = deck.rules
    return Cards(
        rules_title=deck.rules_title,
        vehicles=[vehicle_card(vehicle, rules) for vehicle in deck.vehicles],
        movement=dict(rules.movement),
        between_rows=rules.between_rows,
        protection_counts=rules.protection_counts,
        passenger_hits=rules.passenger_hits,
        margins=list(_results(Vehicle(name=""), rules, {}, {})),
        changes=deck.changes,
    )


def vehicle_card(vehicle: Vehicle, rules: Rules) -> VehicleCard:
    ram, crush = odds.ram_value(vehicle), odds.crush_value(vehicle) if vehicle.crushes else None
    rammed, crushed = (
        {} if value is None else {r.margin: (r.low, r.high) for r in odds.reaches(rules, value)}
        for value in (ram, crush)
    )
    results = [
        one for one in _results(vehicle, rules, rammed, crushed) if one.rammed or one.crushed
    ]
    can_hurt = any(result.passengers_under is not None for result in results)
    speed = vehicle.speed
    return VehicleCard(
        given=dict(vehicle),
        pilots=[
            Pilot(
                skill,
                None if speed is None else speed + skill,
                odds.sharp_turn_chance(rules, skill),
            )
            for skill in rules.movement.skills_shown
        ],
        ram=ram,
        crush=crush,
        results=results,
        lacks_protection=can_hurt and vehicle.protection is None and rules.protection_counts,
    )


def _results(
    vehicle: Vehicle, rules: Rules, rammed: dict[int, Defenses], crushed: dict[int, Defenses]
) -> Iterator[Result]:
    """From the best margin down. What only a ram does comes first, so that each reads in order."""
    margins = sorted(rules.margins, reverse=True)
    # From here down, a crush does what a ram does.
    parted = max(
        (index + 1 for index, m in enumerate(margins) if rules.margins[m].crush), default=0
    )
    for run, is_ram, is_crush in (
        (margins[:parted], True, False),
        (margins[:parted], False, True),
        (margins[parted:], True, True),
    ):
        for margin in run:
            row = rules.margins[margin]
            under = odds.passengers_hurt_under(rules, vehicle, margin)
            yield Result(
                margin=margin,
                text=row.ram if is_ram else row.crush or row.ram,
                is_of_a_ram=is_ram,
                is_of_a_crush=is_crush,
                passengers_under=None if vehicle.passengers == 0 else under,
                rammed=rammed.get(margin) if is_ram else None,
                crushed=crushed.get(margin) if is_crush else None,
            )
