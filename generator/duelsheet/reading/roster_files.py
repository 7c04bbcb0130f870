"""A roster file of any format and game, read far enough to know its ruleset."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from duelsheet.reading import limits
from duelsheet.reading.formats import Format, format_of_text, is_workbook, named_format
from duelsheet.reading.forms import Form, validate
from duelsheet.reading.heading import Heading
from duelsheet.reading.names import fold, suggestion
from duelsheet.reading.problems import InputError, Place, Report, quoted, refusal
from duelsheet.reading.rule_files import misspelt_extends
from duelsheet.reading.text import Source, read_text
from duelsheet.reading.tree import Items, Table, Text, as_list, place_of
from duelsheet.reading.workbooks import Row, read_workbook
from duelsheet.reading.yaml_reader import read_yaml


@dataclass(frozen=True, eq=False)
class RosterFile:
    label: str
    format: Format
    text: str
    heading: Heading
    # A YAML roster's keys beside the heading.
    rest: Table
    # A house rule that is written in place, under `rules`.
    own_rules: Table | None = None
    # A workbook's, whose format counts as "csv".
    sheets: dict[str, list[Row]] = field(default_factory=dict)
    # No other file has a say in its vehicles, so they need be read only once.
    stands_alone: bool = False
    # If it does, the boxes crossed off on its vehicle apart from the text.
    crossed: list[list[dict[str, int]]] = field(default_factory=list)

    @property
    def is_house_rule(self) -> bool:
        keys = set(map(fold, self.rest))
        return "extends" in keys or ("game" in keys and "vehicles" not in keys)

    @property
    def is_arena(self) -> bool:
        keys = set(map(fold, self.rest))
        return "width" in keys and "vehicles" not in keys

    @property
    def rules(self) -> Text | Table | None:
        """The ruleset that it names, or holds."""
        named = self.heading.rules
        return Text(named, place_of(named)) if named else self.own_rules

    def lines(self) -> Iterator[tuple[int, str]]:
        """Or a workbook's rows."""
        yield from enumerate(self.text.split("\n"), 1)
        for rows in self.sheets.values():
            yield from ((row.place.line, " ".join(row.own_cells)) for row in rows)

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


def read_as_text(label: str, source: Source, report: Report) -> tuple[Format, str]:
    format, text = named_format(label), read_text(source, label, report)
    return format_of_text(text) if format == "text" else format, text


def open_roster(label: str, source: Source, report: Report) -> RosterFile:
    top = Place(label, 1)
    if is_workbook(label):
        sheets = read_workbook(source, label)
        return RosterFile(label, "csv", "", Heading(), Table({}, top), sheets=sheets)
    format, text = read_as_text(label, source, report)
    if format != "yaml":
        return RosterFile(label, format, text, Heading(), Table({}, top))
    tree = read_yaml(text, label, report) or Table({}, top)
    if isinstance(tree, Items) or (isinstance(tree, Table) and _is_one_vehicle(tree)):
        tree = Table({"vehicles": tree}, top)
    if not isinstance(tree, Table):
        raise refusal(top, "is not a YAML roster; list `vehicles:`, or save pasted designs as .txt")
    if problem := misspelt_extends(tree):
        raise InputError([problem])
    if (whole := RosterFile(label, format, text, Heading(), tree)).is_house_rule:
        return whole
    heading = Table({key: value for key, value in tree.items() if Heading.key_for(key)}, top)
    rest = Table({key: value for key, value in tree.items() if key not in heading}, top)
    key = next((key for key in heading if Heading.key_for(key) == "rules"), "")
    own_rules = heading.pop(key) if isinstance(heading.get(key), Table) else None
    read = validate(Heading, heading, report) or Heading()
    return RosterFile(label, format, text, read, rest, own_rules)


def _is_one_vehicle(tree: Table) -> bool:
    keys = set(map(fold, tree))
    return bool(keys & {"hc", "design", "stock", "suspension"}) and "vehicles" not in keys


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
