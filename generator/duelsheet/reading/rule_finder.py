"""Finding a ruleset's files by name, through every `extends`."""

import json
import os.path
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path, PurePath
from typing import Any

from duelsheet.reading import limits
from duelsheet.reading.bundled import RULES_DATA, rule_data_files
from duelsheet.reading.cleaning import clean
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Place, Report, quoted, refusal
from duelsheet.reading.rule_files import Layer, look_up, matching_key, misspelt_extends
from duelsheet.reading.text import Source, read_text
from duelsheet.reading.tree import Table, Text, as_list, copied
from duelsheet.reading.yaml_reader import read_yaml

# Gives the file of that name, or None if there is none.
Fetch = Callable[[str], Source | None]


@dataclass(frozen=True)
class RuleFile:
    """It compares by content, so whatever is made from it can be cached."""

    name: str
    text: str
    is_built_in: bool = False
    # Of rules that are written in place, inside another file.
    line: int = 0
    tree: Table | None = field(default=None, compare=False)

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem


# The web page fills this, since without libyaml its start would go to parsing the built-in rules.
PARSED_AHEAD: dict[RuleFile, Table] = {}


def built_in_rulesets() -> dict[str, Path]:
    return {path.stem: path for path in sorted(RULES_DATA.glob("*.yaml"))}


def _built_in(path: Path) -> RuleFile:
    return RuleFile(str(path), path.read_text(encoding="utf-8"), is_built_in=True)


@dataclass
class RuleFinder:
    sources: Mapping[str, Source]
    fetch: Fetch | None
    report: Report

    def __post_init__(self) -> None:
        self.names = {clean(os.path.normpath(name)): name for name in self.sources}
        self.found: set[str] = set()

    def chain(self, name: Text | Table) -> tuple[RuleFile, ...]:
        """The ruleset and all that it extends, most basic first."""
        return tuple(self._follow(self._find(name), (), []))

    def _follow(
        self, file: RuleFile, extended_by: tuple[RuleFile, ...], followed: list[RuleFile]
    ) -> Iterator[RuleFile]:
        followed.append(file)
        chain = (*extended_by, file)
        parents = setting_of(file, "extends")
        for name in as_list([] if parents is None else parents):
            if not isinstance(name, Text | Table):
                raise refusal(name.place, "extends takes a name; write `extends: kontes`")
            parent = self._find(name)
            if parent in chain:
                circle = " > ".join(PurePath(one.name).name for one in (*chain, parent))
                raise refusal(name.place, f"extends is circular ({circle}); end it at a ruleset")
            if len(followed) > limits.RULE_FILES:
                raise refusal(name.place, f"extends over {limits.RULE_FILES} files; merge some")
            yield from self._follow(parent, chain, followed)
        yield file

    def _find(self, name: Text | Table) -> RuleFile:
        """A built-in ruleset by name, or a file beside the one that names it."""
        if isinstance(name, Table):
            return RuleFile(name.place.file, json.dumps(name), line=name.place.line, tree=name)
        built_in = built_in_rulesets()
        if name.lower() in built_in:
            return _built_in(built_in[name.lower()])
        if file := self.beside(name):
            return file
        if fold(name) in built_in and "/" not in name:
            return _built_in(built_in[fold(name)])
        fix = suggestion(name, built_in, f"use {', '.join(built_in)}, or a house rule's file")
        raise refusal(name.place, f"there is no ruleset or file {quoted(name)}; {fix}")

    def beside(self, name: Text) -> RuleFile | None:
        """The file of this name, beside the one that names it."""
        folder = PurePath(name.place.file).parent
        paths = (os.path.normpath(folder / own) for own in (name, f"{name}.yaml"))
        return next(filter(None, map(self._file, paths)), None)

    def _file(self, path: str) -> RuleFile | None:
        name = self.names.get(clean(path), path)
        whole = Path(os.path.normpath(Path(name).absolute()))
        if name not in self.sources and whole in rule_data_files():
            return _built_in(whole)
        source = self.sources[name] if name in self.sources else self.fetch and self.fetch(name)
        if source is None:
            return None
        self.found.add(name)
        return RuleFile(name, read_text(source, name, self.report))


def _tree(file: RuleFile) -> Table:
    return (PARSED_AHEAD.get(file) or _parsed(file)) if file.tree is None else file.tree


@lru_cache(maxsize=64)
def _parsed(file: RuleFile) -> Table:
    report = Report()
    tree = read_yaml(file.text, file.name, report)
    if not isinstance(tree, Table):
        raise refusal(Place(file.name, 1), "is not a ruleset; start it with `extends: kontes`")
    if "vehicles" in tree:
        raise refusal(tree.place, "is a roster, not a ruleset; name a ruleset or house rule here")
    report.errors += filter(None, [misspelt_extends(tree)])
    report.raise_errors()
    return tree


def setting_of(file: RuleFile, key: str) -> Any:
    """What the file itself says under `key`, or None."""
    return look_up(_tree(file), key)


def built_in_data(path: Path, key: str) -> Any:
    """What one of our own files has under `key`."""
    return setting_of(_built_in(path), key)


def layers_of(files: tuple[RuleFile, ...]) -> list[Layer]:
    """Fresh copies, which a game's loader may change."""
    layers = [Layer(file.stem, copied(_tree(file)), file.is_built_in) for file in files]
    for layer in layers:
        layer.tree.pop(matching_key(layer.tree, "extends") or "extends", None)
    return layers
