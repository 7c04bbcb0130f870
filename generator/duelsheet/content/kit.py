"""What the table kit holds for a roster. Lengths are in game inches."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from duelsheet.content.difficulties import difficulty_key
from duelsheet.content.game import Game
from duelsheet.content.modifiers import further_range, range_bands
from duelsheet.content.phrases import joined, to_need
from duelsheet.figures import amount, signed
from duelsheet.roster.fitted import FittedHull, FittedWeapon, Unit
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.weapons import Drop

FIRE = "fire"
_FIRE_SIZE = (0.5, 0.5)
# Of one kind of marker: nobody cuts out more, and a fight seldom has more on the road at once.
_MOST = 14
_MOST_SQUARE_INCHES = 10.0
# In true inches. At a large scale, one kind stops at about a page.
_MOST_PAPER = 54.0
_LONGEST_RULER = 40.0


class VehicleCounter(NamedTuple):
    unit: Unit
    # With any that ride on the same counter.
    hulls: list[FittedHull]
    name: str
    length: float
    width: float


class Marker(NamedTuple):
    name: str
    # The first thing to know on meeting it.
    effect: str
    length: float
    width: float


class Corner(NamedTuple):
    degrees: float
    d: int


class Drift(NamedTuple):
    aside: float
    d: int


class Reach(NamedTuple):
    """One band of the ruler."""

    start: float
    end: float
    adds: str
    # The sheets' numbers have counted the range, and nobody may add it twice.
    counted: str


@dataclass(frozen=True)
class Kit:
    scale: float
    counters: list[VehicleCounter]
    markers: dict[Marker, int]
    bends: list[Corner]
    drifts: list[Drift]
    swerve: str
    # The surface, if it is in those Ds already.
    counted: str
    ruler: list[Reach]
    past_the_ruler: str

    @property
    def scale_note(self) -> str:
        if self.scale == 1:
            return "All is at game size."
        return f"All is {amount(self.scale)} times game size; the numbers are game inches."


def kit_of(game: Game, scale: float) -> Kit:
    rules, moves = game.rules, game.rules.maneuvers
    entries = difficulty_key(game).of("maneuver").entries
    ds = {(entry.caption, entry.text): entry.d for entry in entries}
    drifts = [
        Drift(move.aside, ds.get(("other", move.short or name.lower()), move.d))
        for name, move in moves.others.items()
        if move.aside
    ]
    is_counted = any(entry.d != entry.plain for entry in entries)
    return Kit(
        scale=scale,
        counters=[counter for unit in game.roster.units for counter in _counters(unit)],
        markers=_markers(game, scale),
        bends=[Corner(angle, ds["bend", f"{amount(angle)}°"]) for angle in moves.bends],
        drifts=sorted(drifts),
        swerve=f"A swerve is +D{moves.swerve_adds}.",
        counted=f"Counted: {game.surface}." if is_counted else "",
        ruler=_ruler(rules),
        past_the_ruler=further_range(rules),
    )


def _counters(unit: Unit) -> list[VehicleCounter]:
    counters: list[VehicleCounter] = []
    for hull in unit.hulls:
        if hull.counter:
            name = joined(unit.vehicle.name, hull.name, by=" ")
            counters.append(VehicleCounter(unit, [hull], name, *hull.counter))
        else:
            counters[0].hulls.append(hull)
    return counters


def _markers(game: Game, scale: float) -> dict[Marker, int]:
    rules, units = game.rules, game.roster.units
    wanted = Counter[Marker]()
    for unit in units:
        for weapon in unit.weapons:
            for marker, shots in _dropped(unit, weapon, rules):
                wanted[marker] += shots * len(unit.numbers)
    vehicles = sum(len(unit.numbers) for unit in units if not unit.is_pedestrian)
    hazards = {entry.text: f"D{entry.d}" for entry in difficulty_key(game).of("hazard").entries}
    wanted[Marker(FIRE, "", *_FIRE_SIZE)] = min(vehicles, 2 + vehicles // 3)
    for name, size in rules.road_litter.items():
        each = 2 if name == "debris" else 1
        wanted[Marker(name, hazards.get(name, ""), *size)] = each * (vehicles + 1)
    area = min(_MOST_SQUARE_INCHES, _MOST_PAPER / scale**2)
    return {
        marker: min(count, _MOST, max(2, int(area / marker.length / marker.width)))
        for marker, count in wanted.items()
        if count
    }


def _dropped(unit: Unit, weapon: FittedWeapon, rules: Ruleset) -> Iterator[tuple[Marker, int]]:
    """Each counter that it can still put on the road, and how many times."""
    stock = weapon.stock
    if not stock or unit.is_destroyed(weapon):
        return
    ammo = [part for part in unit.parts if part.kind == "ammo" and part.weapon == weapon.number]
    shots = [(p.detail or weapon.given.load, (p.points or 0) - p.crossed) for p in ammo]
    for load, count in shots or [("", 1)]:
        # An oil gun's flaming oil is not oil.
        name = load.lower() if load.lower() in rules.drops else stock.drops or stock.leaves
        if drop := rules.drops.get(name):
            # A spike plate leaves spikes, but no source says that they are rolled for alike.
            effect = _effect(drop, rules) if stock.drops or not drop.harms else ""
            size = stock.counter or drop.counter
            yield Marker(name, effect, *size), count
            if later := rules.drops.get(drop.becomes):
                yield Marker(drop.becomes, _effect(later, rules), *size), count


def _effect(drop: Drop, rules: Ruleset) -> str:
    if surface := rules.surfaces.get(drop.surface):
        return f"+D{surface.d}"
    if drop.hits_if_crossed:
        return str(drop.hits_if_crossed)
    if drop.modifiers and rules.shooting.cases[drop.modifiers[0]]:
        case = drop.modifiers[0]
        return f"{to_need(rules.shooting.cases[case])} {case.partition(' of ')[0]}"
    return ""


def _ruler(rules: Ruleset) -> list[Reach]:
    bands = range_bands(rules)
    ends = [*(band.start for band in bands[1:]), bands[-1].start + rules.shooting.range.step]
    return [
        Reach(
            band.start,
            min(end, _LONGEST_RULER),
            signed(band.adds),
            f"counted in your {band.heading} column",
        )
        for band, end in zip(bands, ends, strict=True)
        if band.start < _LONGEST_RULER
    ]
