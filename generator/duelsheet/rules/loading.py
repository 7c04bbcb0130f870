"""From a stack of rule files to a checked ruleset."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from duelsheet.reading.fields import read_whole
from duelsheet.reading.forms import validate
from duelsheet.reading.names import fold
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.rule_files import Layer, look_up, matching_key, stack
from duelsheet.reading.tree import Items, Table, Text, as_list, place_of
from duelsheet.rules.changes import describe_changes
from duelsheet.rules.checks import check_ruleset
from duelsheet.rules.ruleset import Ruleset, RuleTables
from duelsheet.rules.values import HIGHEST_SKILL, SPEED_STEP, read_span


def load_ruleset(layers: list[Layer]) -> Ruleset:
    report = Report()
    _spread_ranges(layers, report)
    _use_known_keys(layers, report)
    merged = stack(layers, report)
    tables = validate(RuleTables, merged.tree, report)
    if tables:
        check_ruleset(tables, merged.tree, report)
    report.raise_errors()
    assert tables
    changes = describe_changes(merged.changes)
    return Ruleset.model_construct(**dict(tables), title=merged.title, changes=changes)


def _use_known_keys(layers: list[Layer], report: Report) -> None:
    """`Machine Gun` changes the MG, and `PR` the puncture-resistant tire; neither is a new one."""
    for section in ("weapons", "bodies", "computers", "tires"):
        known: dict[str, str] = {}
        for layer in layers:
            entries = look_up(layer.tree, section)
            if not layer.is_built_in and isinstance(entries, Table):
                for typed in list(entries):
                    if (key := known.get(fold(typed), typed)) != typed and key in entries:
                        report.error(place_of(typed), f"{quoted(typed)} is {key} again; keep one")
                    entries[key] = entries.pop(typed)
            for key, name in _spellings(layer.tree, section):
                if known.setdefault(fold(name), key) != key and not layer.is_built_in:
                    problem = f"{quoted(name)} already names {known[fold(name)]}"
                    report.error(place_of(name), f"{problem}; change that one, or rename this")


def _spellings(tree: Table, section: str) -> Iterator[tuple[str, str]]:
    """Each entry's key, with each name that it goes by."""
    own, notation = look_up(tree, section), look_up(tree, "notation")
    for entries in (own, notation.get(section) if isinstance(notation, Table) else None):
        for key, entry in entries.items() if isinstance(entries, Table) else ():
            names = (
                [entry.get("name"), entry.get("aliases")] if isinstance(entry, Table) else [entry]
            )
            listed = (name for item in names for name in as_list(item))
            yield key, key
            yield from (
                (key, name) for name in listed if isinstance(name, str) and not name.isdecimal()
            )


def _spread_ranges(layers: list[Layer], report: Report) -> None:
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
        for keys, numbers in [
            (("control", "table"), speeds),
            (("control", "speed_modifiers"), speeds),
            (("crash_roll", "speed_modifiers"), speeds),
            (("ram", "dice"), speeds),
            (("control", "skill_bonus"), range(HIGHEST_SKILL + 1)),
        ]:
            for section, key in _find(layer.tree, *keys):
                section[key] = _spread(section[key], numbers, report)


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
        if typed.lower() == "none" and numbers.start == 0:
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
