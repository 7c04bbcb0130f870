"""The turn, and the tables of movement, maneuvers, hazards and surfaces."""

from typing import Annotated

from duelsheet.reading.fields import Flag, Modifier, Name, Phrase, choice, measure, text, whole
from duelsheet.reading.forms import Form
from duelsheet.rules.rolls import RollField
from duelsheet.rules.values import (
    AimField,
    Amount,
    DiceField,
    Difficulty,
    Page,
    Ratio,
    SpanField,
    Words,
)

FootSpeed = Annotated[float, measure(0, 100, "mph")]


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
    # At a speed ending in 7.5. Without it, the vehicle moves as at the next slower row.
    three_quarter_move: Flag
    between_rows: Phrase = ""
    feet_per_inch: Amount
    foot_speed: FootSpeed
    sprint_adds: FootSpeed
    on_foot: Phrase = ""


class Sliding(Form):
    """A stop made by sliding sideways. Each figure is in mph."""

    sheds_per_inch: Amount
    # A point to each tire for each full step, and one on the crash roll for each step or part.
    tire_point_per: Amount
    crash_point_per: Amount


class Event(Form):
    """A maneuver or hazard with a difficulty of its own."""

    bare_key = "d"

    d: Difficulty
    short: Annotated[str, text(12)] = ""
    per: Name = ""
    page: Page = ""
    speeds: SpanField | None = None
    # `speeds` are those at which the vehicle must have begun the turn.
    at_start_of_turn: Flag = False
    sliding: Sliding | None = None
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
    # It is the hazard of running into a pedestrian.
    hits_pedestrian: Flag = False


class Maneuvers(Form):
    page: Page = ""
    bends: dict[Amount, Difficulty]
    swerve_adds: Difficulty
    braking: dict[Amount, Difficulty]
    braking_tire_damage: dict[Amount, RollField] = {}
    # Any other crash starts with the vehicle's next move.
    braking_crash_at_once: Flag
    least_d: Modifier
    long_vehicles: Phrase = ""
    others: dict[Name, Event]
    additions: dict[Name, Event]


class Hazards(Form):
    page: Page = ""
    damage: dict[Annotated[str, text(7)], Difficulty]
    others: dict[Name, Event]


class Terrain(Form):
    """The rolls, each turn, for harm from rough ground."""

    page: Page = ""
    above: Annotated[int, whole(0, 300, "mph")]
    further_roll_per: Amount
    dice: DiceField
    underbody: SpanField
    tire: SpanField
    damage: RollField
    # Classes of vehicle.
    underbody_spared: Words = ()


class Surface(Form):
    bare_key = "d"

    d: Annotated[int, whole(0, 12, "d")]
    hazards_too: Flag = True
    to_hit: Modifier = 0
    crash_roll: Modifier = 0
    # By class of vehicle.
    hc: dict[Name, Modifier] = {}
    terrain: Terrain | None = None
    reminder: Phrase = ""
