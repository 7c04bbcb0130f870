"""Maneuvers, hazards and surfaces, a line each."""

from itertools import groupby
from typing import NamedTuple

from duelsheet.drawing.figures import minus, signed
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.tables import Event


class Line(NamedTuple):
    name: str
    difficulty: str
    note: str = ""


def _line(name: str, event: Event, rules: Ruleset, sign: str = "") -> Line:
    notes = (
        event.per and f"for each {event.per}",
        event.track_note if rules.has_track else "",
        event.note,
        f"not {' or '.join(event.not_for)}" if event.not_for else "",
    )
    return Line(name, f"{sign}D{event.d}", "; ".join(filter(None, notes)))


def bend_lines(rules: Ruleset) -> list[Line]:
    moves = rules.maneuvers
    return [
        Line(f"Bend up to {angle}°", f"D{d}", f"as a swerve, D{d + moves.swerve_adds}")
        for angle, d in moves.bends.items()
    ]


def other_maneuver_lines(rules: Ruleset) -> list[Line]:
    moves = rules.maneuvers
    tires = {
        mph: f"{minus(damage)} to each tire" for mph, damage in moves.braking_tire_damage.items()
    }
    return [
        *(_line(name, event, rules) for name, event in moves.others.items()),
        *(
            Line(f"Brake by {mph} mph", f"D{d}", tires.get(mph, ""))
            for mph, d in moves.braking.items()
        ),
        *(_line(name, event, rules, "+") for name, event in moves.additions.items()),
    ]


def hazard_lines(rules: Ruleset) -> list[Line]:
    hits = [
        Line(f"One attack doing {damage}", f"D{d}") for damage, d in rules.hazards.damage.items()
    ]
    return hits + [_line(name, event, rules) for name, event in rules.hazards.others.items()]


def surface_lines(rules: Ruleset) -> list[Line]:
    return [
        Line(name.capitalize(), f"+D{surface.d}", f"fire {signed(surface.to_hit)} in all")
        for name, surface in rules.surfaces.items()
    ]


def surfaces_in_brief(rules: Ruleset) -> list[Line]:
    """Surfaces of the same difficulty share a line."""
    names = sorted(rules.surfaces, key=lambda name: rules.surfaces[name].d)
    alike = groupby(names, key=lambda name: rules.surfaces[name].d)
    return [Line(", ".join(group).capitalize(), f"+D{d}") for d, group in alike]
