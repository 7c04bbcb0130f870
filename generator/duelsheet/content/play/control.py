"""The one row of the driving table that holds now, and one roll followed to its end."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from duelsheet.content.cards.crash import Outcome, outcomes
from duelsheet.content.game import Game
from duelsheet.content.vehicle.driving import (
    DIFFICULTIES,
    Cell,
    KeyEntry,
    Move,
    cell_of,
    move_at,
    plain_key,
)
from duelsheet.odds.control import Need
from duelsheet.odds.handling import Handling, speeds_of
from duelsheet.odds.movement import row_for
from duelsheet.roster.fitted import Unit
from duelsheet.rules.control import CAUSES, Cause
from duelsheet.rules.values import SPEED_STEP

# A collision can be harder than anything in the sheet's key.
_HARDEST = 12


@dataclass(frozen=True)
class Attempt:
    """All that settles one roll. It stays as it was while the player marks what it cost."""

    cause: Cause
    d: int
    need: int | None
    roll_modifier: int
    is_safe: bool
    # Added to a crash roll, with the D.
    crash_roll: int
    # Under a handling track: before and after.
    status_before: int | None
    status: int | None


@dataclass(frozen=True)
class Row:
    entries: list[KeyEntry]
    cell: Cell
    attempt: Attempt
    # As `duelsheet odds` takes it.
    plain_d: int
    loses_corner: bool

    @property
    def is_rare(self) -> bool:
        return self.plain_d > DIFFICULTIES[-1]


@dataclass(frozen=True)
class Status:
    now: int
    # Best first.
    choices: list[int]
    next_turn: int


@dataclass(frozen=True)
class Drive:
    speeds: list[float]
    status: Status | None
    # The bonuses that a reflex roll can give, unless the roster has settled it.
    reflexes: list[int]
    # Only once a speed is set.
    move: Move | None
    rows: list[Row]


@dataclass(frozen=True)
class Settled:
    """How far the dice that have been rolled take an attempt."""

    attempt: Attempt
    keeps_control: bool = False
    # Only where it picks the result.
    miss: int | None = None
    results: tuple[Outcome, ...] = ()
    # "control" or "crash" while a roll is still to be made, with the totals that it can have.
    waits_for: str = ""
    totals: tuple[int, ...] = ()


def drive(
    game: Game,
    unit: Unit,
    handling: Handling,
    speed: float | None,
    status: int | None,
    has_reflexes: bool,
) -> Drive:
    rules = game.rules
    row = row_for(rules.movement, speed or 0)
    track = _status(game, handling, row, status) if rules.has_track else None
    bonuses = {0, *rules.handling.reflex_bonus.values()}
    return Drive(
        speeds=_speeds(game, unit, speed),
        status=track,
        reflexes=sorted(bonuses) if len(bonuses) > 1 and not has_reflexes else [],
        move=None if speed is None else move_at(rules, speed),
        rows=list(_rows(game, unit, handling, row, track.now if track else None)) if speed else [],
    )


def _speeds(game: Game, unit: Unit, now: float | None) -> list[float]:
    """Those of the sheet's table, and the half steps that this vehicle can reach."""
    vehicle, half = unit.vehicle, SPEED_STEP / 2
    speeds: set[float] = {0, now or 0, *speeds_of(unit, game.rules)}
    if (vehicle.acceleration or 0) % SPEED_STEP:
        speeds |= {speed - half for speed in speeds if speed and not speed % SPEED_STEP}
    top = vehicle.top_speed or 0
    if top % SPEED_STEP == half and top < game.rules.movement.highest_speed:
        speeds = (speeds | {top}) - ({top + half} if max(speeds) == top + half != now else set())
    return sorted(speeds)


def _status(game: Game, handling: Handling, speed: int, given: int | None) -> Status:
    calculator, worst = game.calculator, game.rules.control.statuses[-1]
    best = max(worst, calculator.hc(handling, speed))
    now = best if given is None else max(worst, given)
    regained = min(best, now + calculator.regained(handling, speed))
    return Status(now, list(range(max(best, now), worst - 1, -1)), max(now, regained))


