"""Instructions, worded from the rules so that a house rule changes them too."""

from duelsheet.content.phrases import Reminder, joined
from duelsheet.figures import minus, signed
from duelsheet.roster.models import Driver
from duelsheet.rules.ruleset import Ruleset
from duelsheet.rules.values import Dice, Span

# By the rules' keys for a kind of collision.
RAM_SPEEDS = {
    "sum": "the two speeds added",
    "difference": "the difference in speed",
    "rammer": "the rammer’s speed",
    "closing": "the difference in speed, or the sum if opposed",
}
AFTER_A_RAM = {
    "difference": "The higher kept speed goes on, less the lower; the other stops",
    "together": "Both go on at the two kept speeds added",
    "rammer slows": "The rammer goes on at its kept speed; the other is unchanged",
    "unchanged": "Speeds are unchanged",
}


def natural(span: Span, dice: Dice) -> str:
    totals = dice.totals_in(span)
    if len(totals) == 1:
        return f"A natural {totals[0]}"
    return f"A natural {totals[0]}{' or ' if len(totals) == 2 else ' to '}{totals[-1]}"


def how_to_roll(rules: Ruleset, number: str = "the number") -> str:
    control = rules.control
    success = f"more than {number}" if control.tie_fails else f"{number} or more"
    sure = ((control.always_fails, "fails"), (control.always_keeps, "keeps it"))
    naturals = ", ".join(f"{natural(on, control.dice)} {word}" for on, word in sure if on)
    naturals = naturals.replace(", A natural", ",")
    return joined(
        f"Roll {control.dice}: {success} keeps control.", naturals and f"{naturals}.", by=" "
    )


def how_to_roll_reflexes(rules: Ruleset) -> str:
    handling = rules.handling
    if not handling.reflex_bonus:
        return ""
    steps = ", ".join(
        f"{signed(hc)}\u00a0HC on {total}+" for total, hc in sorted(handling.reflex_bonus.items())
    )
    return f"Reflexes ({handling.reflex_dice or rules.control.dice} + skill, before play): {steps}."


def formula(rules: Ruleset) -> str:
    control = rules.control
    ends = (("under", control.lowest_target), ("over", control.highest_target))
    clamps = "".join(f", never {word} {minus(end)}" for word, end in ends if end is not None)
    return f"Number = {minus(control.base_target)} + D − HC − skill bonus − speed modifier{clamps}."


def how_to_crash(rules: Ruleset, modifier: str = "crash column") -> str:
    roll = f"{rules.crash_roll.dice} + D + {modifier}"
    if not rules.is_one_roll:
        return f"Lost control? Roll {roll}. “Then Table 1”: roll again."
    least = rules.crash.least_miss
    floor = f" (at least {least})" if rules.control.always_fails or least else ""
    miss = f"Missed by = number − roll{floor}."
    if rules.crash.follow_up == "same_miss":
        return f"{miss} “Then Table 1” reads the same miss there."
    return f"{miss} “Then Table 1”: roll {roll}."


def skill_level(skill: int | None) -> str:
    return "unskilled" if skill is None else f"skill {minus(skill)}"


def driver_skills(driver: Driver) -> str:
    skills = [skill_level(driver.skill) + ("" if driver.skill_given else " (none given)")]
    for name, level in (("gunner", driver.gunner), ("handgunner", driver.handgunner)):
        if level is not None:
            skills.append(f"unskilled {name}" if level == "none" else f"{name} {level}")
    return ", ".join(skills)


def house_reminders(rules: Ruleset) -> list[Reminder]:
    return [Reminder(*reminder) for reminder in rules.reminders.items()]
