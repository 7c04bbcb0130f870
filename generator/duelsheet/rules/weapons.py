"""Weapons, of vehicles and of people, and what they drop."""

import re
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from duelsheet.reading.fields import Flag, Name, Phrase, Points, choice, measure, scalar, whole
from duelsheet.reading.forms import Form
from duelsheet.reading.problems import quoted
from duelsheet.rules.rolls import DamageField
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
    range: Reach | None = None
    # By load; the usual one is `standard`.
    fire: dict[Name, Annotated[Flame, PlainValidator(_read_flame)]] = {}
    laser: Flag = False
    # A burning vehicle that carries it can explode.
    volatile: Flag = False
    drops: Name = ""
    # A drop that it leaves besides, which only the table kit needs to know.
    leaves: Name = ""
    # The counter's size, if it is not the usual one for what it drops.
    counter: tuple[Inches, Inches] | None = None
    reminder: Phrase = ""


class HandWeapon(Form):
    to_hit: ToHit
    damage: DamageField | None = None
    shots: Points | None = None
    # What it does to a vehicle, tires apart.
    on_vehicles: Annotated[str, choice("nothing", "half", "full")] = "nothing"
    range: Reach | None = None
    aliases: Words = ()
    reminder: Phrase = ""


class Drop(Form):
    """What a dropped weapon leaves on the road."""

    counter: tuple[Inches, Inches]
    page: Page = ""
    # The surface that it makes, and the cases in `shooting.modifiers` that it brings about.
    surface: Name = ""
    modifiers: Words = ()
    hazard: Difficulty | None = None
    # On one die.
    hits_if_crossed: SpanField | None = None
    hits_if_near: SpanField | None = None
    # What each of the weapon's damage rolls goes to.
    harms: Words = ()
    lasts: Phrase = ""
    # The drop that takes its place afterwards.
    becomes: Name = ""
    reminder: Phrase = ""