def _entries(game: Game, unit: Unit, speed: int) -> Iterator[tuple[KeyEntry, bool]]:
    """The sheet's key, with what it leaves to the cards. Each with whether it loses a corner."""
    rules = game.rules
    yield from ((entry, False) for entry in plain_key(rules, unit))
    for name, move in rules.maneuvers.others.items():
        is_allowed = not move.per and unit.body.body_class not in move.not_for
        if is_allowed and move.speeds and speed in move.speeds:
            yield KeyEntry("maneuver", name, move.d), False
    for name, hazard in rules.hazards.others.items():
        if hazard.loses_corner or (hazard.needs_paired_tires and unit.has_paired_tires):
            yield KeyEntry("hazard", name, hazard.d), hazard.loses_corner


def _rows(
    game: Game, unit: Unit, handling: Handling, speed: int, status: int | None
) -> Iterator[Row]:
    added = game.calculator.added_d
    braking = added(handling, speed, "maneuver", True) - added(handling, speed, "maneuver")
    rows: dict[tuple[Cause, int, bool], list[KeyEntry]] = defaultdict(list)
    rows |= {(cause, d, False): [] for cause in CAUSES for d in range(1, _HARDEST + 1)}
    for entry, loses_corner in _entries(game, unit, speed):
        cause: Cause = "hazard" if entry.kind in ("damage", "hazard") else "maneuver"
        rows[cause, entry.d + braking * (entry.kind == "brake"), loses_corner].append(entry)
    for (cause, d, loses_corner), entries in sorted(rows.items()):
        calculator = game.calculator
        if loses_corner:
            odds = calculator.lost_corner(handling, speed, d, status)
        else:
            odds = calculator.odds(handling, speed, d, cause, status)
        whole, after = calculator.difficulty(handling, speed, d, cause), None
        if status is not None:
            before = (
                calculator.status_on_losing_corner(handling, status) if loses_corner else status
            )
            after = calculator.status_after(before, whole)
        attempt = Attempt(
            cause=cause,
            # As the sheet's key has it.
            d=whole if game.rules.has_track else max(d, game.rules.maneuvers.least_d),
            need=odds.need.target,
            roll_modifier=odds.need.roll_modifier,
            is_safe=odds.need.safe,
            crash_roll=calculator.added_to_crash_roll(handling, speed, d, cause),
            status_before=status,
            status=after,
        )
        yield Row(entries, cell_of(odds, calculator), attempt, d, loses_corner)


def settled(game: Game, attempt: Attempt, rolls: Sequence[int]) -> Settled:
    """`rolls` are the dice's own totals: for control if it is rolled, then each crash roll."""
    rules, left = game.rules, list(rolls)
    miss: int | None = None if attempt.is_safe else 0
    if attempt.need is not None:
        if not left:
            return Settled(attempt, waits_for="control", totals=tuple(rules.control.dice.totals))
        miss = game.calculator.miss(Need(attempt.need, attempt.roll_modifier), left.pop(0))
    if miss is None:
        return Settled(attempt, keeps_control=True)
    told = miss if rules.is_one_roll else None
    results: list[Outcome] = []
    stages: tuple[tuple[Cause, bool], ...] = (
        (attempt.cause, rules.is_one_roll),
        ("maneuver", rules.crash.follow_up == "same_miss"),
    )
    for cause, by_miss in stages:
        if by_miss:
            key = rules.crash.result(cause, miss)
        elif left:
            key = rules.crash_roll.result(cause, left.pop(0) + attempt.crash_roll)
        else:
            totals = tuple(rules.crash_roll.dice.totals)
            return Settled(attempt, False, told, tuple(results), "crash", totals)
        results += (one for one in outcomes(rules, cause) if one.key == key)
        if results[-1].is_wreck or not results[-1].then_crash:
            break
    return Settled(attempt, False, told, tuple(results))
