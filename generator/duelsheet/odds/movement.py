"""Inches moved in each phase, and in a sliding stop."""

import math
from dataclasses import dataclass
from fractions import Fraction

from duelsheet.rules.driving import Movement, Sliding
from duelsheet.rules.values import SPEED_STEP

_SQUARES_PER_INCH = 4


def inches_by_phase(movement: Movement, speed: float) -> list[Fraction]:
    """At any multiple of 2.5 mph."""
    steps = Fraction(speed) / SPEED_STEP
    if steps % 2 > 1 and not movement.three_quarter_move:
        steps = Fraction(math.floor(steps))
    whole, part = divmod(movement.inches_per_step * steps, 1)
    rounds, filled = divmod(whole, len(movement.phase_order))
    inches = {
        phase: rounds + (Fraction(1) if turn < filled else part if turn == filled else Fraction())
        for turn, phase in enumerate(movement.phase_order)
    }
    return [inches[phase] for phase in sorted(inches)]


def inches_on_foot(movement: Movement, speed: float) -> list[Fraction]:
    """A pedestrian reads the chart at four times the speed, in squares."""
    chart = inches_by_phase(movement, speed * _SQUARES_PER_INCH)
    return [squares / _SQUARES_PER_INCH for squares in chart]


def row_for(movement: Movement, speed: float) -> int:
    """The row of the control and crash tables for a speed such as 92.5."""
    rounded = math.ceil if movement.top_speed_rounds == "up" else math.floor
    return max(1, rounded(speed / SPEED_STEP)) * SPEED_STEP


@dataclass(frozen=True)
class Slide:
    inches: int
    # To each tire.
    tire_damage: int
    crash_roll: int


def slide_to_a_stop(sliding: Sliding, speed: float) -> Slide:
    """A T-stop from this speed."""
    return Slide(
        math.ceil(speed / sliding.sheds_per_inch),
        math.floor(speed / sliding.tire_point_per),
        math.ceil(speed / sliding.crash_point_per),
    )
