"""What one vehicle's crew need to hit. Every modifier here is added to the number: + is harder."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from duelsheet.content.game import Game
from duelsheet.content.vehicle.driving import Throw
from duelsheet.content.vehicle.weapons import Weapon
from duelsheet.odds.gunnery import hit_chance, range_modifier, speed_modifier
from duelsheet.odds.targets import every_target
from duelsheet.roster.fitted import Unit
from duelsheet.rules.combat import Shooting
from duelsheet.rules.values import SPEED_STEP

_FAR_RANGES = 3
_MOST_GRIDS = 2
USUAL_SPEEDS = {
    "front": {"front": "T/2", "back": "(T−F)/2", "side": "T/2"},
    "back": {"front": "(T−F)/2", "back": "T/2", "side": "T/2"},
    "side": {"front": "T", "back": "T", "side": "T−F (T if closing)"},
}
# The table of targets has these, and the cards have the rest.
_TOLD_ELSEWHERE = (
    *("car’s end", "compact", "cycle’s side", "cycle’s end", "sidecar", "sidecar’s end"),
    *("pedestrian", "prone", "rider", "outside its arc", "fog or night"),
)
USUAL_KINDS = ("car", "compact", "subcompact", "cycle")


@dataclass(frozen=True)
class Range:
    # In inches; the end belongs to the next.
    start: float
    end: float
    adds: int


@dataclass(frozen=True)
class SpeedRow:
    """The target's speeds, seen from its side and from an end. None is out of anyone's reach."""

    side: tuple[int, int | None]
    end: tuple[int, int | None] | None
    adds: int


@dataclass(frozen=True)
class Grid:
    """All the shots that start from one number."""

    need: int
    # By seat, the numbers of the weapons.
    shots: dict[str, list[int]]
    reach: float | None


@dataclass(frozen=True)
class Counter:
    first: int
    last: int
    color: str


@dataclass(frozen=True)
class TargetRow:
    """Targets that add the same."""

    kinds: list[str]
    # Empty in the general case.
    counters: list[Counter]
    # None is a blank for the referee to fill.
    side: int | None
    end: int | None


@dataclass(frozen=True)
class Shots:
    throw: Throw
    ranges: list[Range]
    # Each further step of this many inches adds this much.
    further: tuple[float, int]
    still: int
    speeds: list[SpeedRow]
    # A house rule's words for which speed counts, where that is not the usual.
    which_speed: str
    # With none, the weapons' numbers were not given.
    grids: list[Grid]
    # For each weapon, by the seat of each who has no grid for it: which to read, and what to add.
    borrowed: list[dict[str, tuple[int, int]]]
    # What the surface adds, which the grids have counted.
    surface: int
    targets: list[TargetRow]
    # By their names in the rules.
    cases: dict[str, int]
    wound: int
    # Of rolling each total or more, from the last that only the dice's worst misses.
    chances: dict[int, Fraction]


def shots(game: Game, unit: Unit, weapons: list[Weapon]) -> Shots:
    rules, shooting = game.rules, game.rules.shooting
    dice = shooting.dice
    misses = dice.totals_in(shooting.always_misses) if shooting.always_misses else []
    chances = {total: hit_chance(shooting, total) for total in dice.totals}
    surest = max(total for total in dice.totals if chances[total] == chances[dice.totals[0]])
    is_usual, grids = shooting.effective_speed == USUAL_SPEEDS, _grids(weapons)
    return Shots(
        throw=Throw(dice, misses, []),
        ranges=list(ranges(shooting)),
        further=(shooting.range.step, -shooting.range.each_step),
        still=-speed_modifier(shooting, 0, is_still=True),
        speeds=list(speed_rows(shooting, game.fight.top_speed, has_ends=is_usual)),
        which_speed="" if is_usual else shooting.effective_speed_in_words,
        grids=grids,
        borrowed=[_borrowed(weapon, grids) for weapon in weapons],
        surface=-rules.surfaces[game.surface].to_hit if game.surface else 0,
        targets=target_rows(game, unit),
        cases=dict(cases_of(game)),
        wound=-rules.damage.wound,
        chances={total: chance for total, chance in chances.items() if total >= surest},
    )


def ranges(shooting: Shooting) -> Iterator[Range]:
    near, step = shooting.range.point_blank_under, shooting.range.step
    first = int(near // step) + 1
    ends = [near, *(step * n for n in range(first, first + _FAR_RANGES + 1))]
    for start, end in zip([0, *ends], ends, strict=False):
        yield Range(start, end, -range_modifier(shooting, start))


def speed_rows(shooting: Shooting, top_speed: int, has_ends: bool) -> Iterator[SpeedRow]:
    """From an end, half of the speed counts."""
    every = range(SPEED_STEP, max(SPEED_STEP, *shooting.target_speed) + 1, SPEED_STEP)
    runs = [(next(run), -by) for by, run in groupby(every, lambda v: speed_modifier(shooting, v))]
    for (start, adds), (after, _) in zip(runs, [*runs[1:], (0, 0)], strict=True):
        low = start * (start > SPEED_STEP)
        side, end = ((low * n, after * n - SPEED_STEP if after else None) for n in (1, 2))
        if low <= top_speed:
            yield SpeedRow(side, end if has_ends and end[0] <= top_speed else None, adds)


def _grids(weapons: list[Weapon]) -> list[Grid]:
    """One for each number, if there are few. Else the commonest weapon's serve for all.

    Hand weapons have one only if nothing else does.
    """
    aimed = [weapon for weapon in weapons if weapon.needs]
    armed = [weapon for weapon in aimed if weapon.numbers] or aimed[:1]
    pairs = [(seat, weapon) for weapon in armed for seat in weapon.needs]
    if len({weapon.needs[seat] for seat, weapon in pairs}) > _MOST_GRIDS:
        main = max(armed, key=lambda one: sum(other.needs == one.needs for other in armed)).needs
        seats = list(main)[: None if len(set(main.values())) <= _MOST_GRIDS else 1]
        pairs = [(seat, w) for seat, w in pairs if seat in seats and w.needs == main]
    by_need: dict[int, list[tuple[str, Weapon]]] = defaultdict(list)
    for seat, weapon in pairs:
        by_need[weapon.needs[seat]].append((seat, weapon))
    is_whole = len(pairs) == sum(len(weapon.needs) for weapon in aimed)
    return [_grid(need, own, is_whole) for need, own in by_need.items()]


def _grid(need: int, pairs: list[tuple[str, Weapon]], is_whole: bool) -> Grid:
    """It stops at its weapons' reach, unless others borrow it."""
    by_seat: dict[str, list[int]] = defaultdict(list)
    for seat, weapon in pairs:
        by_seat[seat] += weapon.numbers
    reaches = [weapon.reach or 0 for _, weapon in pairs]
    return Grid(need, dict(by_seat), max(reaches) if is_whole and all(reaches) else None)


