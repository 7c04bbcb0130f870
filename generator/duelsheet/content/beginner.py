"""What the large layout says to somebody who has never played."""

from dataclasses import replace
from typing import NamedTuple

from duelsheet.content.control_tables import ControlTable
from duelsheet.content.crashes import CrashTable
from duelsheet.content.driving import Driving, SpeedTables
from duelsheet.content.figures import alike_runs, amount, span
from duelsheet.content.maneuvers import Maneuver, maneuver_pictures
from duelsheet.content.modifiers import Modifiers
from duelsheet.content.phrases import Reminder, capital, joined, roll
from duelsheet.content.sheet import RecordSheet
from duelsheet.roster.fitted import Unit
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import SPEED_STEP

TILE_CAPTIONS = {"accel": "speed up", "top mph": "top speed"}
HOW_TO_MOVE = "Tick your speed. In each phase, go straight on by the inches below it."
_WHOSE = {"target": "Target: ", "you": "You: "}
_LABELS = {
    "FL": "front left",
    "BR": "back right",
    "BA": "body armor",
    "CA": "component armor",
}


def your_turn(driving: Driving) -> list[Reminder]:
    rules, acceleration = driving.game.rules, driving.unit.vehicle.acceleration
    faster = f"up to {amount(acceleration)}" if acceleration else "your “speed up”"
    free = min(rules.maneuvers.braking, default=SPEED_STEP) - SPEED_STEP
    steps = [
        ("Speed", f"once a turn, gain {faster} or lose up to {amount(free)}\u00a0mph."),
        ("Move", "fastest first, by the inches under Move."),
        ("Steer", "swap 1″ for a maneuver, turning on the dot."),
        ("Shoot", "each person once a turn; a roll for each gun."),
    ]
    return [Reminder(f"{number}\u2002{name}", text) for number, (name, text) in enumerate(steps, 1)]


def how_a_turn_goes(driving: Driving) -> str:
    phases = len(driving.game.rules.movement.phase_order)
    return f"A turn has {phases} phases. In each:"


def glossary(driving: Driving) -> list[Reminder]:
    hc = "your status starts there" if driving.status else "already counted below"
    return [
        Reminder("HC", f"handling class, or grip; {hc}."),
        Reminder("D", "the difficulty of a maneuver, or of a hit or bump."),
    ]


def dice_in_words(driving: Driving) -> Reminder:
    rules = driving.game.rules
    dice = max(rules.control.dice, rules.shooting.dice, key=lambda dice: dice.count)
    return Reminder(
        "Dice",
        f"{dice} is {dice.count} dice added, and 1d is one; “natural” is as they fall. "
        "A collision deals ram dice times your ram\u00a0×.",
    )


def first_maneuvers(driving: Driving) -> list[Maneuver]:
    """Those that every vehicle may try at any speed."""
    chosen = maneuver_pictures(driving.game.rules).chosen
    return [
        picture for picture in chosen if picture.name not in driving.game.rules.maneuvers.others
    ]


class Banded(NamedTuple):
    """A drive whose tables keep one row for each run of speeds that are alike."""

    labels: list[str]
    drive: SpeedTables


def in_bands(drive: SpeedTables) -> Banded:
    tables = [table for table in (drive.table, drive.hazards) if table]

    def likeness(index: int) -> object:
        return [replace(table.rows[index], speed=0) for table in tables]

    runs = alike_runs(range(len(drive.speeds)), likeness)

    def banded(table: ControlTable) -> ControlTable:
        return replace(table, rows=tuple(table.rows[run[0]] for run in runs))

    return Banded(
        [span([drive.speeds[index] for index in run]) for run in runs],
        replace(drive, table=banded(drive.table), hazards=drive.hazards and banded(drive.hazards)),
    )


def how_to_crash_in_brief(sheet: RecordSheet) -> str:
    rules = sheet.driving.game.rules
    roll = f"Roll {rules.crash_roll.dice}, and add the D and the crash column."
    if not rules.is_one_roll:
        return f"Lost control? {roll} The referee shows you the rest."
    column = " and uses the crash column" if rules.uses_crash_roll else ""
    return f"Failed? Look up how far short you rolled. The referee shows the rest{column}."


def crashes_in_brief(sheet: RecordSheet) -> list[Reminder]:
    """The results by name. The lookup card has what each does."""

    def results(table: CrashTable) -> Reminder:
        named = (
            f"{row.bands[0]}\u00a0{row.name.lower()}"
            + (" and Table\u00a01" if row.then_crash else "")
            for row in table.rows
            if row.bands[0]
        )
        return Reminder(table.title.replace(":", ","), ", ".join(named) + ".")

    return [results(sheet.crash.maneuver), results(sheet.crash.hazard)]


def modifiers_in_words(modifiers: Modifiers) -> list[Reminder]:
    """Speed, which every shot has, comes first and whole."""
    (_, speeds), *others = modifiers.rows.items()
    by_speed = (
        f"{by}\u00a0from\u00a0{speed[:-1]}" if speed.endswith("+") else f"{by}\u00a0{speed}"
        for speed, by in zip(speeds, modifiers.amounts, strict=True)
        if speed
    )
    lines = [Reminder("mph", f"target {', '.join(by_speed)}. {modifiers.effective_speed}")]
    for index, by in enumerate(modifiers.amounts):
        cases = joined(
            *(capital(row[index] and _WHOSE.get(name, "") + row[index]) for name, row in others),
            by=". ",
        )
        if cases:
            lines.append(Reminder(by, cases))
    return lines


def damage_labels(unit: Unit, rules: Ruleset) -> list[Reminder]:
    """The abbreviations that its drawing uses."""
    words = {word for part in unit.parts for word in part.label.split()}
    told = [f"{short} {long}" for short, long in _LABELS.items() if short in words]
    if any(weapon.stock and weapon.stock.burst for weapon in unit.weapons):
        told.append(f"burst: {roll(rules.damage.burst)} to those on foot")
    return [Reminder("", f"{', '.join(told)}.")] if told else []
