"""What each of the crew needs to hit, and the chance that they do."""

from dataclasses import dataclass, field
from fractions import Fraction

from duelsheet.odds.dice import chances
from duelsheet.odds.handling import gear_changes, net_change
from duelsheet.roster.fitted import FittedWeapon, Person, Sidearm, Unit
from duelsheet.roster.models import Driver, WeaponSkill
from duelsheet.rules.combat import Shooting
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import SPEED_STEP
from duelsheet.rules.weapons import Grenades, HandWeapon, Scatter


def hit_chance(shooting: Shooting, target: int) -> Fraction:
    misses = shooting.dice.totals_in(shooting.always_misses) if shooting.always_misses else []
    rolls = chances(shooting.dice).items()
    return sum((p for roll, p in rolls if roll >= target and roll not in misses), Fraction())


def range_modifier(shooting: Shooting, inches: float) -> int:
    ranges = shooting.range
    if inches < ranges.point_blank_under:
        return ranges.point_blank
    return ranges.each_step * int(inches // ranges.step)


def speed_modifier(shooting: Shooting, speed: float, is_still: bool = False) -> int:
    """For the target's effective speed, which is 0 for two that keep pace, though both move."""
    table = shooting.target_speed
    row = max(SPEED_STEP, min(int(speed - speed % SPEED_STEP), max(table, default=0)))
    if not is_still:
        return table.get(row, 0)
    return table.get(0, 0) + (0 if shooting.still_target_ignores_speed else table.get(row, 0))


def reach_by_hand(shooting: Shooting, weapon: HandWeapon) -> float:
    usual = shooting.hand_weapons
    return weapon.range or (usual.hand_to_hand_reach if weapon.hand_to_hand else usual.range)


def unskilled_by_hand(shooting: Shooting, weapon: HandWeapon) -> int:
    usual = shooting.hand_weapons
    return usual.unskilled_thrown if weapon.thrown else usual.unskilled


def scatter_for(grenades: Grenades, missed_by: int) -> Scatter:
    """A roll to hit that meets or beats its number misses by 0."""
    listed = grenades.scatter
    return listed[max((miss for miss in listed if miss <= missed_by), default=min(listed))]


def skill_modifier(skill: WeaponSkill, unskilled: int) -> int:
    return unskilled if skill == "none" else skill or 0


@dataclass(frozen=True)
class Firer:
    """Firers that are equal need the same numbers."""

    name: str = field(compare=False)
    person: Person = field(compare=False)
    gunner: WeaponSkill
    handgunner: WeaponSkill = field(compare=False)
    is_wounded: bool
    is_out: bool
    # Only while it works.
    computer: str
    # The weapon that a single-weapon computer serves, if that is settled.
    computer_weapon: int | None
    own_gear: int


class Gunnery:
    """One unit's numbers to hit, with all counted that holds for the whole game."""

    def __init__(self, unit: Unit, rules: Ruleset, surface: str) -> None:
        self.unit = unit
        self.rules = rules
        self.surface = rules.surfaces[surface].to_hit if surface else 0
        self._surface_name = surface
        self.gear = self._gear_of("")

    def everyone(self, driver: Driver) -> list[Firer]:
        return [self._firer(person, driver) for person in self.unit.crew]

    def firers(self, driver: Driver) -> list[Firer]:
        """Those who can shoot the vehicle's weapons."""
        crew = self.everyone(driver)
        return [f for f in crew if f.person.given.role != "passenger" and not f.is_out]

    def _firer(self, person: Person, driver: Driver) -> Firer:
        unit, member = self.unit, person.given
        own = driver if person.leads else Driver()
        gunner = member.gunner if own.gunner is None else own.gunner
        handgunner = member.handgunner if own.handgunner is None else own.handgunner
        if unit.is_pedestrian:
            gunner = handgunner = gunner if handgunner is None else handgunner
        computer = "" if unit.plant_is_dead else member.computer
        hits = unit.hits_taken(person)
        return Firer(
            name=own.name or member.name or person.seat.capitalize(),
            person=person,
            gunner=gunner or 0,
            handgunner=handgunner or 0,
            is_wounded=bool(hits),
            is_out=hits >= self.rules.damage.out_at,
            computer=computer,
            computer_weapon=unit.weapon_served(person) if self._is_single(computer) else None,
            own_gear=self._gear_of(person.seat),
        )

    def _is_single(self, computer: str) -> bool:
        return bool(computer) and self.rules.computers[computer].single_weapon

    def _gear_of(self, seat: str) -> int:
        """What depends on speed is left to the item's reminder."""
        items = {g.key: g.item for g in self.unit.working_gear if g.seat == seat}
        changes = gear_changes(items, "to_hit", self.unit.body, self._surface_name, self.rules)
        return net_change(tuple(change for change in changes if not change.speed), 0)

    def out_of_action(self, weapon: FittedWeapon) -> str:
        """Why it cannot shoot, if it cannot."""
        if self.unit.is_destroyed(weapon):
            return "destroyed"
        return "no power" if weapon.stock and weapon.stock.laser and self.unit.plant_is_dead else ""

    def computer_bonus(self, firer: Firer, weapon: FittedWeapon) -> int:
        names = [] if self.unit.plant_is_dead else [weapon.given.computer]
        if not self._is_single(firer.computer) or firer.computer_weapon == weapon.number:
            names.append(firer.computer)
        bonuses = [self.rules.computers[name].bonus for name in names if name]
        return sum(bonuses) if self.rules.crew.computers_add else max(bonuses, default=0)

    def to_hit(self, firer: Firer, weapon: FittedWeapon) -> int | None:
        """Before range. None if it is out of action, takes no roll, or has no number given."""
        base = weapon.given.to_hit
        if base is None or self.out_of_action(weapon):
            return None
        if weapon.given.kind != "aimed":
            return base
        shooting = self.rules.shooting
        by_hand = shooting.hand_weapons.unskilled
        skill = skill_modifier(
            firer.gunner, by_hand if self.unit.is_pedestrian else shooting.unskilled
        )
        return base - skill - self.computer_bonus(firer, weapon) - self.gear - self._state(firer)

    def to_hit_target(self, firer: Firer, weapon: FittedWeapon) -> int | None:
        """As `to_hit`, which for a spike gun is to lay spikes, but at a vehicle or a person."""
        need, direct = self.to_hit(firer, weapon), weapon.stock and weapon.stock.at_target
        return need - direct.modifier if need is not None and direct else need

    def to_hit_by_hand(self, firer: Firer, sidearm: Sidearm) -> int | None:
        if firer.is_out:
            return None
        skill = skill_modifier(
            firer.handgunner, unskilled_by_hand(self.rules.shooting, sidearm.stock)
        )
        return sidearm.stock.to_hit - skill - self._state(firer)

    def _state(self, firer: Firer) -> int:
        return self.surface + firer.own_gear + self.rules.damage.wound * firer.is_wounded
