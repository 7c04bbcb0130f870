"""The lookup cards, which serve every vehicle."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from duelsheet.drawing.canvas import PAGE_WIDTH, Drawing
from duelsheet.content.figures import amount, mixed, percent, signed, span
from duelsheet.layout import wording
from duelsheet.layout.control_card import (
    draw_results,
    draw_speed_table,
    speed_bands,
    speed_table_width,
)
from duelsheet.layout.crash import CrashTables, crash_tables
from duelsheet.layout.events import (
    Line,
    bend_lines,
    hazard_lines,
    other_maneuver_lines,
    surface_lines,
)
from duelsheet.layout.setting import Setting
from duelsheet.odds.control import Need
from duelsheet.odds.movement import ram_dice, ram_multiplier
from duelsheet.rules.control import CAUSES
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import HIGHEST_SKILL, SPEED_STEP


@dataclass(frozen=True)
class ControlCard:
    steps: list[str]
    speed_table: Drawing
    # For a one-roll ruleset; otherwise the card lists the crash roll's bands.
    results: list[Drawing]
    side_width: float


@dataclass(frozen=True)
class Cards:
    control: ControlCard
    changes: tuple[str, ...]
    crash: CrashTables
    # The crash roll's modifiers, and the chance of a wreck with each, by cause.
    wreck_chances: dict[str, list[str]]
    trailer_note: str
    maneuvers: list[Line]
    hazards: list[Line]
    surfaces: list[Line]
    how_to_shoot: str
    modifiers: dict[str, dict[str, str]]
    crew_bonuses: str
    effective_speed: dict[str, dict[str, str]]
    collisions: dict[str, str]
    ram_dice: dict[str, str]
    ram_beyond: str
    ram_multipliers: dict[str, str]


def lookup_cards(setting: Setting) -> Cards:
    rules = setting.rules
    ram = rules.ram
    dice = speed_bands(rules, lambda speed: ram_dice(ram, speed))
    heavy = [max(ram.multipliers) + step * ram.further_weight for step in range(1, 5)]
    return Cards(
        control=_control_card(setting),
        changes=tuple(map(_shortened, rules.changes)),
        crash=crash_tables(rules, wording.how_to_crash(rules, wording.crash_formula(rules))),
        wreck_chances=_wreck_chances(setting) if rules.uses_crash_roll else {},
        trailer_note=rules.trailer_note,
        maneuvers=bend_lines(rules) + other_maneuver_lines(rules),
        hazards=hazard_lines(rules),
        surfaces=surface_lines(rules),
        how_to_shoot=wording.how_to_shoot(rules),
        modifiers=rules.shooting.modifiers,
        crew_bonuses=_crew_bonuses(rules),
        effective_speed=rules.shooting.effective_speed,
        collisions=ram.collisions,
        ram_dice={band: ram_dice(ram, speed) for band, speed in dice.items() if speed <= 100},
        ram_beyond=f"Above that, add {ram.further_dice}d for each {SPEED_STEP} mph.",
        ram_multipliers={
            amount(w): mixed(ram_multiplier(ram, w)) for w in (*sorted(ram.multipliers), *heavy)
        },
    )


def _shortened(change: str) -> str:
    """A whole new table is better read on the control card than cell by cell."""
    heading, _, details = change.partition(": ")
    if heading == "Control table" and details.count(";") > 20:
        return f"{heading}: changed throughout, as the control card shows"
    return re.sub(r"(?<= )-(?=\d)", "−", change)


def _crew_bonuses(rules: Ruleset) -> str:
    computers = (f"{name} {signed(kind.bonus)}" for name, kind in rules.computers.items())
    return ", ".join(("gunner skill", *computers))


def _control_card(setting: Setting) -> ControlCard:
    rules = setting.rules
    if rules.has_track:
        steps = [f"{wording.how_status_drops(setting)} {wording.table_entries(rules)}"]
    else:
        steps = [f"{wording.formula(rules)} Skill bonus: {skill_bonuses(setting)}."]
    steps.append(wording.how_to_roll(rules))
    if rules.is_one_roll:
        then = "; + means “then Table 1”" * any(
            result.then_crash for result in rules.results.values()
        )
        steps[-1] += f" Bold is for a maneuver, plain for a hazard{then}. Darker cells are wrecks."
    if setting.surface and (rules.uses_crash_roll or not rules.has_track):
        where = "the crash roll’s D" if rules.has_track else "every D"
        steps[0] += f" Add the {setting.surface} to {where}; the sheets already have."
    side = PAGE_WIDTH - speed_table_width(rules) - (3 if rules.has_track else 6)
    results = draw_results(setting, side) if rules.is_one_roll else []
    return ControlCard(steps, draw_speed_table(setting), results, side)


def skill_bonuses(setting: Setting) -> str:
    bonus = setting.calculator.skill_bonus
    runs = [list(run) for _, run in groupby(range(HIGHEST_SKILL + 1), key=bonus)]
    levels = [span(run) for run in runs[:-1]] + [f"{runs[-1][0]}+"]
    listed = (
        f"skill {level}: {signed(bonus(run[0]))}" for level, run in zip(levels, runs, strict=True)
    )
    return ", ".join((f"unskilled: {signed(bonus(None))}", *listed))


def _wreck_chances(setting: Setting) -> dict[str, list[str]]:
    rules, calculator = setting.rules, setting.calculator
    modifiers = range(-3, 11)

    def wreck(modifier: int, cause: str) -> Fraction:
        if rules.is_one_roll:
            results = calculator.crash_chances(modifier, "maneuver").items()
            return sum(
                (chance for result, chance in results if rules.results[result].wreck), Fraction()
            )
        return calculator.resolve(Need(None), modifier, cause).wreck

    captions = {"maneuver": "Table 1", "hazard": "Table 2, then 1"}
    return {"Added to the dice": [signed(modifier) for modifier in modifiers]} | {
        captions[cause]: [f"{percent(wreck(modifier, cause))}%" for modifier in modifiers]
        for cause in CAUSES[: 1 if rules.is_one_roll else 2]
    }
