"""What spares a vehicle's tires and underbody: wheelguards, and on rough ground its build."""

import math

from duelsheet.roster.fitted import Unit
from duelsheet.rules.combat import DamageRules
from duelsheet.rules.driving import Terrain
from duelsheet.rules.values import Span

_LONE_WHEELS = {"trike": "front", "reversed trike": "back"}


def wheelguard_takes(unit: Unit, place: str, damage: DamageRules) -> Span | None:
    """The rolls on which a guard takes a hit on the wheel at this place, such as `front left`."""
    if place == _LONE_WHEELS.get(unit.body.shape):
        return damage.lone_wheelguard
    return damage.wheelguards.get(unit.body.body_class)


def terrain_rolls(terrain: Terrain, speed: float) -> int:
    """In each turn."""
    return max(0, math.ceil((speed - terrain.above) / terrain.further_roll_per))


def terrain_harms(unit: Unit, terrain: Terrain) -> tuple[str, ...]:
    """Which of `underbody` and `tires` it can harm."""
    spared = {gear.item.spares_from_terrain for gear in unit.working_gear if not gear.hull}
    if unit.body.body_class in terrain.underbody_spared:
        spared.add("underbody")
    harmed = (part for part in ("underbody", "tires") if part not in spared)
    return () if unit.is_pedestrian else tuple(harmed)
