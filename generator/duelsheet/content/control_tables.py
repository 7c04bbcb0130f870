"""A driving table: a row for each speed, and a column for each D or handling status."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from duelsheet.content.phrases import roll
from duelsheet.figures import minus, mixed, percent
from duelsheet.odds.collisions import ram_dice
from duelsheet.odds.control import Need, Odds
from duelsheet.odds.movement import inches_by_phase
from duelsheet.rules.ruleset import Ruleset

DIFFICULTIES = range(1, 8)
STEADY = Fraction(9, 10)

# "easy" needs no thought. "risky" is under 90%, and "danger" can end in a wreck on this roll alone.
Risk = Literal["easy", "", "risky", "danger"]


@dataclass(frozen=True)
class Cell:
    need: str
    keep: str
    # In percent, without the sign.
    wreck: str
    risk: Risk
    # Like `at −1`, where the roll itself is changed.
    at: str = ""
    # Like `to D9`, in the last column: how far past it the easy region goes on.
    reach: str = ""


@dataclass(frozen=True)
class Row:
    speed: int
    # The crash roll's modifier, short of D; "" if no such roll can follow.
    crash: str
    cells: tuple[Cell, ...]


class EasyRegion(NamedTuple):
    title: str
    detail: str
    # Stands in each cell of a region that is too small for its title.
    cell: Cell


@dataclass(frozen=True)
class ControlTable:
    headings: tuple[str, ...]
    rows: tuple[Row, ...]
    easy: EasyRegion

    @property
    def has_crash(self) -> bool:
        return bool(self.rows[0].crash)


class Move(NamedTuple):
    speed: int
    # In each phase; "" where it does not move.
    inches: tuple[str, ...]
    ram: str


def move_at(rules: Ruleset, speed: int) -> Move:
    inches = (mixed(length) if length else "" for length in inches_by_phase(rules.movement, speed))
    return Move(speed, tuple(inches), roll(ram_dice(rules.ram, speed)) if speed else "")


def need_text(need: Need) -> str:
    if need.target is None:
        return "safe" if need.safe else "XX"
    return minus(need.target)


def cell_of(odds: Odds, rules: Ruleset, is_easy: bool = False) -> Cell:
    need = odds.need
    risk: Risk = "risky" if odds.keep < STEADY else ""
    if odds.wreck and rules.is_one_roll:
        risk = "danger"
    return Cell(
        need=need_text(need),
        keep="" if need.target is None else f"{percent(odds.keep)}%",
        wreck=percent(odds.wreck) if odds.wreck else "",
        risk="easy" if is_easy else risk,
        at=f"at\u00a0{minus(need.roll_modifier)}" if need.roll_modifier else "",
    )
