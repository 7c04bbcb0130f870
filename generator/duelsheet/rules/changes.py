"""What a house rule changed, in a player's words.

The rules are compared as they were understood, so `can’t` for `no` is no change.
"""

from itertools import groupby
from typing import Any

from duelsheet.reading.forms import Form
from duelsheet.reading.rule_files import Change, differences
from duelsheet.reading.tree import Text
from duelsheet.rules.change_words import HEADINGS, TERMS, VALUES
from duelsheet.rules.ranges import RANGED_TABLES
from duelsheet.rules.ruleset import ChangeLine, RuleTables
from duelsheet.rules.values import HIGHEST_SKILL, SPEED_STEP
from duelsheet.rules.weapons import Flame

# A house rule's reminders and notices speak for themselves.
_UNTOLD = ("reminders", "notice", "full_notice")
# More changes than this to one of these are better read in place.
_MOST_DETAILS = 20
_THROUGHOUT = {
    ("control", "table"): "changed throughout, as the control card shows",
    ("notation",): "changed throughout",
}


def describe_changes(old: RuleTables, new: RuleTables) -> tuple[ChangeLine, ...]:
    """One line for each table or setting."""
    found = differences(_plain(old), _plain(new), _written)
    changes = [change for change in found if change.keys[0] not in _UNTOLD]
    lines = []
    for keys, group in groupby(sorted(changes, key=lambda c: c.keys[0]), key=_line_keys):
        alike, ranged = list(group), RANGED_TABLES.get(keys)
        if ranged:
            details = _runs(alike, ranged != "skill")
        else:
            details = [_detail(change, _in_words(change.keys[len(keys) :])) for change in alike]
        if keys in _THROUGHOUT and len(details) > _MOST_DETAILS:
            details = [_THROUGHOUT[keys]]
        heading = _heading(keys)
        lines.append(ChangeLine(heading[:1].upper() + heading[1:], "; ".join(details)))
    return tuple(lines)


def _line_keys(change: Change) -> tuple[str, ...]:
    return change.keys[:1] if change.keys[:1] in _THROUGHOUT else change.keys[:2]


def _plain(value: Any) -> Any:
    """Forms and tables as mappings. A name that a file gives stays `Text`."""
    if isinstance(value, Form):
        return _Fields(value)
    if isinstance(value, dict):
        return {k if isinstance(k, str) else str(k): _plain(item) for k, item in value.items()}
    return _written(value)


class _Fields(dict[str, Any]):
    def __init__(self, form: Form) -> None:
        super().__init__((key, _plain(value)) for key, value in form)
        self.given = [key for key in self if key in form.model_fields_set]


def _written(value: Any) -> str:
    if isinstance(value, _Fields):
        told = (f"{_in_words((key,))} {_written(value[key])}".strip() for key in value.given)
        return ", ".join(told) or "known"
    if value in (None, "", (), {}):
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value if isinstance(value, Text) else VALUES.get(value, value)
    if isinstance(value, Flame):
        return f"{value.modifier}/{value.turns}"
    if isinstance(value, dict):
        return ", ".join(f"{key} {_written(item)}" for key, item in value.items())
    if isinstance(value, tuple):
        return ", ".join(_written(_plain(item)) for item in value)
    return (f"{value:.6g}" if isinstance(value, float) else str(value)).replace("-", "−")


def _heading(keys: tuple[str, ...]) -> str:
    if own := HEADINGS.get(" ".join(keys)):
        return own
    return (
        HEADINGS.get(keys[0], _in_words(keys[:1]) + ", {}").format(_in_words(keys[1:])).strip(", ")
    )


def _in_words(keys: tuple[str, ...]) -> str:
    words = (key if isinstance(key, Text) else TERMS.get(key, key) for key in keys)
    return " ".join(filter(None, words)).replace("_", " ")


def _detail(change: Change, subject: str) -> str:
    was = "new" if change.old is None else f"was {change.old}"
    told = f"{change.new} ({was})"
    return f"{subject} is {told}" if subject else told


def _runs(changes: list[Change], by_speed: bool) -> list[str]:
    """Neighbouring speeds or skills that changed alike are told once."""
    step = SPEED_STEP if by_speed else 1
    numbered = [change for change in changes if change.keys[2].isdigit()]
    details = [_detail(change, "unskilled") for change in changes if change not in numbered]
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
            subject = " at status ".join((f"{span} mph", *change.keys[3:])).replace("-", "−")
        else:
            subject = f"skill {first}+" if last == HIGHEST_SKILL else f"skill {span}"
        details.append(_detail(change, subject))
    return details


def _effect(change: Change) -> object:
    return change.keys[3:], change.old, change.new
