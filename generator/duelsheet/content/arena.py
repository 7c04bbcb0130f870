"""An arena as its pages and the GM's show it. Lengths are in game inches."""

from dataclasses import dataclass
from string import ascii_uppercase

from duelsheet.arena.geometry import THICKNESS, Segment, outline, segments, standing
from duelsheet.arena.loading import Arena
from duelsheet.arena.models import Design
from duelsheet.content.vehicle.shooting import Counter
from duelsheet.roster.fitted import Unit
from duelsheet.roster.loading import Roster
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import SPEED_STEP

_WALL = "arena wall"
# The lowest and the highest. None is an open end.
Points = tuple[int | None, int | None]


@dataclass(frozen=True)
class StartingPlace:
    letter: str
    # Of the middle of a car's counter.
    x: float
    y: float
    # In degrees, clockwise from up.
    facing: int


@dataclass(frozen=True)
class Floor:
    width: float
    length: float
    thickness: float
    # Their middle lines, with the gates cut out.
    walls: list[Segment]
    low_walls: list[Segment]
    gates: list[Segment]
    lines: list[Segment]
    places: list[StartingPlace]
    is_endless: bool


@dataclass(frozen=True)
class Scenario:
    title: str
    summary: str
    is_ours: bool
    floor: Floor
    # Each of these is None or empty if it was not given.
    speed: int | None
    to_win: str
    wall_dp: Points | None
    low_wall_dp: Points | None
    low_wall_blocks_shots: bool


@dataclass(frozen=True)
class Starter:
    letter: str
    counter: Counter
    name: str
    # If it cannot reach the scenario's speed, the most that it can.
    speed: int | None


@dataclass(frozen=True)
class LineUp:
    scenario: Scenario
    starters: list[Starter]
    # Pedestrians, and the vehicles that no place is left for.
    unplaced: list[Counter]


def scenario_of(arena: Arena, rules: Ruleset) -> Scenario:
    design, objects = arena.design, rules.collisions.fixed_objects
    wall = objects.kinds[_WALL].dp if _WALL in objects.kinds else None
    low = objects.low_wall.dp or wall
    return Scenario(
        title=arena.title,
        summary=design.summary,
        is_ours=bool(arena.name),
        floor=_floor(design),
        speed=design.starting_speed,
        to_win=design.to_win,
        wall_dp=objects.to_break(wall) if wall else None,
        low_wall_dp=objects.to_break(low) if low else None,
        low_wall_blocks_shots=objects.low_wall.blocks_shots,
    )


def _floor(design: Design) -> Floor:
    gates = segments(design.gates)
    return Floor(
        width=design.width,
        length=design.length,
        thickness=THICKNESS,
        walls=list(standing([*outline(design), *segments(design.walls)], gates)),
        low_walls=list(standing(segments(design.low_walls), gates)),
        gates=gates,
        lines=segments(design.lines),
        places=[
            StartingPlace(letter, *start.at[0], start.facing)
            for letter, start in zip(ascii_uppercase, design.starts, strict=False)
        ],
        is_endless=design.endless,
    )


def vehicles_of(roster: Roster) -> list[tuple[int, Unit]]:
    """Those that take a starting place, in the order that they do: a team follows its first."""
    units = [unit for unit in roster.units if not unit.is_pedestrian]
    firsts = {unit.team: unit.numbers[0] for unit in reversed(units) if unit.team}
    units.sort(key=lambda unit: firsts.get(unit.team, unit.numbers[0]))
    return [(n, unit) for unit in units for n in unit.numbers]


def line_up(arena: Arena, roster: Roster) -> LineUp:
    scenario = scenario_of(arena, roster.rules)
    starters = [
        Starter(place.letter, Counter(n, n, unit.color), unit.vehicle.name, _slower(unit, scenario))
        for place, (n, unit) in zip(scenario.floor.places, vehicles_of(roster), strict=False)
    ]
    placed = {starter.counter.first for starter in starters}
    left = (([n for n in unit.numbers if n not in placed], unit) for unit in roster.units)
    return LineUp(scenario, starters, [Counter(n[0], n[-1], unit.color) for n, unit in left if n])


def _slower(unit: Unit, scenario: Scenario) -> int | None:
    top = unit.vehicle.top_speed
    is_slow = top is not None and top < (scenario.speed or 0)
    return int((top or 0) // SPEED_STEP * SPEED_STEP) if is_slow else None
