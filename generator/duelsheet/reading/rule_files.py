"""A ruleset as a stack of files joined by `extends`, whatever its game."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from duelsheet.reading.names import fold
from duelsheet.reading.problems import Report, quoted
from duelsheet.reading.tree import Table, Text, place_of


@dataclass(frozen=True)
class Layer:
    # Of its file's name.
    stem: str
    tree: Table
    is_built_in: bool


def matching_key(table: dict[str, Any], key: str) -> str | None:
    if key in table:
        return key
    # Folding would make "-1" and "1" alike, so it is for words only.
    return next((own for own in table if own.isascii() and _same_word(own, key)), None)


def look_up(table: dict[str, Any], key: str) -> Any:
    """The value under `key`, however that was typed, or None."""
    return table.get(matching_key(table, key) or "")


def _same_word(first: str, second: str) -> bool:
    return first[:1].isalpha() and fold(first) == fold(second)


def overlay(base: Any, change: Any, report: Report) -> Any:
    """Mappings merge key by key; anything else is replaced."""
    if not (isinstance(base, Table) and isinstance(change, Table)):
        return change
    merged = Table(base, change.place)
    named = set()
    for typed, value in change.items():
        key = matching_key(base, typed) or typed
        if key in named:
            report.error(place_of(typed), f"{quoted(typed)} is given twice; keep one")
        named.add(key)
        merged[key] = overlay(base.get(key), value, report)
    return merged


@dataclass(frozen=True)
class Change:
    keys: tuple[str, ...]
    old: str | None
    new: str


@dataclass(frozen=True)
class Stack:
    """The merged files, and how they differ from the built-in ruleset beneath."""

    tree: Table
    title: str
    changes: tuple[Change, ...]


def stack(layers: list[Layer], report: Report) -> Stack:
    base = merged = Table({}, layers[-1].tree.place)
    for layer in layers:
        merged = overlay(merged, layer.tree, report)
        if layer.is_built_in:
            base = merged
    top = layers[-1]
    # A house rule never passes for the ruleset that it changes.
    name = look_up(top.tree, "name") or Text(top.stem, top.tree.place)
    title = " ".join(str(name).split())
    merged = Table(merged | {matching_key(merged, "name") or "name": name}, merged.place)
    if top.is_built_in or "name" not in base:
        return Stack(merged, title, ())
    changes = (c for c in _changes(base, merged, ()) if c.keys[0] not in _DESCRIPTIVE_KEYS)
    return Stack(merged, f"{title} (house rule on {base['name']})", tuple(changes))


_DESCRIPTIVE_KEYS = ("name", "summary", "source", "caveat")


def _changes(old: Any, new: Any, keys: tuple[str, ...]) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in new.items():
            yield from _changes(old.get(key), value, (*keys, key))
    elif old is None or _written(old) != _written(new):
        yield Change(keys, None if old is None else _written(old), _written(new))


def _written(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_written(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(_written, value))
    return str(value).removeprefix("+")
