"""A vehicle's boxes as a list, and how two sets of marks on them differ."""

from dataclasses import dataclass

from duelsheet.roster.fitted import Part, Unit


@dataclass(frozen=True)
class Marks:
    # Those that have boxes.
    parts: list[Part]
    # By number.
    weapons: dict[int, str]
    # By seat, of those who have one.
    names: dict[str, str]


@dataclass(frozen=True)
class Change:
    part: Part
    before: int


def marks(unit: Unit, driver: str) -> Marks:
    names = {person.seat: (person.leads and driver) or person.given.name for person in unit.crew}
    return Marks(
        parts=[part for part in unit.parts if part.points],
        weapons={weapon.number: weapon.given.type for weapon in unit.weapons},
        names={seat: name for seat, name in names.items() if name},
    )


def changes(before: Unit, after: Unit) -> list[Change]:
    pairs = zip(before.parts, after.parts, strict=True)
    return [Change(new, old.crossed) for old, new in pairs if old.crossed != new.crossed]
