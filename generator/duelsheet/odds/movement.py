"""Inches moved and damage rammed."""

import math
import re
from fractions import Fraction

from duelsheet.rules.tables import Movement, Ram
from duelsheet.rules.values import SPEED_STEP


def inches_by_phase(movement: Movement, speed: int) -> list[Fraction]:
    whole, part = divmod(movement.inches_per_step * (speed // SPEED_STEP), 1)
    rounds, filled = divmod(whole, len(movement.phase_order))
    inches = {
        phase: rounds + (Fraction(1) if turn < filled else part if turn == filled else Fraction())
        for turn, phase in enumerate(movement.phase_order)
    }
    return [inches[phase] for phase in sorted(inches)]


def ram_dice(ram: Ram, speed: int) -> str:
    if speed in ram.dice:
        return ram.dice[speed]
    last = max(ram.dice)
    further = ram.further_dice * (speed - last) // SPEED_STEP
    return re.sub(r"^\d+", lambda dice: str(int(dice[0]) + further), ram.dice[last])


def ram_multiplier(ram: Ram, weight: float) -> Fraction:
    for limit in sorted(ram.multipliers):
        if weight <= limit:
            return ram.multipliers[limit]
    last = max(ram.multipliers)
    return ram.multipliers[last] + math.ceil((weight - last) / ram.further_weight)
