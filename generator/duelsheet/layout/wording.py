"""Instructions, worded from the rules so that a house rule changes them too."""

from duelsheet.drawing.figures import minus, signed
from duelsheet.layout.setting import Setting
from duelsheet.odds.control import Calculator, Handling
from duelsheet.odds.handling import surface_difficulty
from duelsheet.roster.models import Driver
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import SPEED_STEP, Dice, Span


def natural(span: Span, dice: Dice) -> str:
    totals = [total for total in dice.totals if total in span] or [dice.totals[0]]
    if len(totals) == 1:
        return f"A natural {totals[0]}"
    return f"A natural {totals[0]}{' or ' if len(totals) == 2 else ' to '}{totals[-1]}"


def how_to_roll(rules: Ruleset, number: str = "the number") -> str:
    control = rules.control
    success = f"more than {number}" if control.tie_fails else f"{number} or more"
    sentences = [f"Roll {control.dice}: {success} keeps control."]
    if control.always_fails:
        sentences.append(f"{natural(control.always_fails, control.dice)} always fails.")
    if control.always_keeps:
        sentences.append(f"{natural(control.always_keeps, control.dice)} always keeps it.")
    return " ".join(sentences)


def how_to_drive(setting: Setting) -> str:
    first = "At each maneuver or hazard, read its difficulty (D) at your speed."
    roll = how_to_roll(setting.rules, "the bold number")
    return f"{how_status_drops(setting) if setting.rules.has_track else first} {roll}"


def how_status_drops(setting: Setting) -> str:
    lowest = minus(setting.rules.control.statuses[-1])
    surface = surface_difficulty(setting.roster)
    drop = f"its D + {surface}" if surface else "its D"
    return (
        f"A maneuver or hazard lowers status by {drop}, to {lowest} at worst. Read the new status."
    )


def how_status_recovers(rules: Ruleset) -> str:
    least = rules.handling.least_regained
    return f"Each turn regain HC{f' (at least {least})' if least else ''}, up to HC."


def how_to_roll_reflexes(rules: Ruleset) -> str:
    handling = rules.handling
    if not handling.reflex_bonus:
        return ""
    steps = ", ".join(
        f"{total}+ gives {signed(hc)}" for total, hc in sorted(handling.reflex_bonus.items())
    )
    return (
        f"Reflexes, before play: {handling.reflex_dice or rules.control.dice} + skill; {steps} HC."
    )


def wreck_legend(rules: Ruleset, assumption: str) -> str:
    """A crash roll depends on D, which a table by status does not show."""
    if rules.has_track and not rules.is_one_roll:
        return f"Wreck %, {assumption}."
    return "Boxed: % chance that a maneuver ends in a wreck."


def table_entries(rules: Ruleset) -> str:
    """The control table's entries that are not plain targets."""
    control = rules.control
    entries = {entry for row in control.table.values() for entry in row.values()}
    sentences = ["Safe: no roll."] if "safe" in entries else []
    if "XX" in entries:
        sentences.append("XX: control is lost, with no roll.")
    if any(isinstance(entry, int) and entry < 0 for entry in entries):
        unmodified = " (but not to a roll that always fails)" if control.always_fails else ""
        sentences.append(
            f"−1, −2 …: you need {control.dice.totals[-1]}, and add that to your roll{unmodified}."
        )
    return " ".join(sentences)


def formula(rules: Ruleset, hc: str = "HC", skill: str = "skill bonus") -> str:
    control = rules.control
    ends = (("under", control.lowest_target), ("over", control.highest_target))
    clamps = "".join(f", never {word} {minus(end)}" for word, end in ends if end is not None)
    return f"Number = {minus(control.base_target)} + D − {hc} − {skill} − speed modifier{clamps}."


def crash_formula(rules: Ruleset, skill: str = "skill") -> str:
    roll = rules.crash_roll
    offset = roll.difficulty_offset
    terms = [f"{'−' if offset < 0 else '+'} {abs(offset)}"] if offset else []
    terms += [f"− {skill}"] if roll.skill_counts else []
    return " ".join(("crash modifier", *terms))


def how_to_crash(rules: Ruleset, modifier: str = "the crash column at your speed") -> str:
    roll = f"{rules.crash_roll.dice} + D + {modifier}"
    if not rules.is_one_roll:
        return f"Lost control? Roll {roll}. “Then Table 1” is a fresh roll, made the same way."
    least = rules.crash.least_miss
    floor = f" (at least {least})" if rules.control.always_fails or least else ""
    miss = f"Missed by = number needed − your roll{floor}."
    if rules.crash.follow_up == "same_miss":
        return f"{miss} “Then Table 1” reads the same miss there."
    return f"{miss} “Then Table 1” is a new roll: {roll}."


def how_to_shoot(rules: Ruleset) -> str:
    shooting = rules.shooting
    misses = shooting.always_misses
    automatic = f" {natural(misses, shooting.dice)} misses." if misses else ""
    return f"Roll {shooting.dice} and add the modifiers: the to-hit number or more hits.{automatic}"


def skill_level(skill: int | None) -> str:
    return "unskilled" if skill is None else f"skill {skill}"


def driver_skills(driver: Driver) -> str:
    skills = [skill_level(driver.skill) + ("" if driver.skill_given else " (none given)")]
    if driver.gunner is not None:
        skills.append(f"gunner {driver.gunner}")
    return ", ".join(skills)


def hc_in_play(calculator: Calculator, handling: Handling, speeds: range) -> tuple[str, str]:
    """HC at low speed, and like `60 mph: 4` if that changes within these speeds."""
    slow, fast = calculator.hc(handling, SPEED_STEP), calculator.hc(handling, speeds[-1])
    change = f"{calculator.rules.handling.spoiler_from} mph: {minus(fast)}"
    return minus(slow), change if fast != slow else ""


def hc_sum(rules: Ruleset, handling: Handling) -> str:
    """Why HC in play is not the design's, if it is not."""
    terms = {
        "lost": -handling.hc_loss,
        "reflexes": handling.reflex if rules.handling.reflex_bonus else 0,
        "unskilled": rules.handling.unskilled_hc if handling.skill is None else 0,
    }
    changes = [f"{signed(change)} {why}" for why, change in terms.items() if change]
    return f"HC is {minus(handling.hc)} as built, {', '.join(changes)}." if changes else ""
