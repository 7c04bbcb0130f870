"""The turn, and the tables of movement, maneuvers, hazards and surfaces."""

from typing import Annotated

from duelsheet.reading.fields import Flag, Modifier, Name, Phrase, choice, measure, text, whole
from duelsheet.reading.forms import Form
from duelsheet.rules.rolls import RollField
from duelsheet.rules.values import AimField, Amount, Difficulty, Page, Ratio, SpanField, Words


class Turn(Form):
    """Reminders in the order of play, by heading."""

    page: Page = ""
    phase: dict[Name, Phrase]
    end: dict[Name, Phrase]


class Movement(Form):
    page: Page = ""
    inches_per_step: Ratio
    phase_order: tuple[Annotated[int, whole(1, 5)], ...]
    highest_speed: Annotated[int, whole(100, 500, "mph")]
    top_speed_rounds: Annotated[str, choice("down", "up")]
    between_rows: Phrase = ""
    feet_per_inch: Amount
    on_foot: Phrase = ""


class Event(Form):
    """A maneuver or hazard with a difficulty of its own."""

    bare_key = "d"

    d: Difficulty
    short: Annotated[str, text(12)] = ""
    per: Name = ""
    speeds: SpanField | None = None
    tires: RollField | None = None
    slows: Amount | None = None
    # Inches that a drift moves to the side.
    aside: Annotated[float, measure(0.1, 0.5, 'inch(?:es)?|in|"|′′')] | None = None
    shooting: AimField = 0
    note: Phrase = ""
    track_note: Phrase = ""
    not_for: Words = ()
    needs_paired_tires: Flag = False
    # It costs HC, and under a handling track all status.
    loses_corner: Flag = False


class Maneuvers(Form):
    page: Page = ""
    bends: dict[Amount, Difficulty]
    swerve_adds: Difficulty
    braking: dict[Amount, Difficulty]
    braking_tire_damage: dict[Amount, RollField] = {}
    least_d: Modifier
    others: dict[Name, Event]
    additions: dict[Name, Event]


class Hazards(Form):
    page: Page = ""
    damage: dict[Annotated[str, text(7)], Difficulty]
    others: dict[Name, Event]


class Surface(Form):
    bare_key = "d"

    d: Annotated[int, whole(0, 12, "d")]
    hazards_too: Flag = True
    to_hit: Modifier = 0
    crash_roll: Modifier = 0
    # By class of vehicle.
    hc: dict[Name, Modifier] = {}
    reminder: Phrase = ""
