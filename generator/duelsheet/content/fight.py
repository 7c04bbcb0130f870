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
    # Of vehicle, such as "car" and "cycle".
    classes: frozenset[str]
    has_trailers: bool = True
    has_paired_tires: bool = True
    has_hand_weapons: bool = True
    has_grenades: bool = True
    # Weapons that add to a fire total, and those that let a burning vehicle explode.
    has_flames: bool = True
    has_volatiles: bool = True
    has_lasers: bool = True
    has_bursts: bool = True

    @property
    def has_long_vehicles(self) -> bool:
        return self.has_trailers or "oversized" in self.classes

    @property
    def bursts_matter(self) -> bool:
        return self.has_metal or self.has_pedestrians


def fight_of(roster: Roster) -> Fight:
    rules, units = roster.rules, roster.units
    if sum(len(unit.numbers) for unit in roster.units) < 2:
        speed, drops = rules.movement.highest_speed, frozenset(rules.drops)
        return Fight(True, speed, drops, True, True, True, frozenset(rules.classes))
    weapons = [weapon for unit in units for weapon in unit.weapons]
    left = {name for w in weapons if w.stock for name in (w.stock.drops, w.stock.leaves) if name}
    # Weapons that were not given are written in at the table.
    is_open = any(not unit.weapons and not unit.is_pedestrian for unit in units)
    stock = [weapon.stock for weapon in weapons if weapon.stock]
    carried = [arm.stock for unit in units for person in unit.crew for arm in person.sidearms]
    return Fight(
        is_general=False,
        top_speed=max(speeds_of(unit, rules)[-1] for unit in units),
        drops=frozenset(rules.drops if is_open else left),
        has_turrets=is_open or any(weapon.given.mount == "turret" for weapon in weapons),
        has_metal=any(unit.has_metal_armor for unit in units),
        has_pedestrians=any(unit.is_pedestrian for unit in units),
        classes=frozenset(unit.body.body_class for unit in units),
        has_trailers=any(unit.hull("trailer") for unit in units),
        has_paired_tires=any(unit.has_paired_tires for unit in units),
        has_hand_weapons=bool(carried),
        has_grenades=is_open or any(w.grenade for w in stock) or any(w.grenade for w in carried),
        has_flames=is_open or any(load.flame for weapon in weapons for load in weapon.loads),
        has_volatiles=is_open or any(weapon.volatile for weapon in stock),
        has_lasers=is_open or any(weapon.laser for weapon in stock),
        has_bursts=is_open or any(weapon.has_burst for weapon in stock),
    )
