"""The tables of movement, ramming, maneuvers, hazards and shooting."""

from typing import Annotated

from duelsheet.reading.fields import Flag, Modifier, Name, Phrase, choice, text, whole
from duelsheet.reading.forms import Form
from duelsheet.rules.values import DiceField, Difficulty, Ratio, SpanField

Amount = Annotated[int, whole(1, 1_000_000, "mph|lbs?|°")]


class Movement(Form):
    inches_per_step: Ratio
    phase_order: tuple[Annotated[int, whole(1, 5)], ...]
    highest_speed: Annotated[int, whole(100, 500, "mph")]
    top_speed_rounds: Annotated[str, choice("down", "up")]


class Ram(Form):
    dice: dict[int, Annotated[str, text(5)]]
    further_dice: Annotated[int, whole(0, 5)]
    multipliers: dict[Amount, Ratio]
    further_weight: Amount
    sidecar_counts: Flag
    collisions: dict[Name, Phrase]


class Event(Form):
    """A maneuver or hazard with a difficulty of its own."""

    bare_key = "d"

    d: Difficulty
    short: Annotated[str, text(12)] = ""
    per: Name = ""
    note: Phrase = ""
    track_note: Phrase = ""
    not_for: tuple[Name, ...] = ()


class Maneuvers(Form):
    bends: dict[Amount, Difficulty]
    swerve_adds: Difficulty
    braking: dict[Amount, Difficulty]
    braking_tire_damage: dict[Amount, Name] = {}
    others: dict[Name, Event]
    additions: dict[Name, Event]


class Hazards(Form):
    damage: dict[Annotated[str, text(7)], Difficulty]
    others: dict[Name, Event]


class Surface(Form):
    bare_key = "d"

    d: Annotated[int, whole(0, 12, "d")]
    to_hit: Modifier = 0


class Shooting(Form):
    dice: DiceField
    always_misses: SpanField | None = None
    modifiers: dict[Name, dict[Name, Name]]
    effective_speed: dict[Name, dict[Name, Name]]
    effective_speed_in_words: Phrase
