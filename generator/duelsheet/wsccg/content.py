"""What the cards say. A stat that was not given is a blank."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from duelsheet.figures import minus, percent, signed, span
from duelsheet.reading.rule_files import Change
from duelsheet.wsccg import odds
from duelsheet.wsccg.models import Rules, Vehicle

_PILOT = {True: "pilot required", False: "no pilot required", None: "pilot ___"}
_SETTINGS = {
    "types": "Types of vehicle",
    "movement turn_die": "Sides of the die for a sharp turn",
    "movement turn_cost": "Ranks that a sharp turn costs",
    "movement crush_move": "Movement after a crush",
    "movement skills_shown": "Pilot skills on the cards",
    "between_rows": "Between two margins, the row used",
    "protection_counts": "Protection adds to passengers’ D",
    "passenger_hits": "Hits that a hurt passenger takes",
}
_OF_A_MARGIN = {"ram": "a ram", "crush": "a crush", "passengers_under": "passengers are hurt under"}


class Result(NamedTuple):
    # The target's D, or on the rules card the margin.
    key: str
    text: str
    passengers: str


class Attack(NamedTuple):
    name: str
    # Empty if the attack's value is not known.
    results: list[Result]


@dataclass(frozen=True)
class VehicleCard:
    name: str
    facts: str
    stats: dict[str, str]
    # By pilot skill: each row's caption, and its cells.
    moves: dict[str, list[str]]
    attacks: list[Attack]
    notes: list[str]


def vehicle_card(vehicle: Vehicle, rules: Rules) -> VehicleCard:
    skills, speed = rules.movement.skills_shown, vehicle.speed
    facts = (
        vehicle.type.capitalize() or "Type ______",
        _PILOT[vehicle.pilot_required],
        f"tech {_shown(vehicle.tech, '__')}",
        f"size {_shown(vehicle.size, '__')}",
    )
    attacks = [_attack("Ram", odds.ram_value(vehicle), vehicle, rules)]
    if vehicle.crushes:
        attacks.append(_attack("Crush", odds.crush_value(vehicle), vehicle, rules))
    can_hurt = any(result.passengers for attack in attacks for result in attack.results)
    is_uncounted = can_hurt and vehicle.protection is None and rules.protection_counts
    return VehicleCard(
        name=vehicle.name,
        facts=" · ".join(facts),
        stats={
            "C": _shown(vehicle.c),
            "R": _shown(vehicle.r, "–"),
            "D": _shown(vehicle.d),
            "speed": _shown(speed),
            "hits": _shown(vehicle.hits),
            "passengers": _shown(vehicle.passengers),
            "protection": "" if vehicle.protection is None else signed(vehicle.protection),
        },
        moves={
            "Pilot skill": [str(skill) for skill in skills],
            "Move": ["" if speed is None else str(speed + skill) for skill in skills],
            "Sharp turn": [f"{percent(odds.sharp_turn_chance(rules, s))}%" for s in skills],
        },
        attacks=attacks,
        notes=(["Add protection to each passenger’s D."] if is_uncounted else [])
        + list(vehicle.special),
    )


def in_brief(card: VehicleCard, vehicle: Vehicle, rules: Rules) -> VehicleCard:
    """To make room, a crush's failures point to the ram's, where those are the same."""
    ram, crush = odds.ram_value(vehicle), odds.crush_value(vehicle)
    if ram is None or crush is None or not vehicle.crushes:
        return card
    reaches = odds.reaches(rules, crush)[::-1]
    alike = list(takewhile(lambda r: r.margin < 0 and not rules.margins[r.margin].crush, reaches))
    if len(alike) < 2:
        return card
    shift = f" {'−' if crush > ram else '+'} {abs(crush - ram)}" if crush != ram else ""
    first, (name, results) = card.attacks
    rest = Result(f"{alike[-1].low}+", f"as a ram at the target’s D{shift}", "")
    return replace(card, attacks=[first, Attack(name, [*results[: -len(alike)], rest])])


def _shown(value: int | None, blank: str = "") -> str:
    return blank if value is None else minus(value)


def _attack(name: str, value: int | None, vehicle: Vehicle, rules: Rules) -> Attack:
    results = []
    for reach in odds.reaches(rules, value) if value is not None else ():
        row = rules.margins[reach.margin]
        results.append(
            Result(
                f"{reach.low}+" if reach.high is None else span((reach.low, reach.high)),
                row.crush if name == "Crush" and row.crush else row.ram,
                _passengers(rules, vehicle, reach.margin),
            )
        )
    return Attack(f"{name} {_shown(value, '___')}", results)


def _passengers(rules: Rules, vehicle: Vehicle, margin: int) -> str:
    under, hits = odds.passengers_hurt_under(rules, vehicle, margin), rules.passenger_hits
    if under is None or vehicle.passengers == 0:
        return ""
    if under <= 0:
        return "passengers safe"
    return f"passengers of D {span(range(under))}: {hits} hit{'s' * (hits != 1)}"


def rules_in_brief(rules: Rules) -> list[str]:
    movement = rules.movement
    between = "the row nearer zero" if rules.between_rows == "nearer zero" else "the lower row"
    return [
        "Move speed + pilot skill ranks, in a straight line.",
        f"A sharp turn needs 1d{movement.turn_die} under the skill, "
        f"and costs {movement.turn_cost} of them. A failure ends the move.",
        f"Ram = speed + C. Crush = size + C + D, and drops movement to {movement.crush_move} "
        f"either way. Take the target’s D off; no die is rolled. Between rows, use {between}.",
        "Add protection to each passenger’s D. Vehicle cards have done it."
        if rules.protection_counts
        else "",
    ]


def margin_table(rules: Rules) -> list[Result]:
    return [
        Result(
            signed(margin),
            f"Ram: {row.ram}.\nCrush: {row.crush}." if row.crush else row.ram,
            _passengers(rules, Vehicle(name=""), margin),
        )
        for margin, row in sorted(rules.margins.items(), reverse=True)
    ]


def change_in_words(change: Change) -> str:
    section, *keys = change.keys
    what = _SETTINGS.get(" ".join(change.keys), " ".join(change.keys).replace("_", " "))
    if section == "margins" and keys:
        own = (_OF_A_MARGIN.get(key, key) for key in keys[1:])
        what = ", ".join((f"At a margin of {minus(keys[0])}", *own))
    return f"{what}: {change.new} ({'new' if change.old is None else f'was {change.old}'})"
