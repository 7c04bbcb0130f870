"""What a collision deals, and the speeds that it leaves."""

import math
from dataclasses import dataclass
from fractions import Fraction

from duelsheet.odds.dice import chance_to_reach
from duelsheet.roster.fitted import Unit
from duelsheet.rules.combat import CollisionKind, Collisions, Metal, Ram
from duelsheet.rules.rolls import Roll
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import SPEED_STEP

_HALF = Fraction(1, 2)


def ram_dice(ram: Ram, speed: int) -> Roll:
    if speed in ram.dice or not speed:
        return ram.dice.get(speed, Roll(0))
    last = max(ram.dice)
    return ram.dice[last].with_more_dice(ram.further_dice * (speed - last) // SPEED_STEP)


def ram_multiplier(ram: Ram, weight: float) -> Fraction:
    for limit in sorted(ram.multipliers):
        if weight <= limit:
            return ram.multipliers[limit]
    last = max(ram.multipliers)
    return ram.multipliers[last] + math.ceil((weight - last) / ram.further_weight)


def multiplier_of(unit: Unit, ram: Ram) -> Fraction | None:
    """By weight alone. None if a weight that it needs was not given."""
    if unit.is_pedestrian:
        return ram.pedestrian
    counts = {"": True, "sidecar": ram.sidecar_counts}
    weights = [h.given.weight for h in unit.hulls if counts.get(h.name, ram.trailer_counts)]
    return None if None in weights else ram_multiplier(ram, sum(filter(None, weights)))


@dataclass(frozen=True)
class Prow:
    """What a vehicle's gear does to a collision that involves its front."""

    dealt: Fraction
    taken: Fraction
    adds: tuple[Roll, ...]


PLAIN_PROW = Prow(Fraction(1), Fraction(1), ())


def prow_of(unit: Unit) -> Prow:
    items = [gear.item for gear in unit.working_gear if not gear.hull]
    return Prow(
        Fraction(math.prod(item.ram_dealt for item in items)),
        Fraction(math.prod(item.ram_taken for item in items)),
        tuple(item.ram_adds for item in items if item.ram_adds),
    )


def share_kept(collisions: Collisions, own: Fraction, other: Fraction) -> Fraction:
    """Of its speed, by the two multipliers."""
    if (listed := collisions.kept_otherwise.get(own, {}).get(other)) is not None:
        return listed
    share, step = own / (own + other), collisions.kept_step
    if share < _HALF:
        return math.ceil(share / step - _HALF) * step
    return min(Fraction(1), math.floor(share / step + _HALF) * step)


def rounded_up(speed: float | Fraction) -> int:
    return math.ceil(speed / SPEED_STEP) * SPEED_STEP


def hazard_of(collisions: Collisions, change: float) -> int:
    return max(collisions.least_hazard, math.ceil(change / collisions.hazard_per))


@dataclass(frozen=True)
class Collision:
    """Each pair has the rammer first."""

    speed: int
    dice: Roll
    multipliers: tuple[Fraction, Fraction]
    new_speeds: tuple[float, float]
    # None for a pedestrian, who makes no control rolls.
    hazards: tuple[int | None, int | None]


def collide(
    rules: Ruleset,
    kind: CollisionKind,
    speeds: tuple[float, float],
    multipliers: tuple[Fraction, Fraction],
    opposed: bool = False,
    on_foot: tuple[bool, bool] = (False, False),
) -> Collision:
    first, second = speeds
    gap, both = abs(first - second), first + second
    closing = {"sum": both, "difference": gap, "rammer": first, "closing": both if opposed else gap}
    speed = rounded_up(Fraction(closing[kind.speed]) * kind.share)
    own, other = (
        rounded_up(Fraction(v) * share_kept(rules.collisions, *pair))
        for v, pair in zip(speeds, (multipliers, multipliers[::-1]), strict=True)
    )
    after: tuple[float, float] = {
        "difference": (max(0, own - other), max(0, other - own)),
        "together": (own + other, own + other),
        "rammer slows": (own, second),
        "unchanged": speeds,
    }[kind.afterwards]
    changes = [abs(new - old) for new, old in zip(after, speeds, strict=True)]

    def hazard(index: int) -> int | None:
        if on_foot[index]:
            return None
        if any(on_foot) and rules.pedestrian_hazard:
            return rules.pedestrian_hazard.d
        is_swipe = kind.afterwards == "unchanged"
        return hazard_of(rules.collisions, speed if is_swipe else changes[index])

    return Collision(speed, ram_dice(rules.ram, speed), multipliers, after, (hazard(0), hazard(1)))


@dataclass(frozen=True)
class ObjectCollision:
    """The vehicle deals the roll times its own multiplier, and takes the same, up to `dp`."""

    speed: int
    dice: Roll
    multiplier: Fraction
    # Of all the breaches that the vehicle must make.
    dp: int
    # The least roll that deals `dp`, and its chance.
    breaking_roll: int
    breaks: Fraction
    # Each pair is for an object that holds, then for one that breaks.
    new_speeds: tuple[float, float]
    hazards: tuple[int, int]


def collide_with_object(
    rules: Ruleset,
    kind: CollisionKind,
    speed: float,
    multiplier: Fraction,
    dp: int,
    is_wall: bool = False,
) -> ObjectCollision:
    """`kind` is a head-on or a sideswipe."""
    collisions = rules.collisions
    objects = collisions.fixed_objects
    closing = rounded_up(Fraction(speed) * kind.share)
    dice = ram_dice(rules.ram, closing)
    dp *= objects.breaches_in_a_wall if is_wall else 1
    breaking_roll = math.ceil(dp / multiplier)
    kept = share_kept(collisions, multiplier, objects.multiplier or multiplier)
    is_swipe = kind.afterwards == "unchanged"
    after = (speed, speed) if is_swipe else (0, min(speed, rounded_up(Fraction(speed) * kept)))
    held, broken = (hazard_of(collisions, closing if is_swipe else speed - new) for new in after)
    breaks = chance_to_reach(dice, breaking_roll)
    return ObjectCollision(
        closing, dice, multiplier, dp, breaking_roll, breaks, after, (held, broken)
    )


def metal_in_collision(metal: Metal, points: int, damage: int) -> tuple[int, int]:
    """The damage that so many points of metal armor stop, and the points that they lose."""
    stopped = min(damage, points * metal.stops_in_collision)
    rounded = math.ceil if metal.collision_losses_round == "up" else math.floor
    worn = Fraction(stopped, metal.stops_in_collision or 1)
    return stopped, rounded(min(worn, points * metal.most_lost_in_collision))
