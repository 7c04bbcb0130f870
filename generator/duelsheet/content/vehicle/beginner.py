"""What a beginner's sheet picks out of a record sheet. It works out no number of its own."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby

from duelsheet.content.vehicle.driving import Band, Driving, Move
from duelsheet.content.vehicle.sheet import Sheet
from duelsheet.content.vehicle.weapons import Weapon

# In mph. Each speed up to this has a row, and faster ones share a few.
_EVERY_ROW_TO = 60
_FAST_ROWS = 4


@dataclass(frozen=True)
class Column:
    d: int
    # The sharpest bend that has this D, and the damage in one attack that has it.
    bend: float | None
    damage: list[str]


@dataclass(frozen=True)
class Lap:
    """A vehicle moves as one that is this much slower, and this much further in every phase."""

    mph: float
    inches: Fraction


@dataclass(frozen=True)
class Picked:
    key: list[Column]
    # Their cells stop at the last of the key, unless the table has columns of its own.
    slow: list[Band]
    fast: list[Band]
    # The vehicle can go faster than the last of them.
    is_cut: bool
    # None if a house rule's moves have no such pattern.
    lap: Lap | None
    # Those that are alike stand together.
    weapons: list[list[Weapon]]


def picked(sheet: Sheet) -> Picked:
    driving = sheet.driving
    key = _key(driving)
    count = len(key) if driving.key_columns == driving.columns else None
    slow: list[Band] = []
    fast: list[Band] = []
    for band in driving.bands:
        for is_fast, moves in groupby(band.moves, lambda move: move.speed > _EVERY_ROW_TO):
            part = replace(band, moves=list(moves), cells=band.cells[:count])
            (fast if is_fast else slow).append(part)
    every = [move for band in driving.bands for move in band.moves]
    alike = groupby(sheet.weapons, _likeness)
    is_cut, weapons = len(fast) > _FAST_ROWS, [list(run) for _, run in alike]
    return Picked(key, slow, fast[:_FAST_ROWS], is_cut, _lap(every), weapons)


def _key(driving: Driving) -> list[Column]:
    bends = {one.d: float(one.what) for one in driving.key if one.kind == "bend"}
    hits = [one for one in driving.key if one.kind == "damage"]
    hardest = max((*bends, *(hit.d for hit in hits)), default=driving.key_columns[-1])
    return [
        Column(d, bends.get(d), [str(hit.what) for hit in hits if hit.d == d])
        for d in driving.key_columns
        if d <= hardest
    ]


def _lap(moves: list[Move]) -> Lap | None:
    inches = {move.speed: move.inches for move in moves}
    for mph in (speed for speed in inches if speed <= _EVERY_ROW_TO):
        gains = {
            far - near
            for speed in inches
            if speed + mph in inches
            for near, far in zip(inches[speed], inches[speed + mph], strict=True)
        }
        if len(gains) == 1:
            return Lap(mph, gains.pop())
    return None


def _likeness(weapon: Weapon) -> Weapon:
    return replace(weapon, ammo=[], numbers=[], mounts={})
