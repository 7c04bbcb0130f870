"""What a house rule changed, in a player's words."""

import re
from itertools import groupby

from duelsheet.reading.rule_files import Change
from duelsheet.rules.change_words import HEADINGS, TERMS
from duelsheet.rules.ranges import RANGED_TABLES
from duelsheet.rules.values import HIGHEST_SKILL, SPEED_STEP

# More changed cells than this are better read on the control card.
_MOST_CELLS = 20


def describe_changes(changes: tuple[Change, ...]) -> tuple[str, ...]:
    """One line for each table or setting. A house rule's reminders speak for themselves."""
    lines = []
    told = (change for change in changes if change.keys[0] != "reminders")
    for keys, group in groupby(
        sorted(told, key=lambda change: change.keys[0]), key=lambda change: change.keys[:2]
    ):
        alike, ranged = list(group), RANGED_TABLES.get(keys)
        details = _runs(alike, ranged != "skill") if ranged else [*map(_detail, alike)]
        if keys == ("control", "table") and len(details) > _MOST_CELLS:
            details = ["changed throughout, as the control card shows"]
        line = f"{_heading(keys)}: {'; '.join(details)}"
        lines.append(re.sub(r"(?<= )-(?=\d)", "−", line[:1].upper() + line[1:]))
    return tuple(lines)


def _heading(keys: tuple[str, ...]) -> str:
    if own := HEADINGS.get(" ".join(keys)):
        return own
    return (
        HEADINGS.get(keys[0], _in_words(keys[:1]) + ", {}").format(_in_words(keys[1:])).strip(", ")
    )


def _in_words(keys: tuple[str, ...]) -> str:
    return " ".join(filter(None, (TERMS.get(key, key.replace("_", " ")) for key in keys)))


def _value(written: str) -> str:
    return re.sub(r"\b[a-z_]+\b", lambda word: _in_words((word[0],)), written).replace("  ", " ")


def _detail(change: Change, subject: str = "") -> str:
    subject = subject or _in_words(change.keys[2:])
    told = f"{_value(change.new)} ({'new' if change.old is None else f'was {_value(change.old)}'})"
    return f"{subject} is {told}" if subject else told


def _runs(changes: list[Change], by_speed: bool) -> list[str]:
    """Neighbouring speeds or skills that changed alike are told once."""
    step = SPEED_STEP if by_speed else 1
    numbered, details = [], []
    for change in changes:
        if change.keys[2:] and change.keys[2].isdigit():
            numbered.append(change)
        else:
            details.append(_detail(change, "unskilled" if change.keys[2:] == ("none",) else ""))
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
        if by_speed:
            subject = " at status ".join((f"{span} mph", *change.keys[3:]))
        else:
            subject = f"skill {first}+" if last == HIGHEST_SKILL else f"skill {span}"
        details.append(_detail(change, subject))
    return details


def _effect(change: Change) -> object:
    return change.keys[3:], change.old, change.new
