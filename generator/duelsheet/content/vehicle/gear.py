"""What each item does for the vehicle that has it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

from duelsheet.content.vehicle.hits import on_a_die
from duelsheet.roster.fitted import Gear, Person, Unit
from duelsheet.rules.gear import EFFECTS, SPOILER, Effect
from duelsheet.rules.rolls import Roll
from duelsheet.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Sometimes:
    """An effect that no table has counted, since it depends on the road or the speed."""

    # One of `EFFECTS`. A change to a shot is added to the number needed.
    what: str
    by: int
    speeds: tuple[int | None, int | None] | None
    surfaces: list[str]


@dataclass(frozen=True)
class Item:
    name: str
    # The seats, or the hulls, that have it. Empty if it is the vehicle's, or everyone's.
    owners: list[str] = field(default_factory=list)
    # The part whose loss has put it out of action.
    lost_with: str = ""
    is_counted: bool = False
    sometimes: list[Sometimes] = field(default_factory=list)
    # A computer for one weapon that has not been chosen: what it adds to the number needed.
    unassigned: int = 0
    reminder: str = ""
    spares_tires_in_braking: bool = False
    lost_wheel_hc: int | None = None
    top_speed: int = 0
    ram_dealt: Fraction = Fraction(1)
    ram_taken: Fraction = Fraction(1)
    ram_adds: Roll | None = None
    needs_front_armor: bool = False
    puts_out_fire: list[int] = field(default_factory=list)
    is_fireproof: bool = False
    collision_taken: Fraction = Fraction(1)
    foot_speed: int = 0


def gear(unit: Unit, rules: Ruleset, surface: str) -> list[Item]:
    """Those who have the same item share a record."""
    owned = [(_item(one, unit, rules, surface), one.seat or one.hull) for one in unit.gear]
    owned += [(_computer(p, unit, rules), p.seat) for p in unit.crew if p.given.computer]
    items: list[Item] = []
    for item, _ in owned:
        items += [] if item in items else [item]
    everyone = [person.seat for person in unit.crew]
    whose = ([owner for other, owner in owned if other == item] for item in items)
    return [
        replace(item, owners=[] if "" in owners or owners == everyone else owners)
        for item, owners in zip(items, whose, strict=True)
    ]


def _computer(person: Person, unit: Unit, rules: Ruleset) -> Item:
    name = person.given.computer
    if unit.plant_is_dead:
        return Item(name, lost_with="power plant")
    computer = rules.computers[name]
    if computer.single_weapon and unit.weapon_served(person) is None:
        return Item(name, unassigned=-computer.bonus)
    return Item(name, is_counted=True)


def _item(gear: Gear, unit: Unit, rules: Ruleset, surface: str) -> Item:
    item = gear.item
    if lost := unit.lacks(gear):
        return Item(gear.key, lost_with=lost)
    effects = list(_effects(gear, rules))
    keys = {other.key for other in unit.working_gear if other.hull == gear.hull}
    body_class = unit.body.body_class
    sometimes = [
        Sometimes(
            what,
            -effect.by if what == "to_hit" else effect.by,
            (effect.speed.low, effect.speed.high) if effect.speed else None,
            [] if surface in effect.on else list(effect.on),
        )
        for what, effect in effects
        if effect.holds(effect.on[0] if effect.on else surface, body_class, keys)
        and (surface not in (effect.on or [surface]) or (what == "to_hit" and effect.speed))
    ]
    holding = sum(effect.holds(surface, body_class, keys) for _, effect in effects)
    return Item(
        name=gear.key,
        is_counted=bool(holding and not sometimes) or surface in item.keeps_hc_on,
        sometimes=sometimes,
        reminder=item.reminder,
        spares_tires_in_braking=item.spares_tires_in_braking,
        lost_wheel_hc=item.lost_wheel_hc,
        top_speed=item.top_speed,
        ram_dealt=item.ram_dealt,
        ram_taken=item.ram_taken,
        ram_adds=item.ram_adds,
        needs_front_armor=item.needs_front_armor,
        puts_out_fire=on_a_die(unit.puts_out_fire(item)),
        is_fireproof=item.fireproof,
        collision_taken=item.collision_taken,
        foot_speed=item.foot_speed,
    )


def _effects(gear: Gear, rules: Ruleset) -> Iterator[tuple[str, Effect]]:
    for what in ("to_hit",) if gear.hull else EFFECTS:  # Only the towing hull has handling.
        effect: Effect | None = getattr(gear.item, what)
        if effect and (effect.group != SPOILER or rules.handling.spoiler_counts):
            yield what, effect
