"""From a roster's vehicle to the numbers that its odds depend on."""

from duelsheet.odds.control import Handling
from duelsheet.roster.loading import Roster
from duelsheet.roster.models import Driver, Vehicle
from duelsheet.rules.ruleset import Ruleset

# How far a table runs when the vehicle gives no top speed.
UNSTATED_TOP_SPEED = 100


def surface_difficulty(roster: Roster) -> int:
    return roster.rules.surfaces[roster.surface].d if roster.surface else 0


def handling_of(vehicle: Vehicle, driver: Driver, roster: Roster) -> Handling:
    return Handling(
        hc=vehicle.hc,
        skill=driver.skill,
        spoiler=vehicle.hc_bonus or 0,
        reflex=driver.reflex or 0,
        hc_loss=vehicle.hc_loss,
        surface=surface_difficulty(roster),
    )


def speeds_of(vehicle: Vehicle, rules: Ruleset) -> range:
    return rules.speeds(vehicle.top_speed or UNSTATED_TOP_SPEED)
