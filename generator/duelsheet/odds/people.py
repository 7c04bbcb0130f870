"""What a person's own gear does to their reflexes, their pace and their luck in a collision."""

import math
from fractions import Fraction

from duelsheet.roster.fitted import Person, Unit
from duelsheet.roster.models import Driver
from duelsheet.rules.control import HandlingRules
from duelsheet.rules.driving import Movement
from duelsheet.rules.gear import Item


def _gear_of(unit: Unit, person: Person) -> list[Item]:
    return [gear.item for gear in unit.working_gear if gear.seat == person.seat]


def reflex_modifier(unit: Unit, driver: Driver) -> int:
    """All that is added to the dice of the reflex roll: skill, and heavy armor."""
    worn = (item for person in unit.crew if person.leads for item in _gear_of(unit, person))
    return (driver.skill or 0) + sum(item.reflex_roll for item in worn)


def reflex_bonuses(handling: HandlingRules, modifier: int) -> dict[int, int]:
    """The HC gained for each total of the dice. Empty under rules that have no such roll."""
    if not (handling.reflex_dice and handling.reflex_bonus):
        return {}
    steps = handling.reflex_bonus.items()
    return {
        total: max((hc for least, hc in steps if total + modifier >= least), default=0)
        for total in handling.reflex_dice.totals
    }


def foot_speed(unit: Unit, person: Person, movement: Movement) -> float:
    """In mph, without sprinting."""
    return max(0, movement.foot_speed + sum(item.foot_speed for item in _gear_of(unit, person)))


def collision_share(unit: Unit, person: Person) -> Fraction:
    """Of the damage from a collision that reaches them."""
    return Fraction(math.prod(item.collision_taken for item in _gear_of(unit, person)))
