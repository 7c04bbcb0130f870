"""The same vehicle's chances under two rulesets."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from duelsheet.odds.control import Calculator
from duelsheet.odds.handling import Handling
from duelsheet.rules.control import Cause

Measure = Literal["keep", "wreck", "hazard wreck"]
MEASURES: tuple[Measure, ...] = ("keep", "wreck", "hazard wreck")


@dataclass(frozen=True)
class Side:
    """A vehicle under one of the rulesets."""

    calculator: Calculator
    handling: Handling

    def chance(self, measure: Measure, speed: int, difficulty: int) -> Fraction:
        cause: Cause = "hazard" if measure == "hazard wreck" else "maneuver"
        odds = self.calculator.odds(self.handling, speed, difficulty, cause)
        return odds.keep if measure == "keep" else odds.wreck


@dataclass(frozen=True)
class Gap:
    speed: int
    difficulty: int
    first: Fraction
    second: Fraction

    @property
    def change(self) -> Fraction:
        return self.second - self.first


def gaps(
    sides: tuple[Side, Side], measure: Measure, speeds: range, difficulties: range
) -> list[Gap]:
    first, second = sides
    return [
        Gap(speed, d, first.chance(measure, speed, d), second.chance(measure, speed, d))
        for speed in speeds
        for d in difficulties
    ]
