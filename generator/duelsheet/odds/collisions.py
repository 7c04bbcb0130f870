"""What a collision deals, and the speeds that it leaves."""

import math
from dataclasses import dataclass
from fractions import Fraction

from duelsheet.roster.fitted import Unit
from duelsheet.rules.combat import CollisionKind, Collisions, Ram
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
    hazards: tuple[int, int]


def collide(
    rules: Ruleset,
    kind: CollisionKind,
    speeds: tuple[float, float],
    multipliers: tuple[Fraction, Fraction],
    opposed: bool = False,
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
    rammer, rammed = (
        hazard_of(rules.collisions, speed if kind.afterwards == "unchanged" else change)
        for change in changes
    )
    return Collision(speed, ram_dice(rules.ram, speed), multipliers, after, (rammer, rammed))
