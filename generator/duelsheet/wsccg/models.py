"""The card game's rules and vehicles."""

from typing import Annotated

from duelsheet.reading.fields import Flag, Modifier, Name, Notes, Phrase, choice, one_or_many, whole
from duelsheet.reading.forms import Form, Record
from duelsheet.reading.limits import COUNT, ITEMS

Stat = Annotated[int, whole(0, 999)]


class Movement(Form):
    turn_die: Annotated[int, whole(2, 100, "1?d")]
    turn_cost: Stat
    crush_move: Stat
    skills_shown: Annotated[tuple[Annotated[int, whole(0, 99)], ...], one_or_many(8)]


class Margin(Form):
    ram: Phrase
    # Left out, a crush does what a ram does.
    crush: Phrase = ""
    passengers_under: Stat | None = None


class Rules(Form):
    game: Name
    name: Name
    summary: Phrase = ""
    source: Phrase = ""
    types: tuple[Name, ...]
    movement: Movement
    between_rows: Annotated[str, choice("nearer zero", "lower")]
    protection_counts: Flag
    margins: dict[Modifier, Margin]
    passenger_hits: Stat


class Vehicle(Record):
    synonyms = {
        "pilot": "pilot_required",
        "close": "c",
        "ranged": "r",
        "defense": "d",
        "defence": "d",
        "crush": "crushes",
    }

    name: Name
    type: Name = ""
    passengers: Stat | None = None
    pilot_required: Flag | None = None
    tech: Stat | None = None
    c: Stat | None = None
    r: Stat | None = None
    d: Stat | None = None
    speed: Stat | None = None
    hits: Stat | None = None
    protection: Modifier | None = None
    size: Annotated[int, whole(1, 200)] | None = None
    crushes: Flag = False
    special: Annotated[tuple[Notes, ...], one_or_many(ITEMS)] = ()
    count: Annotated[int, whole(1, COUNT)] = 1
