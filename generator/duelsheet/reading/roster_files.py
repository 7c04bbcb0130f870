"""A roster file of any format and game, read far enough to know its ruleset."""

import re
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, Literal

from duelsheet.reading import limits
from duelsheet.reading.forms import Form, validate
from duelsheet.reading.heading import Heading
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import Place, Report, quoted, refusal
from duelsheet.reading.text import Source, read_text
from duelsheet.reading.tree import Items, Table, as_list, place_of
from duelsheet.reading.yaml_reader import read_yaml

# Code fences from a forum or chat, and a terminal's colours.
_PASTE_RESIDUE = re.compile(r"^```\w*$|\x1b\[[\d;]{0,20}m", re.MULTILINE)

Format = Literal["yaml", "csv", "text"]
_FORMATS: dict[str, Format] = {
    **dict.fromkeys((".yaml", ".yml", ".json"), "yaml"),
    **dict.fromkeys((".csv", ".tsv"), "csv"),
    **dict.fromkeys((".txt", ".text", ".md"), "text"),
}


@dataclass(frozen=True)
class RosterFile:
    label: str
    format: Format
    text: str
    heading: Heading
    # A YAML roster's keys beside the heading.
    rest: Table

    @property
    def is_house_rule(self) -> bool:
        keys = set(map(fold, self.rest))
        return "extends" in keys or ("game" in keys and "vehicles" not in keys)

    def sections(self, known: tuple[str, ...], report: Report) -> dict[str, Any]:
        """The rest of a YAML roster, under the game's own keys."""
        sections = {}
        for typed, value in self.rest.items():
            key = next((key for key in known if fold(typed) in (key, key.rstrip("s"))), None)
            if key is None:
                fix = suggestion(typed, (*known, *Heading.model_fields))
                report.error(place_of(typed), f"unknown key {quoted(typed)}; {fix}")
            elif key in sections:
                report.error(place_of(typed), f"{quoted(typed)} is given twice; keep one")
            else:
                sections[key] = value
        return sections


def open_roster(label: str, source: Source, report: Report) -> RosterFile:
    top = Place(label, 1)
    # Notepad saves roster.yaml as roster.yaml.txt.
    typed = [suffix.lower() for suffix in PurePath(label).suffixes[-2:]]
    suffixes = [suffix for suffix in typed if suffix in _FORMATS]
    if typed and not suffixes:
        raise refusal(top, "is not a roster by its name; save it as .yaml, .csv or .txt")
    text = _PASTE_RESIDUE.sub("", read_text(source, label, report))
    format = _FORMATS[suffixes[0]] if suffixes else "text"
    if format == "text" and any(line.rstrip() == "vehicles:" for line in text.split("\n")):
        format = "yaml"
    if format != "yaml":
        return RosterFile(label, format, text, Heading(), Table({}, top))
    tree = read_yaml(text, label, report) or Table({}, top)
    if isinstance(tree, Items) or (isinstance(tree, Table) and _is_one_vehicle(tree)):
        tree = Table({"vehicles": tree}, top)
    if not isinstance(tree, Table):
        raise refusal(top, "is not a YAML roster; list `vehicles:`, or save pasted designs as .txt")
    if (whole := RosterFile(label, format, text, Heading(), tree)).is_house_rule:
        return whole
    heading = Table({key: value for key, value in tree.items() if Heading.key_for(key)}, top)
    rest = Table({key: value for key, value in tree.items() if key not in heading}, top)
    return RosterFile(label, format, text, validate(Heading, heading, report) or Heading(), rest)


def _is_one_vehicle(tree: Table) -> bool:
    keys = set(map(fold, tree))
    return bool(keys & {"hc", "design"}) and "vehicles" not in keys


def entries(value: Any, form: type[Form], what: str) -> list[Any]:
    """A list of vehicles or drivers, which may also be just one, or keyed by name."""
    if isinstance(value, Table):
        by_name = all(isinstance(v, Table) and not form.key_for(k) for k, v in value.items())
        if by_name:
            value = [Table({"name": name} | item, place_of(name)) for name, item in value.items()]
    listed = [item for item in as_list(value) if item]
    check_length(listed, what)
    return listed


def check_length(listed: list[Any], what: str) -> None:
    if len(listed) > limits.VEHICLES:
        place = place_of(listed[limits.VEHICLES])
        raise refusal(place, f"over the limit of {limits.VEHICLES} {what}; split the roster")
