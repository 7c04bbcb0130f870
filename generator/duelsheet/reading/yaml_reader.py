"""YAML as located text. `safe_load` would drop duplicate keys and turn `No` into false."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from duelsheet.reading import limits
from duelsheet.reading.cleaning import clean
from duelsheet.reading.problems import Place, Report, quoted, refusal
from duelsheet.reading.tree import Items, Table, Text, as_list
from duelsheet.reading.yaml_events import events, is_json, tidied

_FREE_TEXT_KEYS = {"name", "title", "driver", "notes", "design"}
_NUMBER_SIGN = re.compile(r" +#\d.*?(?= +# |$)")


def read_yaml(text: str, file: str, report: Report) -> Any:
    """The file's one document, or None if it is empty."""
    text = tidied(clean(text))
    try:
        documents = [tree for tree in _Composer(text, file, report).documents() if tree != ""]
    except (OverflowError, ValueError) as error:  # As PyYAML does for "\U99999999".
        raise refusal(Place(file, 1), "holds an escape that is no character; remove it") from error
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from error
    if len(documents) > 1:
        raise refusal(documents[1].place, "a second YAML document starts here; remove the ---")
    return documents[0] if documents else None


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> Exception:
    lines = text.rstrip("\n").split("\n")
    number = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    if re.match(r" *\t", lines[number]):
        return refusal(Place(file, number + 1), "is indented with a tab; use spaces")
    for near in (number, number - 1):
        if near >= 0 and re.match(r"[ -]*\w+:[^\s/]", lines[near]):
            return refusal(Place(file, near + 1), "is not valid YAML; put a space after the colon")
    return refusal(
        Place(file, number + 1),
        f"is not valid YAML ({error.problem}); check the indent and brackets here and just "
        "above, and put quotes around text that holds a colon or #",
    )


class _Composer:
    def __init__(self, text: str, file: str, report: Report) -> None:
        self.events = events(text)
        self.lines = text.split("\n")
        self.is_json = is_json(text)
        self.file = file
        self.place = Place(file)
        self.report = report
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.size = 0

    def documents(self) -> Iterator[Any]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield self.value(next(self.events), depth=0)

    def value(self, event: Any, depth: int, key: str = "") -> Any:
        line = event.start_mark.line + 1
        if line != self.place.line:
            self.place = Place(self.file, line)
        place = self.place
        if depth > limits.NESTING:
            raise refusal(place, f"is nested over {limits.NESTING} deep; flatten it")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise refusal(place, f"*{event.anchor} is no earlier anchor; put text in quotes")
            value, size = self.anchors[str(event.anchor)]
            self.count(size, place)
            return value
        size_before = self.size
        is_scalar = isinstance(event, yaml.ScalarEvent)
        self.count(1 + len(event.value) // 100 if is_scalar else 1, place)
        if is_scalar:
            value = Text(self.scalar(event, key), place)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = Items((self.value(item, depth + 1, key) for item in self.members()), place)
        else:
            value = self.mapping(depth, place)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size_before
        return value

    def count(self, size: int, place: Place) -> None:
        self.size += size
        if self.size > limits.VALUES:
            raise refusal(
                place, f"has over {limits.VALUES:,} values, aliases included; split the file"
            )

    def members(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def scalar(self, event: Any, key: str) -> str:
        """YAML reads the end of `name: Car #7` as a comment, which no player means."""
        if self.is_json and event.value == "null" and not event.style:
            return ""
        mark = event.end_mark
        if key.lower() in _FREE_TEXT_KEYS and not event.style and mark.line < len(self.lines):
            rest = _NUMBER_SIGN.match(self.lines[mark.line][: mark.column + 500], mark.column)
            if rest:
                return str(event.value + rest[0]).strip()
        return str(event.value).strip()

    def mapping(self, depth: int, place: Place) -> Table:
        table = Table({}, place)
        inherited: dict[str, Any] = {}
        for event in self.members():
            key = self.value(event, depth + 1)
            if not isinstance(key, Text):
                raise refusal(key.place, "a key must be plain text; write `key: value`")
            value = self.value(next(self.events), depth + 1, key)
            if key == "<<":
                for parent in as_list(value):
                    if not isinstance(parent, Table):
                        raise refusal(key.place, "<< takes an alias of a mapping; write <<: *name")
                    inherited = parent | inherited
            elif key in table:
                self.report.error(key.place, f"{quoted(key)} is given twice; keep one")
            else:
                table[key] = value
        table.update({key: value for key, value in inherited.items() if key not in table})
        return table
