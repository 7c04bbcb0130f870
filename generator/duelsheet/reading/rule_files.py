"""A ruleset as a stack of files joined by `extends`, whatever its game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from duelsheet.reading.names import closest, fold
from duelsheet.reading.problems import Problem, Report, quoted
from duelsheet.reading.tree import Table, Text, place_of

Writer = Callable[[Any], str]

_DASHES = str.maketrans("–−", "--", " ")


@dataclass(frozen=True)
class Layer:
    # Of its file's name.
    stem: str
    tree: Table
    is_built_in: bool


def matching_key(table: dict[str, Any], key: str) -> str | None:
    if key in table:
        return key
    return next((own for own in table if _same_key(own, key)), None)


def look_up(table: dict[str, Any], key: str) -> Any:
    """The value under `key`, however that was typed, or None."""
    return table.get(matching_key(table, key) or "")


def _same_key(first: str, second: str) -> bool:
    # Folding would make "-1" and "1" alike, so it is for words only.
    if first[:1].isalpha():
        return fold(first) == fold(second)
    return first.translate(_DASHES) == second.translate(_DASHES)


def misspelt_extends(tree: Table) -> Problem | None:
    if any(matching_key(tree, key) for key in ("extends", "game", "vehicles")):
        return None
    typed = next((key for key in tree if closest(key, ["extends"])), None)
    problem = f'unknown key {quoted(typed)}; did you mean "extends"?'
    return Problem(place_of(typed), problem) if typed else None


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
    """The merged files."""

    tree: Table
    title: str
    # The built-in ruleset beneath a house rule.
    base: Table | None = None

    @property
    def changes(self) -> list[Change]:
        """As they were typed."""
        return differences(self.base, self.tree, _as_typed) if self.base else []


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
        return Stack(merged, title)
    return Stack(merged, f"{title} (house rule on {base['name']})", base)


_DESCRIPTIVE_KEYS = ("name", "summary", "source", "caveat")


def differences(old: dict[str, Any], new: dict[str, Any], write: Writer) -> list[Change]:
    """`write` words a value, or None for one that is not there."""
    return [c for c in _changes(old, new, (), write) if c.keys[0] not in _DESCRIPTIVE_KEYS]


def _changes(old: Any, new: Any, keys: tuple[str, ...], write: Writer) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in new | old:
            yield from _changes(old.get(key), new.get(key), (*keys, key), write)
    elif write(old) != write(new):
        yield Change(keys, None if old is None else write(old), write(new))


def _as_typed(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_as_typed(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(_as_typed, value))
    return "none" if value is None else str(value).removeprefix("+")
