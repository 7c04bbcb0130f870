"""The chance of each total of some dice."""

from collections import Counter
from fractions import Fraction
from functools import cache

from duelsheet.rules.rolls import Roll
from duelsheet.rules.values import Dice, Span


@cache
def chances(dice: Dice) -> dict[int, Fraction]:
    ways = Counter({0: 1})
    for _ in range(dice.count):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, dice.sides + 1):
                ways[total + face] += count
    return {total: Fraction(count, dice.sides**dice.count) for total, count in ways.items()}


def chance_to_reach(roll: Roll, total: int) -> Fraction:
    """A halved die rounds down."""
    rolls = chances(Dice(roll.dice, roll.sides)).items()
    reached = (p for dice, p in rolls if dice // (1 + roll.halved) + roll.plus >= total)
    return sum(reached, Fraction())


def chance_of(dice: Dice, totals: Span) -> Fraction:
    return sum((chance for total, chance in chances(dice).items() if total in totals), Fraction())
