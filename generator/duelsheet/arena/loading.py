"""Finding an arena by its name or its file, and reading it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from duelsheet.arena.checks import check_design
from duelsheet.arena.models import Design
from duelsheet.reading.bundled import RULES_DATA
from duelsheet.reading.fields import is_blank
from duelsheet.reading.forms import validate
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Place, Report, quoted, refusal
from duelsheet.reading.rule_finder import RuleFile
from duelsheet.reading.tree import Table, Text, place_of
from duelsheet.reading.yaml_reader import read_yaml


@dataclass(frozen=True)
class Arena:
    # What `arena=` takes. Only ours have one.
    name: str
    title: str
    design: Design = field(repr=False)
    # As it was typed.
    tree: Table = field(repr=False)
    # Where it was chosen.
    place: Place = field(default=Place(option="arena"), repr=False)

    @property
    def summary(self) -> str:
        return self.design.summary

    @property
    def cars(self) -> int:
        """How many it has starting places for."""
        return len(self.design.starts)

    @property
    def in_place(self) -> dict[str, Any]:
        """As a roster can hold it, where it has no file to take a name from."""
        given = {key: value for key, value in self.tree.items() if Design.key_for(key) != "name"}
        return {"name": self.title, **given}

    @property
    def is_road(self) -> bool:
        return self.design.endless


def arena_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((RULES_DATA / "arenas").glob("*.yaml"))}


@cache
def built_in_arenas() -> tuple[Arena, ...]:
    """The smallest first, and roads last."""
    arenas = [_built_in(name) for name in arena_files()]
    return tuple(sorted(arenas, key=lambda arena: (arena.is_road, arena.cars)))


@cache
def _built_in(name: str) -> Arena:
    path = arena_files()[name]
    return replace(_read(str(path), path.read_text(encoding="utf-8"), Report()), name=name)


def find_arena(
    given: Any, file_beside: Callable[[Text], RuleFile | None], report: Report
) -> Arena | None:
    """`given` is one of our names, a file's name, `none`, or an arena written in place."""
    if given is None or is_blank(given):
        return None
    if isinstance(given, Table):
        return replace(_arena(given, "Arena"), place=given.place)
    if not isinstance(given, Text):
        raise refusal(place_of(given), "arena takes one name or file; remove the list")
    if given.lower() in arena_files():
        return replace(_built_in(given.lower()), place=given.place)
    if file := file_beside(given):
        return replace(_read(file.name, file.text, report), place=given.place)
    for arena in built_in_arenas():
        if fold(given) in (arena.name, fold(arena.title)):
            return replace(arena, place=given.place)
    fix = suggestion(given, arena_files(), f"use {', '.join(arena_files())}, or an arena's file")
    raise refusal(given.place, f"there is no arena or file {quoted(given)}; {fix}")


def _read(file: str, text: str, report: Report) -> Arena:
    tree = read_yaml(text, file, report)
    if not isinstance(tree, Table) or "vehicles" in tree or "extends" in tree:
        fix = "start from a copy of ours, such as `duelsheet arenas skillet` prints"
        raise refusal(Place(file, 1), f"is not an arena; {fix}")
    return _arena(tree, PurePath(file).stem)


def _arena(tree: Table, untitled: str) -> Arena:
    own = Report()
    design = validate(Design, tree, own)
    own.raise_errors()
    assert design
    check_design(design, own)
    return Arena("", design.name or untitled, design, tree)
