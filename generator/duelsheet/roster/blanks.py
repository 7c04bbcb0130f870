"""The stand-ins that blank record sheets are drawn from."""

from dataclasses import replace

from duelsheet.reading.tree import NOWHERE
from duelsheet.roster.catalog import Catalog
from duelsheet.roster.fitted import Part, Unit
from duelsheet.roster.fitting import body_of, fitted_hulls
from duelsheet.roster.models import CrewMember, Driver, Vehicle
from duelsheet.roster.parts import parts_of
from duelsheet.roster.vocabulary import vocabulary_of
from duelsheet.rules.ruleset import Ruleset

_TOP_SPEED = 120
# Spare armor boxes for each side, and where weapons get theirs.
_BODIES = {"car": (45, ("front", "front", "turret", "back")), "cycle": (30, ("front", "back"))}


def blank_units(rules: Ruleset) -> list[Unit]:
    """A car and a cycle, with spare boxes in place of every part."""
    catalog, units = Catalog(vocabulary_of(rules)), []
    for name, (armor, mounts) in _BODIES.items():
        crew = (CrewMember(role="driver", body_armor=True),)
        vehicle = Vehicle(name=name, hc=0, body=name, top_speed=_TOP_SPEED, crew=crew)
        body = body_of(name, catalog.words)
        hulls = fitted_hulls(vehicle, body, catalog)
        weapons = [Part("weapon", "Weapon", "weapon", mount, None) for mount in mounts]
        parts = tuple(_with_spare_boxes(p, armor) for p in parts_of(hulls, catalog.words) + weapons)
        units.append(Unit(vehicle, body, hulls, (), parts, (Driver(),), range(1, 2), NOWHERE))
    return units


def _with_spare_boxes(part: Part, armor: int) -> Part:
    if part.points is not None:
        return part
    if part.kind == "armor":
        boxes = 20 if part.place in ("top", "under") else armor
    else:
        boxes = 5 if part.kind == "weapon" else 15
    return replace(part, label=f"{part.label} __", detail="spare", points=boxes)
