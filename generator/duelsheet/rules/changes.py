"""What a house rule changed, in words for the cards."""

from itertools import groupby

from duelsheet.reading.rule_files import Change
from duelsheet.rules.values import HIGHEST_SKILL, SPEED_STEP

# Tables whose third key is a speed or skill, with the step between keys.
_RANGED: dict[tuple[str, ...], int] = {
    ("control", "speed_modifiers"): SPEED_STEP,
    ("control", "table"): SPEED_STEP,
    ("control", "skill_bonus"): 1,
    ("crash_roll", "speed_modifiers"): SPEED_STEP,
    ("ram", "dice"): SPEED_STEP,
}


def describe_changes(changes: tuple[Change, ...]) -> tuple[str, ...]:
    """One line for each table or setting."""
    lines = []
    for keys, group in groupby(
        sorted(changes, key=lambda change: change.keys[0]), key=lambda change: change.keys[:2]
    ):
        heading = " ".join(keys).replace("_", " ")
        step = _RANGED.get(keys)
        alike = list(group)
        details = _runs(alike, step) if step else map(_detail, alike)
        lines.append(f"{heading[:1].upper()}{heading[1:]}: {'; '.join(details)}")
    return tuple(lines)


def _detail(change: Change, subject: str = "") -> str:
    subject = subject or " ".join(change.keys[2:]).replace("_", " ")
    was = "new" if change.old is None else f"was {change.old}"
    return f"{subject} is {change.new} ({was})" if subject else f"{change.new} ({was})"


def _runs(changes: list[Change], step: int) -> list[str]:
    """Neighbouring speeds or skills that changed alike are told once."""
    numbered, details = [], []
    for change in changes:
        if change.keys[2:] and change.keys[2].isdigit():
            numbered.append(change)
        else:
            details.append(_detail(change))
    runs: list[tuple[Change, int]] = []
    for change in sorted(numbered, key=lambda c: (c.keys[3:], int(c.keys[2]))):
        number = int(change.keys[2])
        if runs and _effect(runs[-1][0]) == _effect(change) and runs[-1][1] + step == number:
            runs[-1] = runs[-1][0], number
        else:
            runs.append((change, number))
    for change, last in sorted(runs, key=lambda run: run[1]):
        first = change.keys[2]
        span = first if first == str(last) else f"{first}–{last}"
        if step == SPEED_STEP:
            subject = " at status ".join((f"{span} mph", *change.keys[3:]))
        else:
            subject = f"skill {first}+" if last == HIGHEST_SKILL else f"skill {span}"
        details.append(_detail(change, subject))
    return details


def _effect(change: Change) -> object:
    return change.keys[3:], change.old, change.new
