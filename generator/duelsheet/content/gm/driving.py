"""Every vehicle's moves and control numbers, in one ladder of speeds."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from duelsheet.content.game import Game
from duelsheet.content.vehicle.driving import (
    DIFFICULTIES,
    Band,
    KeyEntry,
    Throw,
    banded,
    cell_of,
    control_throw,
    key_of,
    move_at,
    status_band,
)
from duelsheet.content.vehicle.shooting import Counter
from duelsheet.odds.handling import Build, Handling, handling_for, speeds_of
from duelsheet.roster.fitted import Unit
from duelsheet.roster.models import Driver
from duelsheet.rules.control import CAUSES, Cause

# Drivers who are further apart than this get a ladder of their own.
_MOST_COLUMNS = 18

# For each D, what it leaves once handling and skill are taken off. None takes no roll.
_Strains = tuple[int | None, ...]


@dataclass(frozen=True)
class When:
    """The rolls that a heading serves. Anything blank holds for all."""

    speeds: tuple[int | None, int | None] | None
    cause: str
    driver: str


@dataclass(frozen=True)
class Readers:
    counters: list[Counter]
    when: When


@dataclass(frozen=True)
class Heading:
    """Where the Ds stand, for all who need the same numbers."""

    readers: list[Readers]
    # For each column.
    difficulties: list[list[int]]


@dataclass(frozen=True)
class Ladder:
    # A ladder has the one or the other.
    headings: list[Heading]
    statuses: list[int]
    # In the order of moving: fastest first.
    bands: list[Band]


@dataclass(frozen=True)
class Driving:
    throw: Throw
    key: list[KeyEntry]
    key_columns: list[int]
    ladders: list[Ladder]
    highest_need: int | None
    # Each driver's skill is still to be taken off the crash roll.
    crash_takes_skill: bool
    # What a hazard adds to the crash roll, besides the ladder's number.
    crash_hazard: int


def counter_of(unit: Unit) -> Counter:
    return Counter(unit.numbers[0], unit.numbers[-1], unit.color)


def driving(game: Game) -> Driving:
    """Of a game with at least one vehicle."""
    rules, calculator, seats = game.rules, game.calculator, game.roster.seats
    skills = {game.handling(*seat).skill or 0 for seat in seats}
    # The road is counted, and a skill that everyone has.
    anyone = handling_for(Build(0), Driver(), rules, game.surface)
    anyone = replace(anyone, skill=min(skills) if len(skills) == 1 else 0)
    ladders = [_by_status(game, anyone)] if rules.has_track else list(_by_d(game, anyone))
    key = list(dict.fromkeys(e for unit, _ in seats for e in key_of(rules, unit, anyone)))
    usual = [entry.d for entry in key if entry.kind in ("bend", "swerve", "damage")]
    columns = range(min(entry.d for entry in key), max(usual) + 1) if usual else DIFFICULTIES
    maneuver, hazard = (calculator.added_d(anyone, 0, cause) for cause in CAUSES)
    return Driving(
        throw=control_throw(rules),
        key=key,
        key_columns=list(columns),
        ladders=ladders,
        highest_need=rules.control.highest_target,
        crash_takes_skill=rules.crash_roll.skill_counts and len(skills) > 1,
        crash_hazard=0 if rules.has_track or rules.is_one_roll else hazard - maneuver,
    )


def _fastest_first(bands: list[Band]) -> list[Band]:
    return [replace(band, moves=band.moves[::-1]) for band in reversed(bands)]


def _by_status(game: Game, anyone: Handling) -> Ladder:
    """It starts at the last status that is safe at every speed."""
    rules, calculator = game.rules, game.calculator
    speeds = max((speeds_of(unit, rules) for unit, _ in game.roster.seats), key=len)
    statuses = list(rules.control.statuses)
    while statuses[2:] and all(calculator.need_at(v, statuses[1]).safe for v in speeds):
        del statuses[0]

    def band_at(speed: int) -> Band:
        band = status_band(calculator, anyone, statuses, speed)
        crash = calculator.crash_modifier(anyone, speed, "maneuver")
        crash -= calculator.added_d(anyone, speed, "maneuver")
        return _for_anyone(game, band, crash)

    return Ladder([], statuses, _fastest_first(banded(band_at, speeds)))


def _for_anyone(game: Game, band: Band, crash: int) -> Band:
    """Only where the miss picks the crash is the risk of a wreck the same for everyone."""
    rules = game.rules
    cells = [replace(c, risks_wreck=c.risks_wreck and rules.is_one_roll) for c in band.cells]
    return replace(band, cells=cells, crash_roll=crash)


def _strains(game: Game, handling: Handling, cause: Cause, speed: int) -> _Strains:
    calculator = game.calculator
    hc = calculator.hc(handling, speed)
    ease = hc + calculator.skill_bonus(handling.skill)
    counted = (calculator.difficulty(handling, speed, d, cause) for d in DIFFICULTIES)
    return tuple(d - ease if calculator.is_rolled(d, hc) else None for d in counted)


def _rolls_of(game: Game, unit: Unit) -> Iterator[tuple[_Strains, When]]:
    """Each way that this unit reads the ladder."""
    speeds = speeds_of(unit, game.rules)

    def runs(handling: Handling, cause: Cause) -> list[tuple[_Strains, list[int]]]:
        alike = groupby(speeds, partial(_strains, game, handling, cause))
        return [(strains, list(run)) for strains, run in alike]

    handlings = {driver.name: game.handling(unit, driver) for driver in unit.drivers}
    by_driver = {name: {c: runs(own, c) for c in CAUSES} for name, own in handlings.items()}
    first = next(iter(by_driver.values()))
    if all(own == first for own in by_driver.values()):
        by_driver = {"": first}
    for name, own in by_driver.items():
        for cause in CAUSES[: 1 if own["maneuver"] == own["hazard"] else None]:
            for strains, run in own[cause]:
                low = run[0] if run[0] > speeds[0] else None
                high = run[-1] if run[-1] < speeds[-1] else None
                only = "" if own["maneuver"] == own["hazard"] else cause
                yield strains, When((low, high) if low or high else None, only, name)


def _by_d(game: Game, anyone: Handling) -> Iterator[Ladder]:
    readers: dict[_Strains, dict[When, list[Unit]]] = defaultdict(lambda: defaultdict(list))
    for unit in game.roster.units:
        for strains, when in () if unit.is_pedestrian else _rolls_of(game, unit):
            if any(strain is not None for strain in strains):
                readers[strains][when].append(unit)
    groups: list[list[_Strains]] = []
    for strains in sorted(readers, key=lambda own: _columns([own])[-1]):
        if groups and len(_columns([*groups[-1], strains])) <= _MOST_COLUMNS:
            groups[-1].append(strains)
        else:
            groups.append([strains])
    for group in groups:
        columns = _columns(group)
        units = (unit for own in group for units in readers[own].values() for unit in units)
        speeds = max((speeds_of(unit, game.rules) for unit in units), key=len)
        bands = banded(partial(_d_band, game, anyone, columns), speeds)
        headings = [_heading(own, readers[own], columns) for own in group]
        yield Ladder(headings, [], _fastest_first(bands))


def _columns(group: list[_Strains]) -> range:
    every = [strain for strains in group for strain in strains if strain is not None]
    return range(min(every), max(every) + 1)


def _heading(strains: _Strains, readers: dict[When, list[Unit]], columns: range) -> Heading:
    by_d = list(zip(DIFFICULTIES, strains, strict=True))
    always_first = sorted(readers, key=lambda when: when != When(None, "", ""))
    return Heading(
        [Readers([*map(counter_of, readers[when])], when) for when in always_first],
        [[d for d, strain in by_d if strain == column] for column in columns],
    )


def _d_band(game: Game, anyone: Handling, columns: range, speed: int) -> Band:
    calculator = game.calculator
    easy = cell_of(calculator.easy_odds, calculator)
    # One who has no bonus, at a D1, with as much handling as leaves each strain.
    plain = (Handling(1 - strain - calculator.skill_bonus(0)) for strain in columns)
    cells = [cell_of(calculator.odds(one, speed, 1), calculator) for one in plain]
    # The last keeps its number, since the referee counts on from it.
    cells = [*(easy if c.is_easy else c for c in cells[:-1]), replace(cells[-1], is_easy=False)]
    cause: Cause = "hazard" if game.rules.is_one_roll else "maneuver"
    band = Band([move_at(game.rules, speed)], cells, None, 0, 0)
    return _for_anyone(game, band, calculator.crash_modifier(anyone, speed, cause))