def _borrowed(weapon: Weapon, grids: list[Grid]) -> dict[str, tuple[int, int]]:
    """For each who has no grid for this weapon: which to read, and what to add."""
    found = {}
    for seat, need in weapon.needs.items():
        theirs = [index for index, grid in enumerate(grids) if seat in grid.shots]
        if weapon.seat or not any(weapon.numbers[0] in grids[i].shots[seat] for i in theirs):
            index = theirs[0] if len(theirs) == 1 else 0
            found[seat] = index, need - grids[index].need
    return found


def target_rows(game: Game, own: Unit | None) -> list[TargetRow]:
    """With no opponents, the usual kinds."""
    found = [
        (target, [Counter(other.numbers[0], other.numbers[-1], other.color)])
        for other in game.others(own)
        for target in other.targets
    ] or [(t, []) for t in every_target(game.rules.shooting) if t.kind in USUAL_KINDS]
    rows: dict[object, TargetRow] = {}
    for target, counters in found:
        side, end = (by and -by for by in (target.side, target.end))
        key = target.kind if None in (side, end) else (side, end)
        row = rows.setdefault(key, TargetRow([], [], side, end))
        row.kinds.extend({target.kind} - {*row.kinds})
        row.counters.extend(counter for counter in counters if counter not in row.counters[-1:])
    return list(rows.values())


def cases_of(game: Game) -> Iterator[tuple[str, int]]:
    rules, fight = game.rules, game.fight
    of_drops = {case for drop in rules.drops.values() for case in drop.modifiers}
    brought = {case for name in fight.drops for case in rules.drops[name].modifiers}
    absent = {*_TOLD_ELSEWHERE, *(of_drops - brought), *["turret"] * (not fight.has_turrets)}
    return ((case, -by) for case, by in rules.shooting.cases.items() if by and case not in absent)
