"""What one vehicle and driver need in order to keep control, at every speed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import groupby, takewhile
from typing import Literal

from duelsheet.content.game import Game
from duelsheet.odds.collisions import ram_dice
from duelsheet.odds.control import Calculator, Odds
from duelsheet.odds.handling import Change, Changes, Handling, net_change, speeds_of
from duelsheet.odds.movement import inches_by_phase, row_for
from duelsheet.odds.people import reflex_bonuses
from duelsheet.roster.fitted import Unit
from duelsheet.rules.control import Cause
from duelsheet.rules.rolls import Roll
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import SPEED_STEP, Dice

DIFFICULTIES = range(1, 8)
# Nearly any crash roll can wreck, so under such rules a cell is shaded only from this chance.
HIGH_RISK = Fraction(1, 4)


@dataclass(frozen=True)
class Throw:
    """A roll of the dice, with the totals that settle it whatever was needed."""

    dice: Dice
    always_fails: list[int]
    always_succeeds: list[int]
    tie_fails: bool = False
    # By which a roll that always fails misses an easy number, where the miss picks the crash.
    least_miss: int | None = None


@dataclass(frozen=True)
class Cell:
    # None if no roll is made.
    need: int | None
    # Added to the roll.
    roll_modifier: int
    keep: Fraction
    # It needs no thought: there is no roll, or only the dice's own worst fails.
    is_easy: bool
    risks_wreck: bool


@dataclass(frozen=True)
class Move:
    speed: float
    # In each phase.
    inches: list[Fraction]
    ram: Roll | None


@dataclass(frozen=True)
class Band:
    """A run of speeds that need the same rolls."""

    moves: list[Move]
    cells: list[Cell]
    # Added to a crash roll, besides the D. None if the miss picks the crash.
    crash_roll: int | None
    # What is left to count at these speeds: columns to the right, or more D under a track.
    maneuver_shift: int
    hazard_shift: int

    @property
    def easy_columns(self) -> int:
        """How many, from the first."""
        return len(list(takewhile(lambda cell: cell.is_easy, self.cells)))


@dataclass(frozen=True)
class KeyEntry:
    kind: Literal["bend", "swerve", "drift", "brake", "maneuver", "damage", "hazard"]
    # Degrees, inches or mph, or else its name in the rules.
    what: float | str
    d: int
    # A house rule's word for it.
    short: str = ""


@dataclass(frozen=True)
class FromSpeed:
    speed: int
    value: int


@dataclass(frozen=True)
class Track:
    # Best first.
    statuses: list[int]
    best: list[FromSpeed]
    regained: list[FromSpeed]
    least_regained: int
    # What each total of this roll adds to the best status, while the roll is still to be made.
    reflex_dice: Dice | None
    reflex_bonuses: dict[int, list[int]]


@dataclass(frozen=True)
class Driving:
    throw: Throw
    hc: list[FromSpeed]
    key: list[KeyEntry]
    key_columns: list[int]
    # Ds, or under a track, statuses.
    columns: list[int]
    bands: list[Band]
    track: Track | None
    highest_need: int | None
    crash_dice: Dice
    # The most that it can slow by with no roll, in mph.
    free_braking: float
    # How far to the right a wound would move the driver. 0 under a track, or once wounded.
    wound_columns: int


@dataclass(frozen=True)
class Now:
    """At one speed and status, by plain D from 0."""

    move: Move
    status: int | None
    maneuvers: list[Cell]
    hazards: list[Cell]


def control_throw(rules: Ruleset) -> Throw:
    control = rules.control
    fails, keeps = (
        control.dice.totals_in(span) if span else []
        for span in (control.always_fails, control.always_keeps)
    )
    least_miss = rules.crash.least_miss if rules.is_one_roll else None
    return Throw(control.dice, fails, keeps, control.tie_fails, least_miss)


def move_at(rules: Ruleset, speed: float) -> Move:
    is_on_a_row = speed and not speed % SPEED_STEP
    ram = ram_dice(rules.ram, int(speed)) if is_on_a_row else None
    return Move(speed, inches_by_phase(rules.movement, speed), ram)


def cell_of(odds: Odds, calculator: Calculator) -> Cell:
    need = odds.need
    warns = bool(odds.wreck) if calculator.rules.is_one_roll else odds.wreck >= HIGH_RISK
    is_easy = calculator.is_easy(need) and not warns
    return Cell(need.target, need.roll_modifier, odds.keep, is_easy, warns)


def driving(game: Game, unit: Unit, handling: Handling, reflexes: int | None) -> Driving:
    """`reflexes` is added to the reflex roll, and is None once that has been made."""
    rules, calculator, speeds = game.rules, game.calculator, speeds_of(unit, game.rules)
    track = _track(game, handling, speeds, reflexes) if rules.has_track else None
    key = list(key_of(rules, unit, handling))
    easiest = min((entry.d for entry in key), default=DIFFICULTIES[0])
    if track:
        columns = track.statuses
        usual = [entry.d for entry in key if entry.kind in ("bend", "swerve", "damage")]
        key_columns = list(range(easiest, max(usual, default=easiest) + 1))
        band_at = partial(status_band, calculator, handling, columns)
    else:
        least = min(_hazard_shift(calculator, handling, speed) for speed in speeds)
        first = min(easiest, DIFFICULTIES[0] + min(0, least))
        columns = key_columns = list(range(first, DIFFICULTIES.stop))
        band_at = partial(d_band, calculator, handling, columns)
    is_hurt = any(unit.hits_taken(person) for person in unit.crew if person.leads)
    return Driving(
        throw=control_throw(rules),
        hc=by_speed(partial(calculator.hc, handling), speeds),
        key=[entry for entry in key if entry.d in key_columns],
        key_columns=key_columns,
        columns=columns,
        bands=_with_top_speed(banded(band_at, speeds), unit, rules),
        track=track,
        highest_need=rules.control.highest_target,
        crash_dice=rules.crash_roll.dice,
        free_braking=max(0, min(rules.maneuvers.braking) - SPEED_STEP),
        wound_columns=0 if track or is_hurt else calculator.wound_cost(handling.skill),
    )


def banded(band_at: Callable[[int], Band], speeds: range) -> list[Band]:
    alike = groupby(map(band_at, speeds), lambda band: replace(band, moves=[]))
    return [replace(band, moves=[one.moves[0] for one in run]) for band, run in alike]


def _with_top_speed(bands: list[Band], unit: Unit, rules: Ruleset) -> list[Band]:
    """One such as 92.5 has a row of its own, in place of any faster."""
    *others, last = bands
    top = unit.vehicle.top_speed or 0
    if top % SPEED_STEP != SPEED_STEP / 2 or abs(top - last.moves[-1].speed) > SPEED_STEP:
        return bands
    slower = [move for move in last.moves if move.speed < top]
    return [*others, replace(last, moves=[*slower, move_at(rules, top)])]


def _hazard_shift(calculator: Calculator, handling: Handling, speed: int) -> int:
    added = partial(calculator.added_d, handling, speed)
    return added("hazard") - added("maneuver")


def d_band(calculator: Calculator, handling: Handling, columns: list[int], speed: int) -> Band:
    """The road and the gear are counted as for a maneuver."""
    rules = calculator.rules
    cells = [cell_of(calculator.odds(handling, speed, d), calculator) for d in columns]
    # The last keeps its number, since a player counts on from it.
    easy = cell_of(calculator.easy_odds, calculator)
    cells[:-1] = [easy if cell.is_easy else cell for cell in cells[:-1]]
    cells[-1] = replace(cells[-1], is_easy=False)
    crash = None if rules.is_one_roll else calculator.crash_modifier(handling, speed, "maneuver")
    return Band(
        [move_at(rules, speed)], cells, crash, 0, _hazard_shift(calculator, handling, speed)
    )


def status_band(calculator: Calculator, handling: Handling, columns: list[int], speed: int) -> Band:
    """A wreck is reckoned for the hardest one maneuver that leads to each status."""
    rules, best = calculator.rules, calculator.hc(handling, speed)
    # The D that lowered the status has the road's and the gear's in it already.
    crash = calculator.crash_modifier(handling, speed, "maneuver")
    crash -= calculator.added_d(handling, speed, "maneuver")
    drops = {s: min(max(best - s, DIFFICULTIES[0]), DIFFICULTIES[-1]) for s in columns}
    odds = (
        calculator.resolve(calculator.need_at(speed, status), crash + d, "maneuver")
        for status, d in drops.items()
    )
    maneuver, hazard = (
        net_change(changes, speed, helps=-1) - _always(changes)
        for changes in (handling.maneuver_d, handling.hazard_d)
    )
    cells = [cell_of(one, calculator) for one in odds]
    crash_roll = None if rules.is_one_roll else crash
    return Band([move_at(rules, speed)], cells, crash_roll, maneuver, hazard)


def _track(game: Game, handling: Handling, speeds: range, reflexes: int | None) -> Track:
    """It runs up to the best status that speed and reflexes could give."""
    rules, calculator = game.rules, game.calculator
    bonuses: dict[int, list[int]] = {}
    for total, bonus in reflex_bonuses(rules.handling, reflexes or 0).items():
        if bonus and reflexes is not None:
            bonuses.setdefault(bonus, []).append(total)
    at_best = replace(handling, hc_changes=(*handling.hc_changes, Change(max(bonuses, default=0))))
    lowest = rules.control.statuses[-1]
    highest = max(lowest, *(calculator.hc(at_best, v) for v in speeds))
    return Track(
        statuses=list(range(highest, lowest - 1, -1)),
        best=by_speed(lambda speed: max(lowest, calculator.hc(handling, speed)), speeds),
        regained=by_speed(partial(calculator.regained, handling), speeds),
        least_regained=rules.handling.least_regained,
        reflex_dice=rules.handling.reflex_dice if bonuses else None,
        reflex_bonuses=bonuses,
    )


def now(game: Game, handling: Handling, speed: float, status: int | None) -> Now:
    rules, calculator = game.rules, game.calculator
    row = row_for(rules.movement, speed)
    if rules.has_track and status is None:
        status = calculator.hc(handling, row)
    hardest = max(*rules.maneuvers.braking.values(), DIFFICULTIES[-1])

    def cells(cause: Cause) -> list[Cell]:
        odds = (calculator.odds(handling, row, d, cause, status) for d in range(hardest + 1))
        return [cell_of(one, calculator) for one in odds] if speed else []

    return Now(move_at(rules, speed), status, cells("maneuver"), cells("hazard"))


def by_speed(figure: Callable[[int], int], speeds: range) -> list[FromSpeed]:
    return [FromSpeed(next(run), value) for value, run in groupby(speeds, figure)]


def _always(changes: Changes) -> int:
    return net_change(tuple(change for change in changes if not change.speed), 0, helps=-1)


def key_of(rules: Ruleset, unit: Unit, handling: Handling) -> Iterator[KeyEntry]:
    """Under a track each D is the whole drop in status. Otherwise it is the table's column."""
    moves = rules.maneuvers
    maneuver, hazard = (
        _always(changes) * rules.has_track for changes in (handling.maneuver_d, handling.hazard_d)
    )
    for entry in plain_key(rules, unit):
        more = hazard if entry.kind in ("damage", "hazard") else maneuver
        more += _always(handling.braking_d) * (entry.kind == "brake")
        yield replace(entry, d=max(moves.least_d, entry.d + more))


def plain_key(rules: Ruleset, unit: Unit) -> Iterator[KeyEntry]:
    """What has conditions of its own, such as a bootlegger, is left to the cards."""
    moves, hazards = rules.maneuvers, rules.hazards
    yield from (KeyEntry("bend", angle, d) for angle, d in moves.bends.items())
    yield from (KeyEntry("swerve", a, d + moves.swerve_adds) for a, d in moves.bends.items())
    for name, move in moves.others.items():
        if not (move.speeds or move.per or unit.body.body_class in move.not_for):
            kind: Literal["drift", "maneuver"] = "drift" if move.aside else "maneuver"
            yield KeyEntry(kind, move.aside or name, move.d, move.short)
    yield from (KeyEntry("brake", mph, d) for mph, d in moves.braking.items())
    yield from (KeyEntry("damage", points, d) for points, d in hazards.damage.items())
    for name, hazard in hazards.others.items():
        is_plain = not hazard.loses_corner or not (rules.has_track or unit.has_paired_tires)
        if is_plain and not hazard.needs_paired_tires:
            yield KeyEntry("hazard", name, hazard.d, hazard.short)
