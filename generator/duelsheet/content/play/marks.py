"""A vehicle's boxes as a list, and how two sets of marks on them differ."""

from dataclasses import dataclass

from duelsheet.roster.campaign import further_loss
from duelsheet.roster.fitted import Part, Unit
from duelsheet.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Marks:
    # Those that have boxes.
    parts: list[Part]
    # By number.
    weapons: dict[int, str]
    # By seat, of those who have one.
    names: dict[str, str]
    # Handling lost besides what the lost tires cost, and what each wheel adds to that.
    further_loss: int | None
    per_wheel: int
    has_one_corner_lost: bool


@dataclass(frozen=True)
class Change:
    part: Part
    before: int


def marks(unit: Unit, driver: str, rules: Ruleset) -> Marks:
    names = {person.seat: (person.leads and driver) or person.given.name for person in unit.crew}
    return Marks(
        parts=[part for part in unit.parts if part.points],
        weapons={weapon.number: weapon.given.type for weapon in unit.weapons},
        names={seat: name for seat, name in names.items() if name},
        further_loss=None if unit.is_pedestrian else further_loss(unit, rules),
        per_wheel=rules.damage.lost_tire_hc - rules.damage.lost_wheel_hc,
        has_one_corner_lost=unit.lost_corners == 1,
    )


def changes(before: Unit, after: Unit) -> list[Change]:
    pairs = zip(before.parts, after.parts, strict=True)
    return [Change(new, old.crossed) for old, new in pairs if old.crossed != new.crossed]
