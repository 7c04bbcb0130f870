"""Tables that are written by ranges of speed or skill."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from duelsheet.reading.fields import read_whole
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.rule_files import Layer, look_up, matching_key
from duelsheet.reading.tree import Items, Table, Text, place_of
from duelsheet.rules.values import HIGHEST_SKILL, SPEED_STEP, read_span

RANGED_TABLES: dict[tuple[str, ...], str] = {
    ("control", "table"): "speed",
    ("control", "speed_modifiers"): "speed",
    ("crash_roll", "speed_modifiers"): "speed",
    ("ram", "dice"): "speed",
    ("shooting", "target_speed"): "any speed",
    ("control", "skill_bonus"): "skill",
}


def spread_ranges(layers: list[Layer], report: Report) -> None:
    """Give each speed, skill and cell its own key, so that a house rule can name any range."""
    speeds, statuses = range(0), Items([], layers[0].tree.place)
    for layer in layers:
        for section, key in _find(layer.tree, "movement", "highest_speed"):
            with suppress(ValueError):  # Validation reports it.
                speeds = range(SPEED_STEP, read_whole(section[key], 100, 500) + 1, SPEED_STEP)
    for layer in layers:
        for section, key in _find(layer.tree, "control", "statuses"):
            statuses = section[key] if isinstance(section[key], Items) else statuses
        for section, key in _find(layer.tree, "control", "table"):
            if isinstance(table := section[key], Table):
                table.update({band: _cells(row, statuses, report) for band, row in table.items()})
        by_kind = {
            "speed": speeds,
            "any speed": range(0, speeds.stop, SPEED_STEP),
            "skill": range(HIGHEST_SKILL + 1),
        }
        for keys, kind in RANGED_TABLES.items():
            for section, key in _find(layer.tree, *keys):
                if kind != "skill":
                    _drop_too_fast(section[key], speeds, Report() if layer.is_built_in else report)
                section[key] = _spread(section[key], by_kind[kind], report)


def _drop_too_fast(table: Any, speeds: range, report: Report) -> None:
    """A lower `highest_speed` leaves rows that nobody can reach."""
    if not (speeds and isinstance(table, Table)):
        return
    beyond = []
    for typed in table:
        with suppress(ValueError):  # Spreading reports it.
            beyond += [typed] * ((read_span(typed).low or 0) > speeds[-1])
    for typed in beyond:
        del table[typed]
    if beyond:
        problem = f"the rules stop at {speeds[-1]} mph, so no row above that is used"
        report.note(place_of(beyond[0]), f"{problem}; to use them, raise movement.highest_speed")


def _find(tree: Table, section_name: str, name: str) -> Iterator[tuple[Table, str]]:
    section = look_up(tree, section_name)
    if isinstance(section, Table) and (key := matching_key(section, name)):
        yield section, key


def _cells(row: Any, statuses: Items, report: Report) -> Any:
    try:
        numbers = [read_whole(status, -50, 50) for status in statuses]
    except ValueError:
        return Table({}, statuses.place)  # Validation reports it.
    if not isinstance(row, Items):
        return _spread(row, range(min(numbers, default=0), max(numbers, default=-1) + 1), report)
    if len(row) != len(numbers):
        report.error(
            row.place,
            f"this row has {len(row)} entries; give one for each of {len(numbers)} statuses",
        )
    return Table(zip(map(str, numbers), row, strict=False), row.place)


def _spread(table: Any, numbers: range, report: Report) -> Any:
    if not isinstance(table, Table):
        return table
    spread = Table({}, table.place)
    for typed, value in table.items():
        place = place_of(typed)
        if typed.lower() == "none" and numbers.step == 1:
            spread["none"] = value
            continue
        try:
            span = read_span(typed)
        except ValueError as error:
            report.error(place, str(error))
            continue
        covered = [Text(str(number), place) for number in numbers if number in span]
        if numbers and not covered:
            report.error(
                place,
                f"{quoted(typed)} names nothing in this table; "
                f"use {numbers[0]} to {numbers[-1]}, in steps of {numbers.step}",
            )
        elif twice := next((key for key in covered if key in spread), None):
            report.error(place, f"{quoted(typed)} overlaps another range at {twice}; give it once")
        spread.update(dict.fromkeys(covered, value))
    return spread
