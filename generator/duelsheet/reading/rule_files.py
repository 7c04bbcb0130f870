"""A ruleset as a stack of files joined by `extends`, whatever its game."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from duelsheet.reading import limits
from duelsheet.reading.bundled import RULES_DATA
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Place, Report, quoted, refusal
from duelsheet.reading.text import read_text
from duelsheet.reading.tree import Table, Text, as_list, place_of
from duelsheet.reading.yaml_reader import read_yaml


@dataclass(frozen=True)
class Layer:
    path: Path
    tree: Table

    @property
    def is_built_in(self) -> bool:
        return self.path.resolve().parent in (RULES_DATA, RULES_DATA / "car_wars")


def built_in_rulesets() -> dict[str, Path]:
    return {path.stem: path for path in sorted(RULES_DATA.glob("*.yaml"))}


def find_ruleset(name: Text, folder: Path) -> Path:
    """A built-in ruleset by name, or a file relative to `folder`."""
    built_in = built_in_rulesets()
    if name.lower() in built_in:
        return built_in[name.lower()]
    try:
        for path in (folder / name, folder / f"{name}.yaml"):
            if path.is_file():
                return path
    except OSError:
        pass  # A name too long for a path is no file either.
    if fold(name) in built_in and "/" not in name:
        return built_in[fold(name)]
    fix = suggestion(name, built_in, f"use {', '.join(built_in)}, or the path of a house rule")
    raise refusal(name.place, f"there is no ruleset or file {quoted(name)}; {fix}")


def read_layers(path: Path, opened: list[Path]) -> list[Layer]:
    """The file and all that it extends, most basic first. Each is added to `opened`."""
    report = Report()
    rule_files: list[Path] = []  # Only these count toward the limit.
    try:
        layers = list(_layers(path, (), rule_files, report))
    finally:
        opened += rule_files
    report.raise_errors()
    return layers


def _layers(
    path: Path, extended_by: tuple[Path, ...], opened: list[Path], report: Report
) -> Iterator[Layer]:
    opened.append(path)
    tree = read_yaml(read_text(path), str(path), report)
    if not isinstance(tree, Table):
        raise refusal(Place(str(path), 1), "is not a ruleset; start it with `extends: kontes`")
    if "vehicles" in tree:
        raise refusal(tree.place, "is a roster, not a ruleset; name a ruleset or house rule here")
    key = matching_key(tree, "extends")
    parents = tree.pop(key) if key else []
    chain = (*extended_by, path.resolve())
    for name in as_list(parents):
        if not isinstance(name, Text):
            raise refusal(name.place, "extends takes a name; write `extends: kontes`")
        parent = find_ruleset(name, path.parent)
        if parent.resolve() in chain:
            circle = " > ".join(file.name for file in (*chain, parent))
            raise refusal(name.place, f"extends is circular ({circle}); end it at a ruleset")
        if len(opened) > limits.RULE_FILES:
            raise refusal(name.place, f"extends over {limits.RULE_FILES} files; merge some")
        yield from _layers(parent, chain, opened, report)
    yield Layer(path, tree)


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
    name = look_up(top.tree, "name") or Text(top.path.stem, top.tree.place)
    merged = Table(merged | {matching_key(merged, "name") or "name": name}, merged.place)
    if top.is_built_in or "name" not in base:
        return Stack(merged, str(name), ())
    changes = (c for c in _changes(base, merged, ()) if c.keys[0] not in _DESCRIPTIVE_KEYS)
    return Stack(merged, f"{name} (house rule on {base['name']})", tuple(changes))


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
