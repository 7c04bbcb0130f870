"""Handling class, acceleration and top speed."""

import math
from typing import NamedTuple

from duelsheet.building.frame import Frame
from duelsheet.building.lines import exact
from duelsheet.rules.values import SPEED_STEP


class Pace(NamedTuple):
    acceleration: float | None = None
    top_speed: float | None = None


def power_of(frame: Frame) -> float | None:
    times = max(0, 1 + sum(item.power for item in frame.items))
    return exact(plant.power * times) if (plant := frame.plant) else None


def pace_of(frame: Frame, weight: float | None) -> Pace:
    prices, power = frame.prices, power_of(frame)
    if power is None or weight is None or weight <= 0:
        return Pace()
    reached = [mph for mph, share in prices.acceleration.items() if power >= exact(weight * share)]
    boost = max((item.acceleration for item in frame.items), default=0)
    formula = prices.top_speed
    factor = formula.gas_factor if frame.unit.burns_gas else formula.factor
    speed = factor * power / (power + weight) * math.prod(i.top_speed_times for i in frame.items)
    top_speed = exact(math.floor(exact(speed / formula.step)) * formula.step)
    has_drag = any(housing.kind in formula.unknown_with for housing in frame.outfit.housings)
    is_known = top_speed >= SPEED_STEP and not has_drag
    return Pace(max(0, max(reached) + boost) if reached else 0, top_speed if is_known else None)


def hc_of(frames: list[Frame], weight: float | None) -> int | None:
    """The vehicle's own frame is first, and a sidecar's adds its suspension."""
    frame = frames[0]
    body, prices = frame.body, frame.prices
    suspensions = [one.suspension for one in frames]
    is_unsure = (body.hc_over and weight is None) if body else frame.kind == "car"
    if is_unsure or None in suspensions:
        return None
    hc = sum(suspension.hc for suspension in suspensions if suspension)
    if body and (not body.hc_over or (weight or 0) > body.hc_over):
        hc += body.hc
    effects = (gear.item.hc for gear in frame.unit.gear if not gear.hull)
    hc += sum(effect.by for effect in effects if effect and effect.in_design)
    if (frame.kind == "car" or frame.is_reversed) and any(
        part.kind == "wheelguard" and part.place.startswith("front") for part in frame.parts
    ):
        hc += prices.front_wheelguards_hc
    if frame.is_reversed:
        hc = max(hc, min(hc + prices.reversed_trike.hc, prices.reversed_trike.highest_hc))
    return hc
