"""The driving table's contents: a row for each speed, a column for each D or handling status."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile

from duelsheet.drawing.figures import minus, mixed, percent, signed
from duelsheet.odds.control import Calculator, Handling, Need, Odds
from duelsheet.odds.movement import inches_by_phase, ram_dice
from duelsheet.rules.ruleset import Ruleset

DIFFICULTIES = range(1, 8)
STEADY = Fraction(9, 10)


@dataclass(frozen=True)
class Cell:
    need: str
    keep: str
    wreck: str
    # The tint: "shade" under 90%, and "danger" where the cell alone says that a wreck can follow.
    ink: str


@dataclass(frozen=True)
class Row:
    speed: int
    # The crash roll's modifier, short of D; "" if the rules have no such roll.
    crash: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class ControlTable:
    headings: tuple[str, ...]
    rows: tuple[Row, ...]
    # The first column stands for every status that is always safe.
    opens_safe: bool = False

    @property
    def has_crash(self) -> bool:
        return bool(self.rows[0].crash)


def need_text(need: Need) -> str:
    if need.target is None:
        return "safe" if need.safe else "XX"
    return minus(need.roll_modifier or need.target)


def cell_of(odds: Odds, rules: Ruleset) -> Cell:
    ink = "danger" if odds.wreck and rules.is_one_roll else "shade" if odds.keep < STEADY else ""
    keep = "" if odds.need.target is None else f"{percent(odds.keep)}%"
    return Cell(need_text(odds.need), keep, percent(odds.wreck) if odds.wreck else "", ink)


def movement_row(rules: Ruleset, speed: int) -> tuple[list[str], str]:
    """Inches in each phase, and ram dice."""
    inches = [mixed(length) if length else "·" for length in inches_by_phase(rules.movement, speed)]
    return inches, ram_dice(rules.ram, speed)


def status_columns(rules: Ruleset, speeds: range) -> tuple[list[int], bool]:
    """Statuses from the last always-safe one down, and whether there is such a one."""
    control = rules.control
    safe = list(
        takewhile(lambda s: all(control.table[v][s] == "safe" for v in speeds), control.statuses)
    )
    return [*safe[-1:], *control.statuses[len(safe) :]], bool(safe)


def control_table(
    calculator: Calculator, handling: Handling, speeds: range, difficulty: int | None = None
) -> ControlTable:
    """Under a track the wreck chance depends on D too. It is `difficulty`, or if that is left
    out the whole drop from full status, which is the worst way to get there.
    """
    rules = calculator.rules
    statuses, opens_safe = status_columns(rules, speeds) if rules.has_track else ([], False)

    def odds_at(speed: int) -> list[Odds]:
        if not rules.has_track:
            return [calculator.odds(handling, speed, d) for d in DIFFICULTIES]
        full = calculator.hc(handling, speed) - handling.surface
        drops = [difficulty or max(1, full - status) for status in statuses]
        return [
            calculator.odds(handling, speed, drop, status=status + drop + handling.surface)
            for status, drop in zip(statuses, drops, strict=True)
        ]

    def crash_at(speed: int) -> str:
        return signed(calculator.crash_modifier(handling, speed)) if rules.uses_crash_roll else ""

    headings = [minus(status) for status in statuses] or [f"D{d}" for d in DIFFICULTIES]
    if statuses:
        headings[0] = f"≥{headings[0]}"
    rows = (
        Row(speed, crash_at(speed), tuple(cell_of(odds, rules) for odds in odds_at(speed)))
        for speed in speeds
    )
    return ControlTable(tuple(headings), tuple(rows), opens_safe)


def steady_speeds(calculator: Calculator, handling: Handling, speeds: range) -> list[str]:
    """For each D, the speed up to which control is always kept 90% of the time or better."""
    limits = []
    for difficulty in DIFFICULTIES:
        keeps = ((v, calculator.keep(calculator.need(handling, v, difficulty))) for v in speeds)
        steady = [speed for speed, _ in takewhile(lambda pair: pair[1] >= STEADY, keeps)]
        limits.append(str(steady[-1]) if steady else "never")
    return limits
