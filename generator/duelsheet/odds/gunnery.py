"""What each of the crew needs to hit."""

from dataclasses import dataclass

from duelsheet.roster.models import Driver, Vehicle, Weapon
from duelsheet.roster.parts import crew_names
from duelsheet.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Firer:
    name: str
    skill: int
    computer: str
    # The weapon that a single-weapon computer serves, if that is settled.
    computer_weapon: int | None


def firers(vehicle: Vehicle, driver: Driver) -> list[Firer]:
    aimed = [n for n, weapon in enumerate(vehicle.all_weapons, 1) if weapon.kind == "aimed"]
    found = []
    for hull in vehicle.hulls:
        for name, member in zip(crew_names(hull), hull.crew, strict=True):
            drives = member.role == "driver" and hull is vehicle
            skill = driver.gunner if drives and driver.gunner is not None else member.gunner
            served = member.computer_weapon or (aimed[0] if len(aimed) == 1 else None)
            called = (driver.name if drives else "") or member.name
            role = name if hull is vehicle else f"sidecar {name}"
            if member.role != "passenger":
                found.append(
                    Firer(called or role.capitalize(), skill or 0, member.computer, served)
                )
    return found


def group_alike(crew: list[Firer]) -> list[list[Firer]]:
    groups: dict[object, list[Firer]] = {}
    for firer in dict.fromkeys(crew):
        groups.setdefault((firer.skill, firer.computer, firer.computer_weapon), []).append(firer)
    return list(groups.values())


def computer_bonus(rules: Ruleset, firer: Firer, weapon: Weapon, number: int) -> int:
    bonuses = [rules.computers[weapon.computer].bonus] if weapon.computer else []
    if firer.computer:
        computer = rules.computers[firer.computer]
        if not computer.single_weapon or firer.computer_weapon == number:
            bonuses.append(computer.bonus)
    return sum(bonuses) if rules.crew.computers_add else max(bonuses, default=0)


def to_hit(rules: Ruleset, firer: Firer, weapon: Weapon, number: int, surface: str) -> int | None:
    """None if the weapon takes no roll, or its number was not given."""
    if weapon.to_hit is None or weapon.kind != "aimed":
        return weapon.to_hit
    road = rules.surfaces[surface].to_hit if surface else 0
    return weapon.to_hit - firer.skill - computer_bonus(rules, firer, weapon, number) - road
