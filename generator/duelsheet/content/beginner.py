"""What the large layout says to somebody who has never played."""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from duelsheet.content.control_tables import ControlTable
from duelsheet.content.crashes import CrashTable
from duelsheet.content.driving import Drive, Driving
from duelsheet.content.figures import amount, span
from duelsheet.content.maneuvers import Maneuver, maneuver_pictures
from duelsheet.content.modifiers import Modifiers
from duelsheet.content.phrases import Reminder, joined, listed
from duelsheet.content.sheet import RecordSheet
from duelsheet.roster.fitted import Unit
from duelsheet.rules.values import SPEED_STEP

TILE_CAPTIONS = {"accel": "speed up", "top mph": "top speed"}
HOW_TO_MOVE = "Tick your speed. In each phase, go straight on by the inches below it."
_WHOSE = {"target": "at a ", "you": "you: "}
_LABELS = {
    "FL": "front left",
    "FR": "front right",
    "BL": "back left",
    "BR": "back right",
    "BA": "body armor",
    "CA": "armor round that part",
}


def your_turn(driving: Driving) -> list[Reminder]:
    rules, acceleration = driving.game.rules, driving.unit.vehicle.acceleration
    faster = f"up to {amount(acceleration)}" if acceleration else "your “speed up”"
    free = min(rules.maneuvers.braking, default=SPEED_STEP) - SPEED_STEP
    steps = [
        ("Speed", f"once a turn, gain {faster} or lose up to {amount(free)}\u00a0mph."),
        ("Move", "fastest first; see Move."),
        ("Steer", "a maneuver replaces an inch; see Control."),
        ("Shoot", "once a turn each; see Shoot."),
    ]
    return [Reminder(f"{number}\u2002{name}", text) for number, (name, text) in enumerate(steps, 1)]


def how_a_turn_goes(driving: Driving) -> str:
    phases = len(driving.game.rules.movement.phase_order)
    return f"A turn has {phases} phases. In each:"


def glossary(driving: Driving) -> list[Reminder]:
    hc = "your status starts there" if driving.status else "it is in your numbers"
    return [
        Reminder("HC", f"handling class, or grip; {hc}."),
        Reminder("D", "the difficulty of a maneuver, or of a hit or bump."),
    ]


def dice_in_words(driving: Driving) -> Reminder:
    dice = driving.game.rules.control.dice
    return Reminder(
        "Dice",
        f"{dice} is {dice.count} dice added, 1d is one, and “natural” is as they fall. "
        "A collision deals ram dice times your ram\u00a0×.",
    )


def first_maneuvers(driving: Driving) -> list[Maneuver]:
    """Those that every vehicle may try at any speed."""
    chosen = maneuver_pictures(driving.game.rules).chosen
    return [
        picture for picture in chosen if picture.name not in driving.game.rules.maneuvers.others
    ]


def how_to_keep_control(driving: Driving) -> str:
    control = driving.game.rules.control
    success = "more than the bold number" if control.tie_fails else "the bold number or more"
    if driving.status:
        return f"Move your status (top row) right by the D, read down, and roll {success} on {control.dice}."
    return f"Find your D and your speed; roll {success} on {control.dice}."


class Banded(NamedTuple):
    """A drive whose tables keep one row for each run of speeds that are alike."""

    labels: list[str]
    drive: Drive


def in_bands(drive: Drive) -> Banded:
    tables = [table for table in (drive.table, drive.hazards) if table]

    def likeness(index: int) -> object:
        return [replace(table.rows[index], speed=0) for table in tables]

    runs = [[*run] for _, run in groupby(range(len(drive.speeds)), key=likeness)]

    def banded(table: ControlTable) -> ControlTable:
        return replace(table, rows=tuple(table.rows[run[0]] for run in runs))

    return Banded(
        [span([drive.speeds[index] for index in run]) for run in runs],
        replace(drive, table=banded(drive.table), hazards=drive.hazards and banded(drive.hazards)),
    )


def crashes_in_brief(sheet: RecordSheet) -> list[Reminder]:
    """The results by name. The lookup card has what each does."""

    def results(table: CrashTable) -> Reminder:
        named = (
            f"{row.bands[0]}\u00a0{row.name.lower()}" + " and Table\u00a01" * row.then_crash
            for row in table.rows
            if row.bands[0]
        )
        return Reminder(table.title.replace(":", ","), ", ".join(named) + ".")

    return [results(sheet.crash.maneuver), results(sheet.crash.hazard)]


def modifiers_in_words(modifiers: Modifiers) -> list[list[Reminder]]:
    """Two paragraphs: speed, which every shot has, and the rest by amount."""
    (_, speeds), *others = modifiers.rows.items()
    by_speed = [
        Reminder(by, f"from {speed[:-1]}\u00a0mph;" if speed.endswith("+") else f"if {speed};")
        for speed, by in zip(speeds, modifiers.amounts, strict=True)
        if speed
    ]
    by_speed[2:] = [Reminder(by, text.replace("\u00a0mph", "")) for by, text in by_speed[2:]]
    cases = (
        Reminder(
            by, joined(*(row[i] and f"{_WHOSE.get(name, '')}{row[i]}" for name, row in others))
        )
        for i, by in enumerate(modifiers.amounts)
    )
    return [
        [
            Reminder("Add for the target’s speed:", ""),
            *by_speed,
            Reminder("", modifiers.effective_speed),
        ],
        [Reminder("Also add:", ""), *(Reminder(by, f"{text}.") for by, text in cases if text)],
    ]


def damage_labels(unit: Unit) -> str:
    """The abbreviations that its drawing uses."""
    words = {word for part in unit.parts for word in part.label.split()}
    told = [f"{short} {long}" for short, long in _LABELS.items() if short in words]
    return joined("Cross off a box for each point.", told and f"{listed(told)}.", by=" ")
