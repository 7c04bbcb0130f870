"""Bodies, parts and weapons, and the words for them."""

from fractions import Fraction
from typing import Annotated

from duelsheet.files import limits
from duelsheet.files.fields import (
    Flag,
    Modifier,
    Name,
    Points,
    choice,
    measure,
    one_or_many,
    text,
    whole,
)
from duelsheet.files.forms import Form
from duelsheet.rules.values import Ratio

SHAPES = (
    *("small car", "car", "wagon", "pickup", "van", "racer"),
    *("cycle", "trike", "reversed trike", "bus", "truck"),
)

Words = Annotated[tuple[Name, ...], one_or_many(limits.ITEMS)]
Inches = Annotated[float, measure(0.25, 7, 'inch(?:es)?|in|"|′′')]
Damage = Annotated[str, text(16)]
TireCount = Annotated[int, whole(1, 22)]
WeaponKind = Annotated[str, choice("aimed", "dropped", "discharger")]
ToHit = Annotated[int, whole(0, 30, r"\+")]


class Body(Form):
    synonyms = {"class": "body_class"}

    shape: Annotated[str, choice(*SHAPES)]
    body_class: Name = "car"
    tires: TireCount = 4
    aliases: Words = ()


class BodyClass(Form):
    plants: Name
    truck_tires: Flag = False
    counter: tuple[Inches, Inches]


class Tire(Form):
    bare_key = "dp"

    dp: Points
    truck_dp: Points | None = None


class TireOption(Form):
    times: Ratio = Fraction(1)
    adds: Modifier = 0


class CrewRules(Form):
    dp: Points
    body_armor: Points
    computer_serves: Annotated[str, choice("driver", "everyone")]
    computers_add: Flag


class Computer(Form):
    bare_key = "bonus"

    bonus: Modifier
    single_weapon: Flag = False
    aliases: Words = ()


class WeaponType(Form):
    name: Name
    kind: WeaponKind = "aimed"
    to_hit: ToHit | None = None
    damage: Damage | None = None
    dp: Points | None = None
    shots: Points | None = None
    loads: dict[Name, Damage] = {}
    aliases: Words = ()


Spellings = dict[Name, Words]


class Notation(Form):
    figures: Spellings
    headings: Spellings
    nouns: Spellings
    numbers: Spellings
    grades: Spellings
    body_options: Spellings
    tires: Spellings
    armor_types: Spellings
    sides: Spellings
    housings: Spellings
    turrets: Words
    weapon_options: Spellings
    loads: Spellings
    roles: Spellings
    personal_gear: Spellings
    accessories: Spellings
    asides: Words
    allowances: Words
    variant_headings: Words
    variant_verbs: Words
    fillers: Words
    abbreviations: Words
