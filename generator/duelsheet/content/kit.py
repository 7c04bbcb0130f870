"""What the table kit holds for a roster. Lengths are in game inches."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from string import ascii_uppercase
from typing import Literal, NamedTuple

from duelsheet.content.game import Game
from duelsheet.content.vehicle.shooting import ranges
from duelsheet.roster.fitted import FittedWeapon, Unit
from duelsheet.roster.loading import Roster
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.weapons import Drop

FIRE = "fire"
_FIRE_SIZE = (0.5, 0.5)
# Of one kind of marker: nobody cuts out more, and a fight seldom has more on the road at once.
_MOST = 14
_MOST_SQUARE_INCHES = 10.0
# In true inches. At a large scale, one kind stops at about a page.
_MOST_PAPER = 54.0
_MOST_TOKENS = 36
_MOST_KEYS = 8
LONGEST_RULER = 40.0

Token = Literal["shot", "speed"]


@dataclass(frozen=True)
class VehicleCounter:
    # One is printed for each.
    numbers: list[int]
    name: str
    # Its own, and any that ride on the same counter. "" is the unit's own hull.
    hulls: list[str]
    length: float
    width: float
    # Its place among the kit's teams.
    team: int | None


@dataclass(frozen=True)
class Team:
    name: str
    # What its counters wear.
    tag: str
    numbers: list[int]


@dataclass(frozen=True)
class Marker:
    name: str
    length: float
    width: float
    # It has at most one of these: the first thing to know on meeting it.
    d: int | None = None
    adds_d: int | None = None
    hits_on: tuple[int, int] | None = None
    # A case in the rules of shooting, and what it adds to the number.
    hinders: tuple[str, int] | None = None


class Corner(NamedTuple):
    degrees: float
    d: int


class Drift(NamedTuple):
    aside: float
    d: int


@dataclass(frozen=True)
class Turning:
    # Of keys, and of gauges.
    sets: int
    bends: list[Corner]
    drifts: list[Drift]
    swerve_adds: int
    # A cycle moves as the front of a car's counter, so its tail lands this far past a car's.
    cycle_gap: float
    # How one that is longer than a car uses them. Empty if there is none.
    long_vehicles: str


@dataclass(frozen=True)
class Kit:
    scale: float
    counters: list[VehicleCounter]
    teams: list[Team]
    tokens: dict[Token, int]
    markers: list[tuple[Marker, int]]
    turning: Turning
    # If it is in the Ds of the key and the gauge already.
    surface: str
    # Where each band of range starts and ends.
    ruler: list[tuple[float, float]]


def kit_of(game: Game, scale: float) -> Kit:
    roster, rules = game.roster, game.rules
    # Under a track a D is the whole drop in status. Otherwise the sheets count the surface.
    road = rules.surfaces.get(game.surface) if rules.has_track else None
    added = road.d if road else 0
    return Kit(
        scale=scale,
        counters=[counter for unit in roster.units for counter in _counters(unit, roster.teams)],
        teams=_teams(roster),
        tokens=_tokens(roster.units),
        markers=_markers(game, scale, added if road and road.hazards_too else 0),
        turning=_turning(game, added),
        surface=game.surface if added else "",
        ruler=_ruler(rules),
    )


def _counters(unit: Unit, teams: list[str]) -> list[VehicleCounter]:
    counters: list[VehicleCounter] = []
    numbers, team = list(unit.numbers), teams.index(unit.team) if unit.team else None
    for hull in unit.hulls:
        if hull.counter:
            name = unit.vehicle.name
            counters.append(VehicleCounter(numbers, name, [hull.name], *hull.counter, team))
        else:
            counters[0].hulls.append(hull.name)
    return counters


def _teams(roster: Roster) -> list[Team]:
    """Each wears its initials, unless two would wear the same."""
    tags = ["".join(word[0] for word in name.split()[:2]).upper() for name in roster.teams]
    if len(set(tags)) < len(tags):
        letters = [*ascii_uppercase, *(a + b for a in ascii_uppercase for b in ascii_uppercase)]
        tags = letters[: len(tags)]
    return [
        Team(name, tag, [n for unit in roster.units if unit.team == name for n in unit.numbers])
        for name, tag in zip(roster.teams, tags, strict=True)
    ]


def _vehicles(units: list[Unit]) -> int:
    return sum(len(unit.numbers) for unit in units if not unit.is_pedestrian)


def _tokens(units: list[Unit]) -> dict[Token, int]:
    """Each person shoots once a turn, and each vehicle changes speed once."""
    firers = sum(
        len(unit.numbers)
        for unit in units
        for person in unit.crew
        if person.given.role != "passenger" or person.sidearms
    )
    return {"shot": min(firers, _MOST_TOKENS), "speed": min(_vehicles(units), _MOST_TOKENS)}


def _turning(game: Game, added: int) -> Turning:
    """One player runs a whole gang."""
    roster, moves, classes = game.roster, game.rules.maneuvers, game.rules.classes
    players = sum(not unit.is_pedestrian for unit in roster.units)
    return Turning(
        sets=min(ceil(players / 2), _MOST_KEYS),
        bends=[Corner(angle, max(moves.least_d, d + added)) for angle, d in moves.bends.items()],
        drifts=sorted(
            Drift(move.aside, max(moves.least_d, move.d + added))
            for move in moves.others.values()
            if move.aside
        ),
        swerve_adds=moves.swerve_adds,
        cycle_gap=max(0, classes["car"].counter[0] - classes["cycle"].counter[0]),
        long_vehicles=moves.long_vehicles if game.fight.has_long_vehicles else "",
    )


def _markers(game: Game, scale: float, added: int) -> list[tuple[Marker, int]]:
    rules, units = game.rules, game.roster.units
    wanted = Counter[Marker]()
    for unit in units:
        for weapon in unit.weapons:
            for marker, shots in _dropped(unit, weapon, rules):
                wanted[marker] += shots * len(unit.numbers)
    vehicles = _vehicles(units)
    hazards = {
        hazard.short or name.lower(): max(rules.maneuvers.least_d, hazard.d + added)
        for name, hazard in rules.hazards.others.items()
    }
    wanted[Marker(FIRE, *_FIRE_SIZE)] = min(vehicles, 2 + vehicles // 3)
    for name, size in rules.road_litter.items():
        each = 2 if name == "debris" else 1
        wanted[Marker(name, *size, d=hazards.get(name))] = each * (vehicles + 1)
    area = min(_MOST_SQUARE_INCHES, _MOST_PAPER / scale**2)
    return [
        (marker, min(count, _MOST, max(2, int(area / marker.length / marker.width))))
        for marker, count in wanted.items()
        if count
    ]


def _dropped(unit: Unit, weapon: FittedWeapon, rules: Ruleset) -> Iterator[tuple[Marker, int]]:
    """Each counter that it can still put on the road, and how many times."""
    stock = weapon.stock
    if not stock or unit.is_destroyed(weapon):
        return
    ammo = [part for part in unit.parts if part.kind == "ammo" and part.weapon == weapon.number]
    shots = [(p.detail or weapon.given.load, (p.points or 0) - p.crossed) for p in ammo]
    for load, count in shots or [("", 1)]:
        # An oil gun's flaming oil is not oil.
        name = load.lower() if load.lower() in rules.drops else stock.drops or stock.leaves
        if drop := rules.drops.get(name):
            size = stock.counter or drop.counter
            # A spike plate leaves spikes, but no source says that they are rolled for alike.
            is_known = stock.drops or not drop.harms
            yield _marker(name, size, drop, rules) if is_known else Marker(name, *size), count
            if later := rules.drops.get(drop.becomes):
                yield _marker(drop.becomes, size, later, rules), count


def _marker(name: str, size: tuple[float, float], drop: Drop, rules: Ruleset) -> Marker:
    if surface := rules.surfaces.get(drop.surface):
        return Marker(name, *size, adds_d=surface.d)
    if rolls := drop.hits_if_crossed:
        return Marker(name, *size, hits_on=(rolls.low or 1, rolls.high or 6))
    if drop.modifiers and (by := rules.shooting.cases[drop.modifiers[0]]):
        return Marker(name, *size, hinders=(drop.modifiers[0], -by))
    return Marker(name, *size)


def _ruler(rules: Ruleset) -> list[tuple[float, float]]:
    """The sheets' columns, and one band more."""
    bands = [(one.start, one.end) for one in ranges(rules.shooting) if one.end > one.start]
    bands.append((bands[-1][1], bands[-1][1] + rules.shooting.range.step))
    return [(start, end) for start, end in bands if start < LONGEST_RULER]
