"""Inches moved in each phase."""

from fractions import Fraction

from duelsheet.rules.driving import Movement
from duelsheet.rules.values import SPEED_STEP


def inches_by_phase(movement: Movement, speed: int) -> list[Fraction]:
    whole, part = divmod(movement.inches_per_step * (speed // SPEED_STEP), 1)
    rounds, filled = divmod(whole, len(movement.phase_order))
    inches = {
        phase: rounds + (Fraction(1) if turn < filled else part if turn == filled else Fraction())
        for turn, phase in enumerate(movement.phase_order)
    }
    return [inches[phase] for phase in sorted(inches)]
