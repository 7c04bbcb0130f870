"""What the vehicles of one roster can bring about, so that pages leave out the rest."""

from dataclasses import dataclass

from duelsheet.odds.handling import speeds_of
from duelsheet.roster.loading import Roster


@dataclass(frozen=True)
class Fight:
    # With no opponents to go by, anything may happen.
    is_general: bool
    # The fastest that any vehicle's table runs.
    top_speed: int
    # What is dropped on the road, or left along a shot.
    drops: frozenset[str]
    has_turrets: bool
    has_metal: bool
    has_pedestrians: bool

    @property
    def bursts_matter(self) -> bool:
        return self.has_metal or self.has_pedestrians


def fight_of(roster: Roster) -> Fight:
    rules, units = roster.rules, roster.listed
    if sum(len(unit.numbers) for unit in roster.units) < 2:
        return Fight(True, rules.movement.highest_speed, frozenset(rules.drops), True, True, True)
    weapons = [weapon for unit in units for weapon in unit.weapons]
    left = {name for w in weapons if w.stock for name in (w.stock.drops, w.stock.leaves) if name}
    # Weapons that were not given are written in at the table.
    is_open = any(not unit.weapons and not unit.is_pedestrian for unit in units)
    return Fight(
        is_general=False,
        top_speed=max(speeds_of(unit, rules)[-1] for unit in units),
        drops=frozenset(rules.drops if is_open else left),
        has_turrets=is_open or any(weapon.given.mount == "turret" for weapon in weapons),
        has_metal=any(unit.has_metal_armor for unit in units),
        has_pedestrians=any(unit.is_pedestrian for unit in units),
    )
