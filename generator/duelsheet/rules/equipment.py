"""Bodies, parts, crew and computers."""

from fractions import Fraction
from typing import Annotated

from duelsheet.reading.fields import (
    Flag,
    Modifier,
    Name,
    Points,
    choice,
    measure,
    whole,
)
from duelsheet.reading.forms import Form
from duelsheet.rules.values import Inches, Ratio, Words

SHAPES = (
    *("small car", "car", "wagon", "pickup", "van", "racer"),
    *("cycle", "trike", "reversed trike", "bus", "truck", "tractor", "pedestrian"),
)

TireCount = Annotated[int, whole(1, 22)]
Feet = Annotated[float, measure(1, 105, "feet|ft")]


class Body(Form):
    synonyms = {"class": "body_class"}

    shape: Annotated[str, choice(*SHAPES)]
    body_class: Name = "car"
    tires: TireCount = 4
    # Left out, it has its class's counter.
    feet: Feet | None = None
    aliases: Words = ()


class Attachment(Form):
    tires: Annotated[int, whole(0, 22)]
    feet: Feet | None = None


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
