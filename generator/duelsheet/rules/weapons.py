"""Weapons, of vehicles and of people, and what they drop."""

import re
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from duelsheet.reading.fields import (
    Flag,
    Modifier,
    Name,
    Phrase,
    Points,
    choice,
    measure,
    scalar,
    whole,
)
from duelsheet.reading.forms import Form
from duelsheet.reading.problems import quoted
from duelsheet.rules.rolls import DamageField, RollField
from duelsheet.rules.values import Difficulty, Inches, Page, SpanField, Words

# The name of a weapon's usual load.
STANDARD = "standard"

WeaponKind = Annotated[str, choice("aimed", "dropped", "discharger")]
ToHit = Annotated[int, whole(0, 30, r"\+")]
Reach = Annotated[float, measure(0.25, 200, 'inch(?:es)?|in|"|′′')]


class Flame(NamedTuple):
    """A hit's fire modifier, and for how many further turns it counts."""

    modifier: int
    turns: int


def _read_flame(value: object) -> Flame:
    if match := re.fullmatch(r"(\d\d?) ?/ ?(\d\d?)", scalar(value)):
        return Flame(int(match[1]), int(match[2]))
    raise ValueError(f"{quoted(value)} is no fire modifier; write it with its turns, like 4/3")


class DirectShot(Form):
    """A weapon that lays counters, when it is shot at a target instead."""

    page: Page = ""
    modifier: Modifier
    harms: Words = ()


class WeaponType(Form):
    name: Name
    kind: WeaponKind = "aimed"
    to_hit: ToHit | None = None
    damage: DamageField | None = None
    dp: Points | None = None
    shots: Points | None = None
    loads: dict[Name, DamageField] = {}
    aliases: Words = ()

    # Rockets in one shot, each with its own roll to hit.
    volley: Annotated[int, whole(1, 30)] = 1
    burst: Reach | None = None
    # It has a burst, but no source gives the radius.
    bursts: Flag = False
    # What it shoots lands later and scatters, by the rules under `grenades`.
    grenade: Flag = False
    at_target: DirectShot | None = None
    range: Reach | None = None
    # By load; the usual one is `standard`.
    fire: dict[Name, Annotated[Flame, PlainValidator(_read_flame)]] = {}
    laser: Flag = False
    # A burning vehicle that carries it can explode.
    volatile: Flag = False
    drops: Name = ""
    # A drop that it leaves besides, and whether that lies along the line of each shot.
    leaves: Name = ""
    leaves_along_shot: Flag = False
    # The counter's size, if it is not the usual one for what it drops.
    counter: tuple[Inches, Inches] | None = None
    reminder: Phrase = ""

    @property
    def has_burst(self) -> bool:
        return self.bursts or self.burst is not None


class HandWeapon(Form):
    to_hit: ToHit
    damage: DamageField | None = None
    shots: Points | None = None
    # What it does to a vehicle, tires apart.
    on_vehicles: Annotated[str, choice("nothing", "half", "full")] = "nothing"
    range: Reach | None = None
    hand_to_hand: Flag = False
    thrown: Flag = False
    grenade: Flag = False
    aliases: Words = ()
    reminder: Phrase = ""


class Scatter(Form):
    """How far from its mark a grenade lands, in ¼″ squares."""

    bare_key = "squares"

    squares: RollField
    least: Points = 0


class Grenades(Form):
    page: Page = ""
    lands_after_turns: Annotated[int, whole(0, 10)]
    # Natural rolls to hit that land on the mark.
    exact_on: SpanField
    # By the roll of one die.
    directions: dict[Annotated[int, whole(1, 6)], Name]
    # From each miss up to the next that is listed; 0 is a hit.
    scatter: dict[Annotated[int, whole(0, 50)], Scatter]


class Drop(Form):
    """What a dropped weapon leaves on the road."""

    counter: tuple[Inches, Inches]
    page: Page = ""
    # The surface that it makes, and the cases in `shooting.modifiers` that it brings about.
    surface: Name = ""
    modifiers: Words = ()
    hazard: Difficulty | None = None
    # Its damage is a hazard, as that of a shot is.
    is_attack: Flag = False
    # On one die.
    hits_if_crossed: SpanField | None = None
    hits_if_near: SpanField | None = None
    # What each of the weapon's damage rolls goes to.
    harms: Words = ()
    lasts: Phrase = ""
    # The drop that takes its place afterwards.
    becomes: Name = ""
    reminder: Phrase = ""
